"""Matching a loaded game's objects with a live game's, so that variables stay joined to it.

An object is used again if it has the same class and the same place: the same attribute, the same
key, or the same `name` in a list. The others, and frozen dataclasses, are made anew.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from typing import Any

from oop_games.core import Game
from oop_games.core.history import NOT_STATE
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.contents import contents
from oop_games.introspection.snapshot import UNCHANGING


def counterparts(loaded: Game, parts: Iterable[object], live: Game) -> dict[int, object]:
    """For the id of each part of a loaded game, the live object of its class in the same place."""
    members = {id(item) for part in parts for item in _members(part).values()}
    found: dict[int, object] = {}
    taken = {id(getattr(live, name)) for name in NOT_STATE}
    # A player's place is in the list of players, and not in `current`, which moves from one to
    # the next. So the attributes that point at a member of a collection are followed last.
    first, last = deque[Any]([(loaded, live)]), deque[Any]()
    while first or last:
        new, old = (first or last).popleft()
        if id(new) in found or id(old) in taken or not (old is live or _can_become(old, new)):
            continue
        found[id(new)] = old
        taken.add(id(old))
        held = attribute_values(old) | _members(old)
        for place, part in (attribute_values(new) | _members(new)).items():
            is_pointer = isinstance(place, str) and id(part) in members
            (last if is_pointer else first).append((part, held.get(place)))
    return found


def _can_become(old: Any, new: Any) -> bool:
    if type(old) is not type(new) or type(old) in UNCHANGING:
        return False
    if isinstance(old, deque | defaultdict):
        setting = "maxlen" if isinstance(old, deque) else "default_factory"
        return bool(getattr(old, setting) == getattr(new, setting))
    # A frozen object, such as a preset of rules, may be shared with other games.
    return not getattr(getattr(type(old), "__dataclass_params__", None), "frozen", False)


def _members(thing: object) -> dict[Any, object]:
    """What a collection holds, by place. Items go by class and name, since their order varies."""
    if isinstance(thing, dict):
        return {(key,): value for key, value in contents(thing).items()}
    members: dict[Any, object] = {}
    seen: Counter[object] = Counter()
    for item in contents(thing) if isinstance(thing, list | tuple | deque) else ():
        alike = (type(item), str(attribute_values(item).get("name")))
        seen[alike] += 1
        members[alike, seen[alike]] = item
    return members
