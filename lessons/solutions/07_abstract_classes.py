"""Solutions to lesson 07. Each `# %%` part replaces the notebook's cell with that grade_id."""

from abc import ABC, abstractmethod

from oop_games.monopoly import Property


# %% loan
class Loan(ABC):
    """Money that has to be paid back with interest."""

    def __init__(self, amount: int) -> None:
        self.amount = amount

    @abstractmethod
    def interest(self) -> int:
        """What the lender charges."""

    def to_repay(self) -> int:
        return self.amount + self.interest()


class BankLoan(Loan):
    """Its interest is a tenth of the amount."""

    def interest(self) -> int:
        return self.amount // 10


# %% draw_airport
airport_design = """
classDiagram
    Square : land()
    <<abstract>> Property
    Property : land()
    Property : rent()*
    Airport : rent()
    Square <|-- Property
    Property <|-- Airport
"""


# %% keeps_contract
def keeps_contract(deed: Property) -> bool:
    """Does this property's rent keep its three promises?"""
    for roll in range(13):
        rent = deed.rent(roll)
        if not isinstance(rent, int) or rent < 0 or deed.rent(roll) != rent:
            return False
    return True


# %% airport
class Airport(Property):
    """Dearer with each airport that its owner holds, and cheaper after a high roll."""

    def __init__(self, position: int, name: str) -> None:
        super().__init__(position, name, price=250)

    def rent(self, roll: int) -> int:
        owned = self.group.count_owned_by(self.owner)
        return max(0, 100 * owned - 10 * roll)
