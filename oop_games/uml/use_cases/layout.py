"""Where each part of a use-case diagram goes.

Graphviz has no stick figure, so we draw one from lines, and for that we must know every position.
Parts stand in columns: actors, main use cases, what those include or are extended by, more actors.
A line that skips a column gets an empty slot there, so that it never runs through an ellipse.
"""

from dataclasses import dataclass, field
from itertools import combinations, pairwise
from statistics import fmean
from typing import Literal

from oop_games.uml.use_cases.model import Arrow, System

SWEEPS = 6
PREFERRED_COLUMNS = 3  # more are too wide for a laptop
ACTOR_ROWS = 2.0
SLOT_ROWS = 0.4


@dataclass(eq=False)
class Spot:
    """A place in a column. Its row, and its height, are measured in ellipses."""

    kind: Literal["actor", "use case", "slot"]
    name: str
    column: int
    height: float = 1.0
    row: float = 0.0
    neighbours: list["Spot"] = field(default_factory=list, repr=False)


class Layout:
    """The columns from left to right, and the spots that each line passes through."""

    def __init__(self, system: System) -> None:
        columns = _columns_of(system)
        self.columns: list[list[Spot]] = [[] for _ in range(max(columns.values()) + 2)]
        cases = {name: self._add(Spot("use case", name, at)) for name, at in columns.items()}
        self.lines: list[tuple[list[Spot], Arrow | None]] = []
        for name in system.actors:
            wanted = [cases[case] for case in system.use_cases_of(name)]
            actor = self._add(Spot("actor", name, self._side_for(wanted), ACTOR_ROWS))
            self.lines += [(self._route(actor, case), None) for case in wanted]
        for arrow in system.arrows:
            self.lines.append((self._route(cases[arrow.source], cases[arrow.target]), arrow))
        self._arrange()

    def _add(self, spot: Spot) -> Spot:
        spot.row = len(self.columns[spot.column])
        self.columns[spot.column].append(spot)
        return spot

    def _side_for(self, wanted: list[Spot]) -> int:
        """The first actor stands on the left, and the others on the nearer or the emptier side."""
        if not self.columns[0]:
            return 0
        return min(
            (0, len(self.columns) - 1),
            key=lambda side: (sum(abs(side - w.column) for w in wanted), len(self.columns[side])),
        )

    def _route(self, start: Spot, end: Spot) -> list[Spot]:
        step = 1 if start.column < end.column else -1
        skipped = range(start.column + step, end.column, step)
        route = [start, *(self._add(Spot("slot", "", c, SLOT_ROWS)) for c in skipped), end]
        for one, other in pairwise(route):
            one.neighbours.append(other)
            other.neighbours.append(one)
        return route

    def _arrange(self) -> None:
        """Keep the order that the use cases came in, unless another crosses fewer lines."""
        main = self.columns[1]
        tried = []
        for _ in range(SWEEPS):
            _stack(main, dict.fromkeys(main, 0.0))
            for column in self.columns[2:]:
                _level(column, towards=-1)
            _level(self.columns[0], towards=1)
            rows = {spot: spot.row for column in self.columns for spot in column}
            tried.append((self._crossings(), rows))
            _level(main, towards=0)
        _, best = min(tried, key=lambda attempt: attempt[0])
        for spot, row in best.items():
            spot.row = row

    def _crossings(self) -> int:
        count = 0
        for column in self.columns:
            lines = [(s.row, n.row) for s in column for n in s.neighbours if n.column > s.column]
            count += sum((a - c) * (b - d) < 0 for (a, b), (c, d) in combinations(lines, 2))
        return count


def _columns_of(system: System) -> dict[str, int]:
    """Number the columns from 1. An arrow's two ends are never in the same one."""
    linked: dict[str, list[str]] = {name: [] for name in system.actors_of}
    for _, source, target in system.arrows:
        linked[source].append(target)
        linked[target].append(source)
    # The first actor stands on the left, with whoever shares a use case with them.
    first = system.actors[:1]
    main_actors = {
        a for actors in system.actors_of.values() if {*first} & {*actors} for a in actors
    }
    columns: dict[str, int] = {}
    for waiting in [*map(system.use_cases_of, system.actors), *([name] for name in linked)]:
        for name in waiting:
            if name not in columns:
                taken = [columns[other] for other in linked[name] if other in columns]
                far = PREFERRED_COLUMNS if taken else max(columns.values(), default=1)
                home = 1 if main_actors & {*system.actors_of[name]} else far
                columns[name] = _best_column(taken, home)
                waiting += linked[name]
    return {name: columns[name] for name in linked}


def _best_column(taken: list[int], home: int) -> int:
    """The free column nearest to the linked use cases, and of those the nearest to `home`."""
    free = [column for column in range(1, max([*taken, home]) + 2) if column not in taken]
    return min(free, key=lambda column: (sum(abs(column - t) for t in taken), abs(column - home)))


def _level(column: list[Spot], towards: int) -> None:
    """Level a column with its neighbours on the left (-1), on the right (1) or on both (0)."""
    wishes = {}
    # A spot with nothing to be level with goes at the bottom, out of the way.
    lowest = max(
        (n.row for spot in column for n in spot.neighbours if n.column < spot.column), default=0
    )
    for spot in column:
        rows = [n.row for n in spot.neighbours if towards in (0, n.column - spot.column)]
        wishes[spot] = fmean(rows or [lowest if towards else spot.row])
    column.sort(key=lambda spot: round(wishes[spot], 6))
    _stack(column, wishes)


def _stack(column: list[Spot], wishes: dict[Spot, float]) -> None:
    """Give each spot its wished-for row. Spots that would overlap are centred as one block."""
    offsets, bottom = {}, 0.0
    for spot in column:
        offsets[spot] = bottom + spot.height / 2
        bottom += spot.height

    def shift(block: list[Spot]) -> float:
        return fmean(wishes[spot] - offsets[spot] for spot in block)

    blocks: list[list[Spot]] = []
    for spot in column:
        blocks.append([spot])
        while len(blocks) > 1 and shift(blocks[-2]) > shift(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    for block in blocks:
        top = shift(block)
        for spot in block:
            spot.row = top + offsets[spot]
