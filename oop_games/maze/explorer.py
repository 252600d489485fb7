"""A bot that plays with ordinary actions, and knows only what a player would have seen."""

from oop_games.core import Action, BrokenRule
from oop_games.maze.game import MazeGame
from oop_games.maze.verbs.fighting import Block, Strike
from oop_games.maze.verbs.handling import Drink, TakeAll, Use
from oop_games.maze.verbs.meeting import Join
from oop_games.maze.verbs.moving import Go, Unlock, locked_in
from oop_games.maze.verbs.trading import Buy, Sell
from oop_games.maze.world.grid import DOWN
from oop_games.maze.world.rooms import Room

MAX_ACTIONS = 20_000


class Explorer:
    """Searches every room that it can reach, and then goes down. With `blocks`, it blocks."""

    def __init__(self, *, blocks: bool = True) -> None:
        self.blocks = blocks
        self._searched: set[Room] = set()

    def play(self, game: MazeGame, *, last_level: int | None = None) -> None:
        """Play until the game is over, or until `last_level` is behind it."""
        for _ in range(MAX_ACTIONS):
            if game.is_over() or (last_level is not None and game.level.number > last_level):
                return
            game.play(self.choose(game))
        raise BrokenRule(f"The explorer has not finished after {MAX_ACTIONS} actions.")

    def choose(self, game: MazeGame) -> Action:
        """The next action."""
        if game.enemies:
            return self._fight(game)
        if game.can_see():
            self._searched.add(game.room)
        chores = (chore for chore in self._chores(game) if game.why_not(chore) is None)
        return next(chores, None) or self._travel(game)

    def _fight(self, game: MazeGame) -> Action:
        hero = game.hero
        if self.blocks and any(foe.shows_heavy_blow() for foe in game.enemies):
            return Block()
        bowls = Drink.choices(game)
        if bowls and hero.life <= hero.max_life // 3:
            return Drink(max(bowls, key=lambda bowl: bowl.power))
        return Strike(min(game.enemies, key=lambda foe: foe.life))

    def _chores(self, game: MazeGame) -> list[Action]:
        """What is worth doing before moving on, whether or not it is allowed."""
        hero = game.hero
        wounds = hero.max_life - hero.life
        chores: list[Action] = [TakeAll(), *Unlock.offers(game), *Join.offers(game)]
        chores += [Use(item) for item in hero.items if item.is_upgrade_for(hero)]
        chores += [Drink(b) for b in Drink.choices(game) if hero.talent.healing(b.power) <= wounds]
        for merchant in [other for other in Buy.partners(game) if not other.is_player]:
            spare = [item for item in hero.items if item not in hero.equipment.values()]
            chores += [Sell(item, merchant) for item in spare if "drink" not in item.verbs]
            wanted = [i for i in merchant.items if "drink" in i.verbs or i.is_upgrade_for(hero)]
            chores += [Buy(item, merchant) for item in wanted]
        return chores

    def _travel(self, game: MazeGame) -> Action:
        """Take a step to the nearest room with something left to do, or else to the exit."""
        first_steps: dict[Room, str] = {game.room: DOWN}
        rooms = [game.room]
        for room in rooms:  # the list grows outwards, so that the nearest comes first
            if room is not game.room and self._is_worth_a_visit(room, game):
                return Go(first_steps[room])
            for way, beyond in room.open_ways().items():
                if beyond not in first_steps:
                    first_steps[beyond] = way if room is game.room else first_steps[room]
                    rooms.append(beyond)
        for room in rooms:
            if room.is_exit:
                return Go(first_steps[room])
        raise BrokenRule("The explorer has been everywhere that it can, and has found no exit.")

    def _is_worth_a_visit(self, room: Room, game: MazeGame) -> bool:
        if not room.is_visited or any(other.is_player for other in room.characters):
            return True
        in_sight = []
        if game.party.can_see_in(room):
            # Things move only while the party watches, so a room is still as it was last seen.
            if room not in self._searched or any(item.belongs_to_level for item in room.items):
                return True
            in_sight = room.items
        return any(game.party.has_key_for(thing.lock) for thing in locked_in(room, in_sight))
