"""From whatever was asked for (paths, classes, modules, objects) to one model."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from types import GeneratorType

from oop_games.files.paths import typed_path
from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.read.build import Builder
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
def _collector_paused() -> Iterator[None]:
    """Reading makes millions of objects that all die at its end. One search then frees them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def read_model(sources: list[object], relatives: bool, depth: int, plumbing: bool) -> ClassModel:
    """Read the sources. The other arguments say which classes come along with live ones."""
    if not sources:
        raise DiagramError("Say what to draw: a class, an object, a module, a file or a folder.")
    paths = [path for path in map(_as_path, sources) if path]
    live = [source for source in sources if not _as_path(source)]
    builder = Builder()
    live_classes: list[Definition] = []
    outside: Callable[[str], Meaning] = Library
    if live:
        from oop_games.uml.classes.read.live import LiveSelection

        selection = LiveSelection(live, builder, plumbing)
        live_classes, outside = selection.definitions(relatives, depth), selection.module
    project = Project(paths, outside)
    builder.problems += project.problems
    for module in project.files:
        builder.program.add_script(module.body, module.scope)
    model = builder.build([*project.definitions, *live_classes])
    if not model.classes:
        where = ", ".join(map(str, paths)) or "that module"
        problems = model.problems[:MAX_PROBLEMS_QUOTED]
        raise DiagramError("\n".join([f"No classes were found in {where}.", *problems]))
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


def _as_path(source: object) -> Path | None:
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
