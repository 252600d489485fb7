"""Those who listen to a game."""

from collections.abc import Callable

from oop_games.core.event import Event

Listener = Callable[[Event], object]


class Audience:
    """The listeners of one game. They are no part of it, so they are not saved or undone."""

    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    def add(self, listener: Listener) -> None:
        """From now on, call `listener` with each event of each action that succeeds."""
        self._listeners.append(listener)

    def remove(self, listener: Listener) -> None:
        """Stop calling a listener."""
        self._listeners.remove(listener)

    def tell(self, events: list[Event]) -> None:
        """Pass events on to every listener."""
        for listener in tuple(self._listeners):
            for event in events:
                listener(event)
