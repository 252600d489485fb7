"""Solutions to lesson 05d. Each `# %%` part goes under the `%%writefile` line of its cell."""

# %% die_module
"""A die, for any game that needs one."""

import random


class Die:
    def __init__(self, faces: int) -> None:
        self.faces = faces

    def roll(self) -> int:
        return random.randint(1, self.faces)


if __name__ == "__main__":
    die = Die(6)
    print("Three rolls:", die.roll(), die.roll(), die.roll())


# %% rules_module
"""The rules of the climb. Nothing here prints, or reads the keyboard."""

TOP = 13


class Climb:
    """One climb, from floor 0 to floor 13."""

    def __init__(self, die) -> None:
        self.die = die
        self.floor = 0
        self.camp = 0
        self.moves = 0

    def roll(self) -> int:
        number = self.die.roll()
        self.moves += 1
        if number == 1:
            self.floor = self.camp
        else:
            self.floor = min(self.floor + number, TOP)
        return number

    def rest(self) -> None:
        self.moves += 1
        self.camp = self.floor

    def is_over(self) -> bool:
        return self.floor == TOP


# %% main_module
"""Play the climb in a terminal."""

from climb import Climb
from die import Die


def main() -> None:
    """Ask for moves until the climb is over."""
    climb = Climb(Die(6))
    while not climb.is_over():
        answer = input("Type roll or rest: ")
        if answer == "roll":
            print("You rolled", climb.roll())
        elif answer == "rest":
            climb.rest()
        print("You are on floor", climb.floor)
    print("You reached the top in", climb.moves, "moves.")


if __name__ == "__main__":
    main()


# %% robot_module
"""A robot that plays the climb."""

from climb import Climb
from die import Die


def play_by_itself(climb, nerve: int) -> int:
    """Play this climb to its end, and return how many moves it took."""
    while not climb.is_over():
        if climb.floor - climb.camp >= nerve:
            climb.rest()
        else:
            climb.roll()
    return climb.moves


if __name__ == "__main__":
    print("The robot took", play_by_itself(Climb(Die(6)), 6), "moves.")
