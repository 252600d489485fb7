"""The one who climbs the tower."""

from oop_games.core.guards import require_whole_number


class Player:
    """A player knows their name, where they stand, and how many points they have."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.position: int | None = None  # None means outside the tower, waiting to start
        self.points = 0

    def move_to(self, number: int) -> None:
        """Go to the floor that has this number."""
        self.position = number

    def add_points(self, points: int) -> None:
        """Gain points, or lose them if the number is negative."""
        require_whole_number(points, "The points to add")
        self.points += points
