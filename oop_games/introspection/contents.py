"""Reading and refilling a collection without calling any method that a student has overridden."""

import _random
from collections import deque
from random import Random
from typing import Any

from oop_games.introspection.attributes import own_dict
from oop_games.introspection.origin import is_library

MUTABLE = (dict, list, set, deque, bytearray)
IMMUTABLE = (tuple, frozenset)


def library_base(cls: type) -> Any:
    """The library's collection that a class is or is built on, such as `list`, or else `object`."""
    kinds = (*MUTABLE, *IMMUTABLE, Random, object)
    kind = next(kind for kind in kinds if issubclass(cls, kind))
    return next(base for base in cls.__mro__ if issubclass(base, kind) and is_library(base))


def contents(collection: Any) -> Any:
    """A copy of what a collection holds, as a plain dict, set or tuple."""
    cls = type(collection)
    if cls is list or cls is tuple:
        return tuple(collection)
    if issubclass(cls, set | frozenset):
        return set(collection)
    if not issubclass(cls, dict):
        return tuple(library_base(cls).__iter__(collection))
    if cls.__iter__ is dict.__iter__:
        return dict.copy(collection)  # unlike the line below, this asks no key for its hash
    return dict(library_base(cls).items(collection))


def refill(collection: Any, held: Any) -> None:
    """Make a collection hold what `contents` once returned."""
    cls = type(collection)
    base: Any = cls if cls in MUTABLE else library_base(cls)
    base.clear(collection)
    if not issubclass(base, dict):
        (base.update if issubclass(base, set) else base.extend)(collection, held)
    elif base.__setitem__ is dict.__setitem__:
        dict.update(collection, held)
    else:  # an OrderedDict keeps its order beside the dictionary
        for key, value in held.items():
            base.__setitem__(collection, key, value)


def random_state(generator: Random) -> tuple[Any, object]:
    """How far a generator has got: its words, and the spare number that `gauss` keeps."""
    return _random.Random.getstate(generator), own_dict(generator).get("gauss_next")


def set_random_state(generator: Random, words: Any, spare: object) -> None:
    """Put a generator back to what `random_state` returned."""
    _random.Random.setstate(generator, words)
    own_dict(generator)["gauss_next"] = spare
