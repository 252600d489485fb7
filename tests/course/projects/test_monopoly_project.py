"""The Monopoly project's checks judge behaviour, and say what happened."""

import re
from pathlib import Path

import pytest

from oop_games.course.projects import open_project
from oop_games.monopoly import Railroad
from tests.course.projects.bundled import checks_of, edited, mark

OTHER_SHAPES = Path(__file__).with_name("samples") / "house_rules"

# The level, a piece of the model answer, what replaces it, and what the student is then told.
SLIPS = [
    ("echo_1", "return 30", "return 3", "should have gone up by $30, but it went up by $3."),
    ("echo_1", "self._totals.get(player)", "max([0, *self._totals.values()])", "KeyError"),
    ("echo_2", ", 120)", ", 240)", "This is her fourth echo"),
    (
        "echo_2",
        "self._echoes[player] = 0",
        "self._echoes.setdefault(player, 0)",
        "starts the prize",
    ),
    ("upkeep_1", "0 if deed.is_mortgaged else 15", "15", "Three of her deeds"),
    ("upkeep_1", "max(salary - upkeep, 0)", "salary - upkeep", "cannot be negative"),
    ("upkeep_2", "20 * deed.houses", "20 * deed.buildings", "hotel has no houses"),
    ("upkeep_2", "game.charge(player, rest, reason=", "print(rest, end=", "gone down by $15"),
    ("crossings_1", "range(1, first + second)", "range(first + second)", "where a move starts"),
    ("crossings_1", "first + second)", "first + second + 1)", "only the rent of $25"),
    ("crossings_1", "first + second)", "first + second - 1)", "She crossed Bob's railroad"),
    ("crossings_1", "if player.in_jail:", "if False:", "A third double"),
    ("crossings_1", " % len(game.board)", "", "IndexError"),
    ("crossings_2", " and not deed.is_mortgaged", "", "hers is mortgaged"),
    ("crossings_2", "deed.has_trains and not", "not", "hers is mortgaged"),
    ("regulars_1", "rent // 4", "round(rent / 4)", "rounded down"),
    ("regulars_1", "[visitor, deed]", "[deed]", "Cy's first time"),
    ("regulars_1", "[visitor, deed]", "[visitor, deed.owner]", "first time on this deed"),
    ("regulars_2", "visit >= 3", "visit == 3", "This is visit 4"),
    ("prison_1", "deed.owner.in_jail", "deed.owner.position == 10", "just visiting"),
    ("prison_2", " and not state.player.in_jail", "", "Cy is a prisoner"),
    ("prison_2", "can_pay(BAIL)", "can_pay(BAIL + 1)", 'a move "Bail out Bob…"'),
    ("prison_2", "isinstance(state, EndingTurn)", "True", "has yet to roll"),
    ("prison_3", "self._favours.remove((deed.owner, visitor))", "pass", "Both favours are used"),
    ("prison_3", "self._favours.remove((deed.owner, visitor))", "self._favours = []", "second"),
    ("savings_1", "[Withdraw] if isinstance(state, InDebt) else []", "[]", 'a move "Withdraw…"'),
    ("savings_1", " if isinstance(state, InDebt) else []", "", "decide on the deed first"),
    ("savings_1", "account_of(game.state.player)", "account_of(game.players[0])", "Bob's turn"),
    ("savings_2", "MOST_INTEREST = 50", "MOST_INTEREST = 500", "never more than $50"),
    ("savings_2", "game.bank, account, min", "game.bank, player, min", "not into cash"),
    ("haggling_1", ">= 4", "> 4", "shows 4"),
    ("haggling_1", ">= 4", ">= 3", "shows 3"),
    ("haggling_1", "game.roll_die()", "__import__('random').randint(1, 6)", "once, not 0 times"),
    ("haggling_1", "haggle(game)\n        game.proceed()", "haggle(game)", "free to end the turn"),
    ("haggling_2", "self._tired_of[player] = []", "self._tired_of = {}", "should not be allowed"),
    ("haggling_2", "self._tired_of[player] = []", "pass", "Nothing is paid until"),
    # What every level must do.
    ("echo_1", "def after_roll", "def after_rol", "alone:\nEcho.after_rol is not a hook"),
    ("echo_1", "_totals = {}", "_totals = {0: lambda: 0}", "rolls 2 and 6.\nEcho._totals holds"),
    ("upkeep_1", "return max(salary - upkeep, 0)", "player.cash -= upkeep; return 200", "the log"),
    ("regulars_1", "    def __init__(self):\n        self._visits = C", "    _visits = C", "Undo"),
    ("regulars_1", "[visitor, deed]", "[id(visitor), id(deed)]", "saved and loaded"),
    ("prison_1", "else rent\n", "else rent + (rent == 12)\n", "Your rule does not change this"),
]


