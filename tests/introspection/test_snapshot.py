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


KINDS = [list, dict, set, deque, OrderedDict, defaultdict, Counter, bytearray, tuple, frozenset]
METHODS = """
    append add clear copy extend update items keys values getstate setstate __iter__ __len__
    __getitem__ __setitem__ __delitem__ __getattribute__ __setattr__ __delattr__ __reduce_ex__
"""


def suspicious(kind):
    """A collection of 3, 1 and 2, and a list of the calls that its overridden methods get."""
    calls = []

    def spy(name):
        return lambda *given: calls.append(name) or getattr(kind, name)(*given)

    methods = {name: spy(name) for name in METHODS.split() if hasattr(kind, name)}
    cls = type(f"Suspicious{kind.__name__}", (kind,), methods)
    items = {3: "c", 1: "a", 2: "b"} if issubclass(kind, dict) else [3, 1, 2]
    collection = cls(int, items) if kind is defaultdict else cls(items)
    calls.clear()
    return collection, calls


@pytest.mark.parametrize("kind", KINDS)
def test_no_overridden_method_of_a_collection_is_called(kind):
    collection, calls = suspicious(kind)
    snapshot = Snapshot(Box(collection))
    if hasattr(kind, "clear"):
        kind.clear(collection)
    snapshot.restore()
    assert calls == []
    assert repr(collection) == repr(suspicious(kind)[0])


def test_an_ordered_dict_gets_its_own_order_back():
    queue = OrderedDict(a=1, b=2, c=3)
    queue.move_to_end("a")
    snapshot = Snapshot(queue)
    queue.move_to_end("b")
    snapshot.restore()
    assert list(queue) == ["b", "c", "a"]


def test_a_subclass_of_random_is_rewound_without_its_own_methods():
    class Luck(random.Random):
        getstate = setstate = None

    luck = Luck(1)
    luck.gauss()
    snapshot = Snapshot(luck)
    drawn = luck.gauss(), luck.random()
    snapshot.restore()
    assert (luck.gauss(), luck.random()) == drawn


def test_no_member_of_a_set_or_key_of_a_dict_is_asked_for_its_hash():
    class Key:
        pass

    key = Key()
    collections = [{key}, {key: 1}, Counter([key])]
    Key.__hash__ = None
    snapshot = Snapshot(collections)
    for collection in collections:
        collection.clear()
    snapshot.restore()
    assert [list(collection) for collection in collections] == [[key]] * 3
