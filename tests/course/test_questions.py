from pathlib import Path

import ipywidgets
import pytest

from oop_games.core import OopGamesError
from oop_games.course import Lesson

SAMPLE = (Path(__file__).parent / "samples/answer-v1.json").read_text(encoding="utf-8")
SAMPLE_NAME = "60f44a496fb246bf.json"  # which depends on the wording of the question "sum"


@pytest.fixture
def lesson():
    week = Lesson("week", "Questions")
    choices = {"1": "SECRET: too few.", "2": "SECRET: just so."}
    week.prediction("sum", code="print(1 + 1)  # <b>", choices=choices, answer="2")
    week.reordering("two", question="Sort.", lines="a = 1\nprint(a)", rules={(1, 2): "SECRET: a!"})
    return week


def parts(widget):
    return [widget, *(part for child in getattr(widget, "children", ()) for part in parts(child))]


def sent_to_the_browser(box):
    return str([part.get_state() for part in parts(box)]) + str(box._repr_mimebundle_())


def press(box, words):
    next(part for part in parts(box) if getattr(part, "description", "") == words).click()
    return box.children[-1].value


def pick(box, choice):
    next(part for part in parts(box) if isinstance(part, ipywidgets.RadioButtons)).value = choice


@pytest.mark.parametrize("name", ["sum", "two"])
def test_nothing_is_given_away_before_the_student_commits(lesson, name):
    box = lesson.ask(name)
    assert "SECRET" not in sent_to_the_browser(box)
    assert box._repr_mimebundle_()["text/plain"].endswith("(Run this cell to answer.)")


def test_a_choice_is_explained_only_once_it_is_committed_to(lesson):
    box = lesson.ask("sum")
    assert "Pick one first" in press(box, "That's my answer")
    pick(box, "1")
    assert "SECRET" not in sent_to_the_browser(box)
    assert "too few" in press(box, "That's my answer")
    assert "just so" not in sent_to_the_browser(box)
    pick(box, "2")
    assert "✓ Right" in press(box, "That's my answer")


def test_lines_start_in_a_wrong_order_and_can_be_moved_into_a_right_one(lesson):
    box = lesson.ask("two")
    press(box, "Move up")
    assert "SECRET: a!" in press(box, "That's my answer")
    press(box, "Move down")
    press(box, "Move down")
    assert "✓ Right" in press(box, "That's my answer")


def answer(lesson, choice):
    box = lesson.ask("sum")
    pick(box, choice)
    return press(box, "That's my answer")


def reply_in(box):
    return box.children[-1].value


def test_a_reply_goes_when_another_choice_is_picked(lesson):
    answer(lesson, "1")
    box = lesson.ask("sum")
    assert "Not that one" in reply_in(box)
    pick(box, "2")
    assert "Not that one" not in reply_in(box)


def test_an_order_is_remembered_once_it_is_committed_to_and_until_it_is_cleared(lesson):
    box = lesson.ask("two")
    press(box, "Move down")
    assert reply_in(lesson.ask("two")) == ""
    press(box, "That's my answer")
    box = lesson.ask("two")
    assert "✓ Right" in reply_in(box)
    assert "✓ Right" in press(box, "That's my answer")
    assert "Right" not in press(box, "Clear my answer")
    assert reply_in(lesson.ask("two")) == ""
    assert "Not yet" in press(box, "That's my answer")


def test_a_whole_lessons_answers_can_be_cleared(lesson):
    answer(lesson, "2")
    lesson.clear_answers()
    assert reply_in(lesson.ask("sum")) == ""


def test_what_a_notebook_stores_does_not_depend_on_the_answer(lesson):
    before = repr(lesson.ask("sum"))
    answer(lesson, "2")
    assert repr(lesson.ask("sum")) == before


@pytest.mark.parametrize(
    "change", [{"code": "print(2)"}, {"question": "Why?"}, {"choices": {"2": "", "3": ""}}]
)
def test_a_changed_question_does_not_inherit_the_answer(lesson, change):
    asked = {"code": "print(1 + 1)", "choices": {"1": "", "2": ""}, "answer": "2"}
    lesson.prediction("sum", **asked)
    answer(lesson, "2")
    lesson.prediction("sum", **asked | change)
    assert reply_in(lesson.ask("sum")) == ""


def test_a_fresh_copy_has_answers_of_its_own(lesson, monkeypatch):
    answer(lesson, "2")
    monkeypatch.setenv("JPY_SESSION_NAME", "/lessons/week_fresh2.ipynb")
    assert reply_in(lesson.ask("sum")) == ""
    answer(lesson, "1")
    lesson.clear_answers()
    monkeypatch.setenv("JPY_SESSION_NAME", "/lessons/renamed.ipynb")
    assert "✓ Right" in reply_in(lesson.ask("sum"))


@pytest.fixture
def record(data_home):
    path = data_home / "answers/week" / SAMPLE_NAME
    path.parent.mkdir(parents=True)
    return path


def test_version_one_is_read_and_written(lesson, record):
    record.write_text(SAMPLE)
    assert "✓ Right" in reply_in(lesson.ask("sum"))
    answer(lesson, "1")
    assert record.read_text() == SAMPLE.replace('"2"', '"1"')


@pytest.mark.parametrize(
    ("text", "report"),
    [
        (SAMPLE.replace(": 1", ": 2"), "is from a newer oop-games"),
        (SAMPLE.replace('"2"', '"7"'), "is damaged"),
        (SAMPLE.replace('"2"', "{}"), "is damaged"),
        (SAMPLE[:30], "is damaged"),
    ],
)
def test_a_damaged_or_newer_answer_is_reported_and_left_as_it_is(lesson, record, text, report):
    record.write_text(text)
    assert report in reply_in(lesson.ask("sum"))
    reply = answer(lesson, "2")
    assert "✓ Right" in reply
    assert report in reply
    assert record.read_text() == text


def test_a_folder_that_cannot_be_written_never_stops_an_answer(lesson, data_home):
    (data_home / "answers").write_text("a file is in the way")
    reply = answer(lesson, "2")
    assert "✓ Right" in reply
    assert "cannot be written" in reply


def test_a_question_that_cannot_be_answered_is_refused(lesson):
    with pytest.raises(OopGamesError, match="must be one of them"):
        lesson.prediction("bad", code="", choices={"1": "", "2": ""}, answer="3")
    with pytest.raises(OopGamesError, match="from 1 to 2"):
        lesson.reordering("bad", question="", lines="a\nb", rules={(0, 1): "Why."})
    with pytest.raises(OopGamesError, match="all be different"):
        lesson.reordering("bad", question="", lines="a\na", rules={(1, 2): "Why."})
