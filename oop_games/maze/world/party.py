"""The players and their friends, who move as one."""

from collections.abc import Iterable

from oop_games.core import BrokenRule, IllegalAction
from oop_games.maze.world.characters import Character
from oop_games.maze.world.heroes import Hero
from oop_games.maze.world.items import Item
from oop_games.maze.world.rooms import Room

MAX_PLAYERS = 4


def listed(players: Iterable[Hero | str] | Hero | str) -> list[Hero | str]:
    """The players of a game as a list, whether one was given or several."""
    given = [players] if isinstance(players, str) or not isinstance(players, Iterable) else players
    entries = list(given)
    if not all(isinstance(entry, Hero | str) for entry in entries):
        raise BrokenRule('Give each player as a name or a Hero, as in MazeGame(["Ada", "Ben"]).')
    return entries


class Party:
    """Knows where it is, and whose turn it is. `heroes` includes those who left or are out."""

    def __init__(self, heroes: list[Hero], room: Room) -> None:
        if not 1 <= len(heroes) <= MAX_PLAYERS:
            raise BrokenRule(f"A party has 1 to {MAX_PLAYERS} players, not {len(heroes)}.")
        if len({hero.name.casefold() for hero in heroes}) < len(heroes):
            raise BrokenRule("Each player needs a name of their own.")
        self.heroes = list(heroes)
        self.members: list[Character] = list(heroes)
        self.yet_to_act = list(heroes)
        self.room = room
        self.came_from: Room | None = None

    @property
    def players(self) -> list[Hero]:
        """The heroes who are with the party."""
        return [hero for hero in self.heroes if hero in self.members]

    @property
    def current(self) -> Hero:
        """The hero whose turn it is."""
        return (self.yet_to_act or self.players or self.heroes)[0]

    def items(self) -> list[Item]:
        """Everything that anybody carries."""
        return [item for member in self.members for item in member.items]

    def has_key_for(self, lock: str) -> bool:
        """Does anybody carry the key to a lock of this colour?"""
        return any(item.fits(lock) for item in self.items())

    def can_see_in(self, room: Room) -> bool:
        """Would the room be lit, by itself or by a light that lies there or is carried?"""
        return not room.is_dark or any(item.gives_light for item in self.items() + room.items)

    def move_to(self, room: Room) -> None:
        """Go to a room, and remember the way back if it is next door."""
        self.came_from = self.room if room in self.room.open_ways().values() else None
        self.room = room

    def way_back(self) -> str | None:
        """The direction in which the party came, if it came through a door."""
        ways = self.room.open_ways()
        return next((way for way in ways if ways[way] is self.came_from), None)

    def way_out(self) -> str:
        """The way to flee: back, or else through any door that is open, if there is one."""
        return self.way_back() or next(iter(self.room.open_ways()), "")

    def check_place_for(self, name: str) -> None:
        """Refuse a new player whose name is taken, or who would be one too many."""
        for hero in self.heroes:
            if hero.name.casefold() == name.casefold():
                away = "is waiting at the entrance" if hero.life else "is out of the game"
                where = "is already in the party" if hero in self.members else away
                raise IllegalAction(f"{hero} {where}.")
        if len(self.heroes) >= MAX_PLAYERS:
            raise IllegalAction(f"A game has room for {MAX_PLAYERS} players, and no more.")

    def add(self, character: Character) -> None:
        """Take in a member. A player gets the last turn of this round."""
        self.members.append(character)
        if isinstance(character, Hero):
            self.yet_to_act.append(character)
            if character not in self.heroes:
                self.heroes.append(character)

    def remove(self, character: Character) -> None:
        """Let a member go."""
        self.members.remove(character)
        self.cross_off(character)

    def cross_off(self, character: Character) -> None:
        """Note that somebody has no more to do in this round."""
        self.yet_to_act = [hero for hero in self.yet_to_act if hero is not character]

    def start_round(self) -> None:
        """Give every player a turn, beginning with those who were still waiting for one."""
        self.yet_to_act += [hero for hero in self.players if hero not in self.yet_to_act]
