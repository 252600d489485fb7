import pytest

from oop_games.course.classroom.entries import NoBot, bot_code
from tests.course.classroom.handed_in import bot, hand_in
from tests.course.lesson_files import solutions


@pytest.fixture
def entered(tmp_path):
    def names(*cells):
        found = {}
        exec(bot_code(hand_in(tmp_path / "10.ipynb", *cells)), found)
        return found

    return names


def test_only_the_bot_and_what_it_uses_are_taken(entered):
    names = entered(solutions("10")["my_bot"], "while True: pass", "%pip install nothing")
    assert "MyBot" in names
    assert not {"lesson", "results", "game", "LoyalBot", "tournament"} & names.keys()


def test_a_bot_brings_its_parent_its_functions_and_its_tables(entered):
    names = entered(
        None,
        "import math\nLIMITS = {}\nfor colour in ['red', 'blue']:\n    LIMITS[colour] = 1",
        "LIKED = []\nLIKED.append('red')\ndef limit(): return math.ceil(LIMITS[LIKED[0]] / 2)",
        "class MyBot(LoyalBot):\n    def bid_limit(self, view, deed): return limit()",
        "MyBot.reserve = 70",
    )
    assert (names["MyBot"]().bid_limit(None, None), names["MyBot"].reserve) == (1, 70)


def test_a_local_variable_does_not_bring_a_cell_of_that_name(entered):
    assert "game" not in entered(bot("game = results = 1\nreturn game == results"))


def test_the_last_version_plays_even_if_a_draft_fails(entered):
    names = entered("class MyBot(Bott): ...", "class MyBot(Bot):\n    reserve = 9")
    assert names["MyBot"].reserve == 9


def test_a_failed_experiment_with_the_bot_does_not_put_it_out(entered):
    assert "MyBot" in entered(bot("return view.me"), "MyBot.wants_to_buy(MyBot(), None, None)")


def test_an_experiment_on_the_games_own_class_is_left_out(tmp_path):
    notebook = hand_in(tmp_path / "10.ipynb", bot("return True"), "Bot.reserve = 12345")
    assert "12345" not in bot_code(notebook)


def test_star_and_future_imports_work_wherever_they_stand(entered):
    future = "from __future__ import annotations\nfrom math import *"
    names = entered(None, future, future, bot("return floor(2.5)", "twin(self) -> MyBot"))
    assert names["MyBot"]().twin() == 2


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (None, "MyBot has not been started"),
        ("class Champion(Bot): ...", "There is no class MyBot"),
        ("class MyBot(Bot)\n    pass", r"Not read: cell \d+, line 1: expected ':'"),
        ("class MyBot(Bot):\n    return True", "'return' outside function"),
    ],
)
def test_a_notebook_without_a_bot_says_why(entered, answer, reason):
    with pytest.raises(NoBot, match=reason):
        entered(answer)
