"""The rules of a turn, of a level and of the end."""

from collections.abc import Iterable
from random import Random

from oop_games.core import Action, Event, Game, IllegalAction, Message
from oop_games.core.guards import require_part, require_whole_number
from oop_games.maze import events
from oop_games.maze.building.builder import MazeBuilder
from oop_games.maze.building.director import Director
from oop_games.maze.building.generator import generate_plan
from oop_games.maze.building.locations import builder_for, locations
from oop_games.maze.building.plan import LEVELS, Plan
from oop_games.maze.language.parser import Parser
from oop_games.maze.score import ScoreKeeper
from oop_games.maze.verbs import all_verbs
from oop_games.maze.verbs.own import OwnVerb, own_verbs
from oop_games.maze.verbs.verb import Verb
from oop_games.maze.views import room_view
from oop_games.maze.world.characters import Character
from oop_games.maze.world.heroes import Hero
from oop_games.maze.world.items import Item
from oop_games.maze.world.party import Party, listed
from oop_games.maze.world.rooms import Level, Room

POINTS_PER_LEVEL = 100
PAR_PER_ROOM = 10  # turns; each one that is left over at the exit earns a bonus


class MazeGame(Game):
    """A party goes down through five levels, or through the one level of a `plan`.

    Give one player, or a list of up to four. The same `seed` gives the same game.
    In `attack_mode` players may strike each other. With `sudden_death` a monster that walks in
    ends the game. With `harmless` no monster strikes or roams.
    """

    saveable = True

    def __init__(
        self,
        players: Iterable[Hero | str] | Hero | str,
        *,
        seed: int | None = None,
        builder: MazeBuilder | None = None,
        plan: Plan | None = None,
        level: int = 1,
        attack_mode: bool = False,
        sudden_death: bool = False,
        harmless: bool = False,
    ) -> None:
        super().__init__()
        self.is_custom = plan is not None
        seed = Random().randrange(10**9) if seed is None else seed
        require_whole_number(seed, "The seed")
        self.seed = int(seed)
        self.random = Random(self.seed)
        plan = generate_plan(self.seed, level) if plan is None else plan
        self.builder = builder_for(plan.location) if builder is None else builder
        require_part(self.builder, "builder", [], ["start_level", "add_room", "finish_level"])
        self.attack_mode = attack_mode
        self.sudden_death = sudden_death
        self.harmless = harmless
        self.run = ""  # the name under which the score table knows this game
        self.turns = 0
        self.level_began = 0
        self.has_ended = False
        self.is_won = False
        self.score = ScoreKeeper()
        self.level = self._build(plan)
        heroes = [self.builder.outfit(player, plan.hero) for player in listed(players)]
        self.party = Party(heroes, self.level.entrance)
        self._begin_level()

    @property
    def hero(self) -> Hero:
        """The hero whose turn it is."""
        return self.party.current

    @property
    def room(self) -> Room:
        """The room that the party is in."""
        return self.party.room

    @property
    def enemies(self) -> list[Character]:
        """Those who are fighting the party. There is a fight for as long as there are any."""
        return [other for other in self.room.characters if other.is_hostile]

    def can_see(self) -> bool:
        """Is the room lit, by itself or by a light?"""
        return self.party.can_see_in(self.room)

    def visible_items(self) -> list[Item]:
        """What the party can see lying in the room."""
        return list(self.room.items) if self.can_see() else []

    def known_verbs(self) -> list[type[Verb]]:
        """The verbs that can be typed anywhere."""
        return all_verbs()

    def own_verbs(self) -> list[OwnVerb]:
        """The verbs that only some item or character here offers, each ready to play."""
        return own_verbs(self)

    def non_player_names(self) -> list[str]:
        """The kinds and the names of all those whom the game can play, in any location."""
        return [
            name
            for builder in locations().values()
            for kind, entries in builder.characters.items()
            for name in [kind, *dict(entries)]
        ]

    def do(self, line: str) -> list[Event]:
        """Play a typed command, such as "take the key", and return what happened."""
        meaning = Parser(self).parse(line)
        if not isinstance(meaning, Action):
            raise IllegalAction(str(meaning))
        return self.play(meaning)

    def announce(self, event: Event) -> None:
        """Log an event, and tell the score keeper."""
        super().announce(event)
        # Other listeners join the `audience`, and hear when the action is over. This one is a
        # part of the game, so that the score is saved and undone with everything else.
        self.score.hear(event)

    def say(self, text: str) -> None:
        """Announce something that needs no event class of its own."""
        self.announce(Message(events.sentence(text)))

    def enter(self, room: Room) -> None:
        """Move the party to a room."""
        self.party.move_to(room)
        self.announce(events.Entered(room.name, not room.is_visited, room_view(self)))
        room.welcome(self)

    def count_turn(self) -> None:
        """Time passes, and a block lasts only until its hero's next turn."""
        self.turns += 1
        self.hero.stop_blocking()

    def end_turn(self, hero: Hero, *, has_moved: bool) -> None:
        """Pass to the next player. When all have acted, everybody else does."""
        if self.has_ended:
            return
        self.party.cross_off(hero)
        # A party that walks into a fight strikes first, and sudden death needs fair warning.
        if has_moved and (self.enemies or self.sudden_death):
            self.party.start_round()
        elif not self.party.yet_to_act:
            self._others_act()
            self._call_reserves()
            self.party.start_round()

    def intrude(self, monster: Character) -> None:
        """A roaming monster has come into the party's room."""
        if self.sudden_death:
            self._end(False, events.sentence(f"{monster} has found you."))
        else:
            self.say(f"{monster} bursts in, and a fight begins! {monster.description}".strip())

    def remove(self, fallen: Character) -> None:
        """Take somebody with no life left out of the game."""
        if fallen in self.party.members:
            self.party.remove(fallen)
        else:
            self.level.room_of(fallen).remove(fallen)
        if not any(hero.life for hero in self.party.heroes) and not self.has_ended:
            self._end(False, "No player is left.")

    def finish_level(self) -> None:
        """Take the way down, to the next level or to victory."""
        number, par = self.level.number, PAR_PER_ROOM * len(self.level.rooms)
        taken = self.turns - self.level_began
        self.announce(events.LevelFinished(POINTS_PER_LEVEL * number, number, taken, par))
        if self.is_custom or number == LEVELS:
            self._end(True, self.builder.ending)
            return
        self._leave_level_behind()
        self.level = self._build(generate_plan(self.seed, number + 1))
        for hero in self.party.heroes:
            if hero.life > 0:
                hero.grow()
                if hero not in self.party.members:
                    self.level.entrance.add(hero)
        self.say("You rest on the way, and arrive stronger.")
        self._begin_level()

    def actions(self) -> list[Action]:
        """Only what is possible now, since a maze has too many verbs to show the rest."""
        offers = [offer for verb in self.known_verbs() for offer in verb.offers(self)]
        possible = [offer for offer in [*offers, *self.own_verbs()] if self.why_not(offer) is None]
        labels = [str(offer) for offer in possible]
        return [offer for n, offer in enumerate(possible) if labels[n] not in labels[:n]]

    def is_over(self) -> bool:
        return self.has_ended

    def title(self) -> str:
        return self.level.title if self.is_custom else f"The {self.builder.location}"

    def status(self) -> dict[str, object]:
        return {
            "Player": self.hero.name,
            "Life": f"{self.hero.life}/{self.hero.max_life}",
            "Coins": self.hero.coins,
            "Level": self.level.number,
            "Points": self.score.points,
            "Bonus": self.score.bonus,
            "Time": self.turns,
            "Total": self.score.total,
        }

    def _build(self, plan: Plan) -> Level:
        level = Director(self.builder).build(plan)
        if self.harmless:
            for character in level.characters():
                character.become_harmless()
        return level

    def _begin_level(self) -> None:
        self.level_began = self.turns
        self.announce(events.LevelStarted(self.level.number, self.level.title))
        self.enter(self.level.entrance)

    def _leave_level_behind(self) -> None:
        """Friends stay on their own level, and so do its keys, its lights and its masks."""
        for member in list(self.party.members):
            if not member.is_player:
                self.say(f"{member} wishes you luck, and stays behind.")
                self.party.remove(member)
                self.room.add(member)
        for hero in self.party.heroes:
            for item in [item for item in hero.items if item.belongs_to_level]:
                hero.part_with(item)
                self.room.add(item)

    def _others_act(self) -> None:
        if self.enemies:
            for fighter in self.party.members + self.enemies:
                if fighter.life > 0 and self.enemies and self.party.players:
                    fighter.act(self)
        else:
            for character in self.level.characters():
                if character.roams and character.is_hostile and not self.has_ended:
                    character.roam(self)

    def _call_reserves(self) -> None:
        """If the party's last player has fallen, those who wait at the entrance play on."""
        if self.party.players or self.has_ended:
            return
        for hero in self.party.heroes:
            if hero.life > 0:
                self.level.entrance.remove(hero)
                self.party.add(hero)
                self.say(f"{hero}, back at the entrance, takes up the quest.")
        self.enter(self.level.entrance)

    def _end(self, is_won: bool, reason: str) -> None:
        self.has_ended, self.is_won = True, is_won
        self.announce(events.Ended(is_won, reason))
