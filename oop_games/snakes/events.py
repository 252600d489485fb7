"""What can happen in a turn, and the sentence that tells it."""

from dataclasses import dataclass

from oop_games.core import Event
from oop_games.core.words import with_article


@dataclass(frozen=True)
class Rolled(Event):
    """The die was thrown."""

    number: int

    def __str__(self) -> str:
        return f"Dice gave {self.number}"


@dataclass(frozen=True)
class CouldNotStart(Event):
    """The player is still waiting for their first 1."""

    def __str__(self) -> str:
        return "Game cannot start until you get 1"


@dataclass(frozen=True)
class CouldNotMove(Event):
    """The roll would have taken the player out of the tower."""

    def __str__(self) -> str:
        return "Player cannot move"


@dataclass(frozen=True)
class Moved(Event):
    """The player is on a new floor."""

    position: int

    def __str__(self) -> str:
        return f"Player position Floor-{self.position}"


@dataclass(frozen=True)
class Landed(Event):
    """The player has found out what kind of floor it is."""

    player: str
    floor: str

    def __str__(self) -> str:
        kind = self.floor.removesuffix("Floor").strip()
        return f"{self.player} has reached {with_article(f'{kind} Floor'.strip())}"


@dataclass(frozen=True)
class Scored(Event):
    """A floor has given or taken its points."""

    total: int

    def __str__(self) -> str:
        return f"Total points {self.total}"


@dataclass(frozen=True)
class Ended(Event):
    """The player has reached the top."""

    def __str__(self) -> str:
        return "Game over"


@dataclass(frozen=True)
class Tallied(Event):
    """The final score."""

    player: str
    points: int

    def __str__(self) -> str:
        return f"{self.player} accumulated {self.points} points"
