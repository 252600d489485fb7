"""The board: a tower of floors."""

from collections.abc import Sequence

from oop_games.core import BrokenRule
from oop_games.snakes.floors import Elevator, EmptyFloor, Floor, KingCobra, Ladder, Snake
from oop_games.snakes.guards import require_floors

TOP = 13


class Tower:
    """Floors 0 to 13. Each floor that you pass in replaces the usual one with its number."""

    def __init__(self, floors: Sequence[Floor] = ()) -> None:
        require_floors(floors, TOP)
        usual = [Elevator(2, top=10), Snake(5, tail=1), Ladder(8, top=12), KingCobra(11, tail=3)]
        self.floors: list[Floor] = [EmptyFloor(number) for number in range(TOP + 1)]
        for floor in [*usual, *floors]:
            self.floors[floor.number] = floor

    def floor(self, number: int | None) -> Floor:
        """The floor that has this number."""
        if number is None or not 0 <= number <= TOP:
            raise BrokenRule(f"There is no floor {number!r}. The floors are 0 to {TOP}.")
        return self.floors[number]
