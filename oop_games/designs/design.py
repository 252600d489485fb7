"""What the design of a game consists of."""

from collections.abc import Callable
from dataclasses import dataclass, field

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
