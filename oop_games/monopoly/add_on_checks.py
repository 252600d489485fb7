"""Checks on the add-ons that you hand to a game, so that a slip gets a helpful message."""

from collections.abc import Iterable
from difflib import get_close_matches
from inspect import getmembers, isfunction

from oop_games.core import BrokenRule
from oop_games.core.guards import require_part
from oop_games.introspection.annotations import signature_of
from oop_games.monopoly.add_on import AddOn

HOOKS = [name for name in vars(AddOn) if not name.startswith("_")]


def checked(add_ons: Iterable[AddOn]) -> tuple[AddOn, ...]:
    """The same add-ons, unless the game could not use one of them."""
    if isinstance(add_ons, str) or not isinstance(add_ons, Iterable):
        raise BrokenRule("Give your add-ons as a list, as in add_ons=[Jackpot()].")
    listed = tuple(add_ons)
    for add_on in listed:
        if not isinstance(add_on, AddOn | type):
            raise BrokenRule(f"{type(add_on).__name__} must have the parent AddOn to be an add-on.")
        require_part(add_on, "house rule", [], HOOKS)
        _require_spelling(type(add_on))
        for hook in HOOKS:
            _require_parameters(add_on, hook)
    return listed


def _require_spelling(kind: type[AddOn]) -> None:
    """The game would never call a misspelt hook, and the rule would silently do nothing."""
    unused = [hook for hook in HOOKS if getattr(kind, hook) is getattr(AddOn, hook)]
    methods = dict(getmembers(kind, isfunction))
    called = {name for method in methods.values() for name in method.__code__.co_names}
    for name in sorted(methods.keys() - called - set(HOOKS)):
        likeness = 0.5 if name.startswith(("after_", "on_")) else 0.8
        for hook in get_close_matches(name, unused, n=1, cutoff=likeness):
            raise BrokenRule(f"{kind.__name__}.{name} is not a hook. Did you mean {hook}?")
    if unused == HOOKS:
        raise BrokenRule(f"{kind.__name__} overrides no hook. Choose from {', '.join(HOOKS)}.")


def _require_parameters(add_on: AddOn, hook: str) -> None:
    """The game passes them in order, so our names in another order would get the wrong values."""
    names = list(signature_of(getattr(AddOn, hook)).parameters)
    try:
        given = signature_of(getattr(add_on, hook)).bind(*names[1:]).arguments
        fits = all(name == value for name, value in given.items() if name in names[1:])
    except (TypeError, ValueError):
        fits = False
    if not fits:
        heading = f"def {hook}({', '.join(names)}):"
        raise BrokenRule(f"{type(add_on).__name__}.{hook} must begin `{heading}`.")
