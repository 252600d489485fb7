"""Houses. Each level is a `HouseRules`, and the moves ask whichever one the game has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import Action, IllegalAction
from oop_games.monopoly.moves import DeedMove, require_cash

if TYPE_CHECKING:
    from oop_games.monopoly.accounts import Bank
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property
    from oop_games.monopoly.rules import Rules

HOTEL = 5  # counts as a fifth building


class HouseRules:
    """Level 1: up to four houses on any street that you own."""

    needs_full_set = False
    most = 4
    houses = 160  # enough for every square
    hotels = 0

    def built_together(self, deed: Property) -> list[Property]:
        """The deeds whose buildings depend on this one, itself included."""
        return [deed]

    def sites(self, player: Player, bank: Bank, budget: float) -> list[Property]:
        """The streets on which a player may add a building for `budget` dollars or less."""
        sites = []
        for deed in player.deeds:
            if deed.group.owner is None and self.needs_full_set:
                continue
            has_room = 0 < deed.house_cost <= budget and deed.buildings < self.most
            if has_room and self.why_not_build(deed, bank) is None:
                sites.append(deed)
        return sites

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


class OfficialHouseRules(HouseRules):
    """Level 2: full sets only, built evenly, with hotels and a limited stock."""

    needs_full_set = True
    most = HOTEL
    houses = 32
    hotels = 12

    def built_together(self, deed: Property) -> list[Property]:
        return deed.group.deeds

    def lost_with(self, deed: Property) -> list[Property]:
        return deed.group.deeds


HOUSE_RULES = (HouseRules(), HouseRules(), OfficialHouseRules())  # level 0 has no building moves


def set_buildings(deed: Property, count: int, bank: Bank) -> None:
    """Change what stands on a street, taking the pieces from the bank or giving them back."""
    bank.houses += deed.houses - count % HOTEL
    bank.hotels += deed.hotels - count // HOTEL
    deed.buildings = count


def sell_down(plan: dict[Property, int], seller: Player, game: Monopoly) -> None:
    """Leave each street with the number of buildings given. The bank pays half their cost."""
    for deed, count in plan.items():
        refund = (deed.buildings - count) * (deed.house_cost // 2)
        set_buildings(deed, count, game.bank)
        game.transfer(game.bank, seller, refund, f"buildings from {deed}")


@dataclass(frozen=True)
class Build(DeedMove):
    """Add a house, or swap four houses for a hotel."""

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        return rules.houses >= 1

    @classmethod
    def suits(cls, deed: Property) -> bool:
        return deed.house_cost > 0

    def check(self, game: Monopoly) -> None:
        super().check(game)
        reason = game.house_rules.why_not_build(self.deed, game.bank)
        if reason is not None:
            raise IllegalAction(reason)
        require_cash(game.state.player, self.deed.house_cost)

    def apply(self, game: Monopoly) -> None:
        set_buildings(self.deed, self.deed.buildings + 1, game.bank)
        reason = f"a {'hotel' if self.deed.hotels else 'house'} on {self.deed}"
        game.transfer(game.state.player, game.bank, self.deed.house_cost, reason)

    def __str__(self) -> str:
        return f"Build on {self.deed} (${self.deed.house_cost})"


@dataclass(frozen=True)
class SellBuilding(DeedMove):
    """Sell one house, or step a hotel down to four houses."""

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        return rules.houses >= 1

    @classmethod
    def suits(cls, deed: Property) -> bool:
        return deed.buildings > 0

    def check(self, game: Monopoly) -> None:
        super().check(game)
        if not self.deed.buildings:
            raise IllegalAction(f"There is no building on {self.deed}.")
        for street in game.house_rules.built_together(self.deed):
            if street.buildings > self.deed.buildings:
                raise IllegalAction(f"Sell evenly: {street} comes first.")
        if self.deed.hotels and game.bank.houses < HOTEL - 1:
            raise IllegalAction(
                "The bank lacks four houses to put in its place. "
                "Break up the hotels, or sell all the buildings of the set."
            )

    def apply(self, game: Monopoly) -> None:
        sell_down({self.deed: self.deed.buildings - 1}, game.state.player, game)

    def __str__(self) -> str:
        return f"Sell a building on {self.deed} (+${self.deed.house_cost // 2})"


@dataclass(frozen=True)
class SellSet(DeedMove):
    """Sell every building in the set that this deed belongs to."""

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        return rules.houses >= 2

    @classmethod
    def suits(cls, deed: Property) -> bool:
        return deed is deed.group.deeds[0] and deed.group.has_buildings

    def check(self, game: Monopoly) -> None:
        super().check(game)
        if not self.deed.group.has_buildings:
            raise IllegalAction(f"The {self.deed.group} set has no buildings.")

    def apply(self, game: Monopoly) -> None:
        sell_down(dict.fromkeys(self.deed.group.deeds, 0), game.state.player, game)

    def __str__(self) -> str:
        return f"Sell all buildings on the {self.deed.group} streets"


@dataclass(frozen=True)
class BreakUpHotels(SellSet):
    """In a shortage, sell a set's hotels and keep as many houses as there are, spread evenly."""

    @classmethod
    def options(cls, game: Monopoly) -> list[Action]:
        return [move for move in super().options(game) if game.why_not(move) is None]

    def check(self, game: Monopoly) -> None:
        super().check(game)
        if game.bank.houses >= HOTEL - 1 or not any(d.hotels for d in self.deed.group.deeds):
            raise IllegalAction("That is only for hotels, when the bank is short of houses.")

    def apply(self, game: Monopoly) -> None:
        streets = self.deed.group.deeds
        each, spare = divmod(game.bank.houses + sum(s.houses for s in streets), len(streets))
        plan = {street: each + (place < spare) for place, street in enumerate(streets)}
        sell_down(plan, game.state.player, game)

    def __str__(self) -> str:
        return f"Break up the {self.deed.group} hotels"
