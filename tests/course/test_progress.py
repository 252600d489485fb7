import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from oop_games.course import Lesson, show_progress
from oop_games.course.progress import passed_on, record_pass

SAMPLE = (Path(__file__).parent / "samples/progress-v1.json").read_text(encoding="utf-8")


@pytest.fixture
def lesson():
    week = Lesson("week", "Easy")

    @week.exercise("Anything")
    def anything(answer):
        pass

    return week


@pytest.fixture
def record(data_home):
    path = data_home / "progress/week/anything.json"
    path.parent.mkdir(parents=True)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_one_can_be_read_and_keeps_its_first_date(record, encoding):
    record.write_text(SAMPLE, encoding=encoding)
    record_pass("week", "anything")
    assert passed_on("week", "anything") == date(2026, 3, 14)


def test_a_pass_is_written_like_the_sample(lesson, record):
    lesson.check("anything", 1)
    assert record.read_text() == SAMPLE.replace("2026-03-14", str(passed_on("week", "anything")))


@pytest.mark.parametrize(
    ("text", "report"),
    [
        (SAMPLE.replace(": 1", ": 2"), "is from a newer oop-games"),
        (SAMPLE.replace(": 1", ': "1"'), "is damaged"),
        (SAMPLE.replace("03-14", "14-03"), "is damaged"),
        (SAMPLE.replace("progress", "save"), "is damaged"),
        (SAMPLE[:30], "is damaged"),
        ("", "is damaged"),
        ("[]", "is damaged"),
        pytest.param("[" * 100_000, "is damaged", id="deep"),
    ],
)
def test_a_damaged_or_newer_file_is_reported_and_left_as_it_is(lesson, record, text, report):
    record.write_text(text)
    verdict = lesson.check("anything", 1)
    assert verdict
    assert f"{record} {report}" in str(verdict)
    assert report in show_progress(lesson)._repr_html_()
    assert record.read_text() == text


def test_a_folder_that_cannot_be_written_never_fails_a_check(lesson, data_home):
    (data_home / "progress").write_text("a file is in the way")
    verdict = lesson.check("anything", 1)
    assert verdict
    assert "This pass was not recorded" in str(verdict)


def test_two_kernels_keep_each_others_progress():
    program = (
        "import sys; from oop_games.course.progress import record_pass\n"
        "for n in range(20): record_pass('week', sys.argv[1] + str(n)); record_pass('week', 'both')"
    )
    kernels = [subprocess.Popen([sys.executable, "-c", program, name]) for name in "ab"]
    assert [kernel.wait() for kernel in kernels] == [0, 0]
    assert all(passed_on("week", f"{name}{n}") for name in "ab" for n in range(20))
    assert passed_on("week", "both")


def test_the_form_that_notebooks_store_does_not_depend_on_progress(lesson):
    before = show_progress(lesson)
    lesson.check("anything", 1)
    assert repr(show_progress(lesson)) == repr(before)
    assert show_progress(lesson)._repr_html_() != before._repr_html_()


def test_the_report_says_when_it_was_made(lesson):
    days = [date.today()]
    html = show_progress(lesson)._repr_html_()
    assert any(f"As of {day:%A %d %B %Y}" in html for day in [*days, date.today()])
