import functools
from typing import overload

class Map: ...

class Gold: ...

class One:
    __slots__ = "only"

class Two:
    __slots__ = {"left": "doc", "__weakref__": "doc"}

class Three:
    __slots__: list = ["x"] + ["__y"]
    def _get(self): ...
    size = property(_get)
    @overload
    def at(self, key: int): ...
    @overload
    def at(self, key: Gold): ...
    def at(self, key): ...
    @functools.cached_property
    def map(self):
        return Map()
