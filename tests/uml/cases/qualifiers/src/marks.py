import typing
from typing import Annotated, Callable, ClassVar, Final, Literal, Union

class King: ...

class Rook: ...

class Pawn: ...

class Clock: ...

class Move: ...

class Flag: ...

class Board:
    side: Literal["King", "Rook"]
    rook: Annotated["Rook", "King", Move]
    pawns: ClassVar[list["Pawn | None"]] = []
    clock: Final = Clock()
    kind: type[King]
    on_move: Callable[[Move], King]
    flag: Union[Flag, str]
    def turn(self, side: typing.Literal["King"]) -> Annotated[int, "Move"]: ...
