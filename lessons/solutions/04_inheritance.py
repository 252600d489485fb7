"""Solutions to lesson 04. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games.snakes import KingCobra, Snake


# %% grass_snake
class GrassSnake(Snake):
    """A snake that hardly bites."""

    def points(self) -> int:
        return -1


# %% anaconda
class Anaconda(Snake):
    """A snake whose bite grows with its length."""

    def __init__(self, number: int, tail: int, length: int) -> None:
        super().__init__(number, tail)
        self.length = length

    def points(self) -> int:
        return -self.length


# %% mamba
class Mamba(KingCobra):
    """Twice as bad as a king cobra."""

    def points(self) -> int:
        return 2 * super().points()


# %% draw_family
family_design = """
classDiagram
    Floor <|-- Ladder
    Floor <|-- Shop
    Ladder <|-- RopeLadder
    RopeLadder --> Rope
"""
