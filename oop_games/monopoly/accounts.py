"""Whoever can hold money. It only ever moves from one account to another."""

from oop_games.core import BrokenRule
from oop_games.core.guards import require_whole_number


class Account:
    """A named pile of cash, such as a player's or a jackpot."""

    def __init__(self, name: str, cash: int = 0) -> None:
        self.name = name
        self.cash = cash

    def can_pay(self, amount: int) -> bool:
        """Is there enough cash, without selling anything?"""
        return self.cash >= amount

    def pay(self, payee: "Account", amount: int) -> None:
        """Hand over cash. `Monopoly.transfer` does this and tells the log as well."""
        require_amount(amount)
        if not self.can_pay(amount):
            raise BrokenRule(
                f"{self.name} has ${self.cash} and cannot pay ${amount}. "
                "Use game.charge(...), which lets a player raise the money."
            )
        self.cash -= amount
        payee.cash += amount

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}: ${self.cash}>"


class Bank(Account):
    """Keeps the unbuilt houses and hotels. It never runs out of money, so it may be overdrawn."""

    def __init__(self, houses: int, hotels: int) -> None:
        super().__init__("the bank")
        self.houses = houses
        self.hotels = hotels

    def can_pay(self, amount: int) -> bool:
        return True

    def exchange(self, *, houses: int, hotels: int) -> None:
        """Take pieces back into stock, or hand them out where a number is negative."""
        self.houses += houses
        self.hotels += hotels


def require_amount(amount: int, what: str = "An amount of money") -> None:
    """Refuse anything but a whole number of dollars, zero or more."""
    require_whole_number(amount, what)
    if amount < 0:
        raise BrokenRule(f"{what} cannot be negative, and this is {amount}.")


def returned_amount(amount: int, source: object, method: str) -> int:
    """The amount that a method of `source` returned. If it is no amount, the error names them."""
    require_amount(amount, f"What {type(source).__name__}.{method}() returns")
    return amount
