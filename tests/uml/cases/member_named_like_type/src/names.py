from dataclasses import dataclass

class date: ...

class Card: ...

@dataclass
class Entry:
    date: date = None
    def list(self): ...
    cards: list[Card] = ()
