"""From whatever was asked for (paths, classes, modules, objects) to one model."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.read.build import Builder
from oop_games.uml.classes.read.names import Definition
from oop_games.uml.classes.read.project import Project
from oop_games.uml.errors import DiagramError

MAX_PROBLEMS_QUOTED = 10
MANY_OBJECTS = 50_000


def read_model(sources: list[object], relatives: bool, depth: int, plumbing: bool) -> ClassModel:
    """Read the sources. The other arguments say which classes come along with live ones."""
    if not sources:
        raise DiagramError("Say what to draw: a class, an object, a module, a file or a folder.")
    paths = [path for path in map(_as_path, sources) if path]
    live = [source for source in sources if not _as_path(source)]
    builder = Builder()
    with _collector_paused():
        project = Project(paths)
        builder.problems += project.problems
        live_classes: list[Definition] = []
        if live:
            from oop_games.uml.classes.read.live import LiveSelection

            live_classes = LiveSelection(live, builder, plumbing).definitions(relatives, depth)
        model = builder.build([*project.definitions, *live_classes])
    if not model.classes:
        where = ", ".join(map(str, paths)) or "that module"
        problems = model.problems[:MAX_PROBLEMS_QUOTED]
        raise DiagramError("\n".join([f"No classes were found in {where}.", *problems]))
    if live:
        _mark_yours(model, live_classes)
    return model


def flattened(sources: object) -> list[object]:
    """One thing, or a list, tuple or set of them, as a list."""
    if isinstance(sources, list | tuple) and type(sources) in (list, tuple):
        return [each for source in sources for each in flattened(source)]
    if isinstance(sources, set | frozenset):
        return sorted(sources, key=lambda each: name_of(each))
    return [sources]


def name_of(thing: object) -> str:
    """A name as it is, or the full name of a class or of an object's class."""
    if isinstance(thing, str):
        return thing
    cls = thing if isinstance(thing, type) else type(thing)
    return f"{cls.__module__}.{cls.__qualname__}"


def _as_path(source: object) -> Path | None:
    # A member of a StrEnum is a string too, but it is no path.
    if type(source) is str or issubclass(type(source), os.PathLike):
        if source == "":
            raise DiagramError("An empty string names no file or folder.")
        return Path(os.path.expanduser(source))  # type: ignore[call-overload]  # noqa: PTH111
    return None


def _mark_yours(model: ClassModel, definitions: list[Definition]) -> None:
    from oop_games.core.reflection.origin import is_yours

    yours = {cls.identity for cls in definitions if cls.live and is_yours(cls.live)}
    for box in model.classes.values():
        box.is_yours = (box.module, box.qualname) in yours


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Parsing makes millions of objects and no garbage. Searching them would double the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if gc.get_count()[0] > MANY_OBJECTS:
                gc.freeze()  # with `unfreeze`, this ages them all at once, without a search
                gc.unfreeze()
            gc.enable()
