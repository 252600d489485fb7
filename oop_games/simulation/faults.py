"""The report of a game that a bot could not finish."""

from collections.abc import Callable
from dataclasses import dataclass, field

from oop_games.core.reflection.failure import Failure
from oop_games.monopoly import Monopoly


@dataclass(frozen=True, kw_only=True, repr=False)
class Fault:
    """What went wrong, and where. `play(fault.replay())` opens the game just before it."""

    bot: str
    game_number: int
    seed: int
    round: int
    move: int  # counted from 1, within the turn
    decision: str
    failure: Failure
    hung: bool
    replay: Callable[[], Monopoly] = field(compare=False)

    def __repr__(self) -> str:
        place = f"seed {self.seed}, round {self.round}, move {self.move} of the turn"
        return f"{self.bot} failed in the game with {place}.\n{self.decision}\n{self.failure}"
