"""Everybody whom the game plays: monsters, merchants and friends."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from oop_games.core.guards import require_part, require_whole_number
from oop_games.core.words import spaced
from oop_games.maze import events
from oop_games.maze.world.behaviours import Behaviour, Brawler, Harmless
from oop_games.maze.world.characters import Character
from oop_games.maze.world.items import Item

if TYPE_CHECKING:
    from oop_games.maze.building.plan import CharacterPlan
    from oop_games.maze.game import MazeGame


class NonPlayer(Character):
    """Has conversation, and a behaviour for when it comes to a fight. Peaceful until provoked."""

    def __init__(
        self,
        name: str = "",
        description: str = "",
        *,
        life: int = 10,
        strength: int = 3,
        behaviour: Behaviour | None = None,
        conversation: Iterable[str] = (),
        points: int = 0,
        roams: bool = False,
    ) -> None:
        name = name or spaced(type(self).__name__).lower()
        require_whole_number(life, f"The life of the {name}")
        require_whole_number(strength, f"The strength of the {name}")
        super().__init__(name, description, life=life, strength=strength)
        self.behaviour = Brawler() if behaviour is None else behaviour
        require_part(self.behaviour, "behaviour", [], ["fight"])
        self.conversation = [conversation] if isinstance(conversation, str) else list(conversation)
        self.points = points
        self.roams = roams
        self.is_winding_up = False
        self.rounds_fought = 0

    def __str__(self) -> str:
        return self.name if self.name[:1].isupper() else f"the {self.name}"

    def set_up_from(self, plan: "CharacterPlan", belongings: list[Item]) -> None:
        """Take on whatever a plan says, and the items that it puts in the pockets."""
        self._take_stats(plan)
        for name, value in plan.given("name", "points", "roams", "is_hostile"):
            setattr(self, name, value)
        self.behaviour = plan.make_behaviour() or self.behaviour
        if plan.conversation is not None:
            self.conversation = list(plan.conversation)
        for item in belongings:
            item.go_to(self)

    def condition(self) -> str:
        if not self.is_hostile:
            return f"{self.name} ({'merchant' if self.trades else 'friendly'})"
        threat = ", about to strike hard" if self.is_winding_up else ""
        return f"{self.name} (hostile, {self.life}/{self.max_life} life{threat})"

    def talk(self, game: "MazeGame") -> None:
        bears_a_grudge = self.is_hostile and not type(self).is_hostile  # its kind is peaceful
        if bears_a_grudge or not self.conversation:
            game.say(f"{self} has nothing to say to you.")
            return
        words = self.conversation.pop(0)
        self.conversation.append(words)
        game.announce(events.Spoke(str(self), words))

    def provoke(self, game: "MazeGame") -> None:
        if not self.is_hostile:
            self.is_hostile = True
            game.announce(events.Provoked(str(self)))
            if self in game.party.members:
                game.party.remove(self)
                game.room.add(self)

    def become_harmless(self) -> None:
        self.behaviour = Harmless()

    def act(self, game: "MazeGame") -> None:
        self.behaviour.fight(self, game)
        self.rounds_fought += 1

    def start_winding_up(self) -> None:
        """Show that a heavy blow comes next."""
        self.is_winding_up = True

    def stop_winding_up(self) -> None:
        """The time for the heavy blow has come."""
        self.is_winding_up = False

    def shows_heavy_blow(self) -> bool:
        return self.is_winding_up

    def foes(self, game: "MazeGame") -> list[Character]:
        """Those on the other side of the fight."""
        return list(game.party.members) if self.is_hostile else game.enemies

    def attack(self, game: "MazeGame", *, force: int = 1) -> int:
        """Strike somebody on the other side, and return the damage done."""
        foes = self.foes(game)
        return self.strike(game.random.choice(foes), game, force=force) if foes else 0

    def run_away(self, game: "MazeGame") -> None:
        """Leave the party's room, if there is anywhere to go."""
        ways = game.room.ways_for_monsters()
        if ways and self in game.room.characters:
            way = game.random.choice(list(ways))
            game.room.remove(self)
            ways[way].add(self)
            game.say(f"{self} runs off to the {way}.")

    def roam(self, game: "MazeGame") -> None:
        here = game.level.room_of(self)
        choices = list(here.ways_for_monsters().values())
        there = self.behaviour.next_room(choices, game) if choices else None
        if there is not None:
            here.remove(self)
            there.add(self)
            if there is game.room:
                game.intrude(self)
            for way, room in game.room.open_ways().items():
                if room is there:
                    game.say(f"Something stirs to the {way}.")


class Monster(NonPlayer):
    """Hostile from the start."""

    symbol = "👾"
    is_hostile = True


class Merchant(NonPlayer):
    """Buys and sells at the listed value."""

    symbol = "🧳"
    trades = True

    def talk(self, game: "MazeGame") -> None:
        super().talk(game)
        if not self.is_hostile:
            wares = "; ".join(f"{item} for {item.value}" for item in self.items)
            game.say(f"For sale: {wares or 'nothing'}.")


class Friend(NonPlayer):
    """Joins the party when asked, and fights beside it to the end of the level."""

    can_join = True
