"""Sets of possible values that only grow, and the worklist that brings them to a fixpoint."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any

Listener = Callable[[Any], object]
Worklist = deque[tuple[Listener, Any]]
# In one cell. Without a limit, the time could grow with the cube of the program.
MAX_VALUES, MAX_COLLECTIONS = 100, 48


class Cell:
    """All that one variable or expression may hold. Its listeners hear of each value once."""

    __slots__ = ("_listeners", "_work", "values")

    def __init__(self, work: Worklist) -> None:
        self.values: dict[Any, None] = {}  # a set that keeps its order, so that runs agree
        self._listeners: list[Listener] = []
        self._work = work

    def add(self, value: object) -> None:
        """It may hold this too."""
        if value not in self.values and len(self.values) < getattr(value, "limit", MAX_VALUES):
            self.values[value] = None
            for listener in self._listeners:
                self._work.append((listener, value))

    def each(self, listener: Listener) -> None:
        """Call the listener with each value, whether it is here already or comes later."""
        self._listeners.append(listener)
        for value in tuple(self.values):
            listener(value)

    def include(self, other: Cell) -> None:
        """It may hold whatever the other does."""
        other.each(self.add)

    def map(self, change: Callable[[Any], object]) -> Cell:
        """A cell with each of these values, changed."""
        result = Cell(self._work)
        self.each(lambda value: result.add(change(value)))
        return result

    def where(self, test: Listener) -> Cell:
        """A cell with those of these values that pass the test."""
        result = Cell(self._work)
        self.each(lambda value: result.add(value) if test(value) else None)
        return result

    def gather(self, cell_for: Callable[[Any], Cell]) -> Cell:
        """A cell with all that is in the cells that these values lead to."""
        result = Cell(self._work)
        self.each(lambda value: cell_for(value).each(result.add))
        return result


class Constant(Cell):
    """One value that is plain from the source, so that nobody need wait for more."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value
        self.values = {value: None}

    def each(self, listener: Listener) -> None:
        listener(self.value)

    def map(self, change: Callable[[Any], object]) -> Cell:
        return Constant(change(self.value))

    def where(self, test: Listener) -> Cell:
        return self if test(self.value) else NOTHING

    def gather(self, cell_for: Callable[[Any], Cell]) -> Cell:
        return cell_for(self.value)


class Nothing(Cell):
    """A number, a string or anything else that no diagram shows."""

    def __init__(self) -> None:
        self.values = {}

    def each(self, listener: Listener) -> None:
        pass

    def map(self, change: Callable[[Any], object]) -> Cell:
        return self

    def where(self, test: Listener) -> Cell:
        return self

    def gather(self, cell_for: Callable[[Any], Cell]) -> Cell:
        return self


NOTHING: Cell = Nothing()
NONE: Cell = Constant(None)


def union(work: Worklist, *cells: Cell) -> Cell:
    """A cell with all that is in any of these."""
    parts = [cell for cell in dict.fromkeys(cells) if cell is not NOTHING]
    if len(parts) < 2:
        return parts[0] if parts else NOTHING
    result = Cell(work)
    for part in parts:
        result.include(part)
    return result
