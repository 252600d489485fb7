"""Drawing up the plan of a level from a seed."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from oop_games.core import BrokenRule
from oop_games.maze.building.plan import LEVELS, CharacterPlan, ItemPlan, Plan, RoomPlan
from oop_games.maze.building.solvability import obstacles
from oop_games.maze.world.grid import Place, neighbours


class Recipe(NamedTuple):
    """What one level is made of. `guard` stands at its exit."""

    width: int
    height: int
    rooms: int
    locks: int
    bowls: int
    monsters: str
    guard: str


RECIPES = {
    1: Recipe(4, 3, 9, 1, 2, "brawler thief", "brute"),
    2: Recipe(5, 3, 12, 1, 2, "brawler hunter leech brute", "sentinel"),
    3: Recipe(5, 4, 15, 2, 2, "brawler hunter thief leech sentinel", "brute"),
    4: Recipe(6, 4, 17, 2, 2, "brawler hunter hunter leech brute thief", "sentinel"),
    5: Recipe(6, 5, 19, 3, 3, "brawler hunter hunter leech brute sentinel", "dragon"),
}
DOOR_COLOURS = ("red", "blue", "green")
CHEST_COLOUR = "gold"


def generate_plan(seed: int, level: int = 1) -> Plan:
    """A solvable plan, which is the same each time for one seed and level."""
    if level not in RECIPES:
        raise BrokenRule(f"The levels are 1 to {LEVELS}, not {level!r}.")
    random = Random(f"{seed} {level}")
    while True:
        plan = Draft(Plan(level=level, seed=seed % 2**63), random).draw_up()
        if plan is not None and not obstacles(plan):
            return plan


class Draft:
    """One attempt at a plan. It grows a tree of rooms, locks the way out, and furnishes it."""

    def __init__(self, plan: Plan, random: Random) -> None:
        self._plan = plan
        self._random = random
        self._recipe = RECIPES[plan.level]
        self._start = (random.randrange(self._recipe.width), random.randrange(self._recipe.height))
        self._routes = {self._start: [self._start]}

    def draw_up(self) -> Plan | None:
        """The plan, or None if the rooms came out too close together."""
        self._dig()
        way_out = max(self._routes.values(), key=len)
        if len(way_out) < self._recipe.locks + 4:
            return None
        self._plan.entrance, self._plan.exit = self._start, way_out[-1]
        self._lock(way_out)
        self._add_short_cuts()
        self._populate(self._plan.rooms[way_out[-1]])
        self._furnish()
        return self._plan

    def _dig(self) -> None:
        self._plan.add_room(self._start)
        while len(self._routes) < self._recipe.rooms:
            # Going on from the newest room makes corridors, and from any other makes branches.
            dug = list(self._routes)
            here = dug[-1] if self._random.randrange(2) else self._random.choice(dug)
            column, row = there = self._random.choice(list(neighbours(here).values()))
            fits = column in range(self._recipe.width) and row in range(self._recipe.height)
            if fits and there not in dug:
                self._plan.add_room(there)
                self._plan.add_door(here, there)
                self._routes[there] = [*self._routes[here], there]

    def _lock(self, way_out: list[Place]) -> None:
        """Lock doors on the way out, and hide each key before its door, off that way if we can."""
        steps = list(pairwise(way_out))[2:]
        chosen = sorted(self._random.sample(range(len(steps)), self._recipe.locks))
        for index, colour in zip(chosen, DOOR_COLOURS, strict=False):
            self._plan.remove_door(*steps[index])
            self._plan.add_door(*steps[index], lock=colour)
            before = [
                place for place, route in self._routes.items() if steps[index][1] not in route
            ]
            free = [place for place in before[1:] if not self._plan.rooms[place].items]
            aside = [place for place in free if place not in way_out] or free
            hiding_place = max(aside, key=lambda place: len(self._routes[place]))
            self._plan.rooms[hiding_place].add(ItemPlan("key", lock=colour))

    def _add_short_cuts(self) -> None:
        """Join some rooms that lie behind the same locks, so that there is a way round a fight."""
        for here in self._routes:
            for there in neighbours(here).values():
                if (
                    there in self._routes
                    and self._plan.exit not in (here, there)
                    and not self._plan.door_between(here, there)
                    and self._locks_before(here) == self._locks_before(there)
                    and self._random.randrange(8) == 0
                ):
                    self._plan.add_door(here, there)

    def _locks_before(self, place: Place) -> int:
        doors = [self._plan.door_between(*step) for step in pairwise(self._routes[place])]
        return sum(1 for door in doors if door and door.lock)

    def _populate(self, last_room: RoomPlan) -> None:
        last_room.add(CharacterPlan(self._recipe.guard))
        self._plan.rooms[self._start].add(CharacterPlan("hermit"))
        rooms = self._inner_rooms()
        better = self._plan.level + 1
        wares = [ItemPlan("weapon", power=2 * better + 1), ItemPlan("shield", power=better)]
        wares += [ItemPlan("armour", power=better), ItemPlan("bowl")]
        rooms.pop().add(CharacterPlan("merchant", items=wares))
        rooms.pop().add(CharacterPlan("friend"))
        for kind in self._recipe.monsters.split():
            rooms.pop().add(CharacterPlan(kind))

    def _furnish(self) -> None:
        treasure = [ItemPlan("armour"), ItemPlan("gem"), ItemPlan("coins")]
        things = [ItemPlan("chest", lock=CHEST_COLOUR, items=treasure)]
        things += [ItemPlan("key", lock=CHEST_COLOUR), ItemPlan("weapon")]
        things += [ItemPlan("bowl") for _ in range(self._recipe.bowls)]
        things += [ItemPlan("shield" if self._plan.level % 2 else "gem")]
        rooms = sorted(self._inner_rooms(), key=lambda room: len(room.items), reverse=True)
        for thing in things:
            rooms.pop().add(thing)
        quiet = [room for room in self._inner_rooms() if not room.characters]
        quiet.sort(key=lambda room: len(room.items))
        if self._plan.level >= 2:
            quiet.pop().is_dark = True
            self._leave_within_reach(ItemPlan("light"))
        if self._plan.level >= 3:
            quiet.pop().harm = 2 * self._plan.level
            self._leave_within_reach(ItemPlan("mask"))
        quiet[0].healing = 4 + 2 * self._plan.level

    def _leave_within_reach(self, tool: ItemPlan) -> None:
        """Before the first lock, or a key that fell in the dark could be lost for good."""
        near = [room for place, room in self._plan.rooms.items() if not self._locks_before(place)]
        self._random.choice([room for room in near if not (room.is_dark or room.harm)]).add(tool)

    def _inner_rooms(self) -> list[RoomPlan]:
        """All but the entrance and the exit, shuffled."""
        ends = (self._plan.entrance, self._plan.exit)
        rooms = [room for place, room in self._plan.rooms.items() if place not in ends]
        return self._random.sample(rooms, len(rooms))
