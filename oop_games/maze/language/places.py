"""The readers of where to go, what to unlock and what to look at."""

from typing import TYPE_CHECKING

from oop_games.maze.language.naming import Unclear, either, matching, pick, split_at, words_of
from oop_games.maze.language.readers import reread
from oop_games.maze.views import room_view
from oop_games.maze.world.grid import DOWN, STEPS

if TYPE_CHECKING:
    from oop_games.maze import Character, Flee, Go, Item, Look, MazeGame, Unlock, Verb

WAYS = {word: way for way in (*STEPS, DOWN) for word in (way, way[0])}
WAYS |= {"left": "west", "right": "east", "downstairs": DOWN, "stairs": DOWN, "descend": DOWN}


def direction(verb: "type[Go]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "go north", "go left" or "go back"."""
    known = WAYS | {"back": game.party.way_back()}
    ways = {way for way in map(known.get, words_of(phrase)) if way}
    if len(ways) == 1:
        return verb(ways.pop())
    exits = [*game.room.doors, *([DOWN] if game.room.is_exit else [])]
    raise Unclear(f"Go where: {either(exits)}?", exits, replacing=split_at(phrase)[0])


def way_to_flee(verb: "type[Flee]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "run" or "run west", which is only a way of going when there is no fight."""
    if phrase and not game.enemies:
        return reread("go", phrase, game)
    out = game.party.way_out()
    if out and any(WAYS.get(word, out) != out for word in phrase.split()):
        raise Unclear(f"You can only flee {out}.", [out], replacing=phrase)
    return verb()


def locked_thing(verb: "type[Unlock]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "open east" or "unlock the chest with the key"."""
    what = split_at(phrase, "with", "using")[0].replace("treasure", "chest")
    locked = verb.choices(game)
    for way in [WAYS[word] for word in what.split() if word in WAYS]:
        if game.room.doors.get(way) not in locked:
            raise Unclear(f"There is no locked door to the {way}.")
        return verb(game.room.doors[way])
    fitting = [thing for thing in matching(what, locked) if game.party.has_key_for(thing.lock)]
    return verb(pick(what, fitting or locked, "Unlock", "Nothing here is locked."))


def thing_in_sight(verb: "type[Look]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "look", "look at me" or "look at the bowl"."""
    if phrase in ("", "room", "here", *WAYS):
        return verb()
    if phrase in ("me", "myself"):
        return verb(game.hero)
    everybody = game.room.characters + game.party.members
    wares = [item for other in game.room.characters if other.trades for item in other.items]
    things: list[Item | Character] = [*everybody, *game.visible_items(), *game.party.items()]
    scenery = words_of(room_view(game))
    if not matching(phrase, things + wares) and set(phrase.split()) <= {*scenery, "door"}:
        return verb()  # the description is all that there is to say of it
    return verb(pick(phrase, things + wares, "Look at", ""))
