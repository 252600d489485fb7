"""The classes that a bench offers."""

import sys
from collections.abc import Iterable, Mapping

from oop_games.introspection.lookup import current_definition
from oop_games.introspection.origin import is_yours


class ClassPalette:
    """Looks the classes up each time, so that running a cell again brings its new definition."""

    def __init__(self, given: Iterable[type], notebook: Mapping[str, object]) -> None:
        self._given = list(given)
        self.notebook = notebook

    def classes(self) -> dict[str, type]:
        """The newest definition of each class, by name."""
        classes = self._given or [
            value
            for name, value in list(self.notebook.items())
            if isinstance(value, type) and name == value.__name__ and is_yours(value)
        ]
        return {cls.__name__: current_definition(cls) for cls in classes}

    def import_line(self, name: str) -> str | None:
        """What a script needs before it can use this class, unless the notebook has it already."""
        cls = self.classes().get(name)
        if cls is None or self.notebook.get(name) is cls:
            return None
        parts = cls.__module__.split(".")
        for length in range(1, len(parts) + 1):
            module = ".".join(parts[:length])
            if getattr(sys.modules.get(module), "__dict__", {}).get(name) is cls:
                return None if module == "builtins" else f"from {module} import {name}"
        return None
