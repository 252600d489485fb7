"""Players that the computer controls."""

from oop_games.core import BrokenRule
from oop_games.monopoly.bots.bot import Bot
from oop_games.monopoly.bots.greedy import GreedyBot
from oop_games.monopoly.bots.planner import PlannerBot
from oop_games.monopoly.bots.playing import BotMove, BotTurn, advice
from oop_games.monopoly.bots.random_bot import RandomBot
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.bots.walker import WalkerBot

__all__ = [
    "BOTS",
    "Bot",
    "BotMove",
    "BotTurn",
    "GreedyBot",
    "PlannerBot",
    "RandomBot",
    "View",
    "WalkerBot",
    "advice",
    "bot_named",
]

BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "walker": WalkerBot,
    "greedy": GreedyBot,
    "planner": PlannerBot,
}


def bot_named(name: str) -> Bot:
    """A new bot of one of the kinds in BOTS."""
    kind = BOTS.get(name.strip().lower())
    if kind is None:
        raise BrokenRule(f"There is no bot called {name!r}. Choose from {', '.join(BOTS)}.")
    return kind()
