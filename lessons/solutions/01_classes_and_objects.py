"""Solutions to lesson 01. Each `# %%` part replaces the notebook's cell with that grade_id."""

import random


# %% total_of
def total_of(die, times):
    """Roll the die several times, and return the total."""
    total = 0
    for _ in range(times):
        total += die.roll()
    return total


# %% token
class Token:
    """A piece that climbs the tower."""

    def __init__(self, colour):
        self.colour = colour
        self.floor = 0

    def climb(self, floors):
        self.floor += floors

    def is_at_top(self):
        return self.floor >= 13


# %% draw_timer
timer_design = """
classDiagram
    class Timer {
        label
        seconds_left
        tick()
        is_finished()
    }
"""


# %% loaded_die
class LoadedDie:
    """A die that favours some numbers."""

    def __init__(self, sides: list[int]) -> None:
        self.sides = sides
        self.times_rolled = 0

    def roll(self) -> int:
        self.times_rolled += 1
        return random.choice(self.sides)
