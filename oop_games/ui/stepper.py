"""A slider that walks through recorded calls, beside the source of the method that is running."""

import inspect
from html import escape
from textwrap import dedent
from typing import Any

import ipywidgets as widgets

from oop_games.ui.source_view import source_html
from oop_games.ui.widget_support import shown_as
from oop_games.uml import DiagramError
from oop_games.uml.page import data_url, size_of
from oop_games.uml.runtime.values import brief
from oop_games.uml.sequence import SequenceDiagram
from oop_games.uml.sequence.steps import HEADS_HEIGHT, Place, SequenceStep

__all__ = ["step_through"]

MAX_SOURCE_LINES = 14
MAX_LIVE_STEPS = 200  # with more, the picture is slow to draw, and waits for the drag to end

# Snapping scrolls the mark into view with no script. It then lets go, so the reader can scroll.
STYLE = (
    "<style>"
    "@keyframes og-follow{from,to{scroll-snap-type:both mandatory}}"
    ".og-step{display:flex;flex-wrap:wrap;gap:10px;align-items:flex-start;line-height:normal}"
    ".og-step-picture{flex:3 1 400px;min-width:0;max-height:440px;overflow:auto;"
    "animation:og-follow .4s;background:#fff;border-radius:6px;"
    "border:1px solid var(--jp-border-color2)}"
    ".og-step-picture>div{position:relative}"
    ".og-step-picture img{display:block;width:100%;max-width:none}"
    ".og-step-heads{position:sticky;top:0;height:0}"
    ".og-step-heads>div{overflow:hidden}"
    ".og-step-mark{position:absolute;width:1px;height:1px;scroll-snap-align:center}"
    ".og-step-code{flex:2 1 360px;min-width:0}"
    ".og-step-words{margin:2px 0 6px;line-height:1.5;font-family:var(--jp-code-font-family)}"
    "</style>"
)


class Stepper(widgets.VBox):  # type: ignore[misc]
    """Back and Forward, a slider, and a view of one step."""

    def __init__(self, steps: list[SequenceStep]) -> None:
        self._steps = steps
        self._slider = widgets.IntSlider(
            value=1,
            min=1,
            max=len(steps),
            description="Step",
            continuous_update=len(steps) <= MAX_LIVE_STEPS,
            style={"description_width": "initial"},
            layout={"flex": "1 1 auto", "max_width": "520px", "margin": "2px 2px 2px 14px"},
        )
        self._words = widgets.HTML()
        self._view = widgets.HTML(layout={"width": "100%", "margin": "0"})
        buttons = [
            self._button("Back", "arrow-left", -1),
            self._button("Forward", "arrow-right", 1),
        ]
        super().__init__([widgets.HBox([*buttons, self._slider]), self._words, self._view])
        self._slider.observe(lambda change: self._show(), "value")
        self._show()

    def __repr__(self) -> str:
        return f"A slider through {len(self._steps)} steps. Run this cell to use it."

    def _repr_mimebundle_(self, **options: Any) -> dict[str, object]:
        return shown_as(self, repr(self))

    def _button(self, words: str, icon: str, move: int) -> Any:
        # It stays enabled at the ends, because disabling it would drop the keyboard's focus.
        def on_click(button: object) -> None:
            self._slider.value += move

        button = widgets.Button(description=words, icon=icon, layout={"width": "104px"})
        button.on_click(on_click)
        return button

    def _show(self) -> None:
        number = self._slider.value
        step = self._steps[number - 1]
        self._words.value = (
            f'<p class="og-step-words" role="status">'
            f"<b>{number} of {len(self._steps)}</b> {escape(str(step))}</p>"
        )
        try:
            code = _source(step.running, "Running") + _source(step.waiting, "Called from")
            view = f'{_picture(step)}<div class="og-step-code">{code}</div>'
        except Exception as error:  # in a callback, it would reach only the Log Console
            view = f'<p role="alert">This step cannot be shown: {escape(str(error))}</p>'
        self._view.value = f'{STYLE}<div class="og-step">{view}</div>'


def step_through(calls: SequenceDiagram, /) -> Stepper:
    """Walk forwards and back through the calls that `sequence_diagram` recorded."""
    if not isinstance(calls, SequenceDiagram):
        raise DiagramError(
            f"step_through needs a recording, not {brief(calls)}. "
            "Make one first: `with sequence_diagram() as calls:`."
        )
    return Stepper(calls.steps())


def _picture(step: SequenceStep) -> str:
    svg = step.to_svg()
    width, height = size_of(svg)
    image = data_url(svg)
    across, down = step.position
    # The shape is stated, so that the mark is in its place before the image has loaded.
    size = f"min-width:{width * 0.85:.0f}px;max-width:{width * 1.25:.0f}px"
    return (
        '<div class="og-step-picture" tabindex="0">'
        f'<div style="{size};aspect-ratio:{width}/{height}">'
        # A second copy, cut down to the heads of the lifelines, stays put as the rest scrolls.
        f'<div class="og-step-heads"><div style="aspect-ratio:{width}/{HEADS_HEIGHT}">'
        f'<img src="{image}" alt=""></div></div>'
        f'<img src="{image}" alt="The sequence diagram, with this marked: {escape(str(step))}">'
        f'<span class="og-step-mark" style="left:{across:.1%};top:{down:.1%}"></span></div></div>'
    )


def _source(place: Place | None, heading: str) -> str:
    """The method's source around its marked line."""
    if place is None:
        return ""
    caption = f"{heading}: {place.title}"
    try:
        lines, first = inspect.getsourcelines(place.code)
    except OSError:
        return source_html("# Python wrote this method, so it has no source.", caption=caption)
    lines = dedent("".join(lines)).splitlines()
    skipped = min(place.line - first - MAX_SOURCE_LINES // 2, len(lines) - MAX_SOURCE_LINES)
    skipped = max(0, skipped)
    shown = "\n".join(lines[skipped : skipped + MAX_SOURCE_LINES])
    if len(lines) > MAX_SOURCE_LINES:
        caption += f" ({MAX_SOURCE_LINES} of its {len(lines)} lines)"
    return source_html(shown, first + skipped, [place.line], caption=caption)
