from typing import Generic, TypeVar
T = TypeVar("T")

class Card: ...

class Pile(Generic[T]): ...

class Stack(Pile[T], Generic[T]): ...
CardStack = Stack[Card]

class Deck(CardStack): ...

class Hand(list[Card]): ...
Grid = list[list[T]]

class Table:
    layout: Grid[Card]
    top: "Pile[int]"
    def __init__(self):
        self.discards = Stack[int]()
