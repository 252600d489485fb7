"""The bench in a notebook: it turns each click into a line for the workbench, and redraws."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from oop_games.introspection.attempt import attempt
from oop_games.introspection.failure import Failure
from oop_games.introspection.lookup import is_outdated
from oop_games.ui import markup
from oop_games.ui.bench import panes
from oop_games.ui.bench.class_palette import ClassPalette
from oop_games.ui.bench.forms import Form, MakeObject, Typed, forms_for
from oop_games.ui.bench.typed import FormMistake
from oop_games.ui.bench.workbench import Workbench
from oop_games.ui.widget_support import script_of
from oop_games.uml.page import picture_html, viewer_script

HERE = Path(__file__).parent
PATIENCE_SECONDS = 20.0  # for a whole click; the student's own line gets less


class Bench(anywidget.AnyWidget):
    """Shows a workbench. The browser holds no state: see bench.js for the messages it sends."""

    _esm = viewer_script() + script_of(str(HERE / "bench.js"))
    _css = (HERE / "bench.css").read_text(encoding="utf-8")

    _view = traitlets.Dict().tag(sync=True)

    def __init__(self, palette: ClassPalette) -> None:
        super().__init__()
        self._bench = Workbench(palette)
        self._cleared: list[Workbench] = []  # what Undo brings back after "Start again"
        self._chosen = {"class": "", "object": "", "action": ""}
        self._forms: dict[str, Form] = {}
        self._news = ""
        self.on_msg(lambda _widget, message, _buffers: self._receive(message))
        self._receive({"do": "refresh"})

    @property
    def objects(self) -> dict[str, object]:
        """The objects on the bench, by name."""
        return dict(self._bench.objects)

    @property
    def script(self) -> str:
        """The Python that the clicks so far stand for."""
        return self._bench.script()

    def __repr__(self) -> str:
        return "An object bench. Run this cell in JupyterLab to use it."

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, "text/plain": repr(self)}, metadata

    def _receive(self, message: Mapping[str, Any]) -> None:
        """An exception that left a callback would be seen only in the log console."""
        outcome = attempt(lambda: self._handle(message), PATIENCE_SECONDS)
        if outcome.failure:
            trouble = markup.problem(outcome.failure, "The bench could not finish that.")
            self._view = {**self._view, "news": trouble}

    def _handle(self, message: Mapping[str, Any]) -> None:
        match message:
            case {"do": "preview", "place": place, "typed": typed} if place in self._forms:
                self.send({"place": place, "line": self._forms[place].preview(typed)})
                return
            case {"do": "choose", "group": group, "value": value}:
                self._chosen[group] = value
            case {"do": "submit", "place": place, "typed": typed} if place in self._forms:
                self._submit(self._forms[place], typed)
            case {"do": "undo"} if self._bench.can_undo:
                self._news = markup.note(f"Took back: {self._bench.undo().line}")
            case {"do": "undo"} if self._cleared and not self._bench.steps:
                self._bench, self._news = self._cleared.pop(), markup.note("Your objects are back.")
            case {"do": "clear"} if self._bench.steps:
                self._cleared.append(self._bench)
                self._bench = Workbench(self._bench.palette)
                self._news = markup.note("The bench is empty. Undo brings your objects back.")
        self._draw()

    def _submit(self, form: Form, typed: Typed) -> None:
        known = set(self._bench.objects)
        try:
            step = self._bench.run(form.line(typed))
        except FormMistake as mistake:
            self._news = markup.problem(Failure(str(mistake), ()), "")
            return
        self._news = panes.outcome(step, self.script.count("\n") + 1)
        if isinstance(form, MakeObject):
            self._chosen["object"] = next((n for n in self._bench.objects if n not in known), "")

    def _draw(self) -> None:
        self._forms = {}
        self._view = {
            "make": self._make_pane(),
            "use": self._use_pane(),
            "news": self._news + self._warning(),
            "objects": self._objects_pane(),
            "script": panes.script(self.script),
            "text": self.script,
            "can": {"undo": bool(self.script or self._cleared), "clear": bool(self.script)},
        }

    def _make_pane(self) -> str:
        classes = self._bench.palette.classes()
        if not classes:
            return panes.hint("You have no classes yet. Write one in a cell, and run that cell.")
        chooser = self._chooser("class", "Class", classes)
        return chooser + self._form("make", MakeObject(self._bench, self._chosen["class"]))

    def _use_pane(self) -> str:
        if not self._bench.objects:
            return panes.hint("Make an object first. Then you can call its methods here.")
        objects = self._chooser("object", "Object", self._bench.objects)
        forms = forms_for(self._bench, self._chosen["object"])
        actions = self._chooser("action", "What to do", forms)
        return objects + actions + self._form("use", forms[self._chosen["action"]])

    def _objects_pane(self) -> str:
        if not self._bench.objects:
            return panes.hint("No objects yet. A class is only a plan, until you make one from it.")
        return picture_html(self._bench.diagram())

    def _warning(self) -> str:
        old = [name for name, thing in self._bench.objects.items() if is_outdated(type(thing))]
        advice = "An object keeps the class that it was made from, so make a new one."
        return markup.note(f"You changed the class of {', '.join(old)}. {advice}") if old else ""

    def _chooser(self, group: str, label: str, options: Mapping[str, object]) -> str:
        if self._chosen[group] not in options:
            self._chosen[group] = next(iter(options))
        return panes.chooser(group, label, options, self._chosen[group])

    def _form(self, place: str, form: Form) -> str:
        self._forms[place] = form
        return panes.form_html(form, place, self.model_id)
