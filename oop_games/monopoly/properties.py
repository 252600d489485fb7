"""The squares that can be owned. A new kind needs only a `rent` method."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from oop_games.core.words import spaced
from oop_games.monopoly.buying import Buying
from oop_games.monopoly.rent import demand_rent
from oop_games.monopoly.squares import Square

if TYPE_CHECKING:
    from oop_games.monopoly.accounts import Bank
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player

HOTEL = 5  # counts as a fifth building
TURRET_COST = 100


class Group:
    """Properties that belong together, such as the orange streets or the railroads."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.deeds: list[Property] = []
        self.owner: Player | None = None  # whoever holds them all

    def add(self, deed: Property) -> None:
        """Make a property a member."""
        self.deeds.append(deed)
        deed.group = self
        self.note_owners()

    def note_owners(self) -> None:
        """A deed calls this whenever it changes hands."""
        owners = [deed.owner for deed in self.deeds]
        self.owner = owners[0] if owners.count(owners[0]) == len(owners) else None

    def count_owned_by(self, player: Player | None) -> int:
        """How many of these the player holds, mortgaged or not."""
        return [deed.owner for deed in self.deeds].count(player)

    @property
    def is_colour_set(self) -> bool:
        """Can it be built on? The railroads and the utilities cannot."""
        return self.deeds[0].house_cost > 0

    @property
    def has_buildings(self) -> bool:
        """Is there a house or a hotel on any of them?"""
        return any(deed.buildings for deed in self.deeds)

    def __str__(self) -> str:
        return self.name


