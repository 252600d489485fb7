"""The design of the maze adventure."""

from oop_games.designs.design import Design
from oop_games.designs.maze.figures import FIGURES
from oop_games.designs.maze.stories import STORIES

MAZE = Design("maze", "The maze adventure", STORIES, FIGURES)
