"""The notebook's classic trap: running a `class` cell again does not update what was made."""

from collections.abc import Iterable
from itertools import islice

from oop_games.course.student_code import classes_of
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.lookup import is_outdated
from oop_games.introspection.origin import is_library
from oop_games.uml.plumbing import is_plumbing

MAX_OBJECTS = 300


def why_outdated(thing: object, variable: str = "") -> str:
    """Explain how a class or object belongs to an older definition, or return "" if it does not."""
    for part in _parts(thing):
        classes = classes_of(part)
        old = next((cls for cls in classes if is_outdated(cls)), None)
        if old is None:
            continue
        name, child = old.__name__, classes[0].__name__
        if old is not classes[0]:
            return (
                f"{child} inherits from an older version of {name}: you have run the cell that "
                f"defines {name} again since. Run the cell that defines {child} again too, and "
                "then make new objects from it."
            )
        subject = f"`{variable}`" if variable else "This"
        if isinstance(part, type):
            verb = "is" if part is thing else "holds"
            return f"{subject} {verb} an older version of the class {name}. Use the new {name}."
        verb = "was made" if part is thing else "holds an object that was made"
        return (
            f"{subject} {verb} from an older version of {name}. Running a `class` cell again "
            "makes a new class, and objects made before that keep the old one. Run the line that "
            "makes the object again."
        )
    return ""


def _parts(thing: object) -> list[object]:
    """The thing and what it holds, nearest first."""
    seen, parts = {id(thing)}, [thing]
    for part in islice(parts, MAX_OBJECTS):
        for held in islice(_held_by(part), MAX_OBJECTS):
            if id(held) not in seen and not isinstance(held, int | float | str):
                seen.add(id(held))
                parts.append(held)
    return parts[:MAX_OBJECTS]


def _held_by(thing: object) -> Iterable[object]:
    if isinstance(thing, dict):
        return thing.values()
    if isinstance(thing, list | tuple | set):
        return thing
    if is_library(type(thing)) or is_plumbing(type(thing)):
        return []
    return attribute_values(thing).values()
