"""Everything that oop-games promises to keep, one line for each.

python tests/public_api.py      writes the listing, public_api.txt

It leaves out annotations, and whatever Python or a library adds to a class, so that it is the same
on every version of Python.
"""

import ast
import inspect
import re
import textwrap
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path

import click

from oop_games.cli import main
from oop_games.core.audience import Audience
from oop_games.core.history import History
from oop_games.monopoly.turn import Turn
from oop_games.simulation.lab import EXPERIMENTS

LISTING = Path(__file__).with_suffix(".txt")
PARTS = "core snakes monopoly maze course course.capstone course.projects designs review "
PARTS += "course.design_report simulation storage uml"
PACKAGES = ["oop_games", *(f"oop_games.{part}" for part in PARTS.split())]
# A game holds these. The rest of their members are for our own code.
HELD = {
    Audience: ["add", "remove"],
    History: ["enabled", "undo_allowed", "why_no_undo"],
    Turn: ["player", "roll", "rolls_left"],
}
# Only we make objects of these classes, so their constructors may change.
MADE_BY_US = {"Design", "Estimate", "ExactSnakes", "Fault", "Figure", "Outcome", "Plot"}
MADE_BY_US |= {"Evidence", "Finding", "Review"}
MADE_BY_US |= {"MazeResults", "MonopolyResults", "Results", "SnakesResults", "Verdict"}
MADE_BY_US |= {"Mismatch", "Program", "Project", "ProjectReport", "Run"}
# These have no underscore because other modules of ours use them, but they are not promised.
PLUMBING = {
    "AddOn": ["built_together", "open_actions"],
    "Bank": ["exchange"],
    "Bidding": ["drop_bidder", "take_bid"],
    "Bundle": ["check", "deliver", "interest", "raisable"],
    "Capturing": ["take_deed"],
    "Cheat": ["is_timely"],
    "ClassDiagram": ["model"],
    "Deck": ["lent", "shuffle_in", "take_back"],
    "Evidence": ["excerpts"],
    "FacingRent": ["bill", "start_siege"],
    "Fault": ["failure", "hung", "turns_played"],
    "Fighter": ["hit", "suffer"],
    "Fighting": ["use_tactic"],
    "Finding": ["better_design", "owner"],
    "GiveCard": ["available"],
    "Group": ["add", "note_owners"],
    "HandCard": ["played_by"],
    "HouseMove": ["level"],
    "InDebt": ["pay_up", "wind_up"],
    "MazeGame": ["count_turn", "known_verbs", "level_began", "own_verbs", "run"],
    "Monopoly": [
        *("agenda", "bot_random", "count_landing", "discard", "finish_landing"),
        *("fix_next_throw", "leave_unsold", "next_throw", "own_add_ons"),
    ],
    "Offer": ["carry_out", "check", "put"],
    "PlannerBot": ["negotiate", "proposed"],
    "Player": ["leave_game", "pass_card", "place_on"],
    "Property": [
        *("add_turrets", "lift_mortgage", "return_to_bank", "sell_buildings"),
        *("sell_turrets", "set_buildings", "take_mortgage"),
    ],
    "Project": ["public_files", "student_files"],
    "ProjectReport": ["marks_html"],
    "SequenceDiagram": ["steps"],
    "Tactic": ["is_guard"],
    "TurnState": ["kinds_of_move", "owed_by"],
}
PLUMBING |= {  # the maze
    "Achievement": ["speed_bonus"],
    "Character": [
        *("become_harmless", "gain_opening", "in_detail", "put_in"),
        *("shows_heavy_blow", "stow"),
    ],
    "CharacterPlan": ["make_behaviour", "put_in"],
    "Choices": ["given"],
    "Hero": ["set_up_from"],
    "HeroPlan": ["make_talent"],
    "Item": [
        *("claim_points", "in_detail", "is_upgrade_for", "issue_to", "opens_locks"),
        *("opens_with_key", "put_in", "set_up_from"),
    ],
    "ItemPlan": ["is_key", "item_class", "put_in"],
    "Level": ["add_room"],
    "Lockable": ["lock_colour"],
    "NonPlayer": ["set_up_from"],
    "Party": ["can_see_in", "check_place_for", "move_to", "way_back", "way_out"],
    "Room": ["add_character", "add_item", "fit_door", "set_up_from", "ways_to_enemies"],
    "Verb": ["reader"],
}
PROTOCOLS = {"__bool__", "__call__", "__contains__", "__enter__", "__exit__", "__format__"}
PROTOCOLS |= {"__getitem__", "__iter__", "__len__"}


