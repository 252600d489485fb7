"""The maze project's checks: stories that run, drawings that agree, and tests that notice."""

import pytest

from tests.course.projects.bundled import edited, mark

LOOK = "As a player, I want to be told what is around me, so that I can choose what to do."
RULE = '    note for LockedDoor "Only somebody who carries its key can pass."\n'
ASSERTION = 'assert "boathouse" in Adventure().obey("go east")'
FEW = "[look, walk, unlock, take, use, read, light]", "[look, walk, unlock]"

# The part, an edit of the model answer, the share that is then earned, and what is said.
SLIPS = [
    ("stories", ("stories.py", LOOK, "as an owl I'd like to see so I'm safe"), 1, ""),
    ("stories", ("stories.py", LOOK, "As a ..., I want ..., so that ..."), 0, "have the form"),
    ("stories", ("stories.py", '"Read a note"', '"Walk"'), 0, 'Two stories are called "Walk"'),
    ("stories", ("stories.py", *FEW), 0, "at least 6, and have 3"),
    ("stories", ("stories.py", "[look, walk,", '["look", walk,'), 0, "only `Story` objects"),
    ("stories", ("adventure.py", "HELP = ", "input()\nHELP = "), 0, "Keep `input()` in main.py"),
    ("use_cases", ("stories.py", "    includes=[look],\n", ""), 0, "None of your stories"),
    ("use_cases", ("stories.py", "    extends=[walk],\n", ""), 0, "has no `actors`"),
    ("use_cases", ("stories.py", "includes=[look]", 'includes=["look"]'), 0, "not of names"),
    ("domain", ("domain.mmd", RULE, ""), 0, "at least 2, and have 1"),
    ("domain", ("domain.mmd", '"1" Place', "Place"), 0, "`Keeper` to `Place` has no multiplicity"),
    ("domain", ("domain.mmd", RULE, RULE + "Lamp : burn()\n"), 0, "has no methods"),
    ("domain", ("domain.mmd", RULE, RULE + "class Ship\n"), 0, "No line joins `Ship`"),
    ("design", ("design.mmd", "+is_lit()", "+is_on()"), 3 / 4, "is_on"),
    ("design", ("design.mmd", "Thing <|-- Note", "Thing <-- Note"), 3 / 4, "is a kind of Thing"),
    ("game", ("main.py", "print(game.obey(line))", "print(line.split()[0])"), 0, "IndexError"),
    ("game", ("main.py", "print(game.obey(line))", "line[0]"), 0, "typed was an empty line"),
    ("game", ("main.py", "print(game.obey(line))", "break"), 0, "it ended after `help`"),
    ("scenarios", ("stories.py", *FEW), 3 / 6, "3 of 6 scenarios run"),
    ("scenarios", ("stories.py", ASSERTION, "assert 1 + 1 == 2"), 6 / 7, "runs no method"),
    ("scenarios", ("stories.py", ASSERTION, "Adventure(); assert True"), 6 / 7, "no `assert`"),
    ("scenarios", ("stories.py", "=read_the_note", "=read_the_note()"), 6 / 7, "no brackets"),
    ("scenarios", ("stories.py", "=read_the_note", "=try_a_thing"), 6 / 7, "the same scenario"),
    ("scenarios", ("things.py", "_is_lit = True", "_is_lit = False"), 6 / 7, "game.is_won()"),
    ("sequence", ("stories.py", '        game.obey("use lamp")', "        game.is_won()"), 0, "3"),
    ("sequence", ("stories.py", "    return calls\n", ""), 0, "it returned nothing"),
    ("tests_pass", ("test_adventure.py", "import pytest", "import pytest as"), 0, "line 3 of test"),
]


@pytest.mark.parametrize(("part", "edit", "earned", "says"), SLIPS)
def test_a_slip_costs_its_part_and_is_described(tmp_path, part, edit, earned, says):
    share, message = mark("maze", edited("maze", tmp_path, edit), part)
    assert says in message
    assert share == pytest.approx(earned)


def with_tests(folder, body):
    tests = [f"def test_{n}():\n    game = Adventure()\n    {body}\n" for n in range(8)]
    text = "\n".join(["from adventure import Adventure", *tests])
    (edited("maze", folder) / "test_adventure.py").write_text(text)
    return folder


def test_tests_that_only_run_the_code_earn_nothing(tmp_path):
    folder = with_tests(tmp_path, "game.obey('go east').upper(); assert game is not None")
    assert mark("maze", folder, "tests_pass")[0] == mark("maze", folder, "tests_notice")[0] == 0


def test_an_assert_that_fails_with_another_error_has_noticed(tmp_path):
    folder = with_tests(tmp_path, "pass; assert (\n'note' in game.obey('take note'))")
    assert mark("maze", folder, "tests_notice")[0] > 0


def test_narrow_tests_earn_a_share_and_are_told_what_they_miss(tmp_path):
    folder = with_tests(tmp_path, "assert game.obey('take note') == 'You take the note.'")
    share, message = mark("maze", folder, "tests_notice")
    assert mark("maze", folder, "tests_pass")[0] == 1
    assert share == 4 / 17
    assert "`Adventure.is_won`" in message
    assert "`Keeper.take`" not in message
