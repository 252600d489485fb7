"""Placing role names. Graphviz would print them across the arrowheads, so we find clear spots."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import Any, NamedTuple

from oop_games.uml.classes.write.dot import Positions
from oop_games.uml.render import render

Point = complex  # in Graphviz's points; complex numbers add and scale as vectors do
STEP = 4  # between the points that stand for a line
GAP = 5  # between a label and its own line
HEAD = 8  # half the width of a diamond or an arrowhead
REACH = 220  # how far back from the target a label may slide
CELL = 48


class Area(NamedTuple):
    """A rectangle."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Area":
        """The rectangle of this size."""
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def overlaps(self, other: "Area") -> bool:
        """Do the two share any space?"""
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top


class Page:
    """What is already drawn, filed by grid cell so that a look-up is quick."""

    def __init__(self) -> None:
        self._cells: defaultdict[tuple[int, int], list[Area]] = defaultdict(list)

    def take(self, area: Area) -> None:
        """Mark an area as used."""
        for cell in self._cells_of(area):
            self._cells[cell].append(area)

    def free(self, area: Area) -> None:
        """Undo `take`."""
        for cell in self._cells_of(area):
            self._cells[cell].remove(area)

    def is_clear(self, area: Area) -> bool:
        """Is nothing drawn here?"""
        near = (other for cell in self._cells_of(area) for other in self._cells[cell])
        return not any(map(area.overlaps, near))

    def _cells_of(self, area: Area) -> Iterator[tuple[int, int]]:
        left, bottom, right, top = (int(side // CELL) for side in area)
        return product(range(left, right + 1), range(bottom, top + 1))


@lru_cache(maxsize=32)
def positions_for(draft: str) -> Positions:
    """Lay out the draft, then slide each label as near to its target as is clear."""
    graph = json.loads(render(draft, "json"), strict=False)
    page = Page()
    positions = {graph["name"]: _kept(graph, "bb", "lp")}
    for thing in graph.get("objects", []):
        positions[thing["name"]] = _kept(thing, "pos", "bb", "lp")
        for area in _areas_of(thing):
            page.take(area)
    edges = [edge for edge in graph.get("edges", []) if "pos" in edge]
    lines = {edge["id"]: _line(edge["pos"]) for edge in edges}
    for edge in edges:
        positions[edge["id"]] = _kept(edge, "pos")
        line = lines[edge["id"]]
        for index, point in enumerate(line):
            is_end = min(index, len(line) - 1 - index) * STEP <= 2 * HEAD
            page.take(Area.around(point, *[HEAD + 2 if is_end else STEP] * 2))
    # Each label keeps the room that Graphviz left for it, until it has found better.
    labels = {edge["id"]: (_point(edge["lp"]), _label_size(edge)) for edge in edges if "lp" in edge}
    for centre, size in labels.values():
        page.take(Area.around(centre, *size))
    bounds = [Area(*map(float, graph["bb"].split(",")))]
    for name, (centre, size) in labels.items():
        page.free(Area.around(centre, *size))
        spots = _spots_beside(lines[name], *size)
        centre = next((spot for spot in spots if page.is_clear(Area.around(spot, *size))), centre)
        bounds.append(Area.around(centre, *size))
        page.take(bounds[-1])
        positions[name]["head_lp"] = f"{centre.real:.1f},{centre.imag:.1f}"
    lefts, bottoms, rights, tops = zip(*bounds, strict=True)
    positions[graph["name"]]["bb"] = f"{min(lefts)},{min(bottoms)},{max(rights)},{max(tops)}"
    return positions


def _spots_beside(line: list[Point], width: float, height: float) -> Iterator[Point]:
    """Centres for a label that just clears the line, from the target end backwards."""
    backwards = line[::-1][: min(REACH // STEP, len(line) * 2 // 3 + 1)]
    for here, before in pairwise(backwards):
        if here != before:
            outward = (before - here) / abs(before - here) * 1j
            clearance = (abs(outward.real) * width + abs(outward.imag) * height) / 2
            for gap in (GAP, GAP + 3):
                yield here - outward * (clearance + gap)
                yield here + outward * (clearance + gap)


def _line(pos: str) -> list[Point]:
    """Points along an edge, from its tail to the tip of its head, about a STEP apart."""
    words = pos.replace(";", " ").split()
    tips = {word[0]: _point(word[2:]) for word in words if word[0] in "se"}
    controls = [_point(word) for word in words if word[0] not in "se"]
    corners = [tips.get("s", controls[0])]
    for index in range(0, len(controls) - 3, 3):
        a, b, c, d = controls[index : index + 4]
        for t in (step / 12 for step in range(13)):
            corners.append(
                (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            )
    corners.append(tips.get("e", controls[-1]))
    points = corners[:1]
    for corner in corners:
        while (distance := abs(corner - points[-1])) >= STEP:
            points.append(points[-1] + (corner - points[-1]) * STEP / distance)
    return [*points, corners[-1]]


def _areas_of(thing: dict[str, Any]) -> list[Area]:
    """The box of a class, or the frame and the name of a package."""
    if "pos" in thing:
        size = (float(thing[side]) * 72 + 4 for side in ("width", "height"))
        return [Area.around(_point(thing["pos"]), *size)]
    frame = Area(*map(float, thing["bb"].split(",")))
    return [
        Area.around(_point(thing["lp"]), *_label_size(thing)),
        *(frame._replace(left=x - 1, right=x + 1) for x in (frame.left, frame.right)),
        *(frame._replace(bottom=y - 1, top=y + 1) for y in (frame.bottom, frame.top)),
    ]


def _label_size(thing: dict[str, Any]) -> tuple[float, float]:
    """Measured from the pieces of text that Graphviz would draw."""
    pieces = [step for step in thing.get("_ldraw_", []) if step["op"] == "T"]
    if not pieces:
        return 0, 0
    left = min(piece["pt"][0] for piece in pieces)
    right = max(piece["pt"][0] + piece["width"] for piece in pieces)
    baselines = [piece["pt"][1] for piece in pieces]
    return math.ceil(right - left) + 2, max(baselines) - min(baselines) + 12


def _kept(thing: dict[str, Any], *names: str) -> dict[str, str]:
    return {name: thing[name] for name in names if name in thing}


def _point(text: str) -> Point:
    x, y = text.split(",")
    return complex(float(x), float(y))
