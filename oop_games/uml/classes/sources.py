"""From whatever was asked for (paths, classes, modules, objects) to one model."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from types import GeneratorType

from oop_games.files.paths import typed_path
from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.read.build import Builder
from oop_games.uml.classes.read.listing import Script
from oop_games.uml.classes.read.live_objects import is_a
from oop_games.uml.classes.read.names import Definition, Library, Meaning
from oop_games.uml.classes.read.project import Project
from oop_games.uml.errors import DiagramError

COLLECTIONS: tuple[type, ...] = (
    list,
    tuple,
    set,
    frozenset,
    GeneratorType,
    map,
    filter,
    type({}.keys()),
    type({}.values()),
)
MAX_PROBLEMS_QUOTED = 10


@contextmanager
def collector_paused() -> Iterator[None]:
    """Reading makes millions of objects that all die at its end. One search then frees them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@collector_paused()
def read_model(sources: list[object], relatives: bool, depth: int, plumbing: bool) -> ClassModel:
    """Read the sources. The other arguments say which classes come along with live ones."""
    if not sources:
        raise DiagramError("Say what to draw: a class, an object, a module, a file or a folder.")
    model = read_with(Builder(), sources, relatives, depth, plumbing)
    if not model.classes:
        where = ", ".join(str(path) for path in map(as_path, sources) if path) or "that module"
        problems = model.problems[:MAX_PROBLEMS_QUOTED]
        raise DiagramError("\n".join([f"No classes were found in {where}.", *problems]))
    return model


def read_with(
    builder: Builder, sources: list[object], relatives: bool, depth: int, plumbing: bool
) -> ClassModel:
    """The same, for a caller who has more to ask the builder. There may be no classes."""
    paths = [path for path in map(as_path, sources) if path]
    live = [source for source in sources if not as_path(source)]
    live_classes: list[Definition] = []
    outside: Callable[[str], Meaning] = Library
    if live:
        from oop_games.uml.classes.read.live import LiveSelection

        selection = LiveSelection(live, builder, plumbing)
        live_classes, outside = selection.definitions(relatives, depth), selection.module
    project = Project(paths, outside)
    builder.problems += project.problems
    for module in project.files:
        builder.add_script(Script(module.body, module.scope, module.listing))
    model = builder.build([*project.definitions, *live_classes])
    if live:
        _mark_yours(model, live_classes)
    return model


def flattened(things: object) -> list[object]:
    """One thing, or a collection of them, as a list. An iterable object is still one thing."""
    if type(things) not in COLLECTIONS or not isinstance(things, Iterable):
        return [things]
    flat = [each for thing in things for each in flattened(thing)]
    return sorted(flat, key=name_of) if type(things) in (set, frozenset) else flat


def name_of(thing: object) -> str:
    """A name as it is, or the full name of a class or of an object's class."""
    if type(thing) is str:
        return thing
    cls = thing if is_a(thing, type) else type(thing)
    return f"{cls.__module__}.{cls.__qualname__}"


def as_path(source: object) -> Path | None:
    """The file or folder that a source names, unless it is something live."""
    if type(source) is str:  # a member of a StrEnum is a string too, but it is no path
        if not source:
            raise DiagramError("An empty string names no file or folder.")
        return typed_path(source)
    return Path(source) if is_a(source, PurePath) else None


def _mark_yours(model: ClassModel, definitions: list[Definition]) -> None:
    from oop_games.introspection.origin import is_yours

    yours = {cls.identity for cls in definitions if cls.live and is_yours(cls.live)}
    for box in model.classes.values():
        box.is_yours = (box.module, box.qualname) in yours
