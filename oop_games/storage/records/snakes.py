"""How Snakes and Ladders is saved."""

from oop_games import snakes
from oop_games.core import BrokenRule
from oop_games.snakes.guards import require_floors, require_player_and_die
from oop_games.snakes.tower import TOP
from oop_games.storage.records.record import Kinds, Record


class PlayerRecord(Record):
    name: str
    position: int | None
    points: int | float  # a student's floor may well halve them


class FloorRecord(Record):
    number: int


class SnakeRecord(FloorRecord):
    tail: int


class LadderRecord(FloorRecord):
    top: int


class TowerRecord(Record):
    floors: list[snakes.Floor]

    @staticmethod
    def check(loaded: snakes.Tower) -> None:
        require_floors(loaded.floors, TOP)
        if [floor.number for floor in loaded.floors] != list(range(TOP + 1)):
            raise BrokenRule(f"The tower's floors must be 0 to {TOP}, in order.")


class SnakesRecord(Record):
    player: object
    dice: object
    tower: snakes.Tower

    @staticmethod
    def check(loaded: snakes.SnakesAndLadders) -> None:
        require_player_and_die(loaded.player, loaded.dice)
        if loaded.player.position is not None:
            loaded.tower.floor(loaded.player.position)


KINDS: Kinds = {
    "snakes": (snakes.SnakesAndLadders, SnakesRecord),
    "snakes.player": (snakes.Player, PlayerRecord),
    "snakes.tower": (snakes.Tower, TowerRecord),
    "snakes.floor": (snakes.Floor, FloorRecord),
    "snakes.empty-floor": (snakes.EmptyFloor, FloorRecord),
    "snakes.snake": (snakes.Snake, SnakeRecord),
    "snakes.king-cobra": (snakes.KingCobra, SnakeRecord),
    "snakes.ladder": (snakes.Ladder, LadderRecord),
    "snakes.elevator": (snakes.Elevator, LadderRecord),
}
