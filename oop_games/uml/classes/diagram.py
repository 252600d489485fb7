"""A class diagram: a model, with the ways to show it."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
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
        self.tests = frozenset(tests)
        self._drawn = without(model, tests) if tests else model

    @property
    def problems(self) -> list[str]:
        """What could not be read, and so is missing from the diagram."""
        return self.model.problems

    @property
    def left_out(self) -> str:
        """A sentence about the test classes that are not drawn, if there are any."""
        count = len(self.tests & self.model.classes.keys())
        what = "1 test class is" if count == 1 else f"{count} test classes are"
        return f"{what} left out. To draw tests too, add --tests or tests=True." if count else ""

    @cached_property
    def parts(self) -> dict[str, Diagram]:
        """By title, the pictures of a program that is so large that its own is an overview."""
        pictures = self._pictures[1]
        return {title: Part(picture, self._drawn) for title, picture in pictures.items()}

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
        return self._pictures[0].to_placed_dot()

    def _picture(self) -> "Picture":
        """Everything in one picture, however large."""
        from oop_games.uml.classes.write.model_picture import picture_of

        return picture_of(self._drawn, self._looks, self._packages, self.left_out)

    @cached_property
    def _pictures(self) -> "tuple[Picture, dict[str, Picture]]":
        from oop_games.uml.classes.write import limits, overview

        limits.refuse_above(limits.MAX_CLASSES, len(self._drawn.classes), "classes")
        limits.refuse_above(limits.MAX_RELATIONS, len(self._drawn.relations), "arrows")
        whole = self._picture()
        return overview.readable(whole, self._drawn) if self._split else (whole, {})

    def _repr_html_(self) -> str:
        from oop_games.uml.page import overview_html, refusal_html

        try:
            html = overview_html(self, self.parts) if self.parts else super()._repr_html_()
        except DiagramError as error:
            html = refusal_html(error)
        return html + "".join(f"<p>{escape(warning)}</p>" for warning in self._warnings())


class Part(ClassDiagram):
    """One picture of a program that was split."""

    def __init__(self, picture: "Picture", whole: ClassModel) -> None:
        boxes = {node.title: whole.classes[node.title] for node in picture.nodes}
        names_only = {node.title for node in picture.nodes if node.is_reference}
        boxes |= {key: replace(boxes[key], attributes=[], methods=[]) for key in names_only}
        arrows = [r for r in whole.relations if r.source in boxes and r.target in boxes]
        drawn = [each for each in arrows if each.source not in names_only]
        super().__init__(ClassModel(boxes, drawn), split=False)
        self._ready = picture

    def _picture(self) -> "Picture":
        return self._ready


def part_files(
    diagram: ClassDiagram, path: str | os.PathLike[str], format: str | None
) -> dict[Path, Diagram]:
    """Where `save` puts each part. Nothing goes beside a device, such as /dev/stdout."""
    file, format = Path(path), format or format_of(path)
    if format not in PICTURE_FORMATS or not file.is_file() or file.parent == Path("/dev"):
        return {}
    folder = file.with_name(f"{file.stem}-parts")
    return {folder / f"{n}.{format}": part for n, part in enumerate(diagram.parts.values(), 1)}
