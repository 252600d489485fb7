"""How dice are saved."""

from random import Random
from typing import Annotated, ClassVar

from pydantic import Field

from oop_games.core import Dice, FixedDice
from oop_games.storage.records.record import Kinds, Record


class DiceRecord(Record):
    attributes: ClassVar = {"random": "_random"}

    faces: Annotated[int, Field(ge=1)]
    random: Random


class FixedDiceRecord(DiceRecord):
    rolls: Annotated[list[int], Field(min_length=1)]
    thrown: int


KINDS: Kinds = {"dice": (Dice, DiceRecord), "fixed-dice": (FixedDice, FixedDiceRecord)}
