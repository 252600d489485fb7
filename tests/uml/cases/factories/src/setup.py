from dataclasses import dataclass, field

class Deck:
    @classmethod
    def shuffled(cls):
        return cls()
    @staticmethod
    def size():
        return 52

class Tile: ...

class Clock: ...

class Coin: ...

def shared_clock() -> Clock:
    return CLOCK
CLOCK = Clock()

class Game:
    def __init__(self):
        self.deck = Deck.shuffled()
        self.tiles = self._lay()
        self.clock = shared_clock()
    def _lay(self):
        return [Tile() for _ in range(9)]

class Counter:
    def __init__(self):
        self.size = Deck.size()

@dataclass
class Purse:
    coins: list[Coin] = field(default_factory=lambda: [Coin()])
    deck: Deck = field(init=False)
    def __post_init__(self):
        self.deck = Deck()
