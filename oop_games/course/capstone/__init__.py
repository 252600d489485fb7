"""The tangled game of lesson 14, and the tools for putting it under test."""

from oop_games.course.capstone.replaying import Outcome, replay
from oop_games.course.capstone.tangled import treasure_dive
from oop_games.course.capstone.testing import run_tests

__all__ = ["Outcome", "replay", "run_tests", "treasure_dive"]
