"""From a plan to TOML."""

from collections.abc import Iterator

import tomli_w

from oop_games.maze import ItemPlan, Plan
from oop_games.maze.building.mistakes import mistakes
from oop_games.maze.world.grid import place_name
from oop_games.storage.errors import StorageError
from oop_games.storage.mazes import layout

HEADING = "# A maze for oop-games. A1 is the north-west corner, and B1 is east of it.\n"


def plan_to_toml(plan: Plan) -> str:
    """The text of a maze file. What the plan leaves to the builder is left out."""
    if found := mistakes(plan):
        raise StorageError(found[0])
    tables = [_table(f"{HEADING}version = {layout.VERSION}", plan, layout.MAZE)]
    tables.append(_table("[hero]", plan.hero, layout.HERO))
    for room in plan.rooms.values():
        tables.append(_table("[[room]]", room, layout.ROOM))
        tables += _items("room.item", room.items)
        for character in room.characters:
            tables.append(_table("[[room.character]]", character, layout.CHARACTER))
            tables += _items("room.character.item", character.items)
    tables += [_table("[[door]]", door, layout.DOOR) for door in plan.doors]
    return "\n".join(tables)


def _items(heading: str, items: list[ItemPlan]) -> Iterator[str]:
    for item in items:
        yield _table(f"[[{heading}]]", item, layout.ITEM)
        yield from _items(f"{heading}.item", item.items)


def _table(heading: str, part: object, keys: dict[str, str]) -> str:
    values = {
        key: place_name(value) if key in layout.PLACES else value
        for key, name in keys.items()
        if (value := getattr(part, name)) != getattr(type(part), name, None) or key == "kind"
    }
    return f"{heading}\n{tomli_w.dumps(values)}"
