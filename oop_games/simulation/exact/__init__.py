"""Exact answers, by Markov chain. The chains are found by trying every move on the real engines."""

from oop_games.simulation.exact.landings import exact_landings
from oop_games.simulation.exact.tower import ExactSnakes, exact_snakes

__all__ = ["ExactSnakes", "exact_landings", "exact_snakes"]
