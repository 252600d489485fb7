"""The objects on a bench, and the lines of Python that put them there."""

import ast
from collections import deque
from dataclasses import dataclass, replace

from oop_games.introspection.attempt import attempt
from oop_games.introspection.cell_names import names_in
from oop_games.introspection.failure import Failure
from oop_games.introspection.snapshot import Snapshot
from oop_games.ui.bench.class_palette import ClassPalette
from oop_games.uml.objects import ObjectDiagram
from oop_games.uml.objects.capture import Filters, capture
from oop_games.uml.runtime.options import ClassFilter
from oop_games.uml.runtime.values import anonymous, brief, collection_type, plain_text, shorten

MAX_BOXES = 30
MAX_UNDO = 50
MAX_ITEMS = 12
MAX_TEXT = 200


@dataclass(frozen=True)
class Interaction:
    """One line that was run. `result` is the value of a line that is an expression, in words."""

    line: str
    result: str | None = None
    printed: str = ""
    failure: Failure | None = None


class Workbench:
    """Runs each line for real. A line that fails is taken back, so the script always runs."""

    def __init__(self, palette: ClassPalette) -> None:
        self.palette = palette
        self.objects: dict[str, object] = {}
        self.steps: list[Interaction] = []
        self._snapshots: deque[Snapshot] = deque(maxlen=MAX_UNDO)
        self._earlier = self._diagram_now()

    @property
    def can_undo(self) -> bool:
        """Is there a line to take back?"""
        return bool(self._snapshots)

    def run(self, line: str) -> Interaction:
        """Run one statement, which can see the bench's names and then the notebook's."""
        scope = {**self.palette.notebook, **self.palette.classes(), **self.objects}
        snapshot = Snapshot([self.objects, *(scope.get(name) for name in names_in(line).used)])
        self._earlier = self._diagram_now()
        outcome = attempt(lambda: self._execute(line, scope))
        step = Interaction(line, outcome.value, outcome.printed, outcome.failure)
        if step.failure:
            snapshot.restore()
            return replace(step, failure=_with_advice(step.failure, line, scope))
        self._snapshots.append(snapshot)
        self.steps.append(step)
        return step

    def undo(self) -> Interaction:
        """Take back the last line, and return it."""
        self._snapshots.pop().restore()
        self._earlier = self._diagram_now()
        return self.steps.pop()

    def diagram(self) -> ObjectDiagram:
        """The objects, with what the last line changed marked."""
        return self._diagram_now().changes_since(self._earlier)

    def script(self) -> str:
        """Every line so far, ready to paste into a cell."""
        used = {name for step in self.steps for name in names_in(step.line).used}
        imports = sorted(filter(None, map(self.palette.import_line, used)))
        lines = [
            step.line if step.result in (None, "None") else f"{step.line}  # {step.result}"
            for step in self.steps
        ]
        return "\n".join([*imports, "", *lines] if imports else lines)

    def _execute(self, line: str, scope: dict[str, object]) -> str | None:
        match ast.parse(line).body[0]:
            case ast.Expr():
                return self._describe(eval(line, scope))
            case ast.Delete(targets=[ast.Name(id=name)]):
                del self.objects[name]
            case ast.Assign(targets=[ast.Name(id=name)]):
                exec(line, scope)
                self.objects[name] = scope[name]
            case _:
                exec(line, scope)
        return None

    def _describe(self, value: object) -> str:
        if type(value) is str:
            return shorten(repr(value[:MAX_TEXT]), MAX_TEXT)
        names = [name for name, thing in self.objects.items() if thing is value]
        if names and plain_text(value) is None and not collection_type(value):
            return f"{anonymous(value)}, the one called {names[0]}"
        return brief(value, MAX_ITEMS)

    def _diagram_now(self) -> ObjectDiagram:
        # Not `object_diagram(**self.objects)`, which would take a name like `depth` for an option.
        everything = Filters(None, ClassFilter("exclude", ()), False)
        return ObjectDiagram(capture(list(self.objects.items()), everything), MAX_BOXES)


def _with_advice(failure: Failure, line: str, scope: dict[str, object]) -> Failure:
    """The commonest slip of all is to type a word without its quotes."""
    for name in names_in(line).used:
        if name not in scope and failure.message.startswith(f"NameError: name {name!r}"):
            advice = f'Nothing is called {name}. If you mean text, put it in quotes: "{name}"'
            return failure if failure.lines else replace(failure, message=advice)
    return failure
