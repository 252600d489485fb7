"""The X-ray: what the last click did inside the game, as diagrams."""

from collections.abc import Callable

import ipywidgets as widgets

from oop_games.introspection.snapshot import Snapshot
from oop_games.ui.boards.close_up import CloseUp
from oop_games.ui.frame.game_classes import classes_in
from oop_games.ui.frame.recording import Recording, recording
from oop_games.ui.widget_support import switch_class
from oop_games.uml import Diagram, DiagramError
from oop_games.uml.classes import ClassDiagram, class_diagram
from oop_games.uml.page import image_of, refusal_html
from oop_games.uml.runtime.routines import RoutineFinder

CAPTIONS = {
    "Calls": "The calls that your last move made.",
    "Classes": "The classes that took part in your last move are lit up.",
    "Objects": "What your last move changed is marked.",
}
NO_MOVE = "Make a move, and the calls that it makes will be drawn here."
NEXT_MOVE = "This applies from your next move."
MAX_REMEMBERED = 64


class XRay:
    """Watches every click, so that it can be opened after one, but draws only the open tab."""

    def __init__(self, close_up: CloseUp, on_change: Callable[[], None]) -> None:
        self._close_up = close_up
        self._game = close_up.game
        self._calls: Recording | None = None
        self._finder = RoutineFinder()
        self._recorded_plumbing = False
        self._before: Snapshot | None = None
        self._classes_read: dict[frozenset[type], ClassDiagram] = {}
        self._tabs = widgets.ToggleButtons(options=list(CAPTIONS))
        self._plumbing = widgets.Checkbox(description="Show the plumbing", indent=False)
        self._enlarge = widgets.Checkbox(description="Enlarge", indent=False)
        self._caption = widgets.HTML().add_class("og-xray-caption")
        self._picture = widgets.HTML().add_class("og-xray-picture")
        head = widgets.HBox([self._tabs, self._plumbing, self._enlarge]).add_class("og-xray-head")
        self.widget = widgets.VBox([head, self._caption, self._picture]).add_class("og-xray")
        for control in (self._tabs, self._plumbing, self._enlarge):
            control.observe(lambda _change: on_change(), "value")

    def watch(self, move: Callable[[], object]) -> None:
        """Make a move, and record its calls. They are kept even if the move fails."""
        history, plumbing = self._game.history, self._plumbing.value
        self._recorded_plumbing, earlier = plumbing, history.before_last_step()
        # Undo takes a snapshot before each move, and that one serves here too.
        self._before = None if history.enabled else history.snapshot()
        skips = self._close_up.skips()
        self._calls = recording(self._game, skips, self._finder, plumbing=plumbing)
        try:
            with self._calls:
                move()
        finally:
            if history.before_last_step() is not earlier:
                self._before = history.before_last_step()

    def reset(self) -> None:
        """Forget the last move, and mark changes from now."""
        self._calls = None
        self._before = self._game.history.snapshot()

    def forget_move(self) -> None:
        """The game has changed while nobody was watching."""
        self._calls = self._before = None

    def forget_classes(self) -> None:
        """A cell has run, and it may have changed any class."""
        self._classes_read.clear()
        self._finder = RoutineFinder()

    def draw(self) -> None:
        """Bring the open tab up to date."""
        tab = self._tabs.value
        caption, diagram = CAPTIONS[tab], self.diagram(tab)
        if diagram is None:
            caption = NO_MOVE
        elif tab == "Calls" and self._recorded_plumbing != self._plumbing.value:
            caption = NEXT_MOVE
        self._caption.value = caption
        switch_class(self._picture, "og-enlarged", self._enlarge.value)
        self._picture.value = _sized_picture(diagram) if diagram else ""

    def diagram(self, tab: str) -> Diagram | None:
        """What a tab shows. There are no calls until a move has been made."""
        if tab == "Calls":
            return self._calls and self._calls.arranged()
        return self._classes() if tab == "Classes" else self._objects()

    def _classes(self) -> Diagram:
        involved = self._calls.arranged().classes if self._calls else []
        shown = self._close_up.classes(classes_in(self._game, self._plumbing.value), involved)
        # Reading the classes' source is slow, and the same few sets of them come up again.
        key = frozenset(shown)
        if key not in self._classes_read:
            if len(self._classes_read) == MAX_REMEMBERED:
                del self._classes_read[next(iter(self._classes_read))]
            self._classes_read[key] = class_diagram(
                *dict.fromkeys(shown), subclasses=False, tests=True
            )
        is_crowded = bool(self._close_up.main_classes())  # then the dashed arrows are left out
        return class_diagram(
            self._classes_read[key],
            members=False,
            domain=is_crowded,
            highlight=involved,
            tests=True,
        )

    def _objects(self) -> Diagram:
        now = self._close_up.objects()
        if self._before is None:
            return now
        # Going back for the earlier picture spares every click that nobody looks at.
        with self._before.revisited():
            earlier = self._close_up.objects()
        return now.changes_since(earlier)


def _sized_picture(diagram: Diagram) -> str:
    """The style sheet works out from its full size how far it may shrink."""
    try:
        image, width, height = image_of(diagram)
    except DiagramError as error:
        return refusal_html(error)
    size = f"--og-width:{width}px;--og-shape:{width / height:.4f}"
    return f'<div tabindex="0" style="{size}">{image}</div>'
