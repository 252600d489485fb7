"""Single games, in a real worker."""

import sys

import pytest

from oop_games.course.classroom.referee import Referee
from tests.course.classroom.handed_in import bot

IMPORTS = "import os, random, sys, time\nfrom oop_games.monopoly import *\n"
HONEST = IMPORTS + bot("return True")
CHOOSE, MANAGE = "choose(self, view)", "manage(self, view)"
PESTER = """
    if view.me.deeds:
        return OfferTrade(view.opponents[0], Bundle(deeds=view.me.deeds[:1]), Bundle(cash=900))
"""
FAULTS = {
    "raises": (bot("return 1 / 0"), "ZeroDivisionError: division by zero\nIn MyBot.wants_to_buy"),
    "needs an argument": (bot("pass", "__init__(self, rule)"), "missing 1 required"),
    "is no bot": ("class MyBot:\n    reserve = 0", "not a kind of Bot"),
    "is ours": ("MyBot = GreedyBot", "another name for GreedyBot"),
    "imports what is missing": ("import no_such_thing", "No module named 'no_such_thing'"),
    "asks": (bot("return input('Buy?')"), "Nobody can answer input()"),
    "exits": (bot("sys.exit()"), "SystemExit"),
    "crashes": (bot("os._exit(3)"), "shut Python down"),
    "returns no move": (bot("pass", CHOOSE), "Is a `return` missing?"),
    "breaks a rule": (bot("return Buy()", CHOOSE), "not allowed: Buy"),
    "never ends its turn": (bot(PESTER, MANAGE), "never lets the turn end"),
    "prints money": (bot("view.me.cash += 1"), "changed Player.cash"),
    "robs another": (bot("view.opponents[0].cash -= 1", MANAGE), "changed Player.cash"),
    "takes a deed": (bot("deed.owner = view.me"), "It changed"),
    "cuts a price": (bot("deed.price = 0\nreturn True"), ".price"),
    "cheats in a property": (
        bot("self.view = view\nreturn super().wants_to_buy(view, deed)")
        + "    @property\n    def reserve(self):\n        self.view.me.position = 0\n"
        + "        return 0",
        "changed Player.position",
    ),
    "loads the dice": (bot("view._game.dice.roll()"), "changed the dice"),
    "makes up a move": (
        "class Lucky(Roll): pass\n" + bot("return Lucky()", "start_move(self, view)"),
        "a move of its own, Lucky",
    ),
    "changes every bot": (bot("Bot.reserve = 5000"), "changed Bot.reserve"),
    "changes them while loading": ("Player.raisable = None\n" + HONEST, "changed Player.raisable"),
}
if sys.platform == "linux":
    FAULTS["eats memory"] = (bot("self.hoard = bytes(4 * 1024**3)"), "MemoryError")

ENDLESS = {
    "loops": (bot("while True: pass"), "loop that never ends"),
    "catches the stop": (
        bot("while True:\n  try: sum(1 for _ in iter(int, 1))\n  except: pass"),
        "loop that never ends",
    ),
}

FAIR = {
    "prints": bot("print('{}\\n' * 50)\nos.write(1, b'junk')\nreturn True"),
    "pauses": bot("time.sleep(6000)\nreturn True"),
    "remembers": bot("self.seen = [*vars(self).get('seen', []), deed]\nMyBot.last = deed"),
    "uses chance": bot("return view.random.random() < random.random()"),
    "copies": "import copy\n" + bot("return copy.copy(deed).price < copy.copy(view.me).cash"),
    "is a dataclass": "import dataclasses\n@dataclasses.dataclass(frozen=True)\n" + bot("pass"),
    "looks at everything": bot("view.legal_actions()\nreturn super().choose(view)", CHOOSE),
    **{name: f"class MyBot({name}): pass" for name in ("RandomBot", "GreedyBot", "PlannerBot")},
}


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    referee = Referee(tmp_path_factory.mktemp("games") / "worker", seconds=60)
    yield referee
    referee.stop()


@pytest.fixture
def hasty(tmp_path):
    """Only the tests of the time limit have one that a slow machine could reach."""
    referee = Referee(tmp_path / "worker", seconds=2)
    yield referee
    referee.stop()


@pytest.mark.parametrize("fault", FAULTS | ENDLESS)
def test_the_bot_that_spoils_a_game_is_named_with_the_reason(referee, hasty, fault):
    code, reason = (FAULTS | ENDLESS)[fault]
    referee = hasty if fault in ENDLESS else referee
    outcome = referee.play(1, [HONEST, None, IMPORTS + code, HONEST])
    assert (outcome.winner, outcome.culprit) == (None, 2), outcome
    assert reason in outcome.reason


@pytest.mark.parametrize("habit", FAIR)
def test_a_fair_bot_is_never_put_out_and_a_seed_repeats_its_game(referee, habit):
    bots = [HONEST, IMPORTS + FAIR[habit], None, HONEST]
    outcomes = [referee.play(seed, bots) for seed in (1, 2, 1)]
    assert [outcome.reason for outcome in outcomes] == ["", "", ""]
    assert outcomes[0] == outcomes[2]
    assert outcomes[0].winner is not None


def test_a_slow_bot_is_blamed_though_time_runs_out_in_anothers_move(hasty):
    burn = """
        if not hasattr(self, "done"):
            self.done = time.process_time() + {}
            while time.process_time() < self.done: pass
        return super().choose(view)
    """
    slow, next_up = (IMPORTS + bot(burn.format(seconds), CHOOSE) for seconds in (1.5, 0.9))
    assert hasty.play(1, [slow, next_up, None, None]).culprit == 0
