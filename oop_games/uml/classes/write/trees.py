"""Siblings share one triangle, as in a family tree, wherever there is room for it."""

from collections.abc import Iterator
from typing import NamedTuple

from oop_games.uml.classes.write.geometry import STEP, Area, Point, SpatialIndex, pos_of

TRIANGLE = 15  # its height
STEM = 24  # from the parent down to the bar, at least
DROP = 10  # from the bar down to a child, at least
MARGIN = 6
MAX_TRIES = 100
MAX_CORNERS = 120  # Graphviz cannot read a very long `pos`


class Branch(NamedTuple):
    """The line from a parent down to one child, as Graphviz routed it."""

    child: Area
    line: list[Point]


class Trees:
    """Reroutes one family after another. `ends` holds the heads and tails of the other arrows."""

    def __init__(self, boxes: SpatialIndex, ends: SpatialIndex) -> None:
        self._boxes = boxes
        self._ends = ends
        self._trees = SpatialIndex()

    def route(self, parent: Area, branches: list[Branch]) -> list[str] | None:
        """A `pos` for each branch, or None if the family has to keep its separate lines.

        A parent with no width is a junction, where the line to a lower row passes through a row.
        """
        # It is better to pass close to another arrowhead than to pile up triangles.
        return self._route(parent, branches, True) or self._route(parent, branches, False)

    def _route(self, parent: Area, branches: list[Branch], keeps_clear: bool) -> list[str] | None:
        tips = (complex(x, parent.bottom) for x in _from_the_middle(parent))
        clear = (tip for tip in tips if self._is_clear(tip - 8j, tip - STEM * 1j, keeps_clear))
        tip = next(clear, None)
        if tip is None:
            return None
        lowest = max(branch.child.top for branch in branches) + DROP
        levels = range(int(parent.bottom) - STEM, int(lowest), -STEP)
        for level in (levels if parent.width else [*levels[-3::-1], *levels[-2:]])[:MAX_TRIES]:
            fork = complex(tip.real, level)
            downs = [self._way_down(branch, fork) for branch in branches]
            xs = [fork.real, *(down[0].real for down in downs)]
            bar = complex(min(xs), level), complex(max(xs), level)
            if self._is_clear(*bar, keeps_clear) and self._is_clear(tip - 8j, fork):
                uprights = [(down[0], down[1]) for down in downs if len(down) == 2]
                for start, end in [bar, (tip, fork), *uprights]:
                    self._trees.add(Area.holding([start, end], 1))
                start, head = (tip - TRIANGLE * 1j, tip) if parent.width else (tip, None)
                return [pos_of([start, fork, *down], head) for down in downs]
        return None

    def _way_down(self, branch: Branch, fork: Point) -> list[Point]:
        """Straight down from the bar if nothing is in the way, else along the old line."""
        child = branch.child
        is_under_fork = abs(child.centre.real - fork.real) < DROP
        for x in [fork.real] * (is_under_fork and child.width > 0) + list(_from_the_middle(child)):
            start, end = complex(x, fork.imag), complex(x, child.top)
            if self._is_clear(start, end + 8j) and self._ends.is_clear(Area.holding([end], MARGIN)):
                return [start, end]
        rest = [point for point in branch.line if point.imag < fork.imag] or branch.line[-1:]
        return [complex(rest[0].real, fork.imag), *rest[:: 3 + len(rest) // MAX_CORNERS], rest[-1]]

    def _is_clear(self, start: Point, end: Point, of_arrowheads: bool = False) -> bool:
        area = Area.holding([start, end], MARGIN)
        indexes = [self._boxes, self._trees, *[self._ends] * of_arrowheads]
        return all(index.is_clear(area) for index in indexes)


def _from_the_middle(box: Area) -> Iterator[float]:
    middle = box.centre.real
    yield middle
    for offset in range(2 * STEP, int(box.width / 2) - MARGIN, 2 * STEP):
        yield middle - offset
        yield middle + offset
