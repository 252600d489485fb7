"""The report of a game that a bot could not finish.

A student's code is stopped as it is on a board. What it prints is cut off after 100,000 characters
in one game, or in 25 rounds of Monopoly.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from oop_games.introspection.failure import Failure
from oop_games.monopoly import Monopoly


@dataclass(frozen=True, kw_only=True, repr=False)
class Mishap:
    """What went wrong, and where. It is plain data, so that a worker can send it back.

    Sending the bot back too would make pickle rebuild the methods of the student's own class.
    """

    bot: str
    game_number: int
    seed: int
    round: int
    turns_played: int
    move: int  # counted from 1, within the turn
    decision: str
    failure: Failure
    hung: bool

    def __repr__(self) -> str:
        place = f"seed {self.seed}, round {self.round}, move {self.move} of the turn"
        return f"{self.bot} failed in the game with {place}.\n{self.decision}\n{self.failure}"


@dataclass(frozen=True, kw_only=True, repr=False)
class Fault(Mishap):
    """A mishap with its game: `play(fault.replay())` opens that just before the move."""

    replay: Callable[[], Monopoly] = field(compare=False)
