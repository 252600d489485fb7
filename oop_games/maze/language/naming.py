"""Working out which thing a player means."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Protocol, TypeVar

from oop_games.core import IllegalAction

FILLERS = {"a", "an", "the", "my", "some", "that", "this", "please", "of"}
FILLERS |= {"it", "him", "her", "them"}


class Named(Protocol):
    """An item, a character or a door."""

    name: str


N = TypeVar("N", bound=Named)


class Unclear(IllegalAction):
    """The words fit no thing, or several. `options` are the names that would settle it."""

    def __init__(self, question: str, options: Sequence[str] = (), *, replacing: str = "") -> None:
        super().__init__(question)
        self.options = list(options)
        self.replacing = replacing


def words_of(text: str) -> list[str]:
    """The words that matter: in lower case, with no punctuation and no articles."""
    words = re.findall(r"[^\W_]+", re.sub("['\u2019]", "", text.casefold()))
    return [word for word in words if word not in FILLERS]


def split_at(phrase: str, *prepositions: str) -> tuple[str, str]:
    """Split "sword to ben" into "sword" and "ben"."""
    words = words_of(phrase)
    for index, word in enumerate(words):
        if word in prepositions:
            return " ".join(words[:index]), " ".join(words[index + 1 :])
    return " ".join(words), ""


def matching(phrase: str, things: Sequence[N]) -> list[N]:
    """The things that fit best: by whole name, else by whole words, else by their beginnings."""
    typed = words_of(phrase)
    exact = [thing for thing in things if words_of(thing.name) == typed]
    whole = [thing for thing in things if set(typed) <= set(_tags(thing))]
    begun = [
        thing
        for thing in things
        if all(any(tag.startswith(word) for tag in _tags(thing)) for word in typed)
    ]
    return exact or whole or begun


def resembling(phrase: str, things: Sequence[N]) -> list[N]:
    """The things whose name the words could be, with a slip of the finger."""
    typed = " ".join(words_of(phrase))
    return [t for t in things if get_close_matches(typed, [t.name.lower(), *_tags(t)], cutoff=0.75)]


def pick(phrase: str, things: Sequence[N], verb: str, nothing: str) -> N:
    """The one thing that the words fit. `nothing` is the answer when there is no choice at all."""
    if not things:
        raise Unclear(nothing)
    found, typed = matching(phrase, things), " ".join(words_of(phrase))
    names = list(dict.fromkeys(thing.name for thing in found or things))
    if found and len(names) == 1:
        return found[0]
    if found:
        raise Unclear(f"{verb} which: {either(names)}?", names, replacing=typed)
    near = [thing.name for thing in resembling(typed, things)]
    names = list(dict.fromkeys(near)) or names
    advice = f"Did you mean {either(names)}?" if near else f"You could choose {either(names)}."
    raise Unclear(f'There is no "{typed}" to {verb.lower()}. {advice}', names, replacing=typed)


def either(names: Sequence[str]) -> str:
    """List names as "a, b or c"."""
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _tags(thing: Named) -> list[str]:
    """The words of its name and its classes, so that "bowl" and "monster" work in any theme."""
    classes = " ".join(cls.__name__ for cls in type(thing).__mro__[:-1])
    return words_of(f"{thing.name} {classes.replace('Armour', 'Armour Armor')}")
