import enum

class Named(enum.Enum):
    def label(self): ...

class Suit(str, Named):
    _ignore_ = ["spare"]
    CUPS, COINS = "c", "o"
    GOBLETS = CUPS

class Planet(enum.Enum):
    EARTH = (1, 2)
    def __init__(self, mass, size):
        self.mass = mass

class Card:
    def __init__(self):
        self.suit = Suit.CUPS

class Sky:
    def __init__(self):
        self.planets = list(Planet)
