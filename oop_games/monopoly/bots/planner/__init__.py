"""AI 2: a bot that plans. `bot` and `negotiator` decide, and the other modules do the sums.

A purchase or a trade is worth the change in what the planner holds, less three quarters of a
rival's gain. Each weight is a round number with its reason beside it. After changing one, measure
with `simulate`, on any seed but the benchmark's.
"""

from oop_games.monopoly.bots.planner.bot import PlannerBot

__all__ = ["PlannerBot"]
