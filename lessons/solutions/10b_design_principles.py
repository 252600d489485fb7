"""Solutions to lesson 10b. Each `# %%` part replaces the notebook's cell with that grade_id."""

from typing import Protocol

from oop_games.core import FixedDice
from oop_games.monopoly import Monopoly, Player, Tax

# %% small_interfaces
assets_design = """
classDiagram
    class Rentable {
        <<interface>>
        rent()
    }
    class Mortgageable {
        <<interface>>
        mortgage()
    }
    class Buildable {
        <<interface>>
        build_house()
        sell_house()
    }
    Rentable <|.. Street
    Rentable <|.. Railroad
    Rentable <|.. TollBridge
    Mortgageable <|.. Street
    Mortgageable <|.. Railroad
    Buildable <|.. Street
"""


# %% injected_wheel
class Announcer(Protocol):
    def announce(self, text: str) -> None: ...


class Loudspeaker:
    def announce(self, text: str) -> None:
        print(text)


class Recorder:
    """Keeps what is announced, so that a test can look at it."""

    def __init__(self) -> None:
        self.lines = []

    def announce(self, text: str) -> None:
        self.lines.append(text)


class Wheel:
    def __init__(self, die, announcer: Announcer) -> None:
        self.die = die
        self.announcer = announcer

    def spin(self, name: str) -> int:
        prize = 10 * self.die.roll()
        self.announcer.announce(f"{name} wins {prize}")
        return prize


# %% visits_mixin
class CountsVisits:
    """A mixin that counts how often players land on a square."""

    visits = 0

    def land(self, player: Player, game: Monopoly) -> None:
        self.visits += 1
        super().land(player, game)


class CountedTax(CountsVisits, Tax):
    """A tax that counts its visitors."""


# %% fair_tests
def test_fair(fair_class) -> None:
    fair = fair_class(FixedDice([6, 5]))
    fair.admit("Ada", 20)
    fair.visit("Ada", "hoopla")
    fair.visit("Ada", "hoopla")
    assert fair.tickets_of("Ada") == 10
    assert fair.cash_of("Ada") == 16
    assert fair.takings_of("hoopla") == 4

    fair = fair_class(FixedDice([4]))
    fair.admit("Bob", 20)
    fair.visit("Bob", "darts")
    assert fair.tickets_of("Bob") == 4
    assert fair.cash_of("Bob") == 17

    fair = fair_class(FixedDice([4]))
    fair.admit("Just enough", 3)
    fair.admit("One short", 2)
    fair.visit("Just enough", "darts")
    fair.visit("One short", "darts")
    assert fair.cash_of("Just enough") == 0
    assert fair.cash_of("One short") == 2

    fair = fair_class(FixedDice([2, 3]))
    fair.admit("Cy", 20)
    fair.visit("Cy", "lucky dip")
    assert fair.tickets_of("Cy") == 1
    fair.visit("Cy", "lucky dip")
    assert fair.tickets_of("Cy") == 8

    fair = fair_class(FixedDice([5, 4, 1]))
    fair.admit("Di", 9)
    fair.visit("Di", "darts")
    fair.visit("Di", "darts")
    fair.swap_tickets("Di")
    assert fair.tickets_of("Di") == 9
    fair.visit("Di", "darts")
    fair.swap_tickets("Di")
    assert fair.tickets_of("Di") == 0
    assert fair.cash_of("Di") == 4


# %% refactored_fair
class Visitor:
    """Looks after one person's cash and tickets."""

    def __init__(self, cash: int) -> None:
        self._cash = cash
        self.tickets = 0

    @property
    def cash(self) -> int:
        return self._cash

    def pay(self, price: int) -> bool:
        if self._cash < price:
            return False
        self._cash -= price
        return True

    def win(self, tickets: int) -> None:
        self.tickets += tickets

    def swap_tickets(self) -> None:
        if self.tickets >= 10:
            self.tickets -= 10
            self._cash += 4


class Stall:
    """Takes a visitor's money. Each kind decides what a roll wins."""

    def __init__(self, price: int) -> None:
        self.price = price
        self.takings = 0

    def serve(self, visitor: Visitor, die) -> None:
        if visitor.pay(self.price):
            self.takings += self.price
            visitor.win(self.tickets_for(die.roll()))

    def tickets_for(self, roll: int) -> int:
        raise NotImplementedError


class Hoopla(Stall):
    def tickets_for(self, roll: int) -> int:
        return 10 if roll == 6 else 0


class Darts(Stall):
    def tickets_for(self, roll: int) -> int:
        return roll


class LuckyDip(Stall):
    def tickets_for(self, roll: int) -> int:
        return 1 if roll <= 2 else 7


class Fair:
    """Brings visitors and stalls together."""

    def __init__(self, die) -> None:
        self.die = die
        self.visitors = {}
        self.stalls = {"hoopla": Hoopla(2), "darts": Darts(3), "lucky dip": LuckyDip(5)}

    def admit(self, name: str, cash: int) -> None:
        self.visitors[name] = Visitor(cash)

    def visit(self, name: str, stall_name: str) -> None:
        self.stalls[stall_name].serve(self.visitors[name], self.die)

    def swap_tickets(self, name: str) -> None:
        self.visitors[name].swap_tickets()

    def cash_of(self, name: str) -> int:
        return self.visitors[name].cash

    def tickets_of(self, name: str) -> int:
        return self.visitors[name].tickets

    def takings_of(self, stall_name: str) -> int:
        return self.stalls[stall_name].takings
