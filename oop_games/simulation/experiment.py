"""An experiment: one set-up, from which any number of games can be played in any order."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from oop_games.core import BrokenRule
from oop_games.introspection.failure import explain
from oop_games.introspection.origin import is_ours
from oop_games.introspection.watchdog import Stopped, on_any_computer, supervise
from oop_games.simulation.totals import Totals

if TYPE_CHECKING:
    from oop_games.simulation.results import Results

T = TypeVar("T")

MOST_GAMES = 10**9
SECONDS_ALLOWED = on_any_computer(10)  # for one stretch of play that runs a student's code


def supervised(work: Callable[[], T]) -> T:
    """Return `work()`. An endless loop, `input()` or `exit()` in it becomes an ordinary error."""
    try:
        return supervise(work, SECONDS_ALLOWED)
    except (Stopped, SystemExit) as stop:
        raise BrokenRule(str(explain(stop))) from None


class Experiment(ABC):
    """The Template Method pattern: a subclass says how to play one game and what to count."""

    usual_games: int
    batch_size: int  # games that take about a tenth of a second

    def __init__(self, seed: int, parts: Iterable[object]) -> None:
        self.seed = seed
        self.has_your_code = not all(is_ours(type(part)) for part in parts)

    @abstractmethod
    def play(self, number: int, totals: Totals) -> None:
        """Play the game with this number, and count what happened."""

    @abstractmethod
    def results(self, totals: Totals, games_asked: int) -> "Results":
        """What the totals mean."""

    def play_batch(self, numbers: range) -> Totals:
        """Play some games. This is the piece of work that goes to another process."""
        totals = Totals()
        for number in numbers:
            with self.seeded(number):
                self.play(number, totals)
            totals.games += 1
            if totals.hung:
                break
        return totals

    def seed_of(self, number: int) -> int:
        """A game's own seed. Runs with different seeds share no game."""
        return self.seed * MOST_GAMES + number

    @contextmanager
    def seeded(self, number: int) -> Iterator[None]:
        """Make a game repeatable even if a student's part uses the `random` module itself."""
        if not self.has_your_code:
            yield
            return
        state = random.getstate()
        random.seed(f"game {self.seed_of(number)}")  # not the dice's seed, or it would echo them
        try:
            yield
        finally:
            random.setstate(state)

    def watch(self, work: Callable[[], T]) -> T:
        """Return `work()`. If it runs a student's code, an endless loop is stopped."""
        return supervise(work, SECONDS_ALLOWED) if self.has_your_code else work()
