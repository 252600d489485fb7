"""Which of our classes a diagram of a game leaves out, unless it is asked for everything."""

from oop_games.core.action import Action
from oop_games.core.event import Event
from oop_games.introspection.origin import is_ours

TOOLING = ("cli", "core", "course", "designs", "files", "introspection", "storage", "ui", "uml")


def is_plumbing(cls: type) -> bool:
    """Does the class keep a game running, rather than stand for something in the game?"""
    if not is_ours(cls) or cls.__module__ == "oop_games.core.dice":
        return False
    return cls.__module__.split(".")[1] in TOOLING or issubclass(cls, Action | Event)


def has_only_defaults(cls: type) -> bool:
    """Are the class's methods all hooks, which are worth showing only where one is overridden?"""
    return is_ours(cls) and cls.__module__.endswith(".add_on")
