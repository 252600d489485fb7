"""How a model of code is shown: in one picture if that is readable, else in several."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from oop_games.uml.classes.looks import Look
from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.write import limits
from oop_games.uml.classes.write.labels import node_label
from oop_games.uml.classes.write.model_picture import picture_of
from oop_games.uml.classes.write.notation import node_names
from oop_games.uml.classes.write.overview import SplitPicture
from oop_games.uml.classes.write.picture import Picture
from oop_games.uml.classes.write.splitting import Splitter, is_readable, without_dependencies
from oop_games.uml.classes.write.words import write_words
from oop_games.uml.diagram import Diagram

OVERVIEW = "Overview of {} classes, which are drawn in full in {} parts."
NO_DEPENDENCIES = "Dependencies are left out. To draw them too, add --no-split or split=False."


class Part(Diagram):
    """One picture of a program that was split."""

    _kind = "part of a class diagram"
    _fixed_positions = True

    def __init__(self, picture: Picture, model: ClassModel) -> None:
        self._picture = picture
        self._model = model

    def to_dot(self) -> str:
        return self._picture.to_dot()

    def __str__(self) -> str:
        return write_words(self._model, ())

    def _dot_to_draw(self) -> str:
        return self._picture.to_placed_dot()


class Presentation:
    """The pictures of a model. The caption goes on the whole and on the first."""

    def __init__(
        self, model: ClassModel, looks: Mapping[str, Look], packages: bool, caption: str
    ) -> None:
        self._model = model
        self._looks = looks
        self._packages = packages
        self._caption = caption

    @cached_property
    def whole(self) -> Picture:
        """Everything in one picture, however large."""
        return picture_of(self._model, self._looks, self._packages, self._caption)

    def first(self) -> Picture:
        """The whole if it is readable, if need be without its dependencies, or else an overview."""
        if self._split:
            picture = self._split.overview()
            heading = OVERVIEW.format(len(self._model.classes), len(self._split.parts))
            return _captioned(picture, [heading, picture.caption, self._caption])
        return self._readable or self.whole

    def parts(self) -> dict[str, Diagram]:
        """By title. There are none unless the first picture is an overview."""
        if self._split is None:
            return {}
        parts: dict[str, Diagram] = {}
        for title, names in self._split.parts.items():
            boxes = {self._keys[name]: self._model.classes[self._keys[name]] for name in names}
            relations = [each for each in self._model.relations if each.source in boxes]
            parts[title] = Part(self._split.part(title), ClassModel(boxes, relations))
        return parts

    @cached_property
    def _keys(self) -> dict[str, str]:
        return {name: key for key, name in node_names(self._model).items()}

    @cached_property
    def _readable(self) -> Picture | None:
        limits.refuse_above(limits.MAX_CLASSES, len(self._model.classes), "classes")
        limits.refuse_above(limits.MAX_RELATIONS, len(self._model.relations), "arrows")
        fewer = _captioned(without_dependencies(self.whole), [NO_DEPENDENCIES, self._caption])
        return next(filter(is_readable, [self.whole, fewer]), None)

    @cached_property
    def _split(self) -> SplitPicture | None:
        if self._readable:
            return None
        limits.refuse_too_much_text(sum(node_label(node).area for node in self.whole.nodes))
        boxes = {name: self._model.classes[key] for name, key in self._keys.items()}
        homes = {name: (box.package, box.module) for name, box in boxes.items()}
        parts = list(Splitter(self.whole, homes).parts())
        return SplitPicture(self.whole, parts) if len(parts) > 1 else None


def _captioned(picture: Picture, sentences: list[str]) -> Picture:
    return replace(picture, caption="\n".join(filter(None, sentences)))