def promises(*, inherited=False):
    """Each name, with what is promised of it. The listing does not repeat what is `inherited`."""
    exports = dict(exported())
    homes = {}
    for name, thing in exports.items():
        homes.setdefault(id(thing), name)
    returned = {cls for thing in exports.values() for cls in returned_by(thing)}
    for cls in sorted(returned, key=lambda cls: cls.__name__):
        if id(cls) not in homes:
            name = homes[id(cls)] = f"<{cls.__name__}>"
            exports[name] = cls
    found = {}
    for name, thing in exports.items():
        if homes[id(thing)] != name:
            found[name] = f"is {homes[id(thing)]}"
        elif inspect.isclass(thing):
            found |= class_promises(name, thing, homes, inherited)
        elif inspect.isfunction(thing):
            found[name] = parameters(thing)
        else:
            found[name] = type(thing).__name__
    for cls, names in HELD.items():
        found |= {f"<{cls.__name__}>.{name}": members(cls)[name] for name in names}
    for game, experiment in EXPERIMENTS.items():
        found[f'oop_games.simulate("{game}")'] = parameters(experiment.__init__, skip=2)
    return found | dict(command_promises("oop-games", main))


def exported():
    for package in PACKAGES:
        module = import_module(package)
        for name in module.__all__:
            thing = getattr(module, name)
            yield f"{package}.{name}", thing
            if inspect.ismodule(thing) and not callable(thing):  # a game's events
                for event, cls in inspect.getmembers(thing, inspect.isclass):
                    if cls.__module__ == thing.__name__:
                        yield f"{package}.{name}.{event}", cls


def is_ours(cls):
    return inspect.isclass(cls) and cls.__module__.startswith("oop_games")


def returned_by(thing):
    """Our classes that a function, or a method of a class, says that it returns."""
    if inspect.isclass(thing):
        parts = [getattr(thing, name, None) for name in members(thing)]
        return [cls for part in parts if inspect.isfunction(part) for cls in returned_by(part)]
    if not inspect.isfunction(thing):
        return []
    function = inspect.unwrap(thing)
    returns = definition(function).returns
    names = re.findall(r"\w+", ast.unparse(returns)) if returns else []
    return [cls for cls in map(function.__globals__.get, names) if is_ours(cls)]


def class_promises(name, cls, homes, inherited):
    parents = [parent for parent in cls.__mro__[1:] if id(parent) in homes]
    if not inherited:
        parents = [p for p in parents if not any(p in other.__mro__[1:] for other in parents)]
    said = {} if inherited else {k: v for parent in parents for k, v in members(parent).items()}
    is_made_by_us = name.startswith("<") or cls.__name__ in MADE_BY_US
    found = {name: "class" if is_made_by_us else constructor(cls)}
    found |= {f"{name} is a kind of {parent.__name__}": "" for parent in parents}
    return found | {f"{name}.{k}": v for k, v in sorted(members(cls).items()) if said.get(k) != v}


def constructor(cls):
    if issubclass(cls, Enum):
        return "enum"
    for parent in filter(is_ours, cls.__mro__):
        for method in ("__init__", "__new__"):
            if method in vars(parent):
                return parameters(getattr(parent, method), skip=1)
    return "class" if issubclass(cls, BaseException) else "()"


@cache
def members(cls):
    """The public methods and attributes that our source gives a class and its objects."""
    found = {}
    plumbing = {name for parent in cls.__mro__ for name in PLUMBING.get(parent.__name__, ())}
    for parent in filter(is_ours, reversed(cls.__mro__)):
        for name in names_in(definition(parent)):
            is_private = name.startswith("_") or name in plumbing
            if not is_private or name in PROTOCOLS:
                found[name] = member(cls, name)
    return found


