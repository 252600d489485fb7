"""What every kind of diagram can do: show itself in a notebook, and save itself."""

import os
from abc import ABC, abstractmethod
from pathlib import Path

from oop_games.uml.errors import DiagramError

PICTURE_FORMATS = ("svg", "png", "pdf")
FORMAT_OF_SUFFIX = {
    ".svg": "svg",
    ".png": "png",
    ".pdf": "pdf",
    ".html": "html",
    ".dot": "dot",
    ".gv": "dot",
    ".mmd": "mermaid",
    ".mermaid": "mermaid",
    ".puml": "plantuml",
    ".plantuml": "plantuml",
    ".json": "json",
}


class Diagram(ABC):
    """A UML diagram. `str(diagram)` says in words what the picture shows."""

    _kind = "diagram"
    _fixed_positions = False

    @abstractmethod
    def to_dot(self) -> str:
        """The Graphviz source. The same content always gives the same text."""

    @abstractmethod
    def __str__(self) -> str:
        """The content in words, for screen readers and for comparing notebooks."""

    def to_svg(self) -> str:
        """The picture, as SVG."""
        return self.export("svg").decode()

    def to_mermaid(self) -> str:
        """The diagram in Mermaid, which JupyterLab and GitHub draw inside Markdown."""
        raise self._cannot_write("Mermaid")

    def to_plantuml(self) -> str:
        """The diagram in PlantUML."""
        raise self._cannot_write("PlantUML")

    def to_json(self) -> str:
        """The content, for other programs to read."""
        raise self._cannot_write("JSON")

    def export(self, format: str) -> bytes:
        """A file's contents in this format: svg, png, pdf, html, dot, mermaid, plantuml or json."""
        if format == "html":
            from oop_games.uml.standalone import standalone_page

            title = self._kind.capitalize()
            return standalone_page(title, self._sections(), self._warnings()).encode()
        if format in PICTURE_FORMATS:
            from oop_games.uml.render import render

            return render(self._dot_to_draw(), format, self._fixed_positions)
        if format not in FORMAT_OF_SUFFIX.values():
            known = ", ".join(dict.fromkeys(FORMAT_OF_SUFFIX.values()))
            raise DiagramError(f"There is no format called {format!r}. Choose from {known}.")
        text: str = getattr(self, f"to_{format}")()
        return text.encode()

    def save(self, path: str | os.PathLike[str], *, format: str | None = None) -> None:
        """Write a file, in the format that its extension names."""
        from oop_games.files.writing import write_atomically

        write_atomically(Path(path), self.export(format or format_of(path)))

    def _sections(self) -> "dict[str, Diagram]":
        """The pictures on its HTML page, by title."""
        return {"": self}

    def _warnings(self) -> list[str]:
        """What the reader should know is missing."""
        return []

    def _dot_to_draw(self) -> str:
        """The DOT to lay out. A kind of diagram refuses here what would take too long."""
        return self.to_dot()

    def _cannot_write(self, format: str) -> DiagramError:
        return DiagramError(f"This {self._kind} cannot be written as {format}. Try SVG or DOT.")

    def __repr__(self) -> str:
        return "\n".join([str(self), *self._warnings()])

    def _repr_html_(self) -> str:
        from oop_games.uml.page import picture_html

        return picture_html(self)


def format_of(path: str | os.PathLike[str]) -> str:
    """The format that a file's extension names."""
    suffix = Path(path).suffix.lower()
    if suffix not in FORMAT_OF_SUFFIX:
        known = ", ".join(FORMAT_OF_SUFFIX)
        raise DiagramError(f"Cannot tell the format of {path} from its name. End it with {known}.")
    return FORMAT_OF_SUFFIX[suffix]
