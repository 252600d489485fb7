"""AI 2: a bot that plans. `bot` and `negotiator` decide, and the other modules do the sums."""

from oop_games.monopoly.bots.planner.bot import PlannerBot

__all__ = ["PlannerBot"]
