"""The map, which shows only what the party has seen or heard."""

from html import escape

from oop_games.maze import Character, Item, MazeGame, Room
from oop_games.maze.world.grid import Place
from oop_games.ui.boards.maze import art
from oop_games.ui.boards.trail import gliding


def map_html(game: MazeGame, came_from: Place) -> str:
    """The explored rooms, a question mark behind each unused door, and the party."""
    explored = game.level.explored()
    known = {room.place: room for room in explored}
    known |= {room.beyond(way).place: room.beyond(way) for room in explored for way in room.doors}
    ways = {game.room.beyond(way).place: f"way:{way}" for way in game.room.doors}
    ways |= {game.room.place: "way:down"} if game.room.is_exit else {}
    parts = [
        art.at(place, _room(room, game), _title(room), ways.get(place, ""))
        for place, room in known.items()
    ]
    for door in dict.fromkeys(door for room in explored for door in room.doors.values()):
        first, second = (room.place for room in door.rooms)
        drawing = art.door(first, second, door.lock if door.is_locked else "")
        title = f"{door.name}, locked" if door.is_locked else door.name
        way = next((w for w, other in game.room.doors.items() if other is door), "")
        parts.append(art.at(art.between(first, second), drawing, title, way and f"way:{way}"))
    columns, rows = zip(*known, strict=True)
    corners = [(min(columns), min(rows)), (max(columns), max(rows))]
    words = f"Map. You are in the {game.room.name}. Rooms explored: {len(explored)}."
    sheet = art.sheet([*parts, _token(game, came_from)], corners, game.room.place, words)
    title = f"Level {game.level.number} · {escape(game.level.title)}"
    return f'<figure class="og-map"><figcaption>{title}</figcaption>{sheet}</figure>'


def _title(room: Room) -> str:
    return room.name if room.is_visited else "Unexplored"


def _room(room: Room, game: MazeGame) -> str:
    stirs = room in map(game.room.beyond, game.room.ways_to_enemies())
    alarm = '<g class="og-alarm"><circle cx="31" cy="-31" r="13"/><text x="31" y="-23">!</text></g>'
    alarm = alarm if stirs else ""
    if not room.is_visited:
        fog = '<rect class="og-fog" x="-34" y="-34" width="68" height="68" rx="8"/>'
        return f'{fog}<text class="og-query" y="11">?</text>{alarm}'
    is_here = room is game.room
    is_lit = game.party.can_see_in(room)
    looks = {"og-party-room": is_here, "og-unlit": not is_lit, "og-foul": room.harm > 0}
    captions = {
        "down": room.is_exit,
        "start": room is game.level.entrance,
        "bad air": room.harm > 0,
        "dark": not is_lit,
    }
    caption = next((words for words, applies in captions.items() if applies and not is_here), "")
    # Monsters move about, so the map does not claim to know where they are.
    things: list[Room | Character | Item] = [room]
    things += [other for other in room.characters if is_here or not other.is_hostile]
    things += room.items if is_lit else []
    symbols = [(str(t.symbol), t.name, getattr(t, "lock", "")) for t in things if t.symbol]
    floor = art.room([look for look, applies in looks.items() if applies], room.colour, caption)
    return floor + art.signs(symbols, -9 if is_here else 2 if caption else 9) + alarm


def _token(game: MazeGame, came_from: Place) -> str:
    route = [(x * art.CELL, y * art.CELL) for x, y in dict.fromkeys([came_from, game.room.place])]
    return (
        f'<g class="og-party-token" {gliding(route)}>'
        f'<circle cy="20" r="19"{art.tint(game.hero.colour)}/>'
        f"{art.signs([(str(game.hero.symbol), game.hero.name, '')], 29)}</g>"
    )
