"""How each of our classes is written in a save, spelled out.

The names here are the file format. When a class or an attribute is renamed in the game, the
name in its record stays, and `attributes` says where the value now lives.
"""

from random import Random
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field

from oop_games import snakes
from oop_games.core import BrokenRule, Dice, FixedDice
from oop_games.snakes.guards import require_floors, require_player_and_die
from oop_games.snakes.tower import TOP


class Record(BaseModel):
    """The fields that one class is saved with, and what each may hold."""

    model_config = ConfigDict(strict=True, extra="forbid", arbitrary_types_allowed=True)

    attributes: ClassVar[dict[str, str]] = {}

    @classmethod
    def attribute_of(cls, field: str) -> str:
        """The attribute of the live object that a field stands for."""
        return cls.attributes.get(field, field)

    @staticmethod
    def check(loaded: Any) -> None:
        """Raise BrokenRule if the loaded object makes no sense, though each field does."""


class DiceRecord(Record):
    attributes = {"random": "_random"}

    faces: Annotated[int, Field(ge=1)]
    random: Random


class FixedDiceRecord(DiceRecord):
    rolls: Annotated[list[int], Field(min_length=1)]
    thrown: int


class PlayerRecord(Record):
    name: str
    position: int | None
    points: int | float  # a student's floor may well halve them


class FloorRecord(Record):
    number: int


class SnakeRecord(FloorRecord):
    tail: int


class LadderRecord(FloorRecord):
    top: int


class TowerRecord(Record):
    floors: list[snakes.Floor]

    @staticmethod
    def check(loaded: snakes.Tower) -> None:
        require_floors(loaded.floors, TOP)
        if [floor.number for floor in loaded.floors] != list(range(TOP + 1)):
            raise BrokenRule(f"The tower's floors must be 0 to {TOP}, in order.")


class SnakesRecord(Record):
    player: object
    dice: object
    tower: snakes.Tower

    @staticmethod
    def check(loaded: snakes.SnakesAndLadders) -> None:
        require_player_and_die(loaded.player, loaded.dice)
        if loaded.player.position is not None:
            loaded.tower.floor(loaded.player.position)


KINDS: dict[str, tuple[type, type[Record]]] = {
    "dice": (Dice, DiceRecord),
    "fixed-dice": (FixedDice, FixedDiceRecord),
    "snakes": (snakes.SnakesAndLadders, SnakesRecord),
    "snakes.player": (snakes.Player, PlayerRecord),
    "snakes.tower": (snakes.Tower, TowerRecord),
    "snakes.floor": (snakes.Floor, FloorRecord),
    "snakes.empty-floor": (snakes.EmptyFloor, FloorRecord),
    "snakes.snake": (snakes.Snake, SnakeRecord),
    "snakes.king-cobra": (snakes.KingCobra, SnakeRecord),
    "snakes.ladder": (snakes.Ladder, LadderRecord),
    "snakes.elevator": (snakes.Elevator, LadderRecord),
}


def kind_of(cls: type) -> str | None:
    """The kind that a class is, or is the nearest subclass of."""
    names = {ours: kind for kind, (ours, _) in KINDS.items()}
    return next((names[parent] for parent in cls.__mro__ if parent in names), None)


def record_of(kind: str | None) -> type[Record]:
    """The record for a kind. A class that has none of ours as a parent has no set fields."""
    return KINDS[kind][1] if kind else Record
