"""Undoing a student's experiments on the games' own classes, such as `Snake.points = ...`."""

import sys

GAMES = ("oop_games.core", "oop_games.snakes", "oop_games.monopoly", "oop_games.maze")


class Originals:
    """A changed `Snake` could fail a right subclass, or pass a wrong one."""

    def __init__(self) -> None:
        self._modules: set[str] = set()
        self._members: dict[type, dict[str, object]] = {}

    def note_new_classes(self) -> None:
        """Remember the classes that have been imported since the last call."""
        for name in [n for n in sys.modules if n.startswith(GAMES) and n not in self._modules]:
            self._modules.add(name)
            for each in vars(sys.modules[name]).values():
                if isinstance(each, type) and each.__module__ == name:
                    self._members[each] = dict(vars(each))

    def restore(self) -> list[str]:
        """Put back what was replaced, deleted or overridden, and name it. An addition may stay."""
        changed = []
        for kind, then in self._members.items():
            now = dict(vars(kind))
            for name in [name for name in then if now.get(name, ...) is not then[name]]:
                setattr(kind, name, then[name])
                changed.append(f"{kind.__name__}.{name}")
            for name in sorted(now.keys() - then.keys()):
                is_override = any(name in self._members.get(each, ()) for each in kind.__mro__)
                # Python adds some names by itself, such as `__annotations__`.
                if is_override and (callable(now[name]) or not name.startswith("_")):
                    delattr(kind, name)
                    changed.append(f"{kind.__name__}.{name}")
        return changed
