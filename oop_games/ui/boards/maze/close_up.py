"""What the X-ray shows of a maze, which has too many classes and objects for one picture."""

from oop_games.maze import MazeGame
from oop_games.ui.boards.close_up import CloseUp
from oop_games.uml.objects import ObjectDiagram, object_diagram

# Questions that change nothing. Each move asks dozens, and they would bury what it does.
QUERIES = (
    *("is_over", "can_see", "visible_items", "condition", "foes", "items", "has_key_for", "fits"),
    *("power_of", "cross_off", "start_round", "beyond", "open_ways", "ways_for_monsters", "say"),
    *("characters", "room_of", "explored", "ways_to_enemies", "check_place_for", "_call_reserves"),
    *("status", "can_see_in", "way_back", "way_out", "known_verbs", "own_verbs", "speed_bonus"),
    # Steps of bookkeeping, each one line long.
    *("count_turn", "stop_blocking", "claim_points", "stow"),
    *("roam", "next_room"),  # of monsters in other rooms, who would each take two lifelines
    # Going down builds a whole level. The gallery has a small one.
    *("Plan", "RoomPlan", "ItemPlan", "CharacterPlan", "DoorPlan", "Walk", "Draft"),
    *("MazeBuilder", "__init__", "add", "hang", "add_room", "fit_door", "set_up_from"),
    *("put_in", "add_item", "add_character", "_take_stats", "ItemKind", "become_harmless"),
)
# Words, looks, and the references that lead to the rest of the level.
DETAILS = (
    *("description", "conversation", "symbol", "colour", "kind", "equipment", "value", "place"),
    *("doors", "came_from", "heroes", "yet_to_act", "rounds_fought", "roams", "max_life"),
    *("harm", "healing", "is_dark", "is_exit", "is_visited"),
)
MAX_BOXES = 14


class MazeCloseUp(CloseUp):
    """The party, its room and the score."""

    game: MazeGame

    def skips(self) -> list[type | str]:
        # Going down hands the new level's merchants their stock, one item at a time.
        return [*QUERIES, *(["go_to", "add_coins"] if self.game.room.is_exit else [])]

    def objects(self, *extra: object) -> ObjectDiagram:
        party, score = self.game.party, self.game.score
        return object_diagram(
            *extra, party=party, score=score, exclude=DETAILS, depth=3, limit=MAX_BOXES
        )
