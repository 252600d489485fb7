"""The widgets for questions. An answer stays in the kernel until the student has committed."""

from collections.abc import Callable, Sequence
from pathlib import Path

import anywidget
import ipywidgets

from oop_games.course.cards import CODE_FONT, card, paragraph
from oop_games.course.questions.answers import SavedAnswer
from oop_games.course.questions.prediction import Prediction
from oop_games.course.questions.reordering import Reordering
from oop_games.course.records import RecordError
from oop_games.ui.source_view import source_html
from oop_games.ui.widget_support import DescribedBox

STYLE = f"""<style>
.og-question{{border:1px solid var(--jp-border-color2);border-radius:6px;padding:8px 12px;
  max-width:48rem}}
.og-question .widget-html-content{{line-height:1.5;font-size:14px;min-width:0}}
.og-question .widget-radio-box label{{{CODE_FONT};height:auto;line-height:1.9}}
.og-question .widget-select select{{{CODE_FONT};height:auto;overflow:auto;padding:0}}
.og-question .widget-select option{{padding:3px 8px;line-height:1.4}}
.og-question button:focus-visible{{outline:2px solid var(--jp-brand-color1);outline-offset:1px}}
</style>"""


class KeyKeeper(anywidget.AnyWidget):
    """Shows nothing. Its script lets the arrow keys work inside a question."""

    _esm = Path(__file__).with_name("keys.js").read_text(encoding="utf-8")


class QuestionBox(DescribedBox):
    """A question, its controls, and a place for the reply. It opens with the last answer given."""

    label: str

    def __init__(
        self,
        lesson: str,
        question: Prediction | Reordering,
        controls: Sequence[ipywidgets.Widget],
        buttons: Sequence[ipywidgets.Button] = (),
    ) -> None:
        self._plain_text = f"{self.label}: {question}\n(Run this cell to answer.)"
        self._saved = SavedAnswer(lesson, question)
        self._reply = ipywidgets.HTML()
        heading = ipywidgets.HTML(f"{STYLE}<b>{self.label}</b>{paragraph(question.question)}")
        commit = ipywidgets.Button(description="That's my answer", button_style="primary")
        clear = ipywidgets.Button(description="Clear my answer")
        commit.on_click(lambda _: self._report_problems(self._commit))
        clear.on_click(lambda _: self._report_problems(self._clear))
        row = ipywidgets.HBox([*buttons, commit, clear])
        super().__init__([KeyKeeper(), heading, *controls, row, self._reply])
        self.add_class("og-question")
        self._report_problems(self._recall)

    def _answer(self) -> list[str] | None:
        """What the controls show, or None if they show no answer."""
        raise NotImplementedError

    def _show(self, answer: list[str] | None) -> None:
        """Set the controls to an answer, or to how they start."""
        raise NotImplementedError

    def _reply_to(self, answer: list[str]) -> str:
        raise NotImplementedError

    def _commit(self) -> None:
        if answer := self._answer():
            self._say(self._reply_to(answer))
            self._saved.save(answer)
        else:
            self._say(card("quiet", "Pick one first. A guess is fine: this is not marked."))

    def _recall(self) -> None:
        if answer := self._saved.load():
            self._show(answer)
            self._say(self._reply_to(answer))

    def _clear(self) -> None:
        self._show(None)
        self._say("")
        self._saved.clear()

    def _report_problems(self, work: Callable[[], None]) -> None:
        """A file that cannot be used never stops a student from answering."""
        try:
            work()
        except RecordError as error:
            self._reply.value += card("note", "A problem with saved answers", paragraph(str(error)))

    def _say(self, html: str) -> None:
        self._reply.value = f'<div role="status">{html}</div>'

    def __repr__(self) -> str:
        return self._plain_text


class PredictionBox(QuestionBox):
    """Pick one choice, commit to it, and read why it is right or wrong."""

    label = "Predict"

    def __init__(self, lesson: str, prediction: Prediction) -> None:
        self._prediction = prediction
        self._choices = ipywidgets.RadioButtons(
            options=list(prediction.choices), value=None, layout={"width": "auto"}
        )
        self._choices.observe(lambda _: self._say(""), "value")
        code = ipywidgets.HTML(source_html(prediction.code))
        super().__init__(lesson, prediction, [code, self._choices])

    def _answer(self) -> list[str] | None:
        return None if self._choices.value is None else [self._choices.value]

    def _show(self, answer: list[str] | None) -> None:
        self._choices.value = answer[0] if answer else None

    def _reply_to(self, answer: list[str]) -> str:
        why = paragraph(self._prediction.choices[answer[0]])
        if answer[0] == self._prediction.answer:
            return card("good", "Right", why)
        return card("bad", "Not that one. Have another go.", why)


class ReorderingBox(QuestionBox):
    """Select a line, move it up or down, and commit to the order."""

    label = "Put in order"

    def __init__(self, lesson: str, reordering: Reordering) -> None:
        self._reordering = reordering
        self._list = ipywidgets.Select(rows=len(reordering.lines), layout={"width": "auto"})
        self._show(None)
        up = ipywidgets.Button(description="Move up", icon="arrow-up")
        down = ipywidgets.Button(description="Move down", icon="arrow-down")
        up.on_click(lambda _: self._move(-1))
        down.on_click(lambda _: self._move(1))
        advice = ipywidgets.Label("Select a line, then move it.")
        super().__init__(lesson, reordering, [advice, self._list], [up, down])

    def _move(self, step: int) -> None:
        here = self._list.index or 0
        if 0 <= here + step < len(self._order):
            self._order.insert(here + step, self._order.pop(here))
            self._show(self._order, selected=here + step)
            self._say("")

    def _answer(self) -> list[str]:
        return self._order

    def _show(self, answer: list[str] | None, selected: int = 0) -> None:
        self._order: list[str] = answer or self._reordering.shuffled()
        # A browser would drop ordinary spaces, and with them the indentation.
        self._list.options = [line.replace(" ", "\N{NO-BREAK SPACE}") for line in self._order]
        self._list.index = selected

    def _reply_to(self, answer: list[str]) -> str:
        if mistake := self._reordering.first_mistake(answer):
            return card("bad", "Not yet", paragraph(mistake))
        return card("good", "Right", paragraph("Each line is now in a place that works."))
