"""What the design of a game consists of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from oop_games.core import BrokenRule
from oop_games.uml import Diagram
from oop_games.uml.use_cases import UseCase


@dataclass
class Story(UseCase):
    """A use case with a scenario: a function that plays it out, and fails if the game differs."""

    scenario: Callable[[], None] = field(kw_only=True)


@dataclass(frozen=True)
class Figure:
    """One diagram of the gallery. `name` becomes its file name."""

    name: str
    title: str
    caption: str
    draw: Callable[[], Diagram]


@dataclass(frozen=True)
class Design:
    """The stories and diagrams of one game."""

    name: str
    title: str
    stories: list[Story]
    figures: list[Figure]

    def story(self, name: str) -> Story:
        """The story of this name, such as "Climb a ladder"."""
        return _named(name, self.stories, f"{self.title} has no story")

    def figure(self, name: str) -> Figure:
        """The figure of this name, such as "classes"."""
        return _named(name, self.figures, f"{self.title} has no figure")


Part = TypeVar("Part", Story, Figure)


def _named(name: str, parts: list[Part], refusal: str) -> Part:
    for part in parts:
        if part.name == name:
            return part
    names = ", ".join(f'"{part.name}"' for part in parts)
    raise BrokenRule(f"{refusal} called {name!r}. Choose from {names}.")
