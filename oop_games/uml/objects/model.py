"""What an object diagram holds: variables, boxes, and the slots that join them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum


class Kind(Enum):
    """What a box stands for."""

    OBJECT = "object"
    CLASS = "class"


class Change(Enum):
    """What has happened to a slot since an earlier diagram."""

    ADDED = "new"
    REPLACED = "was"
    REMOVED = "removed"


@dataclass(frozen=True)
class Slot:
    """A variable, an attribute or an entry. It holds a plain value, or refers to a box."""

    label: str
    text: str
    target: int | None = None
    # Text is cut short, so these say which slot it is and what it holds without losing anything.
    key: object = None
    exact: object = None
    step: str = ""  # how Python reaches it from its box, as in ".name" or "[0]"
    change: Change | None = None
    was: str = ""

    @property
    def remark(self) -> str:
        """The change in words: "new", "was 3", "moved, was a Dice" or "removed"."""
        if self.change is not Change.REPLACED:
            return self.change.value if self.change else ""
        return f"was {self.was}" if self.target is None else f"moved, was {self.was}"


@dataclass(frozen=True)
class Gap:
    """Entries of a collection that are left out."""

    count: int

    def __str__(self) -> str:
        return f"… {self.count:,} more"


Rows = tuple[Slot | Gap, ...]


@dataclass(frozen=True)
class Box:
    """One object, or one class that holds values for all of its objects."""

    kind: Kind
    title: str
    yours: bool
    attributes: Rows = ()
    entries: Rows | None = None  # None unless it is a collection
    length: int = 0
    is_mapping: bool = False
    shares: int | None = None  # the box of the nearest class above it that holds values
    is_outdated: bool = False  # its cell has been run again since
    is_new: bool = False

    @property
    def slots(self) -> list[Slot]:
        """Its attributes and then its entries."""
        return [row for row in (*self.attributes, *(self.entries or ())) if isinstance(row, Slot)]

    @property
    def has_changed(self) -> bool:
        """Is it new since an earlier diagram, or has one of its slots changed?"""
        return self.is_new or any(slot.change for slot in self.slots)

    def link_to(self, shared: "Box") -> str:
        """The words on its arrow to the class whose values it shares."""
        is_own = self.kind is Kind.OBJECT and shared.title == self.title
        return "its class" if is_own else "inherits"

    def targets(self) -> Iterator[int]:
        """The boxes that it has arrows to."""
        yield from (slot.target for slot in self.slots if slot.target is not None)
        if self.shares is not None:
            yield self.shares


@dataclass(frozen=True)
class Heap:
    """The objects at one moment. A box's key is the `id` of its object."""

    variables: tuple[Slot, ...]
    boxes: dict[int, Box]
    notes: tuple[str, ...] = ()
    # Every object met, with a box or not. While they live, no other object can take their ids.
    mentioned: dict[int, object] = field(default_factory=dict, repr=False, compare=False)
