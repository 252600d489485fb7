"""The X-ray: what the last click did inside the game, as diagrams."""

from collections.abc import Callable

import ipywidgets as widgets

from oop_games.ui.boards.board import Board
from oop_games.ui.frame.cast import classes_in
from oop_games.ui.frame.recording import recording
from oop_games.uml import Diagram
from oop_games.uml.classes import class_diagram
from oop_games.uml.objects import ObjectDiagram
from oop_games.uml.page import picture_html
from oop_games.uml.sequence import SequenceDiagram

NO_CLICK = "<p>Make a move, and the calls that it makes will be drawn here.</p>"
HEADINGS = {
    "Classes": "<b>Classes</b>, with those that took part lit up",
    "Objects": "<b>Objects</b>, with what changed marked",
}


class XRay:
    """Watches every click, so that it can be opened after one, but draws only while it is open."""

    def __init__(self, board: Board, on_change: Callable[[], None]) -> None:
        self._board = board
        self._game = board.game
        self._calls: SequenceDiagram | None = None
        self._recorded_plumbing = False
        self._before: ObjectDiagram | None = None
        self._plumbing = widgets.Checkbox(description="Show the plumbing", indent=False)
        self._view = widgets.ToggleButtons(options=list(HEADINGS))
        self._heading = widgets.HTML()
        self._calls_picture = widgets.HTML()
        self._structure_picture = widgets.HTML()
        title = widgets.HTML("<b>Calls</b> that your last move made")
        self.panes = [
            _pane("og-calls", [title, self._plumbing], self._calls_picture),
            _pane("og-structure", [self._heading, self._view], self._structure_picture),
        ]
        for control in (self._plumbing, self._view):
            control.observe(lambda _change: on_change(), "value")

    def watch(self, move: Callable[[], object]) -> None:
        """Make a move, and record its calls. They are kept even if the move fails."""
        self.reset()
        plumbing = self._recorded_plumbing = self._plumbing.value
        self._calls = recording(self._game, self._board.xray_skips(), plumbing=plumbing)
        with self._calls:
            move()

    def reset(self) -> None:
        """Forget the last move, and mark changes from now."""
        self._calls = None
        self._before = self._board.xray_objects()

    def forget(self) -> None:
        """The game has changed while nobody was watching."""
        self._calls = self._before = None

    def draw(self) -> None:
        """Bring both pictures up to date."""
        calls = picture_html(self._calls) if self._calls else NO_CLICK
        if self._calls and self._recorded_plumbing != self._plumbing.value:
            calls = f"<p>This applies from your next move.</p>{calls}"
        self._calls_picture.value = calls
        self._heading.value = HEADINGS[self._view.value]
        structure = self._classes() if self._view.value == "Classes" else self._objects()
        self._structure_picture.value = picture_html(structure)

    def _classes(self) -> Diagram:
        cast = classes_in(self._game, self._plumbing.value)
        involved = self._calls.classes if self._calls else []
        shown = dict.fromkeys(self._board.xray_classes(cast, involved))
        domain = not self._board.xray_dependencies
        return class_diagram(
            *shown, subclasses=False, members=False, domain=domain, highlight=involved
        )

    def _objects(self) -> Diagram:
        now = self._board.xray_objects()
        return now.changes_since(self._before) if self._before else now


def _pane(area: str, head: list[widgets.Widget], picture: widgets.HTML) -> widgets.VBox:
    return widgets.VBox([widgets.HBox(head).add_class("og-pane-head"), picture]).add_class(area)