def member(cls, name):
    value = inspect.getattr_static(cls, name, None)
    if issubclass(cls, Enum) and name in cls.__members__:
        return f"= {cls[name].value!r}"
    function = getattr(value, "__func__", value)
    abstract = " abstract" if getattr(value, "__isabstractmethod__", False) else ""
    if inspect.isfunction(function):
        on_class = " on the class" if function is not value else ""
        skip = 0 if isinstance(value, staticmethod) else 1
        return parameters(function, skip) + on_class + abstract
    return ("read-only" if isinstance(value, property) and not value.fset else "") + abstract


@cache
def definition(thing):
    return ast.parse(textwrap.dedent(inspect.getsource(thing))).body[0]


def names_in(class_node):
    for statement in class_node.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement.name
        for node in ast.walk(statement):
            if not isinstance(getattr(node, "ctx", None), ast.Store):
                continue
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self":
                yield node.attr
            elif isinstance(node, ast.Name) and not isinstance(statement, ast.FunctionDef):
                yield node.id


def parameters(function, skip=0):
    bare = [
        each.replace(annotation=each.empty, default=shown(each.default))
        for each in list(inspect.signature(function).parameters.values())[skip:]
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def shown(default):
    is_plain = type(default) in (bool, int, float, str, type(None)) or default in ((),)
    return default if is_plain or default is inspect.Parameter.empty else ...


def command_promises(name, command):
    yield name, ""
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        is_flag = getattr(each, "is_flag", False)
        facts = [
            "flag" if is_flag else "values" if each.nargs != 1 or each.multiple else "value",
            *["required"] * each.required,
            *[f"default {each.default}"] * (type(each.default) in (int, float, str)),
        ]
        place = [f"argument {arguments.index(each) + 1}"] if each in arguments else []
        for spelling in place or each.opts + each.secondary_opts:
            yield f"{name} {spelling}", ", ".join(facts)
            for choice in getattr(each.type, "choices", ()):
                yield f"{name} {spelling}={choice}", ""
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in sorted(command.list_commands(context)):
            yield from command_promises(f"{name} {word}", command.get_command(context, word))


def broken_promises():
    """What has been broken since the listing was written. A member may move up to a parent."""
    listed = read_listing()
    moved_up = {name: now for name, now in promises(inherited=True).items() if name in listed}
    return breaks(listed, moved_up | promises())


def breaks(old, new):
    """The differences that could stop a program which works today."""
    found = [f"gone:    {line(name, old[name])}" for name in old if name not in new]
    for name, promise in new.items():
        owner = name.rpartition(" -" if " -" in name else " argument" if " " in name else ".")[0]
        if name in old and not only_grows(old[name], promise):
            found.append(f"changed: {line(name, old[name])}  ->  {promise}")
        elif name not in old and owner in old and re.search(r"(abstract|required)$", promise):
            found.append(f"now a must: {line(name, promise)}")
    return found


def only_grows(old, new):
    """Is it the same promise, perhaps with further keyword-only parameters that are optional?"""
    was, now = (re.fullmatch(r"(\(.*\))(.*)", promise) for promise in (old, new))
    if not (was and now) or was[2] != now[2]:
        return old == new or (old == "class" and bool(now))  # users may now make one
    (fixed, named), (fixed_now, named_now) = split(was[1]), split(now[1])
    are_optional = all("=" in each for each in named_now - named)
    return fixed == fixed_now and named <= named_now and are_optional


def split(signature):
    """The parameters whose order matters, and the keyword-only ones."""
    arguments = ast.parse(f"def f{signature}: pass").body[0].args
    pairs = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
    named = {each.arg + (f"={ast.unparse(default)}" if default else "") for each, default in pairs}
    arguments.kwonlyargs, arguments.kw_defaults = [], []
    return ast.unparse(arguments), named


def line(name, promise):
    return f"{name}  {promise}".rstrip()


def read_listing():
    lines = LISTING.read_text(encoding="utf-8").splitlines()
    return dict(text.partition("  ")[::2] for text in lines if not text.startswith("#"))


if __name__ == "__main__":
    # The listing only grows: a promise that has been widened is listed again, and the last counts.
    listed = read_listing()
    added = [line(name, now) for name, now in promises().items() if listed.get(name) != now]
    if broken := broken_promises():
        raise SystemExit("\n".join(broken))
    with LISTING.open("a", encoding="utf-8", newline="\n") as listing:
        listing.writelines(f"{each}\n" for each in added)
    print(f"Wrote {LISTING}")
