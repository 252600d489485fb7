"""Keeping the score. The rules never touch it: they announce events, and the keeper listens."""

from oop_games.core import Event
from oop_games.maze.events import Achievement


class ScoreKeeper:
    """Adds up the points of each achievement, and gives a bonus for a quick level."""

    def __init__(self) -> None:
        self.points = 0
        self.bonus = 0

    @property
    def total(self) -> int:
        """The score that goes into the table."""
        return self.points + self.bonus

    def hear(self, event: Event) -> None:
        """Take note of one event."""
        if isinstance(event, Achievement):
            self.points += event.points
            self.bonus += event.speed_bonus()
