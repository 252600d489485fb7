import abc as a
import dataclasses as dc
import enum as e
import typing as t
from abc import abstractmethod as todo
from dataclasses import dataclass as record, field as f
from enum import Flag as Bits
from typing import Protocol as Shape, Optional as Maybe, List as Many
frozen = dc.dataclass(frozen=True)
Base = e.Enum

class Key: ...

class Lock(metaclass=a.ABCMeta):
    @todo
    def open(self): ...

class Trap(a.ABC):
    @a.abstractmethod
    def spring(self): ...

@dc.dataclass(order=True)
class Ring:
    key: Key = dc.field(default_factory=Key)

@record
class Belt:
    spare: Maybe[Key] = None
    rings: Many[Ring] = f(default_factory=list)

@frozen
class Map:
    key: t.Optional[Key]

class Sash(Belt): ...

class Way(Bits):
    UP = 1

class Mood(Base):
    GLAD = 1

class Lit(Shape):
    def glow(self): ...

class Loud(t.Protocol):
    def ring(self): ...
