"""The design report reads any folder, runs its code safely, and writes one page."""

import re
import sys
from textwrap import dedent

import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.course.design_report import DesignReport, testing
from tests.course.projects.bundled import edited

COUNTER = """
    from dataclasses import dataclass

    @dataclass
    class Counter:
        count: int = 0

        def add(self):
            self.count += 1

        @property
        def double(self):
            return 2 * self.count

        @staticmethod
        def unit():
            return "clicks"

        def hook(self):
            "It does nothing, so no test could notice its loss."
"""


def written(folder, **files):
    for name, text in {"counter": COUNTER, **files}.items():
        (folder / f"{name}.py").write_text(dedent(text), encoding="utf-8")
    return DesignReport(folder)


def run(*arguments):
    return CliRunner().invoke(main, ["report", *map(str, arguments)])


def test_one_command_writes_every_part_and_keeps_the_students_words_as_text(tmp_path):
    tag = "<script>alert(1)</script>"
    edits = [("notes.md", "The dark", tag), ("stories.py", "Look around", tag)]
    result = run(edited("maze", tmp_path, *edits))
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert result.exit_code == 0
    assert "✓ Stories: 7 of 7 scenarios ran to the end" in result.output
    assert "✓ Tests: 12 of 12 pass, and they notice 21 of 21 broken methods" in result.output
    assert "✗" not in result.output
    assert page.count('<img src="data:image/svg+xml') >= 5
    assert "<script" not in page
    assert not re.search(r'(src|href)="(?!data:|#)', page)
    assert str(tmp_path) not in page
    assert not list(tmp_path.rglob("__pycache__"))


def test_a_program_with_no_design_files_gets_a_page_that_names_them(tmp_path):
    page = written(tmp_path).to_html()
    for name in ["stories.py", "domain.mmd", "design.mmd", "notes.md", "test_game.py"]:
        assert name in page
    assert "Counter" in page


@pytest.mark.parametrize(
    ("arguments", "says"),
    [(["nowhere"], "not a folder"), (["empty"], "no Python"), (["-o", "counter.py"], ".html")],
)
def test_bad_input_is_refused_and_nothing_is_written(tmp_path, monkeypatch, arguments, says):
    written(tmp_path)
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    result = run(*arguments)
    assert (result.exit_code, list(tmp_path.rglob("*.html"))) == (2, [])
    assert says in result.output
    assert "class Counter" in (tmp_path / "counter.py").read_text()


def test_every_style_of_test_is_run_and_can_notice(tmp_path):
    conftest = """
        import pytest
        from counter import Counter

        @pytest.fixture
        def counter():
            return Counter()
    """
    tests = """
        import unittest
        import pytest
        from counter import Counter

        def test_add(counter):
            counter.add()
            assert counter.count == 1

        class TestDouble:
            @pytest.mark.parametrize("count", [1, 2])
            def test_double(self, count):
                assert Counter(count).double == 2 * count

        class Units(unittest.TestCase):
            def test_unit(self):
                self.assertEqual(Counter.unit(), "clicks")

            def test_wrong(self):
                self.assertEqual(Counter.unit(), "clacks")

        def test_exits():
            exit()

        def test_asks():
            input()

        @pytest.mark.skip
        def test_later(): ...
    """
    tested = written(tmp_path, conftest=conftest, test_counter=tests).tests
    failed = {name.rpartition("::")[2]: why for name, why in tested.problems.items() if why}
    assert list(failed) == ["test_wrong", "test_exits", "test_asks", "test_later"]
    assert "'clicks' != 'clacks'" in failed["test_wrong"]
    assert (len(tested.problems), tested.missed) == (8, [])
    assert tested.noticed == ["Counter.add", "Counter.double", "Counter.unit"]


def test_a_loop_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(testing, "SECONDS", 0.1)
    report = written(tmp_path, test_counter="def test_spins():\n    while True: pass")
    assert "a loop that never ends" in report.tests.problems["test_counter.py::test_spins"]


def test_a_test_that_a_broken_method_sends_into_a_loop_has_noticed_it(tmp_path):
    tests = """
        from counter import Counter

        def test_counts_to_three():
            counter = Counter()
            while counter.count < 3:
                counter.add()
            assert counter.double == 6
    """
    tested = written(tmp_path, test_counter=tests).tests
    assert (tested.noticed, tested.missed) == (["Counter.add", "Counter.double"], ["Counter.unit"])


def test_the_files_are_read_afresh_and_leave_no_module_behind(tmp_path):
    tests = "from counter import Counter\ndef test_unit():\n    assert Counter.unit() == 'clicks'"
    assert not any(written(tmp_path, test_counter=tests).tests.problems.values())
    assert all(
        written(tmp_path, counter=COUNTER.replace("clicks", "clacks")).tests.problems.values()
    )
    problem = DesignReport(tmp_path).tests.problems["test_counter.py::test_unit"]
    assert "assert 'clacks' == 'clicks'" in problem
    assert "where" not in problem
    assert "counter" not in sys.modules
    assert str(tmp_path) not in sys.path


def test_the_title_is_the_heading_of_the_notes_however_they_were_saved(tmp_path):
    (tmp_path / "notes.md").write_bytes("#\N{NO-BREAK SPACE}Le château\r\n".encode("utf-16"))
    assert written(tmp_path).title == "Le château"
