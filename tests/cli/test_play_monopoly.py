import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from oop_games.cli import main

EVERYTHING = ("--seed", "3", "--rules", "everything", "--players", "Ada,Bob")
TO_BALTIC = ("cheat set dice", "1", "2", "roll")


def run(*lines, options=EVERYTHING):
    typed = "".join(f"{line}\n" for line in lines)
    return CliRunner().invoke(main, ["play", "monopoly", *options], input=typed)


def play(*lines, **options):
    result = run(*lines, **options)
    assert (result.exit_code, result.stderr) == (0, ""), result.exception
    return result.stdout


@pytest.mark.parametrize("answer", ["1", "buy", " BUY "])
def test_a_move_is_picked_by_number_or_by_word(answer):
    assert "Ada now owns Baltic Avenue" in play(*TO_BALTIC, answer)


@pytest.mark.parametrize("slip", ["", "bu", "0", "99", "-1", "²", "buy it all", "roll", "9" * 5000])
def test_a_mistyped_answer_asks_again_and_costs_nothing(slip):
    shown = play(*TO_BALTIC, slip)
    assert shown.count("Ada may buy Baltic Avenue for $60. [Ada: $1500") == 2


def test_a_bid_is_asked_for_until_it_is_a_number():
    shown = play(*TO_BALTIC, "decline", "bid", "lots", "", "$1,200", "pass")
    assert "'lots' is not a whole number" in shown
    assert "Ada paid the bank $1200 for Baltic Avenue at auction" in shown


def test_a_trade_is_typed_by_names_and_can_be_countered():
    gifts = ["cheat give deed", "ada", "baltic", "cheat give deed", "bob", "39"]
    offer = ["trade bob", "baltik", "baltic, 100", "board", "yes"]
    shown = play(*gifts, *offer, "counter", "boardwalk", "$1,000, Baltic", "yes", "accept")
    assert "Nothing here is called 'baltik'" in shown
    assert "Ada offered Bob Baltic Avenue + $100 for Boardwalk" in shown
    assert "Ada paid Bob $1000 for a trade" in shown


def test_a_refused_deed_gives_its_reason():
    shown = play(*TO_BALTIC, "buy", "build baltic", "mortgage", "cancel", "mortgage balt")
    assert "You need all the brown streets first." in shown
    assert shown.count("for a mortgage on Baltic Avenue") == 1


@pytest.mark.parametrize(
    ("answer", "is_out"), [(["yes"], True), (["1"], False), ([""], False), ([], False)]
)
def test_going_bankrupt_needs_a_yes(answer, is_out):
    broke = ["cheat give money", "ada", "-1500", "cheat set dice", "1", "3", "roll"]
    assert ("Bob won the game" in play(*broke, "bankrupt", *answer)) is is_out


def test_a_property_can_be_fought_for():
    gift = ["cheat give deed", "bob", "baltic"]
    shown = play(*gift, *TO_BALTIC, "attack", *["strike", "guard"] * 10, "capture")
    assert "Ada paid Bob $120 for capturing Baltic Avenue" in shown


def test_the_cheats_menu_leaves_out_those_that_must_wait():
    shown = play(*TO_BALTIC, "cheat")
    assert "  1 Set dice\n  2 Give money\nWhich?" in shown


def test_undo_goes_back_past_the_bots():
    options = ("--seed", "3", "--rules", "everything", "--players", "Ada,bot:random")
    shown = play("cheat set dice", "4", "6", "roll", "end", "undo", options=options)
    assert "Random Bot rolled" in shown
    assert "Ada has moved" in shown.split("Undone")[1]


def test_a_saved_auction_goes_on(tmp_path):
    path = str(tmp_path / "my game.json")
    play(*TO_BALTIC, "decline", "bid 20", f"save {path}")
    assert "Ada now owns Baltic Avenue" in play("pass", options=("--load", path))


def test_bots_alone_play_to_the_end():
    options = ("--seed", "1", "--players", "bot:random,bot:random", "--max-rounds", "9")
    assert "won on net worth" in play(options=options)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--players", "Ada"], "2 to 6"),
        (["--players", "Ada,bot:oracle"], "no bot called"),
        (["--rules", "mine"], "basic"),
        (["--load", "nowhere.json"], "no such file"),
        (["--load", "x.json", "--rules", "basic"], "leave out --rules"),
    ],
)
def test_bad_options_exit_2(options, reason):
    result = run(options=options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


WORDS = [
    "1",
    "2",
    "3",
    "9",
    "",
    "cheat",
    "trade",
    "look",
    "board",
    "players",
    "help",
    "undo",
    "a",
    "(",
]


@settings(max_examples=15)
@given(st.lists(st.sampled_from(WORDS), min_size=10, max_size=40))
def test_whatever_is_typed_the_game_ends_cleanly_with_the_input(lines):
    assert run(*lines).exit_code == 0
