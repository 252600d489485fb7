"""What `review` reads, and how it tells the result."""

import importlib
import json
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from oop_games.core import OopGamesError
from oop_games.review import review

CASES = Path(__file__).with_name("cases")
LESSONS = Path(__file__).parents[2] / "lessons"
BAG = "class Bag:\n    items = []\n    def add(self, item):\n        self.items.append(item)\n"
ZOO = """\
class Pet:
    def __init__(self, kind):
        self.kind = kind
        self._fed = False
    def speak(self):
        if self.kind == "dog":
            return "Woof"
        elif self.kind == "<b>cat</b>":
            return "<script>Miaow</script>"
class Vet:
    def feed(self, pet):
        pet._fed = True
    def check(self, pet):
        return pet._fed
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, name="game.py"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def test_a_finding_says_what_the_code_does_why_it_hurts_what_to_do_and_where_to_learn_it():
    [finding] = review(CASES / "type_switch/src").findings
    assert (Path(finding.file).name, finding.line) == ("main.py", 14)
    assert finding.message == (
        "`Keeper.morning_round` asks which of three kinds of animal it has (`Lion`, `Giraffe` or "
        "`Otter`), so each new kind means editing `Keeper`. Give each animal its own "
        "`morning_round` method, move each branch into one, and call that here. See lesson 05."
    )


def test_every_lesson_that_a_rule_names_exists():
    rules = Path(importlib.import_module("oop_games.review.rules").__file__).parent
    text = "".join(file.read_text(encoding="utf-8") for file in rules.glob("*.py"))
    keys = set(re.findall(r"lesson (\d\d\w?)", text))
    assert len(keys) > 4
    assert [key for key in keys if not any(LESSONS.glob(f"{key}_*.ipynb"))] == []


def test_the_good_comes_first_and_then_each_fault_once_in_order_of_importance(saved):
    result = review(saved(BAG + ZOO))
    rules = [each.rule for each in result.findings]
    assert rules == ["type-switch", "shared-state", "private-access"]
    assert str(result).index("Classes: yes") < str(result).index("1. type-switch: game.py, line 10")
    assert [each.lines for each in result.findings[2].excerpts] == [(16,), (18,)]


def test_the_json_is_as_it_was_released(monkeypatch):
    monkeypatch.chdir(CASES / "private_access/src")
    sample = CASES.with_name("samples") / "review-v1.json"
    assert json.loads(review("bank.py").to_json()) == json.loads(sample.read_text(encoding="utf-8"))


def test_the_code_is_never_run(saved, tmp_path):
    result = review(saved(f"open({str(tmp_path / 'ran')!r}, 'w')\n{BAG}"))
    assert result.findings
    assert not (tmp_path / "ran").exists()


def test_a_file_that_cannot_be_read_is_named_and_the_others_are_reviewed(saved, tmp_path):
    saved(BAG), saved("class Oops\n", "oops.py")
    result = review(tmp_path)
    assert [each.class_name for each in result.findings] == ["Bag"]
    assert "oops.py, line 1" in result.problems[0]
    assert "Not read" in str(result) and "Not read" in result._repr_html_()


def test_a_program_with_no_classes_uses_no_concept(saved):
    result = review(saved("print('Hello')"))
    assert len(result.concepts) == 6
    assert not any(result.concepts.values())
    assert "There are none yet" in result._repr_html_()


def test_a_folder_with_no_python_is_refused(tmp_path):
    with pytest.raises(OopGamesError, match="no Python file"):
        review(tmp_path)


def test_code_that_is_too_deep_for_one_rule_is_said_to_be(saved):
    result = review(
        saved(BAG + "def spin():\n    a = a[0]\n    a = b\nx = x.lower()\nif x == 'a': 1")
    )
    assert [each.rule for each in result.findings] == ["shared-state"]
    assert "too deeply" in result.problems[0]


def test_a_notebook_is_read_by_cell_and_its_newest_class_counts(tmp_path):
    old = "class Bag:\n    def add(self, item): pass\nBag().add(1)"
    cells = ["%matplotlib inline", old, BAG, "class Sack(Bag):\n    def add(self, item): pass"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    nbformat.write(notebook, tmp_path / "work.ipynb")
    result = review(tmp_path / "work.ipynb")
    assert [(each.cell, each.line) for each in result.findings] == [(3, 2)]
    assert "work.ipynb, cell 3, line 2" in result._repr_html_()


def test_live_classes_are_judged_and_their_parents_from_our_games_are_not(saved, monkeypatch):
    text = "from oop_games.snakes import Floor\nlanded = []\nclass Pit(Floor):\n"
    file = saved(text + "    def land(self, player):\n        landed.append(player)\n", "pits.py")
    monkeypatch.syspath_prepend(file.parent)
    monkeypatch.delitem(sys.modules, "pits", raising=False)
    result = review(importlib.import_module("pits").Pit)
    assert [(each.rule, each.line) for each in result.findings] == [("global-state", 5)]
    assert [each.message for each in result.concepts["classes"]] == ["`Pit` is a class."]


def test_it_can_be_called_however_it_was_imported_and_reviews_what_has_been_defined(saved):
    lines = [
        "import oop_games",
        "first = oop_games.review",
        "from oop_games.review import review as second",
        "from oop_games import review as third",
        "print([each().findings[0].class_name for each in (first, second, third)])",
    ]
    script = saved(BAG + "\n".join(lines))
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert done.stdout.strip() == "['Bag', 'Bag', 'Bag']", done.stderr


def test_the_page_marks_the_diagram_shows_the_lines_and_draws_the_better_design(saved):
    result = review(saved(ZOO))
    page = result._repr_html_()
    assert page.count("<img") == 2
    assert "og-marked" in page and "Woof" in page
    assert "<script>" not in page and "<b>cat" not in page
    design = result.findings[0].better_design
    assert [(r.source, r.target) for r in design.relations] == [("Dog", "Pet"), ("BCatB", "Pet")]
    assert all(box.methods[0].name == "speak" for box in design.classes.values())


def test_the_page_has_all_the_code_of_a_long_program_too(saved):
    page = review(saved(BAG + "x = 1\n" * 900 + "last = '<end>'"))._repr_html_()
    assert "905  last = &#x27;&lt;end&gt;&#x27;" in page


def test_files_of_one_name_are_told_apart_by_their_folders(tmp_path):
    files = [tmp_path / "rules.py", tmp_path / "extra/rules.py"]
    for file, name in zip(files, ["Plain", "Extra"], strict=True):
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"class {name}: pass", encoding="utf-8")
    text = str(review(*files))
    assert " rules.py, line 1: `Plain`" in text
    assert " extra/rules.py, line 1: `Extra`" in text


def test_a_program_with_no_classes_is_not_praised(tmp_path):
    (tmp_path / "main.py").write_text("print('Hello')", encoding="utf-8")
    assert str(review(tmp_path)).endswith("There are no classes to review yet.")


def test_lines_that_a_type_switch_sends_to_one_class_are_not_also_sent_to_another(tmp_path):
    source = """
class Player:
    def __init__(self):
        self.floor, self.points = 0, 0
class Snake: ...
class Ladder: ...
class Game:
    def __init__(self):
        self.player = Player()
    def land(self, floor):
        if isinstance(floor, Snake):
            self.player.points -= 2
            self.player.floor = 1
        elif isinstance(floor, Ladder):
            self.player.points += 2
            self.player.floor = 12
"""
    path = tmp_path / "game.py"
    path.write_text(source)
    assert [finding.rule for finding in review(path).findings] == ["type-switch"]
    path.write_text(source.replace("isinstance(floor, ", "self.meets(floor, "))
    assert [finding.rule for finding in review(path).findings] == ["feature-envy"]
