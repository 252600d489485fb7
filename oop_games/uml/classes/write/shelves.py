"""Graphviz puts unconnected groups of classes in one long row. This wraps the row."""

import math

from oop_games.uml.classes.write.geometry import Area, Point

GAP = 32
COMFORTABLE_WIDTH = 900  # fits a notebook on a laptop without shrinking much
SHAPE = 1.6  # the width to aim for, over the height


def groups_of(nodes: list[int], links: list[tuple[int, int]]) -> dict[int, int]:
    """For each node, the first node of those that it is connected with."""
    neighbours: dict[int, list[int]] = {node: [] for node in nodes}
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    groups: dict[int, int] = {}
    for first in nodes:
        waiting = [first]
        for node in waiting:
            if node not in groups:
                groups[node] = first
                waiting += neighbours[node]
    return groups


def shelved(areas: dict[int, Area]) -> dict[int, Point]:
    """How far to move each group so that they stand in rows, the tallest first."""
    total = sum((area.width + GAP) * (area.height + GAP) for area in areas.values())
    width = max(COMFORTABLE_WIDTH, math.sqrt(total * SHAPE), *(a.width for a in areas.values()))
    moves = {}
    x = top = bottom = 0.0
    for group, area in sorted(areas.items(), key=lambda item: -item[1].height):
        if x + area.width > width:
            x, top = 0, bottom - GAP
        moves[group] = complex(x - area.left, top - area.top)
        x += area.width + GAP
        bottom = min(bottom, top - area.height)
    return moves
