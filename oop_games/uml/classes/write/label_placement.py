"""Where an edge's labels go. Graphviz prints them across arrowheads, or beside another line."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from oop_games.uml.classes.write.geometry import STEP, Area, Point, SpatialIndex, ends_of
from oop_games.uml.classes.write.limits import CROWDED

GAP = 6  # between a label and its own line
# What to try, in order: how far a label keeps from every other line, so that it plainly belongs to
# its own, and how many points it may slide along its own for that.
ATTEMPTS = [(28, 14), (18, 30), (11, 60), (11, 400), (0, 60)]


class LabelPlacement:
    """Places one label after another, clear of the boxes, the lines and the earlier labels."""

    def __init__(self, solid: Iterable[Area], lines: list[list[Point]]) -> None:
        self._solid = SpatialIndex([*solid, *(area for line in lines for area in ends_of(line))])
        self._lines = SpatialIndex(area for line in lines for area in _dots(line))
        self._attempts = ATTEMPTS if len(lines) <= CROWDED else [(0, 20)]

    def reserve(self, area: Area) -> None:
        """Keep the room that Graphviz left for a label, until that label has found better."""
        self._solid.add(area)

    def place(self, reserved: Area, line: list[Point], along: list[Point]) -> Area:
        """The first good place beside `along`, which is a stretch of the label's own line."""
        self._solid.remove(reserved)
        width, height = reserved.width, reserved.height
        own = set(_dots(line))

        def is_good(centre: Point, clearance: int) -> bool:
            area = Area.around(centre, width + 2, height + 4)
            around = Area.around(centre, width + 2 * clearance, height + clearance)
            is_clear = self._solid.is_clear(area) and self._lines.is_clear(area)
            return is_clear and self._lines.is_clear(around, apart_from=own)

        good = (
            spot
            for clearance, reach in self._attempts
            for spot in _spots_beside(along[: reach : 1 + reach // 60], reserved)
            if is_good(spot, clearance)
        )
        area = Area.around(next(good, reserved.centre), width, height)
        self._lines.add(area)  # others keep their distance, or two labels would read as one
        return area


def _dots(line: list[Point]) -> list[Area]:
    return [Area.around(point, STEP, STEP) for point in line[::2]]


def _spots_beside(line: list[Point], label: Area) -> Iterator[Point]:
    """Centres for a label that just clears the line, from its start onwards."""
    for here, after in pairwise(line):
        if here != after:
            outward = (after - here) / abs(after - here) * 1j
            reach = (abs(outward.real) * label.width + abs(outward.imag) * label.height) / 2
            yield here - outward * (reach + GAP)
            yield here + outward * (reach + GAP)
