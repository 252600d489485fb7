"""The design of Snakes and Ladders."""

from oop_games.designs.design import Design
from oop_games.designs.snakes.figures import FIGURES
from oop_games.designs.snakes.stories import STORIES

SNAKES = Design("snakes", "Snakes and Ladders", STORIES, FIGURES)
