"""AI 2: a bot that plans. `bot` makes the decisions, and the other modules do its sums."""

from oop_games.monopoly.bots.planner.bot import PlannerBot

__all__ = ["PlannerBot"]
