"""The X-ray: what the last click did inside the game, as diagrams."""

from collections.abc import Callable
from functools import lru_cache

import ipywidgets as widgets

from oop_games.introspection.origin import is_yours
from oop_games.introspection.snapshot import Snapshot
from oop_games.ui.boards.close_up import CloseUp
from oop_games.ui.frame.game_classes import classes_in, with_parents
from oop_games.ui.frame.members import members_html
from oop_games.ui.frame.recording import Recording
from oop_games.ui.picture_pane import PicturePane
from oop_games.ui.stepper import Walk
from oop_games.uml import Diagram
from oop_games.uml.classes import ClassDiagram, class_diagram
from oop_games.uml.classes.sources import name_of
from oop_games.uml.classes.view import keys_named
from oop_games.uml.classes.write.notation import node_names
from oop_games.uml.objects.diagram import objects_drawn
from oop_games.uml.page import Spot, picture_html
from oop_games.uml.runtime.routines import RoutineFinder
from oop_games.uml.runtime.values import brief

CAPTIONS = {
    "Calls": "Click a call to see its code.",
    "Classes": "Those lit up took part. Click one for its members.",
    "Objects": "What changed is marked. Click one for its members.",
}
NO_MOVE = "<p>Make a move, and the calls that it makes will be drawn here.</p>"
NEXT_MOVE = "This applies from your next move."
MAX_EXTRA = 3


class XRay:
    """Watches every click, so that it can be opened after one, but draws only the open tab."""

    def __init__(self, close_up: CloseUp, on_change: Callable[[], None]) -> None:
        self._close_up = close_up
        self._game = close_up.game
        self._on_change = on_change
        self._calls: Recording | None = None
        self._before: Snapshot | None = None
        self._walk: Walk | None = None
        self._chosen = ""  # what was last clicked
        self.forget_classes()
        self._tabs = widgets.ToggleButtons(options=list(CAPTIONS))
        self._plumbing = widgets.Checkbox(description="Show the plumbing", indent=False)
        self._all = widgets.Checkbox(description="All classes", indent=False)
        self._pane = PicturePane(self._clicked)
        head = widgets.HBox([self._tabs, self._all, self._plumbing]).add_class("og-xray-head")
        self.widget = widgets.VBox([head, self._pane]).add_class("og-xray").add_class("og-window")
        for control in (self._tabs, self._plumbing, self._all):
            control.observe(lambda _change: self._clicked("close"), "value")

    def watch(self, move: Callable[[], object]) -> None:
        """Make a move, and record its calls. They are kept even if the move fails."""
        self.forget_move()
        history, skips = self._game.history, self._close_up.skips()
        earlier = history.before_last_step()
        # Undo takes a snapshot before each move, and that one serves here too.
        self._before = None if history.enabled else history.snapshot()
        self._calls = Recording(self._game, skips, self._plumbing.value, self._finder)
        try:
            with self._calls:
                move()
        finally:
            if history.before_last_step() is not earlier:
                self._before = history.before_last_step()

    def reset(self) -> None:
        """Forget the last move, and mark changes from now."""
        self.forget_move()
        self._before = self._game.history.snapshot()

    def forget_move(self) -> None:
        """The game has changed while nobody was watching."""
        self._calls = self._before = self._walk = None
        self._chosen = ""

    def forget_classes(self) -> None:
        """A cell has run, and it may have changed any class."""
        self._finder = RoutineFinder()
        # Reading the classes' source is slow, and the same few sets of them come up again.
        self._read = lru_cache(maxsize=64)(_read)

    def draw(self) -> None:
        """Bring the open tab up to date."""
        tab = self._tabs.value
        self._all.layout.display = None if tab == "Classes" else "none"
        self._pane.picture = self._calls_html() if tab == "Calls" else self._boxes_html(tab)

    def diagram(self, tab: str) -> Diagram | None:
        """What a tab shows. There are no calls until a move has been made."""
        if tab == "Calls":
            return self._calls and self._calls.arranged()
        return (self._classes() if tab == "Classes" else self._objects())[0]

    def _clicked(self, target: str) -> None:
        walk = self._walk if self._tabs.value == "Calls" else None
        self._chosen = target
        if walk and target != "close" and not target.startswith("head"):
            walk.go(target)
        else:
            self._walk = None
        self._on_change()

    def _calls_html(self) -> str:
        if self._calls is None:
            return NO_MOVE
        is_current = self._calls.has_plumbing == self._plumbing.value
        caption = CAPTIONS["Calls"] if is_current else NEXT_MOVE
        if not self._calls.arranged().classes:
            return picture_html(self._calls)
        walk = self._walk = self._walk or Walk(self._calls)
        picture = walk.picture(caption, self._chosen)
        for who in walk.layout.lifelines:
            if who.cls and walk.layout.node(who) == self._chosen:
                return picture + members_html(who.cls)
        return picture + (walk.side(closes=True) if walk.number else "")

    def _boxes_html(self, tab: str) -> str:
        diagram, things, wanted = self._classes() if tab == "Classes" else self._objects()
        chosen = self._chosen if self._chosen in things else ""
        spots = [
            Spot(node, brief(thing, 0), node == (chosen or wanted), is_chosen=node == chosen)
            for node, thing in things.items()
        ]
        members = members_html(things[chosen]) if chosen else ""
        return picture_html(diagram, spots, CAPTIONS[tab]) + members

    def _classes(self) -> tuple[Diagram, dict[str, object], str]:
        """The diagram, what each of its nodes stands for, and the node to open it at."""
        involved = self._calls.arranged().classes if self._calls else []
        in_game = classes_in(self._game, self._plumbing.value)
        yours = filter(is_yours, [*involved, *in_game])
        rest = in_game if self._all.value else [type(self._game)]
        shown = with_parents([*yours, *involved, *rest])
        whole = self._read(frozenset(shown))
        diagram = class_diagram(whole, members=False, highlight=involved, tests=True, split=False)
        names = node_names(diagram.model)
        things: dict[str, object] = {
            names[key]: cls
            for cls in shown
            for key in keys_named(diagram.model, [name_of(cls)], must_exist=False)
        }
        return diagram, things, next(iter(things), "")

    def _objects(self) -> tuple[Diagram, dict[str, object], str]:
        now = self._close_up.objects()
        # One of each of the student's classes is drawn, however far from the game it lies.
        drawn = set(map(type, objects_drawn(now)[0].values()))
        far = {type(thing): thing for thing in self._game.history.snapshot().objects}
        extra = [far[cls] for cls in far if is_yours(cls) and cls not in drawn][:MAX_EXTRA]
        now = self._close_up.objects(*extra) if extra else now
        if self._before is not None:
            # Going back for the earlier picture spares every click that nobody looks at.
            with self._before.revisited():
                earlier = self._close_up.objects(*extra)
            now = now.changes_since(earlier)
        return now, *objects_drawn(now)


def _read(classes: frozenset[type]) -> ClassDiagram:
    return class_diagram(*sorted(classes, key=name_of), subclasses=False, domain=True)
