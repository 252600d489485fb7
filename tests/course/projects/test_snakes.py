"""The checks of the Snakes project. The programs in cases/ are model-written and model-labelled."""

import json
import runpy
from pathlib import Path

import pytest

from oop_games.course import Mistake
from oop_games.course.projects import Marks, Program, open_project
from oop_games.course.projects.concepts import judge_concepts
from oop_games.review import review

CASES = Path(__file__).parent / "cases" / "snakes"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
SNAKES = open_project("snakes")
SOLUTION = {path.name: path.read_text("utf-8") for path in SNAKES.folder.glob("solution/*.py")}
ROLL = "random.randint(1, self.faces)"
FEW_GAMES = {"FEWEST_GAMES": 3, "USUAL_GAMES": 3, "MOST_GAMES": 3, "FEWEST_DIFFERENT_GAMES": 1}


def behaviour(folder, **settings):
    """Whether the program passes, and the message. The check runs in this process, to be quick."""
    check = runpy.run_path(SNAKES.folder / "checks.py")["behaviour"]
    check.__globals__.update(settings)
    try:
        result = check(Program(folder, "main.py", "behaviour"))
    except Mistake as mistake:
        return False, str(mistake)
    if isinstance(result, Marks):
        assert result.earned < result.out_of
        return False, result.message
    return True, result


@pytest.fixture
def changed(write):
    """The model answer, with one piece of its text replaced."""

    def changed(old, new):
        assert sum(old in text for text in SOLUTION.values()) == 1
        return write("work", {name: text.replace(old, new) for name, text in SOLUTION.items()})

    return changed


def test_the_model_answer_earns_full_marks_and_a_clean_review():
    report = SNAKES.check(SNAKES.folder / "solution")
    assert (report.score, report.max_score, report.passed) == (20, 20, True)
    assert (report.review.findings, report.review.problems) == ([], [])
    assert "every floor and rule came up" in report.parts["behaviour"].message


def test_the_briefs_sample_game_is_the_one_that_the_check_expects():
    replay = runpy.run_path(SNAKES.folder / "checks.py")["replay"]
    lines = [line.text.strip("<>") for line in replay("Ada", [2, 1, 2, 2, 2, 1])]
    assert "\n".join(filter(None, lines)) in SNAKES.brief


@pytest.mark.parametrize("case", EXPECTED)
def test_each_labelled_program_gets_its_result(case):
    passed, message = behaviour(CASES / case, MOST_CRASHES=1, FEWEST_GAMES=1)
    assert passed == EXPECTED[case]["behaviour"], message
    part = SNAKES.parts[-1]
    concepts = judge_concepts(review(CASES / case), part.requires, part.forbids)
    assert (concepts.share == 1) == EXPECTED[case]["concepts_met"], concepts.message


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (ROLL, "1 + __import__('os').urandom(1)[0] % 2", "every line was right"),
        ("import random", "import random\nrandom.seed(42)", "varied your fixed seed"),
        ('print("Game over")', 'print("=" * 20, "GAME OVER", sep="\\n")', "every line was right"),
    ],
)
def test_a_right_program_passes_whatever_its_die_or_decoration(changed, old, new, said):
    passed, message = behaviour(changed(old, new), **FEW_GAMES)
    assert passed, message
    assert said in message


def test_a_wrong_line_comes_with_the_rolls_that_led_to_it_and_the_rules_that_work(changed):
    _, message = behaviour(changed("points = 4", "points = 3"), FEWEST_GAMES=5)
    assert message.startswith("It went wrong in a game whose rolls were 1, 2. ")
    assert "print:\n    Total points 5\nInstead, it printed:\n    Total points 4" in message
    assert "empty floors" in message.partition("Seen to work")[2]
    assert "the elevator" not in message.partition("Seen to work")[2]


@pytest.mark.parametrize("words", ["name and hit enter", "roll the dice"])
def test_a_colon_after_a_prompt_is_a_fault_that_hides_no_rule(changed, words):
    passed, message = behaviour(changed(f'{words}"', f'{words}: "'), FEWEST_GAMES=1, USUAL_GAMES=1)
    assert not passed
    assert f"{words}:\n" in message
    assert "the ladder" in message.partition("Seen to work")[2]


def test_a_die_that_is_fixed_on_one_floor_does_not_pass(changed):
    rolls = "self.n = getattr(self, 'n', 0) + 1; return 1 if self.n == 1 else " + ROLL
    passed, message = behaviour(changed(f"return {ROLL}", rolls), MOST_SAME_ROLLS=3, **FEW_GAMES)
    assert not passed
    assert "outside the tower the die gave 1 every time" in message


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (ROLL, "2", "the die gave 2 every time"),
        (ROLL, "random.randint(1, 6)", "Dice gave 1 (or 2)"),
        (
            f"return {ROLL}",
            "self.n = getattr(self, 'n', 1) + 1; return 1 + self.n % 2",
            "same rolls",
        ),
        ("        input()\n", "", "should wait for input"),
        ("Player(input())", "Player(input() and 'Ada Lovelace')", "Alan has reached"),
        ("    game.play()", "    game.play()\n    input('Again?')", "should end"),
        ("    game.play()", "    game.play()\n    while True: print('Bye' * 99)", "over 2 MB"),
        ('print("Player cannot move")', "while True: pass", "still running after 0.5 s"),
        ("import random", "import random\n'''\nfrom oop_games import snakes\n'''", "yourself"),
    ],
)
def test_a_wrong_program_is_told_what_is_wrong(changed, old, new, said):
    passed, message = behaviour(changed(old, new), SECONDS=0.5, FEWEST_GAMES=2, USUAL_GAMES=5)
    assert not passed
    assert said in message
