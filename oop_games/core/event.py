"""Events: the record of what has happened in a game."""

from dataclasses import dataclass

from oop_games.core.words import spaced


class Event:
    """Something that happened. `str(event)` tells it as a sentence."""

    def __str__(self) -> str:
        return spaced(type(self).__name__).capitalize()


@dataclass(frozen=True)
class Message(Event):
    """An event that is nothing more than its sentence."""

    text: str

    def __str__(self) -> str:
        return self.text
