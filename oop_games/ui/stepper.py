"""A slider that walks through recorded calls, beside the source of the method that is running."""

import inspect
from html import escape
from textwrap import dedent

from oop_games.ui.picture_pane import PicturePane, side_html
from oop_games.ui.source_view import source_html
from oop_games.ui.widget_support import DescribedBox
from oop_games.uml import DiagramError
from oop_games.uml.page import Spot, picture_html
from oop_games.uml.runtime.values import brief
from oop_games.uml.sequence import SequenceDiagram
from oop_games.uml.sequence.model import Place

__all__ = ["step_through"]

RUNNING_LINES = 14
WAITING_LINES = 3


class Walk:
    """A reader's place among the steps of a recording. At 0, they have not begun."""

    def __init__(self, calls: SequenceDiagram, number: int = 0) -> None:
        self._calls = calls
        self.steps = calls.steps()
        self.number = number
        self.layout = self.steps[0].layout

    def go(self, target: str) -> None:
        """Follow a click on Back, Forward, the slider, or the words on an arrow."""
        moves = {"back": self.number - 1, "forward": self.number + 1}
        for number, step in enumerate(self.steps, 1):
            moves[f"step {number}"] = number
            moves.setdefault(step.node, number)
        self.number = min(max(moves.get(target, self.number), 1), len(self.steps))

    def picture(self, caption: str = "", chosen: str = "") -> str:
        """The diagram, opened at this step, or else where the reader's own code first runs."""
        layout, step = self.layout, self.steps[self.number - 1]
        if not self.number:
            yours = (each for each in self.steps if each.call.routine.is_yours)
            on_yours = (each for each in self.steps if each.call.receiver.yours)
            step = next(yours, None) or next(on_yours, self.steps[0])
        chosen = chosen if chosen.startswith("head") else ""
        wanted = [chosen] if chosen else [step.node, layout.node(step.call.receiver)]
        spots = {layout.node(arrow): (arrow.label, False) for arrow in layout.arrows}
        for who in layout.lifelines[1:]:
            spots[layout.node(who)] = (who.heading, layout.head_bottom[who] <= layout.heads_end)
        return picture_html(
            step if self.number else self._calls,
            [Spot(n, words, n in wanted, pin, n == chosen) for n, (words, pin) in spots.items()],
            caption,
        )

    def side(self, closes: bool) -> str:
        """The controls, this step in words, and its source."""
        step, count = self.steps[self.number - 1], len(self.steps)
        # A button stays enabled at its end, because disabling it would drop the keyboard's focus.
        first, last = (' aria-disabled="true"' * (self.number == end) for end in (1, count))
        controls = (
            f'<button data-click="back"{first}>Back</button>'
            f'<button data-click="forward"{last}>Forward</button>'
            f'<input type="range" aria-label="Step" min="1" max="{count}" value="{self.number}">'
        )
        words = f"<b>{self.number} of {count}</b> {escape(str(step))}"
        code = _source(step.running, "Running", RUNNING_LINES)
        if step.call.called_from:
            code += _source(step.call.called_from, "Called from", WAITING_LINES)
        body = f'<p class="og-step-words" role="status">{words}</p>{code}'
        return side_html(controls, body, closes)


class Stepper(DescribedBox):
    """Back and Forward, a slider, and a view of one step."""

    def __init__(self, calls: SequenceDiagram) -> None:
        self._walk = Walk(calls)
        self._pane = PicturePane(self._go)
        super().__init__([self._pane.add_class("og-stepper").add_class("og-window")])
        self._go("forward")

    def __repr__(self) -> str:
        return f"A slider through {len(self._walk.steps)} steps. Run this cell to use it."

    def _go(self, target: str) -> None:
        self._walk.go(target)
        try:
            view = self._walk.picture() + self._walk.side(closes=False)
        except Exception as error:  # in a callback, it would reach only the Log Console
            view = f'<p role="alert">This step cannot be shown: {escape(str(error))}</p>'
        self._pane.picture = view


def step_through(calls: SequenceDiagram, /) -> Stepper:
    """Walk forwards and back through the calls that `sequence_diagram` recorded."""
    if not isinstance(calls, SequenceDiagram):
        raise DiagramError(
            f"step_through needs a recording, not {brief(calls)}. "
            "Make one first: `with sequence_diagram() as calls:`."
        )
    return Stepper(calls)


def _source(place: Place, heading: str, most: int) -> str:
    """At most this many lines of the method, around its marked line."""
    owner, name = place.routine.owner, place.routine.name
    caption = f"{heading}: {owner.__name__}.{name}" if owner else f"{heading}: {name}"
    try:
        lines, first = inspect.getsourcelines(place.routine.code)
    except OSError:
        return source_html("# Python wrote this method, so it has no source.", caption=caption)
    lines = dedent("".join(lines)).splitlines()
    skipped = max(0, min(place.line - first - most // 2, len(lines) - most))
    shown = "\n".join(lines[skipped : skipped + most])
    if len(lines) > most:
        caption += f" ({most} of its {len(lines)} lines)"
    caption += ". Lines with a dot ran." if place.ran else ""
    return source_html(shown, first + skipped, [place.line], caption=caption, ran=place.ran)
