"""Solutions to lesson 03. Each `# %%` part replaces the notebook's cell with that grade_id."""


# %% lives
class Lives:
    """A number of lives that never goes below zero."""

    def __init__(self, number: int) -> None:
        self._left = number

    @property
    def left(self) -> int:
        return self._left

    def lose_one(self) -> None:
        if self._left == 0:
            raise ValueError("There are no lives left.")
        self._left -= 1


# %% logbook
class Logbook:
    """The floors that one player has visited."""

    def __init__(self) -> None:
        self._floors = []

    def record(self, floor: int) -> None:
        self._floors.append(floor)

    def floors(self) -> list[int]:
        return list(self._floors)

    def clear(self) -> None:
        self._floors.clear()


# %% draw_owners
owners_design = """
classDiagram
    class Climber {
        position
        points
        move_to()
    }
    class Spinner {
        sections
        spin()
    }
    class Building {
        height
    }
"""


# %% safe_player
class SafePlayer:
    """A player who can only ever be on floors 0 to 13."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.points = 0
        self._position = None

    @property
    def position(self) -> int | None:
        return self._position

    def move_to(self, number: int) -> None:
        if number < 0 or number > 13:
            raise ValueError(f"There is no floor {number}.")
        self._position = number

    def add_points(self, points: int) -> None:
        self.points += points
