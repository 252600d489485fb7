"""Solutions to lesson 12. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games.maze import Behaviour, MazeBuilder, Monster


# %% coward
class Coward(Behaviour):
    """Fights while it is winning."""

    def fight(self, monster, game):
        if monster.life < monster.max_life / 2:
            monster.run_away(game)
        else:
            monster.attack(game)


# %% draw_yeti
yeti_design = """
classDiagram
    Monster <|-- Yeti
    Behaviour <|-- Coward
    Monster --> Behaviour
"""


# %% yeti
class Yeti(Monster):
    """Big, white and easily discouraged."""

    def __init__(self):
        super().__init__(life=12, strength=2, behaviour=Coward())


# %% glacier
class GlacierBuilder(MazeBuilder):
    """Ice, snow and yetis."""

    door = "ice wall"
    rooms = (
        ("Crevasse", "Blue all the way down."),
        ("Snow Cave", "Oddly warm."),
        ("Frozen Falls", "The water stopped halfway."),
    )

    def make_monster(self, plan):
        if plan.kind == "brute":
            return Yeti()
        return super().make_monster(plan)
