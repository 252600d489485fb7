"""Checks one claimed level: alone, with Undo and saves, with the other rules, and among bots."""

import re
import sys
from difflib import get_close_matches

from monopoly_scenarios import LEVELS, SCENARIOS
from monopoly_table import Table, play_among_bots

from oop_games.course import Mistake, expect
from oop_games.course.projects import NotAttempted
from oop_games.monopoly import AddOn

# For each rule, its highest level that has passed. The parts are checked in the brief's order.
passed = {}


def level(program):
    name = program.part.replace("_", " ")
    rule = name.split()[0]
    try:
        claims, misspelt = read_claims(program.load("house_rules"))
        if name not in claims:
            expect(name not in misspelt, misspelt.get(name, ""))
            raise NotAttempted("Not claimed.")
        expect_base_game_intact()
        check_alone(name, claims[name])
        others = {each: claims[each] for other, each in passed.items() if other != rule}
        if others:
            check_together(others | {name: claims[name]})
        expect_base_game_intact()
    finally:
        restore_base_game()
    passed[rule] = name
    return misspelt.get(name)


def read_claims(module):
    """The student's classes by level, and what to say of each slip under its nearest level."""
    listed = getattr(module, "CLAIMED", None)
    expect(
        isinstance(listed, dict),
        'house_rules.py needs a dictionary of your levels, such as `CLAIMED = {"echo 1": Echo}`.',
    )
    claims, misspelt = {}, {}
    for key, kind in listed.items():
        name = " ".join(re.findall(r"[a-z]+|\d+", str(key).lower().replace("level", "")))
        if name in LEVELS:
            claims[name] = kind
        else:
            near = get_close_matches(name, LEVELS, n=1, cutoff=0)[0]
            misspelt[near] = f"`CLAIMED` lists {key!r}, which is no level. The nearest is {near!r}."
    return claims, misspelt


def check_alone(name, kind):
    expect(
        not isinstance(kind, AddOn),
        f"`CLAIMED` has an object for {name!r}. Each game needs a new one, so give the class "
        f"itself, `{type(kind).__name__}`, with no brackets.",
    )
    expect(callable(kind), f"`CLAIMED` should have a class for {name!r}, but it has {kind!r}.")
    scenarios = [each for each in SCENARIOS if name in each.levels and not each.needs]
    # Undo and saves are slow, so they are tried on the one that most belongs to this level.
    hardest = min((each for each in scenarios if each.has_pause), key=lambda each: len(each.levels))
    shared_before = shared_values(kind)
    try:
        for scenario in scenarios:
            Table([kind]).run(scenario, "With this level alone:")
        heading = "This works, but not when each move is undone and then made again:"
        Table([kind], undoing=True).run(hardest, heading)
        heading = "This works, but not when the game is saved and loaded on the way:"
        Table([kind], saving=True).run(hardest, heading)
    except Mistake as mistake:
        changed = [n for n, value in shared_values(kind).items() if shared_before.get(n) != value]
        if not changed:
            raise
        raise Mistake(
            f"{mistake}\n`{changed[0]}` changed during these games. It is not an attribute of your "
            "add-on's object, so every game shares it, and Undo and saves do not cover it."
        ) from None
    play_among_bots([kind])


def check_together(claims):
    """Play the scenarios of all these levels with all of them. The last is the newcomer."""
    earlier = list(claims)[:-1]
    rules = {name.split()[0] for name in claims}
    heading = f"This level works alone, but not together with {', '.join(earlier)}:"
    for scenario in SCENARIOS:
        if scenario.levels & claims.keys() and scenario.needs <= rules:
            Table(claims.values()).run(scenario, heading)
    play_among_bots(claims.values(), rounds=3)


def shared_values(kind):
    """What the add-on's classes and their modules hold, as text by name."""
    classes = [cls for cls in getattr(kind, "__mro__", ()) if cls not in AddOn.__mro__]
    owners = classes + [sys.modules[c.__module__] for c in classes if c.__module__ in sys.modules]
    return {
        f"{owner.__name__}.{name}": repr(value)
        for owner in owners
        for name, value in vars(owner).items()
        if isinstance(value, dict | list | set | int) and not name.startswith("__")
    }


def base_game():
    """A copy of what each module and class of the game holds."""
    packages = ("oop_games.monopoly", "oop_games.core")
    modules = [module for name, module in sys.modules.items() if name.startswith(packages)]
    classes = [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__
    ]
    return {owner: dict(vars(owner)) for owner in modules + classes}


ORIGINAL = base_game()


def patches():
    """Each name of the game that has been replaced or deleted, or added to a class."""
    missing = object()
    return [
        (owner, name)
        for owner, then in ORIGINAL.items()
        for name in (then | vars(owner) if isinstance(owner, type) else then)
        if vars(owner).get(name, missing) is not then.get(name, missing)
        and (name in then or not name.startswith("__") or callable(vars(owner)[name]))
    ]


def expect_base_game_intact():
    for owner, name in patches():
        raise Mistake(
            f"Your code changes `{owner.__name__}.{name}`, which is part of the base game. That "
            "alters every game, even one without your rule. An add-on joins in through its hooks."
        )


def restore_base_game():
    """So that one level's patch does not cost the others their marks."""
    for owner, name in patches():
        if name in ORIGINAL[owner]:
            setattr(owner, name, ORIGINAL[owner][name])
        else:
            delattr(owner, name)
