"""Checks on the parts of a game, so that a slip in one of yours gets a helpful message."""

from collections.abc import Sequence

from oop_games.core import BrokenRule, Dice
from oop_games.core.guards import require_part, require_whole_number
from oop_games.introspection.origin import is_yours
from oop_games.snakes.floors import Floor
from oop_games.snakes.player import Player

MAX_JUMPS = 40  # in one turn; any more, and the floors must be passing the player in a circle


def require_player_and_die(player: Player, dice: object) -> None:
    """Refuse a player or a die that lacks something. Neither has to be a subclass of ours."""
    require_part(dice, "die", [], ["roll"])
    require_part(player, "player", ["name", "position", "points"], ["move_to", "add_points"])
    if not str(player.name).strip():
        raise BrokenRule("The player needs a name.")
    if player.position is not None:
        require_whole_number(player.position, "A player's position, once it is not None,")


def require_floors(floors: Sequence[Floor], top: int) -> None:
    """Refuse floors that cannot go into a tower."""
    if not isinstance(floors, list | tuple):
        raise BrokenRule("`floors` must be a list of floors, as in floors=[Snake(9, tail=4)].")
    taken: dict[int, Floor] = {}
    for floor in floors:
        name = type(floor).__name__
        is_stranger = not isinstance(floor, Floor | type)  # a class gets its own message, below
        if is_stranger and not is_yours(type(floor)):
            raise BrokenRule(f"`floors` holds {floor!r}, which is not a floor.")
        if is_stranger:
            raise BrokenRule(f"{name} is not a kind of Floor. Write `class {name}(Floor):`.")
        require_part(floor, "floor", ["number"], ["points", "destination", "land"])
        require_whole_number(floor.number, f"The number of this {name}")
        if not 0 <= floor.number <= top:
            raise BrokenRule(f"{name} is on floor {floor.number}, but the floors are 0 to {top}.")
        if floor.number in taken:
            other = type(taken[floor.number]).__name__
            raise BrokenRule(f"{other} and {name} cannot both be floor {floor.number}.")
        taken[floor.number] = floor


def checked_roll(dice: Dice) -> int:
    """Roll the die, and refuse anything but a whole number."""
    roll = dice.roll()
    require_whole_number(roll, f"What {type(dice).__name__}.roll() returns")
    return roll


def require_safe_route(player: Player, floors: list[Floor], visited: list[int]) -> None:
    """Refuse a move that has gone wrong. `visited` numbers the floors that have acted so far."""
    if not visited:
        _require_moved(player)
        return
    last = visited[-1]
    _require_in_place(floors[last], last)
    _require_safe_jump(floors[last], player.position, top=len(floors) - 1)
    if len(visited) == MAX_JUMPS and player.position != last:
        loop = list(dict.fromkeys(visited[MAX_JUMPS // 2 :]))
        lowest = loop.index(min(loop))
        names = [f"{type(floors[n]).__name__} on {n}" for n in loop[lowest:] + loop[:lowest]]
        raise BrokenRule(f"The jumps never end: from {' to '.join(names)}, and round again.")


def _require_moved(player: Player) -> None:
    """Refuse a player whom `move_to` has left outside the tower."""
    if player.position is None:
        raise BrokenRule(
            f"After move_to, the position of this {type(player).__name__} is still None. "
            "Does move_to store the number in the attribute that `position` reads?"
        )


def _require_in_place(floor: Floor, number: int) -> None:
    """Refuse a floor that has changed its own number."""
    if floor.number != number:
        raise BrokenRule(
            f"{type(floor).__name__} on floor {number} changed its own number to {floor.number}. "
            "A floor stays where it is. To move the player, return a number from destination()."
        )


def _require_safe_jump(floor: Floor, position: int | None, top: int) -> None:
    """Refuse a jump that has left the player somewhere that is not a floor."""
    culprit = f"{type(floor).__name__} on floor {floor.number}"
    require_whole_number(position, f"The destination of {culprit}")
    if position not in range(top + 1):
        raise BrokenRule(
            f"{culprit} sends the player to floor {position}, which is off the tower. "
            f"The floors are 0 to {top}."
        )
