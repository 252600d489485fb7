"""The customizer's right-hand side: the room under the cursor, its things, the hero, the maze."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from oop_games.core import IllegalAction
from oop_games.maze import CharacterPlan, ItemPlan
from oop_games.maze.building.kinds import plan_choices
from oop_games.maze.building.mistakes import Part
from oop_games.maze.world.grid import STEPS, place_name
from oop_games.ui.customizer.draft import Draft, Thing
from oop_games.ui.customizer.form import Form, label_of, offer
from oop_games.ui.customizer.preview import Preview
from oop_games.ui.widget_support import switch

LOCKS = ("red", "blue", "green", "gold", "brass")
WALL = "(wall)"

Edit = Callable[[Callable[[], object]], None]


class Inspector:
    """Its controls are made once. Each change goes through `edit`, which redraws."""

    def __init__(self, draft: Draft, edit: Edit) -> None:
        self._draft = draft
        self._edit = edit
        self._chosen: Thing | None = None
        self._is_drawing = False
        self._tabs = widgets.ToggleButtons(options=["Room", "Things", "Hero", "Maze"])
        self._heading = widgets.HTML()
        self._form = Form(lambda *change: edit(partial(self._change, *change)))
        self._doors = {way: widgets.Dropdown(description=way.capitalize()) for way in STEPS}
        self._kind = widgets.Dropdown(description="Thing")
        self._list = widgets.Select(description="In here", rows=3)
        self._add_room = self._button("Add a room", draft.build)
        self._inside = self._button("Put inside", lambda: self._place(self._chosen))
        self._remove = self._button("Remove", self._remove_chosen)
        roles = [
            self._button("Make entrance", partial(draft.mark, "entrance")),
            self._button("Make exit", partial(draft.mark, "exit")),
            self._button("Remove room", draft.demolish),
        ]
        doors = widgets.Box(list(self._doors.values())).add_class("og-form")
        self._pages = {
            "Room": [_row(*roles), doors],
            "Things": [
                _row(self._kind, self._button("Place", self._place), self._inside),
                _row(self._list, self._remove),
            ],
        }
        self._head = widgets.HBox([self._tabs, self._heading]).add_class("og-pane-head")
        self.widget = widgets.VBox().add_class("og-inspector")
        self._when_set(self._tabs, lambda _tab: None)
        self._when_set(self._list, self._choose)
        for way, box in self._doors.items():
            self._when_set(box, partial(self._set_door, way))

    def draw(self, preview: Preview) -> None:
        """Show the plan as it is now."""
        self._is_drawing = True
        try:
            self._draw(self._tabs.value, preview)
        finally:
            self._is_drawing = False

    def _draw(self, tab: str, preview: Preview) -> None:
        draft, page = self._draft, self._pages.get(tab, [])
        part: Part | None = draft.plan.hero if tab == "Hero" else draft.plan
        self._heading.value = f"<b>{place_name(draft.cursor)}</b>" if page else ""
        if page and draft.cursor not in draft.plan.rooms:
            part, page = None, [self._add_room]
        elif tab == "Room":
            part = draft.room
            locks = [(f"{lock} lock", lock) for lock in LOCKS]
            for way, box in self._doors.items():
                lock = draft.door_to(way)
                offer(box, [("wall", WALL), ("door", ""), *locks], WALL if lock is None else lock)
        elif tab == "Things":
            self._draw_things(preview)
            part = self._chosen
        self._form.show(part, preview.usual(part))
        self.widget.children = [self._head, *page, self._form.widget]

    def _draw_things(self, preview: Preview) -> None:
        kinds = [(f"{preview.symbol(t)} {_name(t)}", n) for n, t in enumerate(_catalogue())]
        offer(self._kind, kinds, min(self._kind.value or 0, len(kinds) - 1))
        placed = self._draft.things()
        index = next((n for n, each in enumerate(placed) if each.thing is self._chosen), 0)
        self._chosen = chosen = placed[index].thing if placed else None
        lines = [f"{'↳ ' * p.depth}{preview.symbol(p.thing)} {_name(p.thing)}" for p in placed]
        offer(self._list, [(line, n) for n, line in enumerate(lines or ["nothing yet"])], index)
        holds = isinstance(chosen, CharacterPlan) or (chosen is not None and chosen.kind == "chest")
        switch(self._inside, None if holds else "Choose a chest or a character in the list first.")
        switch(self._remove, None if chosen else "There is nothing here to remove.")

    def _change(self, part: Part, field: str, value: object) -> None:
        try:
            self._draft.change(part, field, value)
        except IllegalAction as refusal:  # it names the field as a maze file does
            raise IllegalAction(str(refusal).replace(f"`{field}`", label_of(field))) from None

    def _place(self, holder: Thing | None = None) -> None:
        thing = _catalogue()[self._kind.value]
        self._draft.place(thing, holder)
        self._chosen = holder or thing

    def _remove_chosen(self) -> None:
        for placed in self._draft.things():
            if placed.thing is self._chosen:
                self._draft.remove(placed)

    def _choose(self, index: int) -> None:
        self._chosen = next((p.thing for p in self._draft.things()[index:]), None)

    def _set_door(self, way: str, choice: str) -> None:
        self._draft.set_door(way, None if choice == WALL else choice)

    def _button(self, label: str, work: Callable[[], object]) -> widgets.Button:
        button = widgets.Button(description=label)
        button.on_click(lambda _: self._edit(work))
        return button

    def _when_set(self, control: widgets.Widget, work: Callable[[Any], object]) -> None:
        def changed(change: Any) -> None:
            if not self._is_drawing:
                self._edit(partial(work, change.new))

        control.observe(changed, "value")


def _catalogue() -> list[Thing]:
    """One new thing of every kind, a student's own among them, and a key for every lock."""
    kinds = plan_choices()
    keys = [ItemPlan("key", lock=lock) for lock in LOCKS]
    items = [ItemPlan(kind) for kind in kinds["item"] if kind != "key"]
    return [*keys, *items, *map(CharacterPlan, kinds["character"])]


def _name(thing: Thing) -> str:
    kind = f"{getattr(thing, 'lock', None) or ''} {thing.kind}".strip()
    return f"{thing.name} ({kind})" if thing.name else kind


def _row(*controls: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(controls).add_class("og-tools")
