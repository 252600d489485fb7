"""Solutions to lesson 05b. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games.snakes import Floor, Player


# %% score_text
class Score:
    """One line of the high-score table."""

    def __init__(self, name: str, points: int) -> None:
        self.name = name
        self.points = points

    def __str__(self) -> str:
        word = "point" if self.points == 1 else "points"
        return f"{self.name}: {self.points} {word}"

    def __repr__(self) -> str:
        return f"Score({self.name!r}, {self.points})"


# %% equal_jumps
class Jump:
    """A move from one floor to another."""

    def __init__(self, start: int, end: int) -> None:
        self.start = start
        self.end = end

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Jump):
            return NotImplemented
        return self.start == other.start and self.end == other.end

    def __hash__(self) -> int:
        return hash((self.start, self.end))


# %% route
class Route:
    """The floors that a player has stood on, in order."""

    def __init__(self, floors: list[int]) -> None:
        self._floors = list(floors)

    def __len__(self) -> int:
        return len(self._floors)

    def __iter__(self):
        return iter(self._floors)

    def __add__(self, other):
        return Route(self._floors + other._floors)

    def __lt__(self, other) -> bool:
        return len(self) < len(other)


# %% portal
class Portal(Floor):
    """Sends the player to another floor."""

    def __init__(self, number: int, target: int) -> None:
        super().__init__(number)
        self.target = target

    def destination(self) -> int:
        return self.target

    @staticmethod
    def is_floor(number: int) -> bool:
        return 0 <= number <= 13

    @classmethod
    def from_text(cls, text: str):
        parts = text.split(">")
        number, target = int(parts[0]), int(parts[1])
        if not cls.is_floor(number) or not cls.is_floor(target):
            raise ValueError(f"{text} names a floor that the tower does not have.")
        return cls(number, target)


# %% careful_player
class NoSuchFloor(ValueError):
    """The tower has no floor with that number."""


class CarefulPlayer(Player):
    """A player whose position is always a floor, or None."""

    @property
    def position(self) -> int | None:
        return self._position

    @position.setter
    def position(self, number: int | None) -> None:
        if number is not None and not 0 <= number <= 13:
            raise NoSuchFloor(f"There is no floor {number}.")
        self._position = number
