"""The kinds of floor. To make a new kind, write a subclass of any of them."""

from oop_games.core import BrokenRule
from oop_games.core.words import spaced
from oop_games.snakes.player import Player


class Floor:
    """One floor of the tower. Each kind has its own points and its own destination."""

    def __init__(self, number: int) -> None:
        self.number = number

    def points(self) -> int:
        """What a player gains by landing here."""
        return 0

    def destination(self) -> int:
        """Where a player who lands here ends up."""
        return self.number

    def land(self, player: Player) -> None:
        """Act on a player who has just arrived."""
        player.add_points(self.points())
        destination = self.destination()
        if destination != self.number:
            player.move_to(destination)

    def __str__(self) -> str:
        """The name on the board and in the log, made from the name of the class."""
        return spaced(type(self).__name__)


class EmptyFloor(Floor):
    """A quiet floor that is worth one point."""

    def points(self) -> int:
        return 1


class Snake(Floor):
    """Takes two points, and slides the player down to its tail."""

    def __init__(self, number: int, tail: int) -> None:
        super().__init__(number)
        if tail >= number:
            raise BrokenRule(f"A snake leads down, but {tail} is not below {number}.")
        self.tail = tail

    def points(self) -> int:
        return -2

    def destination(self) -> int:
        return self.tail

    def __str__(self) -> str:
        # The plain snake is called normal. Its subclasses keep their own names.
        name = super().__str__()
        return "Normal Snake" if name == "Snake" else name


class KingCobra(Snake):
    """A snake with a worse bite."""

    def points(self) -> int:
        return -4


class Ladder(Floor):
    """Gives two points, and takes the player up to its top."""

    def __init__(self, number: int, top: int) -> None:
        super().__init__(number)
        if top <= number:
            raise BrokenRule(f"A ladder leads up, but {top} is not above {number}.")
        self.top = top

    def points(self) -> int:
        return 2

    def destination(self) -> int:
        return self.top


class Elevator(Ladder):
    """A ladder that does the climbing for you, and pays better too."""

    def points(self) -> int:
        return 4
