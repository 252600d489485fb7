"""Each game's design: its user stories, their scenarios, and the list of its diagrams."""

from oop_games.designs.design import Design, Figure, Story
from oop_games.designs.maze import MAZE
from oop_games.designs.monopoly import MONOPOLY
from oop_games.designs.snakes import SNAKES

__all__ = ["MAZE", "MONOPOLY", "SNAKES", "Design", "Figure", "Story"]
