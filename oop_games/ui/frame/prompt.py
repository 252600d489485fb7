"""A question in one line, with its answers as buttons."""

from collections.abc import Callable, Mapping, Sequence
from html import escape

import ipywidgets as widgets

from oop_games.ui.widget_support import focus, switch_class

Answers = Mapping[str, Callable[[], object] | None]  # up to two labels, each with what it does


class Prompt:
    """It stays until it is answered, and play can go on meanwhile."""

    def __init__(self) -> None:
        self._words = widgets.HTML()
        self.choice = widgets.Dropdown(description="Saved games")
        self._buttons = [widgets.Button().add_class("og-action"), widgets.Button()]
        for button in self._buttons:
            button.on_click(self._answer)
        self.widget = widgets.HBox([self._words, self.choice, *self._buttons])
        self.widget.add_class("og-prompt")
        self.offer("", {})

    @property
    def has_offer(self) -> bool:
        """Is a game on offer?"""
        return bool(self._offer[1])

    def offer(self, words: str, answers: Answers) -> None:
        """Offer a game, until it is declined or the next offer is made, which may be empty."""
        self._offer = (words, answers)
        self._show(words, answers)

    def ask(
        self, words: str, yes: str, then: Callable[[], object], options: Sequence[object] = ()
    ) -> None:
        """Ask whether to do something, which may be with one of some options."""
        self._show(words, {yes: then, "Cancel": None}, options)
        focus(self.choice if options else self._buttons[1])

    def _show(self, words: str, answers: Answers, options: Sequence[object] = ()) -> None:
        self._answers = answers
        self._words.value = f'<p role="status" title="{escape(words)}">{escape(words)}</p>'
        self.choice.options = options
        self.choice.index, self.choice.disabled = 0 if options else None, not options
        for button, label in zip(self._buttons, [*answers, "", ""], strict=False):
            button.description, button.disabled = label, not label
        switch_class(self.widget, "og-asking", bool(answers))
        switch_class(self.widget, "og-offering", "Continue" in answers)

    def _answer(self, button: widgets.Button) -> None:
        if then := self._answers.get(button.description):
            then()
        elif self._answers is self._offer[1]:
            self._offer = ("", {})
        self._show(*self._offer)
