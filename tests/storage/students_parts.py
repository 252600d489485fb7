"""The student's classes that the frozen saves hold. Renaming one would stop a sample loading."""

from collections import Counter, defaultdict, deque
from enum import Enum

from oop_games import maze, monopoly, snakes
from oop_games.core import Game, Message
from oop_games.monopoly.state import Step


class Season(Enum):
    SPRING = "spring"


class Attic(snakes.Floor):
    """Holds one of every kind of value that a save can keep."""

    def __init__(self, number):
        super().__init__(number)
        shared = [1.5, None, True]
        self.junk = {
            "shared": (shared, shared),
            (1, 2): frozenset([3]),
            "sets": {"a"},
            "queue": deque([1, 2], maxlen=3),
            "counts": Counter("aab"),
            "lists": defaultdict(list, a=[1]),
            "odd": [float("inf"), range(1, 9, 2), Season.SPRING, "Zoë 🎲"],
        }


class Cairn(Game):
    saveable = True

    def __init__(self):
        super().__init__()
        self.stones = 0

    def actions(self):
        return [snakes.Roll()]

    def roll_and_move(self):
        self.stones += 1
        self.announce(Message("One more stone."))

    def is_over(self):
        return self.stones == 5

    def status(self):
        return {"Stones": self.stones}


class Raffle(monopoly.Square):
    def __init__(self, position):
        super().__init__(position)
        self.pot = monopoly.Account("the raffle")

    def land(self, player, game):
        game.charge(player, 5, to=self.pot)


class Harbour(monopoly.Property):
    def rent(self, roll):
        return 60


class Refund(monopoly.Card):
    def apply(self, player, game):
        game.transfer(game.bank, player, 70)


class Skip(monopoly.HandCard):
    def apply(self, player, game):
        game.advance(player, 3)


class Miser(monopoly.Bot):
    def __init__(self):
        self.limit = 200

    def wants_to_buy(self, view, deed):
        return deed.price < self.limit


class Nod(monopoly.Move):
    def apply(self, game):
        game.proceed()


class Pondering(monopoly.TurnState):
    choices = (Nod,)


class Tip(Step):
    def begin(self, game):
        game.transfer(game.bank, self.player, 1)


class Spar(monopoly.Fighting):
    def settle(self, winner, loser, game):
        game.announce(Message(f"{winner} wins the sparring."))


class OrchardBuilder(maze.MazeBuilder):
    rooms = (("Pear Walk", "Wasps."), ("Cider Press", "Sticky."))


class Doze(maze.Behaviour):
    def fight(self, monster, game):
        game.say(f"{monster} snores.")


class Lucky(maze.Talent):
    escape_chance = 0.9


class Scarecrow(maze.Character):
    def __init__(self):
        super().__init__("scarecrow", life=3, strength=0)
        self.hat = "straw"


class Amulet(maze.Equipment):
    pass
