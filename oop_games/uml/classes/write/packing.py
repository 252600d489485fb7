"""Graphviz puts the connected components of a graph in one long row. This packs them in rows."""

import math
from collections.abc import Collection, Iterable

from oop_games.uml.classes.write.geometry import Area, Point

GAP = 32
SCREEN_WIDTH = 940  # points; fits a laptop's screen, and its notebook without shrinking much
SHAPE = 1.6  # the width to aim for, over the height


def components_of(nodes: Collection[str], links: Iterable[tuple[str, str]]) -> dict[str, str]:
    """For each node, the first node of those that it is connected with."""
    neighbours: dict[str, list[str]] = {node: [] for node in nodes}
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    components: dict[str, str] = {}
    for first in nodes:
        waiting = [first]
        for node in waiting:
            if node not in components:
                components[node] = first
                waiting += neighbours[node]
    return components


def width_for(sizes: Iterable[tuple[float, float]]) -> float:
    """How wide the rows may be in which boxes of these widths and heights stand."""
    total = sum((width + GAP) * (height + GAP) for width, height in sizes)
    return max(SCREEN_WIDTH, math.sqrt(total * SHAPE))


def packed(areas: dict[str, Area]) -> dict[str, Point]:
    """How far to move each component so that they stand in rows, the tallest first."""
    widest = max(area.width for area in areas.values())
    width = max(widest, SCREEN_WIDTH)
    moves = {}
    x = top = bottom = 0.0
    for component, area in sorted(areas.items(), key=lambda item: -item[1].height):
        if x + area.width > width:
            x, top = 0, bottom - GAP
        moves[component] = complex(x - area.left, top - area.top)
        x += area.width + GAP
        bottom = min(bottom, top - area.height)
    return moves
