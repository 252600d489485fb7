import random


class Dice:
    """A fair die."""

    def __init__(self, faces):
        self.faces = faces

    def roll(self):
        return random.randint(1, self.faces)
