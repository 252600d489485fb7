from abc import ABC, abstractmethod
from collections.abc import Sequence

class Pet(ABC):
    @property
    @abstractmethod
    def legs(self) -> int: ...

class Cat(Pet):
    legs = 4

class Fish(Pet):
    def __init__(self):
        self.legs = 0

class Maker(ABC):
    @classmethod
    @abstractmethod
    def make(cls): ...

class Litter(Sequence):
    def __len__(self): ...

class Pack(Litter):
    def __getitem__(self, index): ...
