"""Points, rectangles and lines on a page, in Graphviz's units, with y pointing up."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

Point = complex  # complex numbers add and scale as vectors do
STEP = 4  # between the points that stand for a line
MAX_POINTS = 600  # for one line, however long
CELL = 32
HEAD = 10  # the width of a diamond or an arrowhead
HEAD_POINTS = 5  # how many points at the end of a line it covers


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

    @classmethod
    def holding(cls, points: list[Point], margin: float) -> "Area":
        """The smallest rectangle that holds the points with this margin."""
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @classmethod
    def enclosing(cls, areas: Iterable["Area"]) -> "Area":
        """The smallest rectangle that holds them all."""
        lefts, bottoms, rights, tops = zip(*areas, strict=True)
        return cls(min(lefts), min(bottoms), max(rights), max(tops))

    @property
    def width(self) -> float:
        """From left to right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """From bottom to top."""
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        """Its middle."""
        return complex(self.left + self.right, self.bottom + self.top) / 2

    def sides(self) -> list["Area"]:
        """Its outline, as four thin rectangles."""
        upright = [self._replace(left=x - 1, right=x + 1) for x in (self.left, self.right)]
        return upright + [self._replace(bottom=y - 1, top=y + 1) for y in (self.bottom, self.top)]

    def moved(self, by: Point) -> "Area":
        """The same rectangle in another place."""
        return Area(
            self.left + by.real, self.bottom + by.imag, self.right + by.real, self.top + by.imag
        )

    def overlaps(self, other: "Area") -> bool:
        """Do the two share any space?"""
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top


class SpatialIndex:
    """What is already drawn, filed by grid cell so that a look-up is quick."""

    def __init__(self, areas: Iterable[Area] = ()) -> None:
        self._cells: defaultdict[tuple[int, int], list[Area]] = defaultdict(list)
        for area in areas:
            self.add(area)

    def add(self, area: Area) -> None:
        """Mark an area as used."""
        for cell in self._cells_of(area):
            self._cells[cell].append(area)

    def remove(self, area: Area) -> None:
        """Undo `add`."""
        for cell in self._cells_of(area):
            self._cells[cell].remove(area)

    def is_clear(self, area: Area, apart_from: Container[Area] = ()) -> bool:
        """Is nothing drawn here?"""
        near = (other for cell in self._cells_of(area) for other in self._cells.get(cell, ()))
        return all(other in apart_from for other in filter(area.overlaps, near))

    def _cells_of(self, area: Area) -> Iterator[tuple[int, int]]:
        left, bottom, right, top = (int(side // CELL) for side in area)
        return product(range(left, right + 1), range(bottom, top + 1))


def line_of(pos: str) -> list[Point]:
    """Points along an edge, from its tail to the tip of its head, about a STEP apart."""
    words = pos.replace(";", " ").split()
    tips = {word[0]: point_of(word[2:]) for word in words if word[0] in "se"}
    controls = [point_of(word) for word in words if word[0] not in "se"]
    corners = [tips.get("s", controls[0])]
    for index in range(0, len(controls) - 3, 3):
        a, b, c, d = controls[index : index + 4]
        for t in (twelfth / 12 for twelfth in range(13)):
            corners.append(
                (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            )
    corners.append(tips.get("e", controls[-1]))
    step = max(STEP, sum(abs(end - start) for start, end in pairwise(corners)) / MAX_POINTS)
    points = corners[:1]
    for corner in corners:
        while (distance := abs(corner - points[-1])) >= step:
            points.append(points[-1] + (corner - points[-1]) * step / distance)
    return [*points, corners[-1]]


def pos_of(corners: list[Point], tip: Point | None) -> str:
    """Straight pieces as the `pos` of an edge, which may have an arrowhead at its start."""
    controls = corners[:1]
    for start, end in pairwise(corners):
        controls += [start + (end - start) * third / 3 for third in (1, 2, 3)]
    return ("" if tip is None else f"s,{text_of(tip)} ") + " ".join(map(text_of, controls))


def moved(pos: str, by: Point) -> str:
    """Move every `x,y` in a Graphviz position."""
    return re.sub(r"-?\d[^\s,;]*,[^\s,;]+", lambda found: text_of(point_of(found[0]) + by), pos)


def ends_of(line: list[Point]) -> list[Area]:
    """The room that the diamond and the arrowhead of a line take."""
    return [Area.around(point, HEAD, HEAD) for point in line[:HEAD_POINTS] + line[-HEAD_POINTS:]]


def point_of(text: str) -> Point:
    """Read `x,y`."""
    x, y = text.split(",")
    return complex(float(x), float(y))


def text_of(point: Point) -> str:
    """Write `x,y`."""
    return f"{point.real:.1f},{point.imag:.1f}"
