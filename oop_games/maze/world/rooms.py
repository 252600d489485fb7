"""Rooms, the doors between them, and the level that they make up."""

from typing import TYPE_CHECKING, Any

from oop_games.core import BrokenRule
from oop_games.core.guards import require_part
from oop_games.maze import events
from oop_games.maze.world.characters import Character
from oop_games.maze.world.grid import Place, direction_to, place_name
from oop_games.maze.world.items import Item

if TYPE_CHECKING:
    from oop_games.maze.building.plan import RoomPlan
    from oop_games.maze.game import MazeGame


class Room:
    """A place with a description, doors, items and characters."""

    symbol = ""
    colour = ""

    def __init__(self, place: Place, name: str = "Room", description: str = "") -> None:
        self.place = place
        self.name = name
        self.description = description
        self.doors: dict[str, Door] = {}
        self.items: list[Item] = []
        self.characters: list[Character] = []
        self.is_dark = False
        self.harm = 0  # the life that bad air takes on each visit
        self.healing = 0  # the life given on the first visit
        self.is_exit = False
        self.is_visited = False

    def set_up_from(self, plan: "RoomPlan", *, is_exit: bool) -> None:
        """Take on whatever a plan says of the room itself."""
        looks = plan.given("name", "description", "symbol", "colour")
        for name, value in looks + plan.given("is_dark", "harm", "healing"):
            setattr(self, name, value)
        self.is_exit = is_exit

    def add(self, thing: Item | Character) -> None:
        """Put an item or a character in the room. Each knows which of the next two it needs."""
        if not isinstance(thing, Item | Character):
            require_part(thing, "room's item or character", [], [])
            raise BrokenRule(f"{type(thing).__name__} is not a kind of Item or of Character.")
        thing.put_in(self)

    def add_item(self, item: Item) -> None:
        """Let an item lie here."""
        require_part(item, "room's item", ["name", "value", "points"], [])
        self.items.append(item)

    def add_character(self, character: Character) -> None:
        """Let a character stand here."""
        require_part(character, "character", ["name", "life", "items"], [])
        self.characters.append(character)

    def remove(self, thing: Item | Character) -> None:
        """Take an item or a character out of the room."""
        lies_here = any(item is thing for item in self.items)
        holder: list[Any] = self.items if lies_here else self.characters
        holder.remove(thing)

    def fit_door(self, door: "Door", beyond: "Room") -> None:
        """Put a door into the wall that faces another room."""
        way = direction_to(self.place, beyond.place)
        if way is None:
            ends = f"{place_name(self.place)} and {place_name(beyond.place)}"
            raise BrokenRule(f"A door cannot join {ends}, which are not side by side.")
        self.doors[way] = door

    def beyond(self, way: str) -> "Room":
        """The room on the other side of one of the doors."""
        first, second = self.doors[way].rooms
        return second if first is self else first

    def open_ways(self) -> dict[str, "Room"]:
        """The rooms behind the doors that are not locked, by direction."""
        return {way: self.beyond(way) for way, door in self.doors.items() if not door.is_locked}

    def ways_to_enemies(self) -> list[str]:
        """The open ways in which somebody hostile can be heard."""
        ways = self.open_ways()
        return [way for way in ways if any(other.is_hostile for other in ways[way].characters)]

    def ways_for_monsters(self) -> dict[str, "Room"]:
        """Monsters keep out of rooms where somebody lives."""
        return {way: room for way, room in self.open_ways().items() if not room.characters}

    def welcome(self, game: "MazeGame") -> None:
        """Act on a party that has just come in. Bad air never takes the last of a life."""
        if self.harm and any(item.filters_air for item in game.party.items()):
            game.say("The air is foul here, but you pass the mask around.")
        elif self.harm:
            game.say(f"The air burns. Without a mask, it costs everybody {self.harm} life.")
            for member in game.party.members:
                member.hurt(min(self.harm, member.life - 1), game)
        if self.healing and not self.is_visited:
            game.say(f"A short rest here gives everybody up to {self.healing} life.")
            for member in game.party.members:
                member.heal(self.healing)
        self.is_visited = True


class Door:
    """Joins two rooms. With a lock, it needs the key of that colour."""

    def __init__(self, first: Room, second: Room, name: str = "door", *, lock: str = "") -> None:
        self.rooms = (first, second)
        self.name = name
        self.lock = lock
        self.is_locked = bool(lock)

    def unlock(self, game: "MazeGame") -> None:
        """Open the way for good."""
        self.is_locked = False
        game.announce(events.Unlocked(0, game.hero.name, self.name))


class Level:
    """The rooms of one level, by their place on the grid."""

    def __init__(self, number: int, title: str, start: Place) -> None:
        self.number = number
        self.title = title
        self.start = start
        self.rooms: dict[Place, Room] = {}

    @property
    def entrance(self) -> Room:
        """Where the party starts."""
        return self.rooms[self.start]

    def add_room(self, room: Room) -> None:
        """Put a room at its place."""
        self.rooms[room.place] = room

    def hang(self, door: Door) -> None:
        """Put a door into the walls of both of its rooms."""
        first, second = door.rooms
        first.fit_door(door, second)
        second.fit_door(door, first)

    def explored(self) -> list[Room]:
        """The rooms that belong on the players' map."""
        return [room for room in self.rooms.values() if room.is_visited]

    def characters(self) -> list[Character]:
        """Everybody on the level who is not in the party."""
        return [character for room in self.rooms.values() for character in room.characters]

    def room_of(self, character: Character) -> Room:
        """Where to find somebody who is not in the party."""
        return next(room for room in self.rooms.values() if character in room.characters)
