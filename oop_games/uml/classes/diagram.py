"""A class diagram: a model, with the ways to show it."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from oop_games.uml.classes.looks import LIT
from oop_games.uml.classes.model import ClassModel
from oop_games.uml.diagram import Diagram

if TYPE_CHECKING:
    from oop_games.uml.classes.write.picture import Picture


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
        return self._picture().to_dot()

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
        return self._picture().to_placed_dot()

    def _picture(self) -> "Picture":
        from oop_games.uml.classes.write.model_picture import picture_of

        return picture_of(self.model, dict.fromkeys(self._lit, LIT), self._packages)

    def _repr_html_(self) -> str:
        notes = "".join(f"<p>Not read: {escape(problem)}</p>" for problem in self.problems)
        return super()._repr_html_() + notes
