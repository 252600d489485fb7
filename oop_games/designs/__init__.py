"""Each game's design: its user stories, their scenarios, and the list of its diagrams."""

from importlib import import_module
from typing import TYPE_CHECKING

from oop_games.designs.design import Design, Figure, Story

__all__ = ["MAZE", "MONOPOLY", "SNAKES", "Design", "Figure", "Story"]

if TYPE_CHECKING:
    from oop_games.designs.maze import MAZE
    from oop_games.designs.monopoly import MONOPOLY
    from oop_games.designs.snakes import SNAKES
else:

    def __getattr__(name: str) -> object:
        """A design is imported on first use, so that a student's own stories wait for no game."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{name.lower()}"), name)

    def __dir__() -> list[str]:
        return __all__
