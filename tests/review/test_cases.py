"""Whole programs, with the findings that a review must raise, and those that it may."""

import json
import re
from pathlib import Path

import pytest

import oop_games
from oop_games.review import review

TESTS = Path(__file__).parents[1]
PACKAGE = Path(oop_games.__file__).parent
CASES = sorted((TESTS / "review/cases").iterdir())
SNAKES = TESTS / "course/projects/cases/snakes"
SNAKES_EXPECTED = json.loads((SNAKES / "expected.json").read_text(encoding="utf-8"))


def found_in(result):
    return [(each.rule, each.class_name) for each in result.findings]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_every_fault_is_raised_once_with_no_false_alarm(case):
    expected = json.loads((case / "expected.json").read_text(encoding="utf-8"))
    must, may = ([(e["rule"], e["class"]) for e in expected[key]] for key in ("must", "may"))
    result = review(case / "src")
    assert [each for each in found_in(result) if each not in may] == must
    used = {name: bool(result.concepts[name]) for name in expected["concepts"]}
    assert used == expected["concepts"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_no_finding_depends_on_the_name_of_a_class(case, tmp_path):
    texts = {file.name: file.read_text(encoding="utf-8") for file in case.glob("src/*.py")}
    names = re.findall(r"^class (\w+)", "\n".join(texts.values()), re.M)
    renamed = {name: f"Thing{number}" for number, name in enumerate(names)}
    for file, text in texts.items():
        text = re.sub(r"\w+", lambda word: renamed.get(word[0], word[0]), text)
        (tmp_path / file).write_text(text, encoding="utf-8")
    before = found_in(review(case / "src"))
    assert found_in(review(tmp_path)) == [(rule, renamed[name]) for rule, name in before]


@pytest.mark.parametrize("name", SNAKES_EXPECTED)
def test_a_snakes_program_is_polymorphic_unless_it_switches_on_type(name):
    result, is_met = review(SNAKES / name), SNAKES_EXPECTED[name]["concepts_met"]
    assert all(result.concepts[each] for each in ("classes", "relationships", "inheritance"))
    assert bool(result.concepts["polymorphism"]) == is_met
    assert not result.concepts["interfaces"]
    assert found_in(result) == ([] if is_met else [("type-switch", "Game")])


@pytest.mark.parametrize("game", ["snakes", "monopoly", "maze"])
def test_our_own_games_come_out_clean(game):
    result = review(PACKAGE / game, PACKAGE / "core")
    assert [each.message for each in result.findings] == result.problems == []
    assert result.concepts["polymorphism"]
