"""Turning the list that a simulation is given into named bots."""

from collections.abc import Iterable
from copy import deepcopy
from itertools import count

from oop_games.core import BrokenRule
from oop_games.core.guards import require_part
from oop_games.monopoly import Bot
from oop_games.monopoly.bots import bot_named
from oop_games.monopoly.seating import LONGEST_NAME

Entry = Bot | type[Bot] | str


def enter(entries: Iterable[Entry]) -> dict[str, Bot]:
    """A bot for each name, class or object. Bots of one name are numbered."""
    if isinstance(entries, str) or not isinstance(entries, Iterable):
        raise BrokenRule('Give the bots as a list, as in [MyBot, "greedy"].')
    bots: dict[str, Bot] = {}
    for bot in map(_bot_for, entries):
        name = str(bot).strip()[: LONGEST_NAME - 4] or "Bot"
        taken = {other.casefold() for other in bots}
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        bots[next(name for name in names if name.casefold() not in taken)] = bot
    return bots


def _bot_for(entry: Entry) -> Bot:
    if isinstance(entry, str):
        return bot_named(entry.strip().lower().removeprefix("bot:"))
    try:
        bot = entry() if isinstance(entry, type) else deepcopy(entry)
    except TypeError as error:
        raise BrokenRule(f"Every game needs a new bot, and making one failed: {error}") from error
    require_part(bot, "bot", ["reason"], ["choose"])
    return bot
