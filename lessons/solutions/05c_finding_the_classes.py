"""Solutions to lesson 05c. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games.core import Dice


# %% split_class
class TurnClock:
    """Counts the turns down."""

    def __init__(self, turns: int) -> None:
        self.turns_left = turns

    def tick(self) -> None:
        self.turns_left -= 1

    def is_up(self) -> bool:
        return self.turns_left <= 0


class ScoreTable:
    """Remembers the scores."""

    def __init__(self) -> None:
        self.scores = []

    def record(self, points: int) -> None:
        self.scores.append(points)

    def best(self) -> int:
        return max(self.scores)


def new_parts(turns: int) -> list:
    """One new object of each of your classes, for a game of this many turns."""
    return [TurnClock(turns), ScoreTable()]


# %% loose_coupling
class Traveller:
    """Somebody with coins to spend."""

    def __init__(self, coins: int) -> None:
        self._coins = coins

    def pay(self, amount: int) -> bool:
        """Pay if there is enough, and say whether there was."""
        if self._coins < amount:
            return False
        self._coins -= amount
        return True


class TollGate:
    """Lets in whoever can pay."""

    def __init__(self, toll: int) -> None:
        self.toll = toll
        self.takings = 0

    def admit(self, traveller: Traveller) -> bool:
        if not traveller.pay(self.toll):
            return False
        self.takings += self.toll
        return True


# %% market_cards
market_cards = """
Shopper
    knows: cash, belongings
    does: pay, keep

Stall
    knows: prices, stock
    does: quote, hand_over, make_sale
    collaborators: Shopper
"""


# %% hunt_cards
hunt_cards = """
Die
    knows: faces
    does: roll

Explorer
    knows: name, position, coins_won
    does: walk, collect

Chest
    knows: coins_left
    does: hand_over

Cave
    knows: chests
    does: find_chest, is_over
    collaborators: Chest

Hunt
    knows: explorers, whose_turn
    does: take_turn, pass_turn
    collaborators: Die, Explorer, Cave, Chest
"""


# %% hunt
class Explorer:
    """Walks round the cave and collects coins."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.position = 0
        self.coins_won = 0

    def walk(self, steps: int, ring_size: int) -> None:
        self.position = (self.position + steps) % ring_size

    def collect(self, coins: int) -> None:
        self.coins_won += coins


class Chest:
    """Hands over its coins, a few at a time."""

    def __init__(self, coins: int) -> None:
        self._coins_left = coins

    def hand_over(self) -> int:
        coins = min(3, self._coins_left)
        self._coins_left -= coins
        return coins

    def is_empty(self) -> bool:
        return self._coins_left == 0


class Cave:
    """A ring of chests."""

    def __init__(self, coins: list[int]) -> None:
        self._chests = [Chest(amount) for amount in coins]

    def __len__(self) -> int:
        return len(self._chests)

    def find_chest(self, number: int) -> Chest:
        return self._chests[number]

    def is_empty(self) -> bool:
        return all(chest.is_empty() for chest in self._chests)


class Hunt:
    """Runs the turns."""

    def __init__(self, names: list[str], coins: list[int], die: Dice) -> None:
        self._explorers = [Explorer(name) for name in names]
        self._cave = Cave(coins)
        self._die = die
        self._whose_turn = 0

    def take_turn(self) -> None:
        explorer = self._explorers[self._whose_turn]
        explorer.walk(self._die.roll(), len(self._cave))
        chest = self._cave.find_chest(explorer.position)
        explorer.collect(chest.hand_over())
        self._whose_turn = (self._whose_turn + 1) % len(self._explorers)

    def coins_of(self, name: str) -> int:
        for explorer in self._explorers:
            if explorer.name == name:
                return explorer.coins_won
        raise ValueError(f"Nobody is called {name}.")

    def is_over(self) -> bool:
        return self._cave.is_empty()


def new_hunt(names: list[str], coins: list[int], die: Dice):
    """A treasure hunt that is ready for its first turn."""
    return Hunt(names, coins, die)
