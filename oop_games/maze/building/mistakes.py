"""Values that a plan cannot hold, each with the likely fix."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from oop_games.maze.building.kinds import plan_choices
from oop_games.maze.building.plan import (
    LEVELS,
    CharacterPlan,
    DoorPlan,
    HeroPlan,
    ItemPlan,
    Plan,
    RoomPlan,
)
from oop_games.maze.world.grid import place_name

Part = Plan | HeroPlan | RoomPlan | DoorPlan | ItemPlan | CharacterPlan

MAX_NUMBER = 9999
MAX_THINGS = 20  # in one room, chest or pair of pockets
COUNTS = ("value", "points", "power", "strength", "coins", "harm", "healing")
RANGES = dict.fromkeys(COUNTS, (0, MAX_NUMBER))
RANGES |= {"life": (1, MAX_NUMBER), "level": (1, LEVELS), "seed": (-(2**63), 2**63 - 1)}
LENGTHS = {"title": 80, "name": 60, "description": 1000, "symbol": 12, "lock": 30, "location": 60}
CONTROL_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
FLAGS = ("is_dark", "roams", "is_hostile")
KIND_LISTS = {ItemPlan: "item", CharacterPlan: "character", HeroPlan: "hero"}


def suggest(word: object, choices: list[str]) -> str:
    """The nearest choice if one is near, or else all of them."""
    near = get_close_matches(str(word), choices, n=1)
    return f'Did you mean "{near[0]}"?' if near else f"Choose from: {', '.join(choices)}."


def mistakes_in(part: Part, choices: dict[str, list[str]]) -> Iterator[str]:
    """What is wrong with the values of one part, leaving aside the parts inside it."""
    for name, value in vars(part).items():
        allowed = choices.get(KIND_LISTS[type(part)] if name == "kind" else name)
        if value is None or name == "hero":
            continue
        if allowed is not None and value not in allowed and not CONTROL_CODE.search(str(value)):
            yield f'There is no {name} "{value!s:.40}". {suggest(value, allowed)}'
        elif wanted := _wanted_instead(name, value):
            yield f"`{name.removeprefix('is_')}` must be {wanted}, not {value!r:.40}."
    if isinstance(part, ItemPlan) and part.items and part.kind != "chest":
        yield f"Only a chest can hold items, and this is a {part.kind}."
    if isinstance(part, ItemPlan) and any(inner.kind == "chest" for inner in part.items):
        yield "A chest cannot hold another chest. Put them side by side."


def mistakes(plan: Plan) -> list[str]:
    """What is wrong with the values anywhere in a plan."""
    choices = plan_choices()
    parts: list[tuple[str, Part]] = [("The maze", plan), ("The hero", plan.hero)]
    parts += [(f"The door of {place_name(door.first)}", door) for door in plan.doors]
    parts += [(f"Room {place_name(place)}", room) for place, room in plan.rooms.items()]
    found = []
    for where, part in parts:  # the list grows as parts turn out to hold others
        found += [f"{where}: {mistake}" for mistake in mistakes_in(part, choices)]
        inside = getattr(part, "items", []) + getattr(part, "characters", [])
        parts += [(f"{where}, {thing.kind}", thing) for thing in inside]
    return found


def _wanted_instead(name: str, value: object) -> str | None:
    lines = value if isinstance(value, list) else [value]
    if any(isinstance(line, str) and CONTROL_CODE.search(line) for line in lines):
        return "plain text"  # or a shared maze could give orders to a player's terminal
    if name in RANGES:
        low, high = RANGES[name]
        if type(value) is not int or not low <= value <= high:
            return f"a whole number from {low} to {high}"
    elif name in LENGTHS:
        if not isinstance(value, str) or not value.strip() or len(value) > LENGTHS[name]:
            return f"text in quotes, of 1 to {LENGTHS[name]} characters"
    elif name in FLAGS and not isinstance(value, bool):
        return "true or false"
    elif name == "colour" and not re.fullmatch(r"#([\da-f]{3}){1,2}|[a-z]+", str(value), re.I):
        return 'a colour such as "teal" or "#3a7f5c"'
    elif name == "conversation":
        if not isinstance(value, list) or not all(isinstance(line, str) for line in value):
            return 'a list of lines, such as ["Hello.", "Mind the step."]'
    elif name in ("items", "characters") and isinstance(value, list) and len(value) > MAX_THINGS:
        return f"at most {MAX_THINGS} things"
    return None
