"""Finding a builder by the name of its location."""

from oop_games.core import BrokenRule
from oop_games.maze.building.builder import MazeBuilder
from oop_games.maze.building.dungeon import DungeonBuilder
from oop_games.maze.building.kinds import named_subclasses
from oop_games.maze.building.mistakes import suggest
from oop_games.maze.building.space_station import SpaceStationBuilder


def locations() -> dict[str, type[MazeBuilder]]:
    """Every builder by its location: our two, and then any that you have defined."""
    ours = {"dungeon": DungeonBuilder, "space station": SpaceStationBuilder}
    yours = named_subclasses(MazeBuilder, only_yours=True)
    return ours | {name.removesuffix(" builder"): builder for name, builder in yours.items()}


def builder_for(location: str) -> MazeBuilder:
    """A new builder for a location, such as "dungeon" or "space-station"."""
    known = locations()
    name = " ".join(location.lower().replace("-", " ").replace("_", " ").split())
    if name not in known:
        raise BrokenRule(f'There is no location "{location}". {suggest(name, list(known))}')
    return known[name]()
