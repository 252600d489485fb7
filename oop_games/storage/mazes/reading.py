"""From TOML to a plan. A mistake is reported with its place and the likely fix."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from oop_games.core import BrokenRule
from oop_games.files.toml import heading_lines, parse_toml, tidy
from oop_games.maze import CharacterPlan, HeroPlan, ItemPlan, Plan, RoomPlan
from oop_games.maze.building.kinds import plan_choices
from oop_games.maze.building.locations import builder_for
from oop_games.maze.building.mistakes import RANGES, Part, mistakes_in, suggest
from oop_games.maze.world.grid import GRID_SIZE, Place, is_on_grid, place_name
from oop_games.storage.documents import require_known_version
from oop_games.storage.errors import StorageError
from oop_games.storage.mazes import layout

Table = dict[str, Any]
P = TypeVar("P", bound=Part)


def plan_from_toml(text: str) -> Plan:
    """The plan that the text of a maze file describes."""
    return Reader(heading_lines(tidy(text))).plan(parse_toml(text, StorageError))


class Reader:
    """Walks through the tables in the order of the file, so that it knows the line of each."""

    def __init__(self, lines: dict[str, list[int]]) -> None:
        self._lines = lines
        self._choices = plan_choices()

    def plan(self, top: Table) -> Plan:
        """Read a whole file."""
        with self._inside(""):
            _require_version(_value("version", top.pop("version", None)))
            self._check_headings()
            plan = self._checked(Plan(**_values(top, layout.MAZE, "hero", "room", "door")))
            builder_for(plan.location)
            heroes, rooms, doors = (_tables(top, key) for key in ("hero", "room", "door"))
        for table in heroes:
            with self._inside("hero"):
                plan.hero = self._checked(HeroPlan(**_values(table, layout.HERO)))
        for table in rooms:
            with self._inside("room"):
                self._room(table, plan)
        for table in doors:
            with self._inside("door"):
                _require(table, "from", '"A1"')
                _require(table, "to", '"B1"')
                self._checked(plan.add_door(**_values(table, layout.DOOR)))
        with self._inside(""):
            for end, place in {"entrance": plan.entrance, "exit": plan.exit}.items():
                if place is not None and place not in plan.rooms:
                    raise BrokenRule(f"The {end} is {place_name(place)}. Add a [[room]] there.")
        return plan

    def _check_headings(self) -> None:
        for heading, (line, *repeats) in self._lines.items():
            parent = heading.rpartition(".")[0]
            if heading not in layout.HEADINGS:
                last = heading.rpartition(".")[2]
                meant = f"room.{layout.EXPECTED.get(last, last)}"
                fix = suggest(meant if meant in layout.HEADINGS else heading, layout.HEADINGS)
                raise StorageError(f"Line {line}: There is no table `{heading}`. {fix}")
            if parent and self._lines.get(parent, [line])[0] >= line:
                raise StorageError(f"Line {line}: A `{heading}` needs a [[{parent}]] above it.")
            if heading == "hero" and repeats:
                raise StorageError(f"Line {repeats[0]}: One [hero] serves every player. Keep one.")

    def _room(self, table: Table, plan: Plan) -> None:
        _require(table, "at", '"A1"')
        room = RoomPlan(**_values(table, layout.ROOM, "item", "character"))
        plan.add_room(room.place)
        room.items = self._items(table, "room.item")
        for inner in _tables(table, "character"):
            with self._inside("room.character"):
                _require(inner, "kind", '"brute"')
                character = CharacterPlan(**_values(inner, layout.CHARACTER, "item"))
                character.items = self._items(inner, "room.character.item")
                room.add(self._checked(character))
        plan.rooms[room.place] = self._checked(room)

    def _items(self, table: Table, heading: str) -> list[ItemPlan]:
        items = []
        for inner in _tables(table, "item"):
            with self._inside(heading):
                _require(inner, "kind", '"bowl"')
                item = ItemPlan(**_values(inner, layout.ITEM, "item"))
                if heading.endswith("item.item") and "item" in inner:
                    raise BrokenRule("What is in a chest cannot hold more. Put them side by side.")
                item.items = self._items(inner, f"{heading}.item")
                items.append(self._checked(item))
        return items

    def _checked(self, part: P) -> P:
        for mistake in mistakes_in(part, self._choices):
            raise BrokenRule(mistake)
        return part

    @contextmanager
    def _inside(self, heading: str) -> Iterator[None]:
        lines = self._lines.get(heading)
        line = f" on line {lines.pop(0)}" if lines else ""
        try:
            yield
        except BrokenRule as mistake:
            where = f"In the {heading.rpartition('.')[2]}{line}" if heading else "At the top"
            raise StorageError(f"{where}: {mistake}") from mistake


def _require_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BrokenRule(f"A maze file starts with the line `version = {layout.VERSION}`.")
    require_known_version(version, layout.VERSION)


def _require(table: Table, key: str, example: str) -> None:
    if key not in map(str.lower, table):
        raise BrokenRule(f"`{key}` is missing. Add a line such as {key} = {example}.")


def _tables(table: Table, key: str) -> list[Table]:
    found = table.get(key, [])
    found = found if isinstance(found, list) else [found]
    if not all(isinstance(inner, dict) for inner in found):
        raise BrokenRule(f"`{key}` must be a table, under a heading in square brackets.")
    return found


def _values(table: Table, keys: dict[str, str], *inner_tables: str) -> Table:
    """A table's values, by the attributes that they set."""
    values = {}
    for typed, value in table.items():
        key = layout.SPELLINGS.get(typed.lower(), typed.lower())
        if key in keys:
            if value != "" or key in ("kind", "at", "from", "to"):  # else "" leaves it unsaid
                values[keys[key]] = _value(key, value)
        elif typed not in inner_tables:
            fix = _instead_of(key, [*keys, *inner_tables])
            raise BrokenRule(f"`{typed}` has no meaning here. {fix}")
    return values


def _instead_of(key: str, known: list[str]) -> str:
    if key in layout.MAZE or key == "version":
        return "Move it to the top."
    expected = layout.EXPECTED.get(key)
    return suggest(expected if expected in known else key, known)


def _value(key: str, value: object) -> object:
    if key in layout.PLACES:
        return _place(key, value)
    if key in (*RANGES, "version") and re.fullmatch(r"\s*-?[0-9]{1,20}\s*", str(value)):
        return int(str(value))  # whether or not it was put in quotes
    if key in layout.FLAGS and isinstance(value, str):
        return {"true": True, "false": False}.get(value.strip().lower(), value)
    if key in layout.KEYWORDS and isinstance(value, str):
        word = " ".join(value.lower().replace("-", " ").replace("_", " ").split())
        return layout.SPELLINGS.get(word, word)
    return [value] if key == "conversation" and isinstance(value, str) else value


def _place(key: str, value: object) -> Place:
    found = re.fullmatch(r"\s*([a-z])\s*([0-9]{1,2})\s*", str(value).lower())
    place = (ord(found[1]) - ord("a"), int(found[2]) - 1) if found else (-1, -1)
    if not is_on_grid(place):
        last = place_name((GRID_SIZE - 1, GRID_SIZE - 1))
        raise BrokenRule(f'`{key}` must be a place from "A1" to "{last}", not {value!r:.40}.')
    return place
