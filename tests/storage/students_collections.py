"""The student's collections that the version 2 sample holds. Renaming one would stop it loading."""

from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from random import Random
from typing import NamedTuple

Point = namedtuple("Point", "x y")


class Prize(NamedTuple):
    name: str
    winners: list


class Pair(tuple):
    def __new__(cls, first, second):
        return super().__new__(cls, (first, second))


class Stack(list):
    def __init__(self, owner, *items):
        super().__init__(items)
        self.owner = owner

    def extend(self, items):
        for item in items:
            self.insert(0, item)


class Purse(dict):
    __slots__ = ("owner",)


class Club(set):
    pass


class Badges(frozenset):
    pass


class Recent(deque):
    pass


class Ranking(OrderedDict):
    pass


class Votes(Counter):
    pass


class Index(defaultdict):
    pass


class Luck(Random):
    pass


def one_of_each():
    stack, purse, queue = Stack("Ada", 1, 2, 3), Purse({Point(1, 2): 5}), OrderedDict(a=1, b=2)
    purse.owner = stack
    queue.move_to_end("a")
    return [
        *(stack, purse, queue, Prize("Cup", stack), Pair(1, Point(3, 4)), Club({7}), Badges({8})),
        *(Recent([1, 2], maxlen=2), Ranking(z=1, y=2), Votes("aab"), Index(list, a=[1])),
        *(bytearray(b"ab"), Luck(5)),
    ]
