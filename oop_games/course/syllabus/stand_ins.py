"""Objects that play a student's other classes, so that a slip in one is not blamed on the next."""

from types import SimpleNamespace

from oop_games.core import FixedDice


def stand_in_recipe(potion: str, needs: list[str]) -> SimpleNamespace:
    """Lesson 11's Recipe."""
    return _playing("Recipe", potion=potion, needs=needs, can_make=set(needs).issubset)


def stand_in_log() -> SimpleNamespace:
    """Lesson 13's QuestLog. It notes who listens, and each call of `clear_found`."""
    log = _playing("QuestLog", wanted=["harp", "comb"], found=["ring"], listeners=[], cleared=[])
    log.changed = _playing("Signal", add=log.listeners.append)
    log.clear_found = lambda: log.cleared.append(True)
    return log


def stand_in_dive(depth: int, gold: int) -> SimpleNamespace:
    """Lesson 14's TreasureDive. It notes how things stood at each call of `breathe`."""
    game = _playing("TreasureDive", depth=depth, air=7, gold=gold, die=FixedDice([5, 2]))
    game.breaths, game.events = [], []
    game.breathe = lambda amount: game.breaths.append((game.depth, game.gold, amount))
    game.announce = game.events.append
    return game


def _playing(name: str, **attributes: object) -> SimpleNamespace:
    """Python's error messages then name the class that the student has in mind."""
    actor: SimpleNamespace = type(name, (SimpleNamespace,), {})(**attributes)
    return actor