@pytest.fixture(autouse=True)
def nothing_has_passed_yet():
    checks_of("monopoly")["passed"].clear()


def with_slip(folder, part, old, new):
    return edited("monopoly", folder, (f"{part.partition('_')[0]}.py", old, new))


@pytest.mark.parametrize(("part", "old", "new", "says"), SLIPS)
def test_a_slip_costs_its_level_and_is_described(tmp_path, part, old, new, says):
    share, message = mark("monopoly", with_slip(tmp_path, part, old, new), part)
    assert share == 0
    assert says in message


def test_right_answers_of_other_shapes_pass_alone_and_together():
    for part in ["echo_1", "echo_2", "upkeep_2", "crossings_1", "savings_1", "haggling_2"]:
        assert mark("monopoly", OTHER_SHAPES, part) == (1, "")
    assert mark("monopoly", OTHER_SHAPES, "upkeep_1") == (0, "Not claimed.")


def test_a_failure_tells_the_moves_that_led_to_it(tmp_path):
    _, message = mark("monopoly", with_slip(tmp_path, "echo_1", "return 30", "return 0"), "echo_1")
    assert message.splitlines() == [
        "With this level alone:",
        "    Ada rolls 1 and 4.",
        "    Ada rolls 2 and 3.",
        "In the last step, Ada's cash should have gone up by $30, but it stayed the same. "
        "The two rolls have the same total.",
    ]


@pytest.mark.parametrize(
    ("first", "second", "old", "new"),
    [
        ("regulars_1", "prison_1", "        return rent // 2", "        rent = deed.rent(7)\n{}"),
        ("upkeep_1", "savings_2", "        return salary", "        salary = 200\n{}"),
    ],
)
def test_a_level_that_ignores_an_earlier_rule_fails_only_together(
    tmp_path, first, second, old, new
):
    folder = with_slip(tmp_path, second, old, new.format(old))
    assert mark("monopoly", folder, first) == (1, "")
    share, message = mark("monopoly", folder, second)
    assert share == 0
    assert f"works alone, but not together with {first.replace('_', ' ')}" in message


def test_a_patch_of_the_base_game_is_refused_and_taken_back(tmp_path):
    patch = "    def set_up(self, game):\n        type(game.board[5]).fare = 1\n\n    def prize"
    share, message = mark(
        "monopoly", with_slip(tmp_path, "echo_1", "    def prize", patch), "echo_1"
    )
    assert share == 0
    assert "`Railroad.fare`" in message
    assert not hasattr(Railroad, "fare")


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"echo 1"', '"eco 1"', "The nearest is 'echo 1'"),
        (": Echo,", ": Echo(),", "with no brackets"),
        (": Echo,", ': "Echo",', "should have a class"),
        ("CLAIMED", "claims", "needs a dictionary"),
    ],
)
def test_a_claim_that_cannot_be_read_is_explained(tmp_path, old, new, says):
    folder = edited("monopoly", tmp_path, ("house_rules.py", old, new))
    assert says in mark("monopoly", folder, "echo_1")[1]


def test_a_misspelt_claim_costs_no_other_level(tmp_path):
    folder = edited("monopoly", tmp_path, ("house_rules.py", '"crossings 2"', '"crossing 2"'))
    assert mark("monopoly", folder, "echo_1")[0] == 1


def test_the_brief_the_parts_and_the_scenarios_have_the_same_levels():
    project, checks = open_project("monopoly"), checks_of("monopoly")
    in_brief = [
        f"{section.split()[0].lower()} {number}"
        for section in project.brief.split("\n## ")
        for number in re.findall(r"\*\*Level (\d)\.", section)
    ]
    assert in_brief == checks["LEVELS"] == [part.name.replace("_", " ") for part in project.parts]
