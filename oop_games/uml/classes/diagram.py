"""A class diagram: a model, with the ways to show it."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from oop_games.uml.classes.model import ClassModel
from oop_games.uml.diagram import Diagram
from oop_games.uml.errors import DiagramError

if TYPE_CHECKING:
    from oop_games.uml.classes.write.dot import DotWriter

MAX_CLASSES = 300
MAX_ARROWS = 500


class ClassDiagram(Diagram):
    """Classes and the relations between them. `class_diagram` makes one from code."""

    _kind = "class diagram"
    _fixed_positions = True

    def __init__(
        self,
        model: ClassModel,
        *,
        highlight: Iterable[str] = (),
        packages: bool = False,
    ) -> None:
        self.model = model
        self._lit = frozenset(highlight)
        self._packages = packages

    @property
    def problems(self) -> list[str]:
        """What could not be read, and so is missing from the diagram."""
        return self.model.problems

    # Each writer is imported when it is wanted, which keeps the command line quick.

    def to_dot(self) -> str:
        return self._dot_writer().source()

    def to_mermaid(self) -> str:
        from oop_games.uml.classes.write.mermaid import write_mermaid

        return write_mermaid(self.model, self._packages)

    def to_plantuml(self) -> str:
        from oop_games.uml.classes.write.plantuml import write_plantuml

        return write_plantuml(self.model, self._packages)

    def to_json(self) -> str:
        from oop_games.uml.classes.write.json_format import write_json

        return write_json(self.model)

    def __str__(self) -> str:
        from oop_games.uml.classes.write.words import write_words

        return write_words(self.model, self._lit)

    def __repr__(self) -> str:
        return "\n".join([str(self), *(f"Not read: {problem}" for problem in self.problems)])

    def _dot_to_draw(self) -> str:
        classes, arrows = (
            len(self.model.classes),
            len({(r.kind, r.source, r.target) for r in self.model.relations}),
        )
        if classes > MAX_CLASSES or arrows > MAX_ARROWS:
            raise DiagramError(
                f"{classes} classes and {arrows} arrows are too many for one picture: the limits "
                f"are {MAX_CLASSES} and {MAX_ARROWS}. Narrow it with --focus CLASS, --exclude "
                'PATTERN or --only is-a (in Python: focus=, exclude=, only="is-a"). '
                "The text formats, such as JSON and DOT, have no limit."
            )
        from oop_games.uml.classes.write.layout import positions_for

        writer = self._dot_writer()
        return writer.source(positions_for(writer.draft()))

    def _dot_writer(self) -> "DotWriter":
        from oop_games.uml.classes.write.dot import DotWriter

        return DotWriter(self.model, self._lit, self._packages)

    def _repr_html_(self) -> str:
        notes = "".join(f"<p>Not read: {escape(problem)}</p>" for problem in self.problems)
        return super()._repr_html_() + notes
