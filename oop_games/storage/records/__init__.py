"""How each of our classes is written in a save, spelled out.

The names here are the file format. When a class or an attribute is renamed in the game, the
name in its record stays, and `attributes` says where the value now lives.
"""

from oop_games.storage.records import dice, maze, monopoly, snakes
from oop_games.storage.records.record import Record

KINDS = dice.KINDS | maze.KINDS | monopoly.KINDS | snakes.KINDS
_KIND_OF_CLASS = {cls: kind for kind, (cls, _) in KINDS.items()}


def kind_of(cls: type) -> str | None:
    """The kind that a class is, or is the nearest subclass of."""
    return next((_KIND_OF_CLASS[c] for c in cls.__mro__ if c in _KIND_OF_CLASS), None)


def record_of(kind: str | None) -> type[Record]:
    """The record for a kind. A class that has none of ours as a parent has no set fields."""
    return KINDS[kind][1] if kind else Record
