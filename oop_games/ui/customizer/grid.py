"""The plan on squared paper. Every square and every wall between two rooms can be clicked."""

from itertools import product
from string import ascii_uppercase

from oop_games.maze import ItemPlan, Plan, RoomPlan
from oop_games.maze.building.solvability import Walk
from oop_games.maze.world.grid import GRID_SIZE, Place, neighbours, place_name
from oop_games.ui.boards.maze import art
from oop_games.ui.customizer.draft import Draft
from oop_games.ui.customizer.preview import Preview

SMALLEST = (6, 4)
EMPTY = '<rect class="og-plot" x="-37" y="-37" width="74" height="74" rx="6"/>'
WALL = '<rect class="og-wall-gap" x="-14" y="-14" width="28" height="28" rx="6"/>'
CURSOR = '<path class="og-cursor" d="M-46 -24v-22h22M24 -46h22v22M46 24v22h-22M-24 46h-22v-22"/>'


def grid_html(draft: Draft, preview: Preview) -> str:
    """The grid, which always has a free column and a free row until it is full."""
    plan = draft.plan
    columns, rows = (
        min(GRID_SIZE, max(SMALLEST[axis], *(p[axis] + 2 for p in [*plan.rooms, draft.cursor])))
        for axis in (0, 1)
    )
    reached = Walk(plan, plan.entrance).reached if plan.entrance in plan.rooms else set(plan.rooms)
    parts = [art.at((x, -0.56), _label(ascii_uppercase[x])) for x in range(columns)]
    parts += [art.at((-0.62, y + 0.06), _label(str(y + 1))) for y in range(rows)]
    for place in product(range(columns), range(rows)):
        room = plan.rooms.get(place)
        drawing = _room(room, plan, place in reached, preview) if room else EMPTY
        title = f"{place_name(place)}: {room.name or 'a room' if room else 'add a room'}"
        parts.append(art.at(place, drawing, title, "square:{},{}".format(*place)))
    parts += [*_walls(plan), art.at(draft.cursor, CURSOR)]
    sheet = art.sheet(parts, [(-0.35, -0.35), (columns - 1, rows - 1)], draft.cursor, spoken(draft))
    return f'<div class="og-map {art.theme(preview.builder)}">{sheet}</div>'


def spoken(draft: Draft) -> str:
    """What is under the cursor, in words."""
    name, plan = place_name(draft.cursor), draft.plan
    if draft.cursor not in plan.rooms:
        return f"{name} is empty."
    role = {plan.exit: "the exit", plan.entrance: "the entrance"}.get(draft.cursor, "a room")
    doors = ", ".join(way for way in neighbours(draft.cursor) if draft.door_to(way) is not None)
    things = ", ".join(placed.thing.kind for placed in draft.things())
    return f"{name} is {role}. Doors: {doors or 'none'}. Things: {things or 'none'}."


def _label(text: str) -> str:
    return f'<text class="og-caption">{text}</text>'


def _room(room: RoomPlan, plan: Plan, is_reached: bool, preview: Preview) -> str:
    looks = {"og-unlit": room.is_dark, "og-foul": room.harm, "og-cut-off": not is_reached}
    captions = {
        "start": room.place == plan.entrance,
        "exit": room.place == plan.exit,
        "cut off": not is_reached,
        "bad air": room.harm,
        "dark": room.is_dark,
        "rest": room.healing,
    }
    caption = next((words for words, applies in captions.items() if applies), "")
    symbols: list[art.Sign] = [(room.symbol, room.name or "room", "")] if room.symbol else []
    symbols += [(preview.symbol(who), who.name or who.kind, "") for who in room.characters]
    symbols += [(preview.symbol(it), it.name or it.kind, _lock_of(it)) for it in room.items]
    floor = art.room([look for look, applies in looks.items() if applies], room.colour, caption)
    return floor + art.signs(symbols, 2)


def _lock_of(item: ItemPlan) -> str:
    return item.lock_colour if hasattr(item.item_class, "lock") else ""


def _walls(plan: Plan) -> list[str]:
    doors = {frozenset((door.first, door.second)): door for door in plan.doors}
    parts = []
    for place, way in product(plan.rooms, ("east", "south")):
        beyond: Place = neighbours(place)[way]
        if beyond in plan.rooms:
            door = doors.get(frozenset((place, beyond)))
            lock = door.lock_colour if door and door.lock else ""
            drawing = art.door(place, beyond, lock) if door else WALL
            title = "Wall up this door" if door else "Add a door"
            click = "{}:{},{}".format(way, *place)
            parts.append(art.at(art.between(place, beyond), drawing, title, click))
    return parts
