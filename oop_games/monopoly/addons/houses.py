"""Houses. Each level is a class, and the moves ask whichever one the game has."""

from dataclasses import dataclass
from typing import ClassVar

from oop_games.core import Action, IllegalAction
from oop_games.monopoly.accounts import Bank
from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.moves import DeedMove, require_cash
from oop_games.monopoly.properties import HOTEL, Property
from oop_games.monopoly.rules import Rules


@dataclass(frozen=True)
class Houses(AddOn):
    """Level 1: up to four houses on any street that you own."""

    needs_full_set = False
    most = 4

    @staticmethod
    def under(rules: Rules) -> "Houses":
        """The way of building that goes with these rules."""
        return OfficialHouses() if rules.houses >= 2 else Houses()

    def built_together(self, deed: Property) -> list[Property]:
        return [deed]

    def lost_with(self, deed: Property) -> list[Property]:
        """The streets that may keep no buildings if this deed goes to somebody else."""
        return []

    def why_not_build(self, deed: Property, bank: Bank) -> str | None:
        """The reason that its owner may not add a building, money apart."""
        if not deed.house_cost:
            return f"Nothing can be built on {deed}."
        if self.needs_full_set and deed.group.owner is None:
            return f"You need all the {deed.group} streets first."
        if deed.buildings >= self.most:
            return f"{deed} is fully built."
        for street in self.built_together(deed):
            if street.is_mortgaged:
                return f"Lift the mortgage on {street} first."
            if street.buildings < deed.buildings:
                return f"Build evenly: {street} comes first."
        if deed.buildings == HOTEL - 1:
            return None if bank.hotels else "The bank has no hotels left."
        return None if bank.houses else "The bank has no houses left."


@dataclass(frozen=True)
class OfficialHouses(Houses):
    """Level 2: full sets only, built evenly, with hotels and a limited stock."""

    needs_full_set = True
    most = HOTEL

    def set_up(self, game: BaseGame) -> None:
        game.bank.exchange(houses=32 - game.bank.houses, hotels=12)

    def built_together(self, deed: Property) -> list[Property]:
        return deed.group.deeds

    def lost_with(self, deed: Property) -> list[Property]:
        return deed.group.deeds


class HouseMove(DeedMove):
    """A move that a game has from some level of houses on."""

    level: ClassVar[int] = 1

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        return rules.houses >= cls.level


@dataclass(frozen=True)
class Build(HouseMove):
    """Add a house, or swap four houses for a hotel."""

    @classmethod
    def suits(cls, deed: Property) -> bool:
        return deed.house_cost > 0

    def check(self, game: BaseGame) -> None:
        super().check(game)
        reason = Houses.under(game.rules).why_not_build(self.deed, game.bank)
        if reason is not None:
            raise IllegalAction(reason)
        require_cash(game.state.player, self.deed.house_cost)

    def apply(self, game: BaseGame) -> None:
        self.deed.set_buildings(self.deed.buildings + 1, game.bank)
        reason = f"a {'hotel' if self.deed.hotels else 'house'} on {self.deed}"
        game.transfer(game.state.player, game.bank, self.deed.house_cost, reason)

    def __str__(self) -> str:
        return f"Build on {self.deed} (${self.deed.house_cost})"


@dataclass(frozen=True)
class SellBuilding(HouseMove):
    """Sell one house, or step a hotel down to four houses."""

    @classmethod
    def suits(cls, deed: Property) -> bool:
        return deed.buildings > 0

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if not self.deed.buildings:
            raise IllegalAction(f"There is no building on {self.deed}.")
        for street in Houses.under(game.rules).built_together(self.deed):
            if street.buildings > self.deed.buildings:
                raise IllegalAction(f"Sell evenly: {street} comes first.")
        if self.deed.hotels and game.bank.houses < HOTEL - 1:
            raise IllegalAction(
                "The bank lacks four houses to put in its place. "
                "Break up the hotels, or sell all the buildings of the set."
            )

    def apply(self, game: BaseGame) -> None:
        self.deed.sell_buildings(1, game)

    def __str__(self) -> str:
        return f"Sell a building on {self.deed} (+${self.deed.house_cost // 2})"


@dataclass(frozen=True)
class SellSet(HouseMove):
    """Sell every building in the set that this deed belongs to."""

    level = 2

    @classmethod
    def suits(cls, deed: Property) -> bool:
        return deed is deed.group.deeds[0] and deed.group.has_buildings

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if not self.deed.group.has_buildings:
            raise IllegalAction(f"The {self.deed.group} set has no buildings.")

    def apply(self, game: BaseGame) -> None:
        for street in self.deed.group.deeds:
            street.sell_buildings(street.buildings, game)

    def __str__(self) -> str:
        return f"Sell all buildings on the {self.deed.group} streets"


@dataclass(frozen=True)
class BreakUpHotels(SellSet):
    """In a shortage, sell a set's hotels and keep as many houses as there are, spread evenly."""

    @classmethod
    def options(cls, game: BaseGame) -> list[Action]:
        return [move for move in super().options(game) if game.why_not(move) is None]

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if game.bank.houses >= HOTEL - 1 or not any(d.hotels for d in self.deed.group.deeds):
            raise IllegalAction("That is only for hotels, when the bank is short of houses.")

    def apply(self, game: BaseGame) -> None:
        streets = self.deed.group.deeds
        each, spare = divmod(game.bank.houses + sum(s.houses for s in streets), len(streets))
        for place, street in enumerate(streets):
            street.sell_buildings(street.buildings - each - (place < spare), game)

    def __str__(self) -> str:
        return f"Break up the {self.deed.group} hotels"
