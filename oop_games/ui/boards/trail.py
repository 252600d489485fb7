"""Where tokens have just come from, so that they can glide to where they are."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from oop_games.core import Event

T = TypeVar("T")
Point = tuple[float, float]


class Trail(Generic[T]):
    """Remembers the place before this one. Drawing one moment twice gives the same answer."""

    def __init__(self, place: T) -> None:
        self.came_from = self._place = place
        self._news: list[Event] = []

    def follow(self, place: T, news: list[Event]) -> bool:
        """Note how things stand, and say whether this is a new moment."""
        is_new = news is not self._news or place != self._place
        if is_new:
            self.came_from, self._place, self._news = self._place, place, news
        return is_new


def gliding(route: Iterable[Point]) -> str:
    """The attributes that stand a token at the end of its route. board_widget.js makes it glide."""
    stops = [f"translate({x:g}px,{y:g}px)" for x, y in route]
    glide = f' data-route="{";".join(stops)}"' if len(stops) > 1 else ""
    return f'style="transform:{stops[-1]}"{glide}'
