"""How a character fights and roams. A monster *has* a behaviour, so any monster can have any.

A behaviour remembers nothing. What lasts from one round to the next is kept by the monster.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame
    from oop_games.maze.world.non_players import NonPlayer
    from oop_games.maze.world.rooms import Room


class Behaviour:
    """Override `fight`, `next_room` or both."""

    def fight(self, monster: "NonPlayer", game: "MazeGame") -> None:
        """Take one turn in a fight."""
        monster.attack(game)

    def next_room(self, choices: "list[Room]", game: "MazeGame") -> "Room | None":
        """Where a monster that roams goes now, or None to stay."""
        return game.random.choice(choices) if game.random.randrange(3) == 0 else None


class Brawler(Behaviour):
    """Hits somebody every round."""


class Harmless(Behaviour):
    """Stands in the way, and does nothing else."""

    def fight(self, monster: "NonPlayer", game: "MazeGame") -> None:
        game.say(f"{monster} glares.")

    def next_room(self, choices: "list[Room]", game: "MazeGame") -> None:
        return None


class Brute(Behaviour):
    """Often spends a round winding up, and then hits three times as hard."""

    def fight(self, monster: "NonPlayer", game: "MazeGame") -> None:
        if monster.is_winding_up:
            monster.stop_winding_up()
            monster.attack(game, force=3)
        elif game.random.randrange(3):
            monster.start_winding_up()
            game.say(f"{monster} winds up for a crushing blow. Block it!")
        else:
            monster.attack(game)


class Thief(Behaviour):
    """Grabs half of somebody's coins and runs. Once it has loot, it stands and fights."""

    def fight(self, monster: "NonPlayer", game: "MazeGame") -> None:
        victim = max(monster.foes(game), key=lambda foe: foe.coins)
        loot = victim.coins // 2
        if monster.rounds_fought or victim.is_blocking or not loot:
            monster.attack(game)
            return
        victim.hand_coins_to(monster, loot)
        game.say(f"{monster} snatches {loot} coins from {victim}!")
        monster.run_away(game)


class Leech(Behaviour):
    """Gains the life that it takes."""

    def fight(self, monster: "NonPlayer", game: "MazeGame") -> None:
        gained = monster.heal(monster.attack(game))
        if gained:
            game.say(f"{monster} feeds, and regains {gained} life.")


class Sentinel(Behaviour):
    """Shelters behind its guard for a round, and then lunges twice as hard."""

    def fight(self, monster: "NonPlayer", game: "MazeGame") -> None:
        if monster.is_blocking:
            monster.stop_blocking()
            monster.stop_winding_up()
            monster.attack(game, force=2)
        else:
            monster.start_blocking()
            monster.start_winding_up()
            game.say(f"{monster} raises its guard and prepares to lunge.")


class Hunter(Behaviour):
    """Goes for the weakest, and follows a party that it can hear."""

    def fight(self, monster: "NonPlayer", game: "MazeGame") -> None:
        monster.strike(min(monster.foes(game), key=lambda foe: foe.life), game)

    def next_room(self, choices: "list[Room]", game: "MazeGame") -> "Room | None":
        if game.room in choices and game.random.randrange(2):
            return game.room
        return super().next_room(choices, game)


class FireBreather(Behaviour):
    """Strikes, draws breath, and then burns the whole party."""

    def fight(self, monster: "NonPlayer", game: "MazeGame") -> None:
        if monster.is_winding_up:
            monster.stop_winding_up()
            game.say(f"{monster} fills the room with fire!")
            for foe in monster.foes(game):
                monster.strike(foe, game, force=3)
        elif monster.rounds_fought % 3:
            monster.start_winding_up()
            game.say(f"{monster} begins to glow, and the air shimmers. Block!")
        else:
            monster.attack(game)
