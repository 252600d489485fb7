"""The rules of a turn."""

from collections.abc import Sequence

from oop_games.core import Action, Dice, Event, Game
from oop_games.snakes import events, guards
from oop_games.snakes.floors import Floor
from oop_games.snakes.player import Player
from oop_games.snakes.tower import TOP, Tower


class SnakesAndLadders(Game):
    """One player climbs from floor 0 to the top. You may bring your own player, floors or die.

    The same `seed` gives the same game. A die of your own takes its place.
    """

    saveable = True

    def __init__(
        self,
        player: Player | str,
        *,
        seed: int | None = None,
        dice: Dice | None = None,
        floors: Sequence[Floor] = (),
    ) -> None:
        super().__init__()
        self.player = Player(player) if isinstance(player, str) else player
        self.dice = Dice(faces=2, seed=seed) if dice is None else dice
        self.tower = Tower(floors)
        guards.require_player_and_die(self.player, self.dice)

    def take_turn(self) -> list[Event]:
        """Play one turn, and return what happened."""
        return self.play(Roll())

    def roll_and_move(self) -> None:
        """The rules of a turn. The Roll action calls this."""
        roll = guards.checked_roll(self.dice)
        self.announce(events.Rolled(roll))
        position = self.player.position
        if position is None and roll == 1:
            self._arrive_at(0)
        elif position is None:
            self.announce(events.CouldNotStart())
        elif 0 <= position + roll <= TOP:
            self._arrive_at(position + roll)
        else:
            self.announce(events.CouldNotMove())
        if self.player.position == TOP:
            self.announce(events.Ended())
            self.announce(events.Tallied(self.player.name, self.player.points))

    def _arrive_at(self, number: int) -> None:
        """Move the player and let the floor act. If it sends them to another, that acts too."""
        self.player.move_to(number)
        visited: list[int] = []
        while _is_on_a_new_floor(self.player, self.tower, visited):
            floor = self.tower.floor(self.player.position)
            visited.append(floor.number)
            self.announce(events.Moved(floor.number))
            self.announce(events.Landed(self.player.name, str(floor)))
            floor.land(self.player)
            self.announce(events.Scored(self.player.points))

    def actions(self) -> list[Action]:
        return [Roll()]

    def is_over(self) -> bool:
        return self.player.position == TOP

    def title(self) -> str:
        return "Snakes and Ladders"

    def status(self) -> dict[str, object]:
        floor = "outside" if self.player.position is None else self.player.position
        return {"Player": self.player.name, "Floor": floor, "Points": self.player.points}


class Roll(Action):
    """Roll the die and move. It is the only choice that this game offers."""

    def apply(self, game: SnakesAndLadders) -> None:
        game.roll_and_move()


def _is_on_a_new_floor(player: Player, tower: Tower, visited: list[int]) -> bool:
    """Has the player just arrived, or been sent on by the floor that they visited last?"""
    guards.require_safe_route(player, tower.floors, visited)
    return not visited or player.position != visited[-1]
