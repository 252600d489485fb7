"""Finding classes. Rerunning a cell leaves several of one name, and the newest wins."""

import sys

from oop_games.introspection.origin import is_yours


def subclasses(base: type) -> list[type]:
    """Every class below `base`, at any depth, without those that have since been redefined."""
    current = [cls for cls in _descendants(base) if not is_outdated(cls)]
    # A class made inside a function has no name to look up, so the last one made is taken.
    return list({(cls.__module__, cls.__qualname__): cls for cls in current}.values())


def your_class_named(name: str, base: type = object, module: str = "__main__") -> type | None:
    """The student's newest class of this name below `base`, from `module` if that has one."""
    named = [cls for cls in _descendants(base) if cls.__name__ == name and is_yours(cls)]
    named.sort(key=lambda cls: (not is_outdated(cls), cls.__module__ == module))
    return named[-1] if named else None


def is_outdated(cls: type) -> bool:
    """Has the cell or file that made this class since defined another of the same name?"""
    return current_definition(cls) is not cls


def current_definition(cls: type) -> type:
    """The class that now goes by this class's name, in the place where it was defined."""
    found: object = sys.modules.get(cls.__module__)
    for name in cls.__qualname__.split("."):
        found = getattr(found, "__dict__", {}).get(name)
    if isinstance(found, type) and found.__qualname__ == cls.__qualname__:
        return found
    return cls


def _descendants(base: type) -> list[type]:
    """Parents come before their children, and Python lists each one's children oldest first."""
    found: dict[int, type] = {}
    waiting = [base]
    for parent in waiting:
        children: list[type] = type.__subclasses__(parent)
        for child in children:
            if id(child) not in found:
                found[id(child)] = child
                waiting.append(child)
    return list(found.values())
