"""Who holds what. A position is only imagined, so a deal can be tried without touching the game."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from oop_games.monopoly.addons.trading import Bundle, OfferTrade
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property

Deeds = frozenset[Property]
NO_DEEDS: Deeds = frozenset()


class Estate(NamedTuple):
    """One player's deeds, those of them that are mortgaged, and cash."""

    deeds: Deeds
    mortgaged: Deeds
    cash: int

    @staticmethod
    def of(player: Player) -> "Estate":
        """What a player holds now."""
        mortgaged = frozenset(deed for deed in player.deeds if deed.is_mortgaged)
        return Estate(frozenset(player.deeds), mortgaged, player.cash)


Position = dict[Player, Estate]


class Deal(NamedTuple):
    """A trade from my side. A negative `payment` comes to me. I mortgage `borrowed_on` first."""

    partner: Player
    give: Deeds
    take: Deeds
    payment: int = 0
    borrowed_on: Deeds = NO_DEEDS

    @property
    def deeds(self) -> Deeds:
        """All that change hands."""
        return self.give | self.take

    def made_in(self, position: Position, me: Player) -> Position:
        """The position that this deal would lead to."""
        mine, theirs = position[me], position[self.partner]
        mortgaged = mine.mortgaged | theirs.mortgaged | self.borrowed_on
        cash = mine.cash - self.payment + loans_on(self.borrowed_on) + resale_of(self.give)
        cash -= sum(deed.interest for deed in self.take & mortgaged)
        their_cash = theirs.cash + self.payment
        their_cash -= sum(deed.interest for deed in self.give & mortgaged)
        my_deeds, their_deeds = mine.deeds ^ self.deeds, theirs.deeds ^ self.deeds
        return position | {
            me: Estate(my_deeds, my_deeds & mortgaged, cash),
            self.partner: Estate(their_deeds, their_deeds & mortgaged, their_cash),
        }

    def as_offer(self) -> OfferTrade:
        """The move that proposes it."""
        give = Bundle(deeds=in_order(self.give), cash=max(0, self.payment))
        take = Bundle(deeds=in_order(self.take), cash=max(0, -self.payment))
        return OfferTrade(self.partner, give, take)


def position_now(view: View) -> Position:
    """The position on the table."""
    return {player: Estate.of(player) for player in (view.me, *view.opponents)}


def in_order(deeds: Iterable[Property]) -> tuple[Property, ...]:
    """A Python set has no fixed order, and a seed must always give the same game."""
    return tuple(sorted(deeds, key=lambda deed: deed.position))


def loans_on(deeds: Iterable[Property]) -> int:
    """What the bank lends on these."""
    return sum([deed.mortgage_value for deed in deeds])


def prices_of(deeds: Deeds, mortgaged: Deeds) -> int:
    """The printed prices, less the loans on those that are among `mortgaged`."""
    return sum([deed.price for deed in deeds]) - loans_on(deeds & mortgaged)


def resale_of(deeds: Iterable[Property]) -> int:
    """What the buildings on these would sell for."""
    return sum([deed.buildings * (deed.house_cost // 2) for deed in deeds])


def security_for(me: Player, give: Collection[Property], take: Collection[Property]) -> Deeds:
    """The deeds that I would mortgage to pay for a trade: those that stay outside my sets."""
    after = {*me.deeds, *take}
    return frozenset(
        deed
        for deed in me.deeds
        if not (deed in give or deed.is_mortgaged or deed.group.has_buildings or deed.turrets)
        and not (deed.house_cost and after.issuperset(deed.group.deeds))
    )
