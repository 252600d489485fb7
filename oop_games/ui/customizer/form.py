"""One form for every part of a plan. It shows a box for each field that the part has."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from oop_games.core.words import spaced
from oop_games.maze import CharacterPlan, HeroPlan, ItemPlan, Plan, RoomPlan
from oop_games.maze.building.kinds import plan_choices
from oop_games.maze.building.locations import locations
from oop_games.maze.building.mistakes import RANGES, Part
from oop_games.maze.building.plan import LEVELS

USUAL = "(usual)"
FIELDS = {
    Plan: "title location level seed",
    HeroPlan: "kind talent symbol colour life strength coins description",
    RoomPlan: "name is_dark symbol colour harm healing description",
    ItemPlan: "name symbol lock power value points description",
    CharacterPlan: "name behaviour symbol colour life strength coins points roams is_hostile "
    "description conversation",
}
LABELS = {
    "description": "About",
    "is_dark": "Dark",
    "is_hostile": "Hostile",
    "harm": "Bad air",
    "conversation": "Says",
}
HINTS = {"colour": "teal, #3a7f5c…", "symbol": "a letter or emoji", "conversation": "One line each"}
LISTED = ("location", "level", "kind", "talent", "behaviour", "is_dark", "roams", "is_hostile")
YES_NO = [("no", False), ("yes", True)]


class Form:
    """An empty box, like "(usual)", leaves the value to the builder."""

    def __init__(self, on_change: Callable[[Part, str, object], None]) -> None:
        self._on_change = on_change
        self._part: Part | None = None
        self.boxes = {name: self._box(name) for name in set(" ".join(FIELDS.values()).split())}
        self.widget = widgets.Box().add_class("og-form")

    def show(self, part: Part | None, usual: object = None) -> None:
        """Show a part's values, with those of `usual` as hints."""
        self._part = None  # filling the boxes in is no edit
        names = FIELDS[type(part)].split() if part else []
        if isinstance(part, ItemPlan) and not hasattr(part.item_class, "lock"):
            names.remove("lock")
        for name in names:
            box, value = self.boxes[name], getattr(part, name)
            if name in LISTED:
                offer(box, _options(name, usual), USUAL if value is None else value)
                continue
            box.value = _as_text(value)
            box.placeholder = _as_text(getattr(usual, name, None)) or HINTS.get(name, USUAL)
        self.widget.children = [self.boxes[name] for name in names]
        self._part = part

    def _box(self, name: str) -> widgets.Widget:
        label = label_of(name)
        if name in LISTED:
            box = widgets.Dropdown(description=label)
        else:
            kind = widgets.Textarea if name == "conversation" else widgets.Text
            box = kind(description=label, continuous_update=False)
        box.observe(partial(self._changed, name), "value")
        return box.add_class("og-wide") if name in ("description", "conversation", "title") else box

    def _changed(self, name: str, change: Any) -> None:
        if self._part is not None and self.boxes[name] in self.widget.children:
            self._on_change(self._part, name, _read(name, change.new))


def label_of(field: str) -> str:
    """The words beside a field's box."""
    return LABELS.get(field, field.capitalize())


def offer(box: widgets.Widget, options: list[tuple[str, Any]], chosen: object) -> None:
    """Fill a list and choose from it. A value from a file is kept, even an unknown one."""
    if chosen not in [value for _, value in options]:
        options = [*options, (str(chosen), chosen)]
    if list(box.options) != options:
        box.options = options
    box.value = chosen


def _options(name: str, usual: object) -> list[tuple[str, Any]]:
    choices = plan_choices()
    required = {
        "location": list(locations()),
        "level": range(1, LEVELS + 1),
        "kind": choices["hero"],
    }
    if name in required:
        return [(str(value), value) for value in required[name]]
    if name == "is_dark":
        return YES_NO
    left_alone = getattr(usual, name, None)
    if name in choices:
        hint = f"usual: {spaced(type(left_alone).__name__).lower()}" if left_alone else USUAL
        return [(hint, USUAL), *((choice, choice) for choice in choices[name])]
    return [(f"usual: {'yes' if left_alone else 'no'}", USUAL), *YES_NO]


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(str, value))
    return "" if value is None else str(value)


def _read(name: str, typed: Any) -> object:
    """The value that a box stands for. What makes no sense is passed on, for the plan to refuse."""
    if name in LISTED:
        return None if typed == USUAL else typed
    text = typed.strip()
    if not text:
        return 0 if name in ("harm", "healing", "seed") else None
    if name == "conversation":
        return [line.strip() for line in text.splitlines() if line.strip()]
    if name in RANGES and re.fullmatch(r"[+-]?\d{1,30}", text):
        return int(text)
    return text.lower() if name in ("lock", "colour") else text
