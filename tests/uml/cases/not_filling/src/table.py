class Card: ...

class Rule: ...

class Step: ...

class Name: ...

class Deck:
    def add(self, card): ...

class Table:
    def __init__(self):
        self.deck = Deck(Rule())
        self.place = 0
        self.label = str(Name())
        self.kind = Card
    def play(self):
        self.deck.add(Card())
        self.place += Step()
