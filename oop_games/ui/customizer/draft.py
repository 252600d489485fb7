"""A plan that is being edited: the cursor, each kind of edit, and undo. It has no widgets."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import NamedTuple

from oop_games.core import IllegalAction
from oop_games.maze import CharacterPlan, ItemPlan, Plan, RoomPlan
from oop_games.maze.building.kinds import plan_choices
from oop_games.maze.building.mistakes import Part, mistakes, mistakes_in
from oop_games.maze.world.grid import Place, direction_to, is_on_grid, neighbours, place_name

MAX_UNDO = 200

Thing = ItemPlan | CharacterPlan


class Placed(NamedTuple):
    """A thing in a room, the list that holds it, and how many holders deep it is."""

    thing: Thing
    among: list[ItemPlan] | list[CharacterPlan]
    depth: int


class Moment(NamedTuple):
    """What undo goes back to."""

    plan: Plan
    cursor: Place
    identity: object


def first_plan() -> Plan:
    """What a new maze starts as: its entrance."""
    plan = Plan(title="My maze", entrance=(0, 0))
    plan.add_room((0, 0))
    return plan


class Draft:
    """Make each change inside `with draft.edit():`, so that it can be undone."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.cursor: Place = plan.entrance or (0, 0)
        self.identity = object()  # editing keeps it, and another maze has another
        self.past: deque[Moment] = deque(maxlen=MAX_UNDO)
        self.future: deque[Moment] = deque()
        self._last_room = self.cursor

    @contextmanager
    def edit(self) -> Iterator[None]:
        """One step for undo. If it fails, nothing has changed."""
        before = self._moment()
        try:
            yield
        except BaseException:
            self._return_to(before)
            raise
        if self.plan != before.plan:
            self.past.append(before)
            self.future.clear()

    def undo(self) -> None:
        """Take back the last edit, if there is one."""
        if self.past:
            self.future.append(self._moment())
            self._return_to(self.past.pop())

    def redo(self) -> None:
        """Make the edit that was last taken back."""
        if self.future:
            self.past.append(self._moment())
            self._return_to(self.future.pop())

    def replace(self, plan: Plan) -> None:
        """Become another maze."""
        self._return_to(Moment(plan, plan.entrance or (0, 0), object()))

    @property
    def room(self) -> RoomPlan:
        """The room under the cursor."""
        if self.cursor not in self.plan.rooms:
            raise IllegalAction(f"There is no room at {place_name(self.cursor)}. Add one first.")
        return self.plan.rooms[self.cursor]

    def move_to(self, place: Place) -> None:
        """Move the cursor, but not off the grid."""
        if is_on_grid(place):
            self._last_room = self.cursor if self.cursor in self.plan.rooms else self._last_room
            self.cursor = place

    def build(self) -> None:
        """Put a room under the cursor, with a door to the last room if that is beside it."""
        if self.cursor not in self.plan.rooms:
            self.plan.add_room(self.cursor)
            if self._last_room in self.plan.rooms and direction_to(self._last_room, self.cursor):
                self.plan.add_door(self._last_room, self.cursor)

    def demolish(self) -> None:
        """Remove the room under the cursor."""
        self.plan.remove_room(self.room.place)

    def mark(self, end: str) -> None:
        """Make the room under the cursor the "entrance" or the "exit"."""
        setattr(self.plan, end, self.room.place)

    def toggle_door(self, place: Place, way: str) -> None:
        """Open a wall, or wall up a door."""
        self.move_to(place)
        self.set_door(way, None if self.door_to(way) is not None else "")

    def door_to(self, way: str) -> str | None:
        """None for a wall, "" for an open door, and otherwise the colour of the lock."""
        door = self.plan.door_between(self.cursor, neighbours(self.cursor)[way])
        return None if door is None else door.lock or ""

    def set_door(self, way: str, lock: str | None) -> None:
        """Set what `door_to` tells. A door to nowhere gets a room behind it."""
        here, there = self.room.place, neighbours(self.cursor)[way]
        self.plan.remove_door(here, there)
        if lock is None:
            return
        if not is_on_grid(there):
            raise IllegalAction(f"The grid ends to the {way} of {place_name(here)}.")
        if there not in self.plan.rooms:
            self.plan.add_room(there)
        self.plan.add_door(here, there, lock=lock or None)

    def things(self) -> list[Placed]:
        """All that is in the room under the cursor, each followed by what it holds."""
        room = self.plan.rooms.get(self.cursor)
        return [*_unpacked(room.characters, 0), *_unpacked(room.items, 0)] if room else []

    def place(self, thing: Thing, holder: Thing | None = None) -> None:
        """Put a thing in the room under the cursor, or in a chest or somebody's pockets."""
        known = mistakes(self.plan)
        if holder is None:
            self.room.add(thing)
        elif isinstance(thing, ItemPlan):
            holder.items.append(thing)
        else:
            raise IllegalAction("Only an item can be put inside something.")
        if new := [mistake for mistake in mistakes(self.plan) if mistake not in known]:
            raise IllegalAction(new[0])

    def remove(self, placed: Placed) -> None:
        """Take a thing away. Two keys may be equal, so it is found by identity."""
        del placed.among[[id(thing) for thing in placed.among].index(id(placed.thing))]

    def change(self, part: Part, field: str, value: object) -> None:
        """Set one value of the maze, the hero, a room or a thing."""
        known = list(mistakes_in(part, plan_choices()))
        setattr(part, field, value)
        if new := [m for m in mistakes_in(part, plan_choices()) if m not in known]:
            raise IllegalAction(new[0])

    def _moment(self) -> Moment:
        return Moment(deepcopy(self.plan), self.cursor, self.identity)

    def _return_to(self, moment: Moment) -> None:
        # In place, because a variable in the notebook may refer to this very plan.
        vars(self.plan).update(vars(moment.plan))
        self.cursor = self._last_room = moment.cursor
        self.identity = moment.identity


def _unpacked(among: list[ItemPlan] | list[CharacterPlan], depth: int) -> Iterator[Placed]:
    for thing in among:
        yield Placed(thing, among, depth)
        yield from _unpacked(thing.items, depth + 1)
