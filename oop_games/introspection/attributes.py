"""Reading what an object holds without running any of its code."""

from contextlib import suppress
from types import MemberDescriptorType


def attribute_values(thing: object) -> dict[str, object]:
    """An object's own attributes, from its `__dict__` and its `__slots__`."""
    return slot_values(thing) | dict(own_dict(thing))


def own_dict(thing: object) -> dict[str, object]:
    """An object's `__dict__` itself, or an empty one if it has none."""
    try:
        found: dict[str, object] = object.__getattribute__(thing, "__dict__")
    except AttributeError:
        return {}
    return found


def slot_values(thing: object) -> dict[str, object]:
    """The `__slots__` of an object that have been given a value."""
    values = {}
    for name, slot in slots_of(type(thing)):
        with suppress(AttributeError):
            values[name] = slot.__get__(thing)
    return values


def reset_slots(thing: object, values: dict[str, object]) -> None:
    """Give an object's `__slots__` these values, and empty the others."""
    for name, slot in slots_of(type(thing)):
        if name in values:
            slot.__set__(thing, values[name])
        else:
            with suppress(AttributeError):
                slot.__delete__(thing)


def slots_of(cls: type) -> list[tuple[str, MemberDescriptorType]]:
    """The slots that a class gives its objects, by name."""
    return [
        (name, slot)
        for parent in cls.__mro__
        if vars(parent).get("__slots__", ()) != ()
        for name, slot in vars(parent).items()
        if isinstance(slot, MemberDescriptorType)
    ]


def class_data(cls: type) -> dict[str, object]:
    """The plain values that a class keeps for all of its objects to share."""
    return {
        name: value
        for name, value in vars(cls).items()
        if not name.startswith(("__", "_abc_")) and not hasattr(type(value), "__get__")
    }
