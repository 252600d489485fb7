import io
import random
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from oop_games.introspection.snapshot import Snapshot


class Box:
    def __init__(self, content=None):
        self.content = content


@pytest.mark.parametrize(
    "make",
    [
        lambda: [1, [2]],
        lambda: {1, 2},
        lambda: {"a": 1, "b": 2},
        lambda: deque([1], maxlen=3),
        lambda: bytearray(b"ab"),
        lambda: Counter("aab"),
        lambda: OrderedDict(b=1, a=2),
        lambda: defaultdict(list, a=[1]),
    ],
)
def test_a_collection_is_refilled_in_place(make):
    collection = make()
    box = Box((collection,))
    snapshot = Snapshot(box)
    collection.clear()
    box.content = None
    snapshot.restore()
    assert box.content[0] is collection
    assert repr(collection) == repr(make())


def test_attributes_that_were_added_go_and_those_deleted_return():
    box = Box(SimpleNamespace(n=1))
    snapshot = Snapshot(box)
    box.extra = box.content.n = 2
    del box.content
    snapshot.restore()
    assert vars(box) == {"content": SimpleNamespace(n=1)}


def test_slots_and_frozen_objects_are_restored():
    @dataclass(frozen=True, slots=True)
    class Frozen:
        items: list

    class Slotted:
        __slots__ = ("early", "late")

    thing = Slotted()
    thing.early = Frozen([])
    snapshot = Snapshot(thing)
    thing.early.items.append(1)
    thing.late = 2
    snapshot.restore()
    assert thing.early.items == []
    assert not hasattr(thing, "late")


def test_state_kept_on_a_class_is_restored():
    class Parent:
        visits = 0

    class Child(Parent):
        seen = []  # noqa: RUF012

    snapshot = Snapshot(Child())
    Parent.visits += 1
    Child.visits = 7
    Child.seen.append(1)
    snapshot.restore()
    assert (Parent.visits, Child.visits, Child.seen) == (0, 0, [])


def test_cycles_and_long_chains_are_no_trouble():
    first = last = Box()
    for _ in range(5000):
        first = Box(first)
    last.content = first
    snapshot = Snapshot(first)
    last.content = None
    snapshot.restore()
    assert last.content is first


def test_generators_of_random_numbers_and_list_iterators_are_rewound():
    box = Box([random.Random(1), iter([1, 2, 3])])
    snapshot = Snapshot(box)
    drawn = box.content[0].random(), next(box.content[1])
    snapshot.restore()
    assert (box.content[0].random(), next(box.content[1])) == drawn


def test_an_object_of_a_library_is_left_alone():
    box = Box(io.StringIO())
    snapshot = Snapshot(box)
    box.content.label = "kept"
    snapshot.restore()
    assert box.content.label == "kept"


def test_an_object_that_answers_every_attribute_is_not_asked():
    class Chatty:
        __slots__ = ()

        def __getattr__(self, name):
            raise RuntimeError(name)

    box = Box(chatty := Chatty())
    snapshot = Snapshot(box)
    box.content = None
    snapshot.restore()
    assert box.content is chatty
