"""What the players can see, in words."""

from typing import TYPE_CHECKING

from oop_games.maze.world.characters import Character
from oop_games.maze.world.grid import DOWN, STEPS
from oop_games.maze.world.rooms import Room

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame

DARKNESS = "It is too dark to see what lies here. You need a light."
LEGEND = "@ you   < entrance   > way down   $ merchant   ? unexplored   # locked door"


def room_view(game: "MazeGame") -> str:
    """The party's room: its description, who and what is in it, and its exits."""
    room = game.room
    lines = [f"== {room.name} ==", room.description if game.can_see() else DARKNESS]
    if room.characters:
        lines.append(f"Here: {', '.join(other.condition() for other in room.characters)}.")
    if game.visible_items():
        lines.append(f"You see: {', '.join(map(str, game.visible_items()))}.")
    exits = [f"{way} ({', '.join(notes)})" if notes else way for way, notes in exits_of(room)]
    lines.append(f"Exits: {', '.join(exits) or 'none'}.")
    lines += [f"Something stirs to the {way}." for way in room.ways_to_enemies()]
    return "\n".join(filter(None, lines))


def belongings_view(owner: Character) -> str:
    """What somebody carries, with the listed value of each thing."""
    lines = [f"{owner.condition()} has {owner.coins} coins and strength {owner.strength}."]
    for item in owner.items:
        worth = f", worth {item.value}" if item.value else ""
        lines.append(f"  {item}{worth}{', in use' if item in owner.equipment.values() else ''}")
    return "\n".join(lines)


def map_view(game: "MazeGame") -> str:
    """The rooms explored so far, with north at the top."""
    marks: dict[tuple[int, int], str] = {}
    for room in game.level.explored():
        x, y = room.place[0] * 2, room.place[1] * 2
        marks[x, y] = f"[{_mark(room, game)}]"
        for way, door in room.doors.items():
            across, down = STEPS[way]
            passage = "---" if across else " | "
            marks[x + across, y + down] = " # " if door.is_locked else passage
            marks.setdefault((x + 2 * across, y + 2 * down), " ? ")
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True))
    lines = ["".join(marks.get((x, y), "   ") for x in columns).rstrip() for y in rows]
    return "\n".join([*lines, LEGEND])


def exits_of(room: Room) -> list[tuple[str, list[str]]]:
    """Each way out of a room, with what the players know of it."""
    exits = []
    for way in filter(room.doors.__contains__, STEPS):
        door, beyond = room.doors[way], room.beyond(way)
        known = [beyond.name] if beyond.is_visited else []
        exits.append((way, [door.name, "locked"] if door.is_locked else known))
    return [*exits, (DOWN, ["finishes the level"])] if room.is_exit else exits


def _mark(room: Room, game: "MazeGame") -> str:
    if room is game.room:
        return "@"
    if room.is_exit:
        return ">"
    if room is game.level.entrance:
        return "<"
    return "$" if any(other.trades for other in room.characters) else " "
