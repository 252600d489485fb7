from typing import TypeAlias, Optional, NewType

class Card: ...

class Chip: ...

class Seat: ...
Plain = Card
Hand: TypeAlias = "list[Plain]"
Stake = Optional["Chip"]
Chair = NewType("Chair", Seat)
Loop = Round
Round = Loop
Tree = dict[str, "Tree | Chip"]
