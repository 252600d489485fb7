"""The whole game: the base rules, with add-ons plugged in and bots at the table."""

from collections.abc import Iterable

from oop_games.core import Action, Dice, Event
from oop_games.core.guards import require_part, require_whole_number
from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.add_on_checks import checked
from oop_games.monopoly.addons import add_ons_for
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.bots import Bot, BotMove, BotTurn
from oop_games.monopoly.cards import Card, Deck
from oop_games.monopoly.player import Player
from oop_games.monopoly.rules import Rules
from oop_games.monopoly.seating import seat
from oop_games.monopoly.squares import Square


class Monopoly(BaseGame):
    """Two to six people or bots. You may bring your own add-ons, squares, cards, decks or dice.

    `cards` go on top of the Chance deck, so that they are drawn first.
    """

    saveable = True
    own_add_ons: tuple[AddOn, ...] = ()

    def __init__(
        self,
        players: Iterable[Player | Bot | str],
        *,
        rules: Rules | str = "classic",
        seed: int | None = None,
        dice: Dice | None = None,
        squares: Iterable[Square] = (),
        cards: Iterable[Card] = (),
        chance: Deck | None = None,
        chest: Deck | None = None,
        add_ons: Iterable[AddOn] = (),
    ) -> None:
        rules = rules if isinstance(rules, Rules) else Rules.named(rules)
        self.own_add_ons = checked(add_ons)
        super().__init__(seat(players), squares, rules, seed, dice)
        for add_on in add_ons_for(rules):
            add_on.set_up(self)
        self.chance, self.chest = chance or self.chance, chest or self.chest
        for deck in (self.chance, self.chest):
            require_part(deck, "Deck", ["cards"], ["deal"])
        self.chance.put_on_top(cards)
        for add_on in self.own_add_ons:
            add_on.set_up(self)
            self.resume()  # it may have scheduled a decision

    @property
    def add_ons(self) -> tuple[AddOn, ...]:
        """Those that the rules switch on, and then your own. Setting it changes only yours."""
        return add_ons_for(self.rules) + self.own_add_ons

    @add_ons.setter
    def add_ons(self, add_ons: tuple[AddOn, ...]) -> None:
        ours = add_ons_for(self.rules)
        self.own_add_ons = tuple(add_on for add_on in checked(add_ons) if add_on not in ours)

    def actions(self) -> list[Action]:
        return [BotMove()] if self._waits_for_bot() else self.state.actions(self)

    def open_actions(self) -> list[type[Action]]:
        if self.is_over():
            return []
        kinds = [] if self._waits_for_bot() else self.state.open_actions(self)
        return kinds + [kind for add_on in self.add_ons for kind in add_on.open_actions()]

    def play_bots(self, *, rounds: int = 1000) -> list[Event]:
        """Let the bots play until a person must decide, the game ends, or `rounds` have passed."""
        require_whole_number(rounds, "The number of rounds")
        already_told, stop = len(self.events), self.round + rounds
        while self._waits_for_bot() and self.round < stop:
            self.play(BotTurn())
        return self.events[already_told:]

    def _waits_for_bot(self) -> bool:
        return self.state.player.bot is not None and not self.is_over()
