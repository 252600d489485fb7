"""The design of Monopoly."""

from oop_games.designs.design import Design
from oop_games.designs.monopoly.figures import FIGURES
from oop_games.designs.monopoly.stories import STORIES

MONOPOLY = Design("monopoly", "Monopoly", STORIES, FIGURES)
