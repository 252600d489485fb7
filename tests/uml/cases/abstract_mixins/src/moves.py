from abc import ABC, abstractmethod
from dataclasses import dataclass

class Piece(ABC):
    @abstractmethod
    def move(self): ...

class Slides:
    def move(self): ...

class Rook(Slides, Piece): ...

class Stuck(Piece, Slides): ...

class Idle(Piece): ...

class Jumps(Piece):
    def move(self): ...

class Knight(Idle, Jumps): ...

class Again(Knight):
    @abstractmethod
    def move(self): ...

class Lent(Piece):
    move = Slides.move

@dataclass
class Pawn(Piece):
    rank: int
