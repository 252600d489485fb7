"""The widgets for questions. An answer stays in the kernel until the student has committed."""

from html import escape
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets

from oop_games.course.cards import CODE_FONT, card, paragraph
from oop_games.course.questions.prediction import Prediction
from oop_games.course.questions.reordering import Reordering
from oop_games.ui.source_view import source_html
from oop_games.ui.widget_support import shown_as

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


class QuestionBox(ipywidgets.VBox):  # type: ignore[misc]
    """A question, its controls, and a place for the reply."""

    def __init__(self, label: str, question: Prediction | Reordering, *controls: object) -> None:
        self._plain_text = f"{label}: {question}\n(Run this cell to answer.)"
        self._reply = ipywidgets.HTML()
        heading = ipywidgets.HTML(f"{STYLE}<b>{escape(label)}</b>{paragraph(question.question)}")
        super().__init__([KeyKeeper(), heading, *controls, self._reply])
        self.add_class("og-question")

    def _say(self, html: str) -> None:
        self._reply.value = f'<div role="status">{html}</div>'

    def __repr__(self) -> str:
        return self._plain_text

    def _repr_mimebundle_(self, **options: Any) -> dict[str, object]:
        return shown_as(self, repr(self))


class PredictionBox(QuestionBox):
    """Pick one choice, commit to it, and read why it is right or wrong."""

    def __init__(self, prediction: Prediction) -> None:
        self._prediction = prediction
        self._choices = ipywidgets.RadioButtons(
            options=list(prediction.choices), value=None, layout={"width": "auto"}
        )
        code = ipywidgets.HTML(source_html(prediction.code))
        commit = ipywidgets.Button(description="That's my answer", button_style="primary")
        commit.on_click(self._commit)
        super().__init__("Predict", prediction, code, self._choices, commit)

    def _commit(self, _button: object) -> None:
        choice = self._choices.value
        if choice is None:
            self._say(card("quiet", "Pick one first. A guess is fine: this is not marked."))
            return
        why = paragraph(self._prediction.choices[choice])
        if choice == self._prediction.answer:
            self._say(card("good", "Right", why))
        else:
            self._say(card("bad", "Not that one. Have another go.", why))


class ReorderingBox(QuestionBox):
    """Select a line, move it up or down, and commit to the order."""

    def __init__(self, reordering: Reordering) -> None:
        self._reordering = reordering
        self._order = reordering.shuffled()
        self._list = ipywidgets.Select(rows=len(self._order), layout={"width": "auto"})
        self._show(0)
        up = ipywidgets.Button(description="Move up", icon="arrow-up")
        down = ipywidgets.Button(description="Move down", icon="arrow-down")
        commit = ipywidgets.Button(description="That's my answer", button_style="primary")
        up.on_click(lambda _: self._move(-1))
        down.on_click(lambda _: self._move(1))
        commit.on_click(self._commit)
        super().__init__(
            "Put in order",
            reordering,
            ipywidgets.Label("Select a line, then move it."),
            self._list,
            ipywidgets.HBox([up, down, commit]),
        )

    def _move(self, step: int) -> None:
        here = self._list.index or 0
        if 0 <= here + step < len(self._order):
            self._order.insert(here + step, self._order.pop(here))
            self._show(here + step)
            self._say("")

    def _show(self, selected: int) -> None:
        # A browser would drop ordinary spaces, and with them the indentation.
        self._list.options = [line.replace(" ", "\N{NO-BREAK SPACE}") for line in self._order]
        self._list.index = selected

    def _commit(self, _button: object) -> None:
        mistake = self._reordering.first_mistake(self._order)
        if mistake:
            self._say(card("bad", "Not yet", paragraph(mistake)))
        else:
            self._say(card("good", "Right", paragraph("Each line is now in a place that works.")))
