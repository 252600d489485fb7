"""Which parts of a model a diagram shows, and how."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Literal

from oop_games.uml.classes.folding import folded
from oop_games.uml.classes.model import HAS_A, IS_A, ClassModel, Relation, RelationKind, UmlClass
from oop_games.uml.errors import DiagramError

Only = Literal["is-a", "has-a"]
KINDS: dict[str, tuple[RelationKind, ...]] = {"is-a": IS_A, "has-a": HAS_A}


@dataclass(frozen=True)
class View:
    """The filters of `class_diagram`, which describes them."""

    focus: tuple[str, ...] = ()
    depth: int = 1
    only: Only | None = None
    exclude: tuple[str, ...] = ()
    members: bool = True
    private: bool = True
    domain: bool = False

    def __post_init__(self) -> None:
        if self.only not in (None, *KINDS):
            raise DiagramError(f'`only` is "is-a" or "has-a", not {self.only!r}.')
        if not isinstance(self.depth, int) or self.depth < 0:
            raise DiagramError(f"The depth is a whole number, 0 or more, not {self.depth!r}.")

    def of(self, model: ClassModel) -> ClassModel:
        """A model with only what this view shows."""
        keys = {key for key, box in model.classes.items() if not self._is_excluded(box)}
        relations = _between(keys, filter(self._shows, model.relations))
        if self.focus:
            keys &= _around(keys_named(model, self.focus), relations, self.depth)
        if not keys:
            raise DiagramError("Every class is excluded, so there is nothing to draw.")
        classes = {key: self._trimmed(box) for key, box in model.classes.items() if key in keys}
        # With no is-a arrows, a picture could not tell that an arrow to Floor covers Snake.
        relations = folded(model.relations, lambda key: key not in keys or self.only == "has-a")
        return ClassModel(classes, _between(keys, filter(self._shows, relations)), model.problems)

    def _is_excluded(self, box: UmlClass) -> bool:
        """A pattern may match the class, or any module or package that it is in."""
        if not self.exclude:
            return False
        parts = full_name(box).split(".")
        spans = [(i, j) for i in range(len(parts)) for j in range(i + 1, len(parts) + 1)]
        patterns = [_dotted(pattern) for pattern in self.exclude]
        return any(fnmatchcase(".".join(parts[i:j]), p) for i, j in spans for p in patterns)

    def _shows(self, relation: Relation) -> bool:
        if self.only and relation.kind not in KINDS[self.only]:
            return False
        return not (self.domain and relation.kind == "dependency")

    def _trimmed(self, box: UmlClass) -> UmlClass:
        if self.members and self.private and not self.domain:
            return box
        attributes = [each for each in box.attributes if self._shows_member(each.name)]
        methods = [each for each in box.methods if self._shows_member(each.name)]
        return replace(box, attributes=attributes, methods=[] if self.domain else methods)

    def _shows_member(self, name: str) -> bool:
        return self.members and (self.private or visibility(name) == "+")


def visibility(name: str) -> str:
    """UML's sign for Python's convention: `-` for __private, `#` for _protected, else `+`."""
    if not name.startswith("_") or (name.startswith("__") and name.endswith("__")):
        return "+"
    return "-" if name.startswith("__") else "#"


def full_name(box: UmlClass) -> str:
    """The module and the class."""
    return f"{box.module}.{box.qualname}" if box.module else box.qualname


def keys_named(model: ClassModel, names: Iterable[str], must_exist: bool = True) -> set[str]:
    """The classes that go by these names. `Card` means every Card, and `poker.Card` only one."""
    keys = set()
    for name in names:
        found = {
            key
            for key, box in model.classes.items()
            if key == name or fnmatchcase(f".{full_name(box)}", f"*.{name}")
        }
        if not found and must_exist:
            from difflib import get_close_matches

            spellings = {key.lower(): key for key in model.classes}
            close = get_close_matches(name.lower(), spellings, n=1)
            hint = f" Did you mean {spellings[close[0]]}?" if close else ""
            raise DiagramError(f"There is no class called {name} here.{hint}")
        keys |= found
    return keys


def without(model: ClassModel, keys: Collection[str]) -> ClassModel:
    """The model with neither these classes nor their arrows."""
    classes = {key: box for key, box in model.classes.items() if key not in keys}
    return ClassModel(classes, _between(set(classes), model.relations), model.problems)


def _dotted(pattern: str) -> str:
    """Let a path such as `tests/` or `game/ui.py` serve as a pattern."""
    path = pattern.replace("\\", "/").removeprefix("./").strip("/")
    return path.removesuffix(".py").removesuffix(".ipynb").replace("/", ".")


def _between(keys: set[str], relations: Iterable[Relation]) -> list[Relation]:
    return [each for each in relations if each.source in keys and each.target in keys]


def _around(keys: set[str], relations: list[Relation], depth: int) -> set[str]:
    for _ in range(depth):
        touching = [each for each in relations if each.source in keys or each.target in keys]
        wider = keys | {end for each in touching for end in (each.source, each.target)}
        if wider == keys:
            break
        keys = wider
    return keys
