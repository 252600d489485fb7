"""The lab: many games on the engines that people play, exact answers to compare, and plots."""

from oop_games.simulation.estimates import Estimate
from oop_games.simulation.exact import ExactSnakes, exact_landings, exact_snakes
from oop_games.simulation.faults import Fault
from oop_games.simulation.lab import simulate, tournament
from oop_games.simulation.maze import MazeResults
from oop_games.simulation.monopoly.results import MonopolyResults
from oop_games.simulation.plot import Plot
from oop_games.simulation.results import Results
from oop_games.simulation.snakes import SnakesResults

__all__ = [
    "Estimate",
    "ExactSnakes",
    "Fault",
    "MazeResults",
    "MonopolyResults",
    "Plot",
    "Results",
    "SnakesResults",
    "exact_landings",
    "exact_snakes",
    "simulate",
    "tournament",
]
