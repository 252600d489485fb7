"""What an object is called: the variable, or the path of attributes, that leads to it."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from types import FrameType, SimpleNamespace

from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library
from oop_games.uml.plumbing import is_plumbing
from oop_games.uml.runtime.values import brief, collection_type, contents, plain_text

Path = tuple[str, ...]  # as in ("game", "tower", "floors[6]")

MAX_SEARCHED = 10_000
MAX_ENTRIES = 200
NAMELESS = {bool, float, int, str, type(None)}  # never a lifeline, and they lead nowhere
NOTEBOOK_HISTORY = ("In", "Out")


def variables(frame: FrameType) -> dict[str, object]:
    """The variables that this code can see, locals first, without those that Jupyter adds."""
    local = dict(frame.f_locals)
    visible = local | {name: value for name, value in frame.f_globals.items() if name not in local}
    return {
        name: value
        for name, value in visible.items()
        if name.isidentifier() and not name.startswith("_") and name not in NOTEBOOK_HISTORY
    }


def find_paths(
    roots: Mapping[str, object], wanted: Collection[int], plumbing: bool
) -> dict[int, Path]:
    """The shortest path from the roots to each wanted `id`, for those that have one."""
    found: dict[int, Path] = {}
    seen: set[int] = set()
    waiting: deque[tuple[Path, object]] = deque(((name,), root) for name, root in roots.items())
    queued = len(waiting)
    while waiting and len(found) < len(wanted):
        path, thing = waiting.popleft()
        if id(thing) in seen:
            continue
        seen.add(id(thing))
        if id(thing) in wanted:
            found[id(thing)] = path
        if queued < MAX_SEARCHED and plain_text(thing) is None:
            steps = list(_steps_from(path, thing, plumbing))
            queued += len(steps)
            waiting += steps
    return found


def unmangled(name: str, cls: type) -> str:
    """An attribute's name as it was written: `_Player__points` is `__points`."""
    for parent in cls.__mro__:
        prefix = f"_{parent.__name__.lstrip('_')}"
        if name.startswith(f"{prefix}__"):
            return name.removeprefix(prefix)
    return name


def _steps_from(path: Path, thing: object, plumbing: bool) -> Iterator[tuple[Path, object]]:
    cls = type(thing)
    if collection_type(thing) not in (None, set, frozenset):
        for key, value in contents(thing, MAX_ENTRIES):
            if type(value) not in NAMELESS:
                index = key if type(key) is int and 0 <= key < MAX_ENTRIES else brief(key)
                yield (*path[:-1], f"{path[-1]}[{index}]"), value
    if cls is SimpleNamespace or not (is_library(cls) or (is_plumbing(cls) and not plumbing)):
        for name, value in attribute_values(thing).items():
            if type(name) is str and type(value) not in NAMELESS:
                yield (*path, unmangled(name, cls)), value
