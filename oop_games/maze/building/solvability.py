"""Can a level be finished? One check serves generated levels and home-made ones alike."""

from collections.abc import Iterator

from oop_games.maze.building.mistakes import mistakes
from oop_games.maze.building.plan import CharacterPlan, DoorPlan, ItemPlan, Plan, RoomPlan
from oop_games.maze.world.grid import Place, direction_to, place_name


def obstacles(plan: Plan) -> list[str]:
    """What stops a plan from being played to the end, in sentences. None means it is solvable."""
    found = mistakes(plan)
    ends = {"entrance": plan.entrance, "exit": plan.exit}
    found += [
        f"The maze has no {end}. Choose one of its rooms to be the {end}."
        for end, place in ends.items()
        if place not in plan.rooms
    ]
    if found or plan.entrance is None or plan.exit is None:
        return found
    way_out = place_name(plan.exit)
    if plan.entrance == plan.exit or direction_to(plan.entrance, plan.exit):
        found.append(f"The exit, {way_out}, is at or next to the entrance. Move it further away.")
    walk = Walk(plan, plan.entrance)
    found += [walk.why_shut(door) for door in walk.shut_doors()]
    if plan.exit not in walk.reached:
        fix = "" if walk.shut_doors() else " Add doors that lead to it."
        found.append(f"The exit, {way_out}, cannot be reached from the entrance.{fix}")
    return found


class Walk:
    """Goes everywhere that it can and picks up all that it finds, until nothing new turns up."""

    def __init__(self, plan: Plan, start: Place) -> None:
        self._plan = plan
        self.reached = {start}
        self.keys: set[str] = set()
        self.has_light = False
        before = None
        while before != (now := (len(self.reached), len(self.keys), self.has_light)):
            before = now
            self._search_rooms()
            self._open_doors()

    def shut_doors(self) -> list[DoorPlan]:
        """The locked doors that stopped the walk."""
        doors = self._plan.doors
        return [d for d in doors if (d.first in self.reached) != (d.second in self.reached)]

    def why_shut(self, door: DoorPlan) -> str:
        """Say what keeps the key of a door out of reach."""
        lock = door.lock_colour
        shut = f"The {lock} door between {place_name(door.first)} and {place_name(door.second)}"
        things = [(room, item) for room in self._plan.rooms.values() for item in _all_in(room)]
        keys = {key.lock_colour: room for room, key in things[::-1] if key.item_class.opens_locks}
        if lock in keys:
            place = place_name(keys[lock].place)
            return f"{shut} cannot be opened: its key, in {place}, {self._why(keys[lock])}"
        locks = {item.lock_colour for _, item in things if item.item_class.opens_with_key}
        locks |= {other.lock_colour for other in self._plan.doors if other.lock}
        for colour, room in keys.items():
            if colour not in locks:
                stray = f'The key in {place_name(room.place)} is for a lock of "{colour}"'
                return f'{shut} has no key. {stray}, which nothing has. Set its lock to "{lock}".'
        return f"{shut} has no key. Put a {lock} key in a room before it."

    def _why(self, room: RoomPlan) -> str:
        if room.place not in self.reached:
            return "is behind that door or cut off. Move the key nearer to the entrance."
        if room.is_dark and not self.has_light:
            return "lies in the dark. Put a light within reach."
        carried = [item for other in room.characters if _is_enemy(other) for item in other.items]
        if self._fears_the_dark() and any(item.items for item in carried):
            return "is in a chest that a monster could drop in the dark. Put a light within reach."
        return "is in a chest that cannot be opened, or with somebody peaceful. Move the key."

    def _search_rooms(self) -> None:
        for place in self.reached:
            room = self._plan.rooms[place]
            loot = [item for other in room.characters if _is_enemy(other) for item in other.items]
            self.has_light |= any(item.item_class.gives_light for item in room.items + loot)
            # A key that falls in the dark is picked up by ear. A chest that falls there is not.
            keys = [item for item in loot if item.item_class.opens_locks]
            found = keys if self._fears_the_dark() else loot
            found += room.items if self.has_light or not room.is_dark else []
            for item in self._unpacked(found):
                self.has_light |= item.item_class.gives_light
                self.keys |= {item.lock_colour} if item.item_class.opens_locks else set()

    def _fears_the_dark(self) -> bool:
        """Could a monster that roams or runs away take what it carries out of sight?"""
        return not self.has_light and any(room.is_dark for room in self._plan.rooms.values())

    def _unpacked(self, items: list[ItemPlan]) -> Iterator[ItemPlan]:
        for item in items:
            yield item
            if item.lock_colour in self.keys:
                yield from item.items

    def _open_doors(self) -> None:
        for door in self.shut_doors():
            if door.lock is None or door.lock_colour in self.keys:
                self.reached |= {door.first, door.second}


def _all_in(room: RoomPlan) -> list[ItemPlan]:
    held = room.items + [item for other in room.characters for item in other.items]
    return held + [inner for item in held for inner in item.items]


def _is_enemy(character: CharacterPlan) -> bool:
    return character.is_monster if character.is_hostile is None else character.is_hostile
