import ipywidgets
import pytest

from oop_games.core import OopGamesError
from oop_games.course import Lesson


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


def test_a_question_that_cannot_be_answered_is_refused(lesson):
    with pytest.raises(OopGamesError, match="must be one of them"):
        lesson.prediction("bad", code="", choices={"1": "", "2": ""}, answer="3")
    with pytest.raises(OopGamesError, match="from 1 to 2"):
        lesson.reordering("bad", question="", lines="a\nb", rules={(0, 1): "Why."})
    with pytest.raises(OopGamesError, match="all be different"):
        lesson.reordering("bad", question="", lines="a\na", rules={(1, 2): "Why."})
