from abc import ABC, abstractmethod
from typing import Protocol


class Timer(Protocol):
    def tick(self) -> None: ...


class Clock(Timer):
    def tick(self) -> None: ...


class Person(ABC):
    count = 0

    def __init__(self, name: str) -> None:
        self.name = name
        self._age = 0

    @abstractmethod
    def is_ready(self) -> bool: ...

    def run(self, metres: int, fast: bool = False) -> None:
        print(metres, fast)


class Player(Person): ...


class Referee(Person): ...


class Trophy: ...


class Match:
    def __init__(self, referee: Referee, players: list[Player], trophy) -> None:
        self.clock = Clock()
        self.referee = referee
        self.players = players
        self.trophy = trophy

    def interview(self, person: Person) -> None: ...
