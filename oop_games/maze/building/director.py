"""The director knows the order in which a level is built, and nothing of how it looks."""

from oop_games.core import BrokenRule
from oop_games.core.guards import require_part
from oop_games.maze.building.builder import MazeBuilder
from oop_games.maze.building.plan import Plan
from oop_games.maze.building.solvability import obstacles
from oop_games.maze.world.rooms import Level


class Director:
    """Reads a plan out to a builder, step by step."""

    def __init__(self, builder: MazeBuilder) -> None:
        self.builder = builder

    def build(self, plan: Plan) -> Level:
        """Build a level, or say what would stop it from being finished."""
        if problems := obstacles(plan):
            raise BrokenRule(" ".join(["This maze cannot be played yet.", *problems]))
        self.builder.start_level(plan)
        for room in plan.rooms.values():
            self.builder.add_room(room)
        for door in plan.doors:
            self.builder.add_door(door)
        for place, room in plan.rooms.items():
            for item in room.items:
                if item.is_key:
                    self.builder.add_key(place, item)
                else:
                    self.builder.add_item(place, item)
            for character in room.characters:
                if character.is_monster:
                    self.builder.add_monster(place, character)
                else:
                    self.builder.add_person(place, character)
        level = self.builder.finish_level()
        require_part(level, "finished level", ["rooms"], [])
        return level
