"""A class diagram: a model, with the ways to show it."""

import os
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from oop_games.uml.classes.looks import LIT, Look
from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.view import without
from oop_games.uml.diagram import PICTURE_FORMATS, Diagram, format_of
from oop_games.uml.errors import DiagramError

if TYPE_CHECKING:
    from oop_games.uml.classes.write.picture import Picture
    from oop_games.uml.classes.write.presentation import Presentation


class ClassDiagram(Diagram):
    """Classes and the relations between them. `class_diagram` makes one from code.

    `looks` marks classes by their keys. The `tests` stay in the model, but are not drawn.
    """

    _kind = "class diagram"
    _fixed_positions = True

    def __init__(
        self,
        model: ClassModel,
        *,
        highlight: Iterable[str] = (),
        packages: bool = False,
        looks: Mapping[str, Look] | None = None,
        tests: Collection[str] = (),
        split: bool = True,
    ) -> None:
        self.model = model
        self._lit = frozenset(highlight)
        self._looks = {**dict.fromkeys(self._lit, LIT), **(looks or {})}
        self._packages = packages
        self._split = split
        self._drawn = without(model, tests) if tests else model

    @property
    def problems(self) -> list[str]:
        """What could not be read, and so is missing from the diagram."""
        return self.model.problems

    @property
    def left_out(self) -> str:
        """A sentence about the test classes that are not drawn, if there are any."""
        count = len(self.model.classes) - len(self._drawn.classes)
        what = "1 test class is" if count == 1 else f"{count} test classes are"
        return f"{what} left out. To draw tests too, add --tests or tests=True." if count else ""

    @cached_property
    def parts(self) -> dict[str, Diagram]:
        """By title, the pictures of a program that is so large that its own is an overview."""
        return self._presentation.parts() if self._split else {}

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

    def save(self, path: str | os.PathLike[str], *, format: str | None = None) -> None:
        """Write a file. The parts of `game.svg`, if it has any, go into the folder `game-parts`."""
        super().save(path, format=format)
        for file, part in part_files(self, path, format).items():
            part.save(file)

    def __str__(self) -> str:
        from oop_games.uml.classes.write.words import write_words

        return "\n".join(filter(None, [write_words(self._drawn, self._lit), self.left_out]))

    def _warnings(self) -> list[str]:
        return [f"Not read: {problem}" for problem in self.problems]

    def _sections(self) -> dict[str, Diagram]:
        return {"Overview": self, **self.parts} if self.parts else super()._sections()

    def _dot_to_draw(self) -> str:
        return (self._presentation.first() if self._split else self._picture()).to_placed_dot()

    def _picture(self) -> "Picture":
        return self._presentation.whole

    @cached_property
    def _presentation(self) -> "Presentation":
        from oop_games.uml.classes.write.presentation import Presentation

        return Presentation(self._drawn, self._looks, self._packages, self.left_out)

    def _repr_html_(self) -> str:
        from oop_games.uml.page import overview_html, refusal_html

        try:
            html = overview_html(self, self.parts) if self.parts else super()._repr_html_()
        except DiagramError as error:
            html = refusal_html(error)
        return html + "".join(f"<p>{escape(warning)}</p>" for warning in self._warnings())


def part_files(
    diagram: ClassDiagram, path: str | os.PathLike[str], format: str | None
) -> dict[Path, Diagram]:
    """Where `save` puts each part. Nothing goes beside a device, such as /dev/stdout."""
    file, format = Path(path), format or format_of(path)
    if format not in PICTURE_FORMATS or not file.is_file() or file.parent == Path("/dev"):
        return {}
    folder = file.with_name(f"{file.stem}-parts")
    return {folder / f"{n}.{format}": part for n, part in enumerate(diagram.parts.values(), 1)}