class Property(Square, ABC):
    """A square with a deed. Properties of one `group` name form a set."""

    house_cost = 0  # nothing can be built where this is 0
    group: Group

    def __init__(self, position: int, name: str, price: int, group: str = "") -> None:
        super().__init__(position, name)
        self.price = price
        self.is_mortgaged = False
        self.buildings = 0  # 1 to 4 houses, and 5 is a hotel
        self.turrets = 0
        self._owner: Player | None = None
        Group(group or spaced(type(self).__name__).lower()).add(self)

    @abstractmethod
    def rent(self, roll: int) -> int:
        """What a visitor owes: a whole number, zero or more. It must change nothing."""

    @property
    def owner(self) -> Player | None:
        """None stands for the bank. Setting it keeps the players' lists of deeds in step."""
        return self._owner

    @owner.setter
    def owner(self, player: Player | None) -> None:
        former, self._owner = self._owner, player
        if former is not None:
            former.deeds.remove(self)
        if player is not None:
            player.deeds.append(self)
            player.deeds.sort(key=lambda deed: deed.position)
        self.group.note_owners()

    def land(self, player: Player, game: BaseGame) -> None:
        if self._owner is None:
            game.schedule(Buying(player, self))
        elif self.charges(player):
            self.demand(self.rent_due(player, game), player, game)

    def charges(self, visitor: Player) -> bool:
        """Does this visitor have to pay rent here?"""
        return self._owner is not None and self._owner is not visitor and not self.is_mortgaged

    def rent_due(self, visitor: Player, game: BaseGame) -> int:
        """The rent for an ordinary landing."""
        return self.rent(game.turn.roll)

    def demand(self, rent: int, visitor: Player, game: BaseGame) -> None:
        """Have the visitor pay, once the add-ons and any cards in play have had their say."""
        demand_rent(self, rent, visitor, game)

    def take_mortgage(self, game: BaseGame) -> None:
        """The bank lends to its owner."""
        self.is_mortgaged = True
        self._pay_owner(self.mortgage_value, f"a mortgage on {self}", game)

    def lift_mortgage(self, game: BaseGame) -> None:
        """Its owner pays the bank back, with interest."""
        self.is_mortgaged = False
        reason = f"lifting the mortgage on {self}"
        game.transfer(self.owner or game.bank, game.bank, self.cost_to_lift, reason)

    def return_to_bank(self) -> None:
        """It is for sale again, free of any mortgage."""
        self.owner, self.is_mortgaged = None, False

    def set_buildings(self, count: int, bank: Bank) -> None:
        """Change what stands here, taking the pieces from the bank or giving them back."""
        bank.exchange(houses=self.houses - count % HOTEL, hotels=self.hotels - count // HOTEL)
        self.buildings = count

    def sell_buildings(self, count: int, game: BaseGame) -> None:
        """The bank pays its owner half their cost."""
        self.set_buildings(self.buildings - count, game.bank)
        self._pay_owner(count * (self.house_cost // 2), f"buildings from {self}", game)

    def add_turrets(self, count: int) -> None:
        """Put turrets up, or take them down if the number is negative."""
        self.turrets += count

    def sell_turrets(self, count: int, game: BaseGame) -> None:
        """The bank pays its owner half their cost."""
        self.add_turrets(-count)
        self._pay_owner(count * (TURRET_COST // 2), f"turrets from {self}", game)

    def _pay_owner(self, amount: int, reason: str, game: BaseGame) -> None:
        game.transfer(game.bank, self.owner or game.bank, amount, reason)

    @property
    def houses(self) -> int:
        """A hotel is not counted as houses too."""
        return self.buildings % HOTEL

    @property
    def hotels(self) -> int:
        """1 or 0."""
        return self.buildings // HOTEL

    @property
    def mortgage_value(self) -> int:
        """What the bank lends on this deed."""
        return self.price // 2

    @property
    def interest(self) -> int:
        """A tenth of the mortgage, rounded up."""
        return (self.mortgage_value + 9) // 10

    @property
    def cost_to_lift(self) -> int:
        """The mortgage and its interest."""
        return self.mortgage_value + self.interest

    def worth(self) -> int:
        """What it and everything on it cost, less its mortgage."""
        loan = self.mortgage_value if self.is_mortgaged else 0
        return self.price - loan + self.buildings * self.house_cost + self.turrets * TURRET_COST

    def raisable(self) -> int:
        """What the bank would still pay for everything on it, and lend on it."""
        loan = 0 if self.is_mortgaged else self.mortgage_value
        return loan + self.buildings * (self.house_cost // 2) + self.turrets * (TURRET_COST // 2)

    def rent_table(self) -> dict[str, str]:
        """The lines about rent on the deed card."""
        return {"Rent on a roll of 7": f"${self.rent(7)}"} if self.owner else {}

    def details(self) -> dict[str, str]:
        mortgage = f"${self.mortgage_value}, lifted for ${self.cost_to_lift}"
        return {"Price": f"${self.price}", **self.rent_table(), "Mortgage": mortgage}


class Street(Property):
    """Its rent rises with each building. Bare land earns double in a full set."""

    def __init__(
        self,
        position: int,
        name: str,
        price: int,
        group: str,
        house_cost: int,
        rents: tuple[int, ...],
    ) -> None:
        super().__init__(position, name, price, group)
        self.house_cost = house_cost
        self.rents = tuple(rents)  # from bare land to a hotel

    def rent(self, roll: int) -> int:
        if self.buildings == 0 and self.group.owner is not None:
            return 2 * self.rents[0]
        return self.rents[self.buildings]

    def rent_table(self) -> dict[str, str]:
        labels = ["With 1 house", "With 2 houses", "With 3 houses", "With 4 houses", "With a hotel"]
        built = {label: f"${rent}" for label, rent in zip(labels, self.rents[1:], strict=False)}
        bare = {"Rent": f"${self.rents[0]}", "With the full set": f"${2 * self.rents[0]}"}
        return bare | built | {"Each building": f"${self.house_cost}"}


class Railroad(Property):
    """Its rent doubles with each further railroad that its owner holds."""

    has_trains = True
    base_rent = 25

    def __init__(self, position: int, name: str, price: int = 200) -> None:
        super().__init__(position, name, price, "railroad")

    def rent(self, roll: int) -> int:
        return self._rent_with(self.group.count_owned_by(self.owner))

    def rent_table(self) -> dict[str, str]:
        counts = range(1, len(self.group.deeds) + 1)
        return {f"Rent with {count} owned": f"${self._rent_with(count)}" for count in counts}

    def _rent_with(self, owned: int) -> int:
        return int(self.base_rent * 2 ** (owned - 1))


class Utility(Property):
    """Its rent is a multiple of the roll that brought the visitor."""

    def __init__(self, position: int, name: str, price: int = 150) -> None:
        super().__init__(position, name, price, "utility")

    def rent(self, roll: int) -> int:
        return roll * (4 if self.group.count_owned_by(self.owner) == 1 else 10)

    def rent_due(self, visitor: Player, game: BaseGame) -> int:
        # A card can bring a visitor who has not rolled yet.
        return self.rent(game.turn.roll or sum(game.throw(visitor)))

    def rent_table(self) -> dict[str, str]:
        return {"Rent with 1 owned": "4 times the roll", "Rent with 2 owned": "10 times the roll"}
