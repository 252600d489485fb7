"""Turning the list that a game is given into players."""

from collections.abc import Iterable
from itertools import count

from oop_games.core import BrokenRule
from oop_games.core.guards import require_part
from oop_games.monopoly.bots import Bot, bot_named
from oop_games.monopoly.player import Player

FEWEST, MOST = 2, 6
LONGEST_NAME = 30


def seat(entries: Iterable[Player | Bot | str]) -> list[Player]:
    """Each entry is a name, a bot, a bot's name such as "bot:random", or a new Player."""
    if isinstance(entries, str) or not isinstance(entries, Iterable):
        raise BrokenRule('Give the players as a list, as in Monopoly(["Ada", "bot:random"]).')
    seats = [_read(entry) for entry in entries]
    if not FEWEST <= len(seats) <= MOST:
        raise BrokenRule(f"Monopoly takes {FEWEST} to {MOST} players, not {len(seats)}.")
    taken: set[str] = set()
    for entry in seats:
        if isinstance(entry, Player):
            _claim(entry.name, taken)
    return [entry if isinstance(entry, Player) else _player_for(entry, taken) for entry in seats]


def _read(entry: Player | Bot | str) -> Player | Bot:
    if isinstance(entry, str):
        prefix, colon, kind = entry.partition(":")
        is_bot = colon and prefix.strip().lower() == "bot"
        return bot_named(kind) if is_bot else Player(entry.strip())
    if not isinstance(entry, Player):
        require_part(entry, "bot", ["reason"], ["choose"])
        return entry
    require_part(entry, "player", ["name", "cash", "deeds", "state"], [])
    if entry.bot is not None:
        require_part(entry.bot, "bot", ["reason"], ["choose"])
    if entry.cash or entry.deeds or entry.is_bankrupt:
        raise BrokenRule(f"{entry} has played already. Make a new Player for a new game.")
    return entry


def _claim(name: str, taken: set[str]) -> None:
    if not isinstance(name, str) or not name.strip():
        raise BrokenRule("Every player needs a name.")
    if len(name) > LONGEST_NAME:
        raise BrokenRule(f"A player's name has at most {LONGEST_NAME} characters.")
    if name.casefold() in taken:
        raise BrokenRule(f"Two players are called {name}. Give each a name of their own.")
    taken.add(name.casefold())


def _player_for(bot: Bot, taken: set[str]) -> Player:
    names = (str(bot) if number == 1 else f"{bot} {number}" for number in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return Player(name, bot=bot)
