"""Noticing monkey patches: changes to a package's own classes, such as `Snake.points = ...`."""

import sys
from collections.abc import Iterator
from operator import is_
from types import ModuleType

MISSING = object()


class PatchDetector:
    """Remembers what the modules and classes of some packages hold, and compares with that."""

    def __init__(self, *packages: str) -> None:
        self._packages = packages
        self._originals: dict[type | ModuleType, dict[str, object]] = {}

    def note_new_modules(self) -> None:
        """Remember the modules that have been imported since the last call, and their classes."""
        for name, module in list(sys.modules.items()):
            if name.startswith(self._packages) and module not in self._originals:
                self._originals[module] = dict(vars(module))
                for each in vars(module).values():
                    if isinstance(each, type) and each.__module__ == name:
                        self._originals[each] = dict(vars(each))

    def watches(self, cls: type) -> bool:
        """Is this one of the packages' own classes?"""
        return cls in self._originals

    def first_patch(self) -> str | None:
        """The name of something that has been added, replaced or deleted."""
        return next((f"{owner.__name__}.{name}" for owner, name in self._patches()), None)

    def restore_classes(self) -> list[str]:
        """Put back what was replaced, deleted or overridden, and name it. An addition may stay."""
        restored = []
        for owner, name in list(self._patches()):
            if not isinstance(owner, type):
                continue
            if name in self._originals[owner]:
                setattr(owner, name, self._originals[owner][name])
            elif any(name in self._originals.get(parent, ()) for parent in owner.__mro__):
                delattr(owner, name)
            else:
                continue
            restored.append(f"{owner.__name__}.{name}")
        return restored

    def _patches(self) -> Iterator[tuple[type | ModuleType, str]]:
        for owner, then in self._originals.items():
            now = vars(owner)
            if now.keys() == then.keys() and all(map(is_, now.values(), then.values())):
                continue
            yield from ((owner, name) for name in then if now.get(name, MISSING) is not then[name])
            # Python itself adds names: a submodule to its package, `__annotations__` to a class.
            for name in sorted(now.keys() - then.keys()) if isinstance(owner, type) else ():
                if not name.startswith("__") or callable(now[name]):
                    yield owner, name
