"""What the X-ray shows of a maze, which has too many classes and objects for one picture."""

from oop_games.core.reflection.origin import is_yours
from oop_games.maze import Hero, MazeGame, Party, Room
from oop_games.uml.objects import ObjectDiagram, object_diagram

# Questions that change nothing. Each move asks dozens, and they would bury what it does.
QUERIES = (
    *("is_over", "hero", "room", "enemies", "can_see", "visible_items", "condition", "foes"),
    *("current", "players", "items", "has_key_for", "fits", "power_of", "cross_off", "start_round"),
    *("beyond", "open_ways", "ways_for_monsters", "characters", "room_of", "explored", "entrance"),
    *("say", "total", "status", "belongs_to_level", "gives_light", "_call_reserves"),
    *("roam", "next_room"),  # of monsters in other rooms, who would each take two lifelines
    # Going down builds a whole level. The gallery has a small one.
    *("Plan", "RoomPlan", "ItemPlan", "CharacterPlan", "DoorPlan", "Walk", "Draft"),
    *("MazeBuilder", "__init__", "add", "hang"),
)
# Words, looks, and the references that lead to the rest of the level.
DETAILS = (
    *("description", "conversation", "symbol", "colour", "kind", "equipment", "value", "place"),
    *("doors", "came_from", "heroes", "yet_to_act", "rounds_fought", "roams", "max_life"),
    *("harm", "healing", "is_dark", "is_exit", "is_visited"),
)
ALWAYS = (MazeGame, Party, Hero, Room)


def skips(game: MazeGame) -> list[type | str]:
    """The calls that would bury the story of the next move."""
    # Going down hands the new level's merchants their stock, one item at a time.
    return [*QUERIES, *(["go_to"] if game.room.is_exit else [])]


def classes_now(cast: list[type], involved: list[type]) -> list[type]:
    """The main classes, those in the last move and the student's own, with their parents."""
    chosen = [*ALWAYS, *involved, *filter(is_yours, cast)]
    parents = [parent for cls in chosen for parent in cls.__mro__[1:] if parent in cast]
    return [*chosen, *parents]


def objects_now(game: MazeGame) -> ObjectDiagram:
    """The party, its room and the score."""
    return object_diagram(party=game.party, score=game.score, exclude=DETAILS, depth=3, limit=14)
