"""What is kept of many games: counts, so that memory does not grow with their number."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from oop_games.simulation.faults import Mishap

FAULTS_KEPT = 3  # for each bot


@dataclass
class Totals:
    """`tallies["rolls"][11]` is how often the measure called rolls came to 11."""

    games: int = 0
    tallies: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    faults: list[Mishap] = field(default_factory=list)

    def count(self, measure: str, value: int, times: int = 1) -> None:
        """Note that a measure came to this value."""
        self.tallies[measure][value] += times

    def add_fault(self, fault: Mishap) -> None:
        """Keep a fault, unless there are enough examples for its bot already."""
        if fault.hung or sum(kept.bot == fault.bot for kept in self.faults) < FAULTS_KEPT:
            self.faults.append(fault)

    @property
    def hung(self) -> bool:
        """Did some code never return? Then it is no use playing on."""
        return any(fault.hung for fault in self.faults)

    def __add__(self, other: "Totals") -> "Totals":
        """New totals, so that an interruption can never leave half of a batch counted."""
        both = Totals(self.games + other.games)
        for part in (self, other):
            for measure, tally in part.tallies.items():
                both.tallies[measure].update(tally)
            for fault in part.faults:
                both.add_fault(fault)
        return both
