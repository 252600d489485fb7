"""Battle 2: attack a property instead of paying its rent."""

from dataclasses import dataclass
from typing import Any

from oop_games.core import Action, Message
from oop_games.monopoly import events
from oop_games.monopoly.accounts import returned_amount
from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.addons.battle import BattleBegan, Fighter, Fighting
from oop_games.monopoly.addons.houses import Houses
from oop_games.monopoly.addons.turrets import MISS_CHANCE, turrets_repel
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.cards import PlayCard
from oop_games.monopoly.mortgages import RAISING_MONEY
from oop_games.monopoly.moves import Move, require_cash
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property
from oop_games.monopoly.rent import RentBill
from oop_games.monopoly.state import TurnState


@dataclass(frozen=True)
class Sieges(AddOn):
    """Gives a visitor the choice between paying and attacking."""

    def rent_decision(
        self, rent: int, deed: Property, visitor: Player, game: BaseGame
    ) -> TurnState:
        return FacingRent(visitor, deed, rent)


def attack_outlook(attacker: Player, deed: Property) -> str:
    """What an attack on an owned property is up against."""
    assert deed.owner is not None
    sides = f"{Fighter(attacker)} would fight {Fighter(deed.owner)}."
    turrets = f" The chance of getting past the turrets first is {MISS_CHANCE**deed.turrets:.0%}."
    return sides + turrets * bool(deed.turrets)


@dataclass(frozen=True)
class PayRent(Move):
    """Keep the peace."""

    def apply(self, game: BaseGame) -> None:
        FacingRent.of(game).bill().collect(game)
        game.proceed()


@dataclass(frozen=True)
class Attack(Move):
    """Get past the turrets and fight the owner. If you lose, you pay the rent."""

    def apply(self, game: BaseGame) -> None:
        FacingRent.of(game).start_siege(game)
        game.proceed()


class FacingRent(TurnState):
    """The player owes `rent` on `deed`, unless they attack and win."""

    choices = (PayRent, Attack, PlayCard)

    def __init__(self, player: Player, deed: Property, rent: int) -> None:
        super().__init__(player)
        self.deed = deed
        self.rent = returned_amount(rent, deed, "rent")

    @property
    def rent(self) -> int:
        """What paying would cost now. A card that is played meanwhile can change it."""
        return self.bill().amount

    @rent.setter
    def rent(self, before_cards: int) -> None:
        self._before_cards = before_cards

    def bill(self) -> RentBill:
        """The one source of what is shown and what is charged."""
        return RentBill(self.deed, self._before_cards, self.player)

    def start_siege(self, game: BaseGame) -> None:
        """Attack the owner. A visitor whom the turrets drive off pays at once."""
        owner = self.deed.owner
        assert owner is not None
        game.announce(BattleBegan(self.player.name, owner.name))
        if turrets_repel(self.deed, self.player, game):
            self.bill().collect(game)
        else:
            game.schedule(Siege(self.player, owner, self.deed, self._before_cards))

    def still_stands(self) -> bool:
        return self.deed.charges(self.player)

    def ask(self, bot: Any, view: Any) -> Action:
        return Attack() if bot.wants_to_attack(view, self.deed, self.rent) else PayRent()

    def __str__(self) -> str:
        return f"{self.player} must pay {self.deed.owner} ${self.rent}, or attack {self.deed}."


class Siege(Fighting):
    """A battle for `deed`, against its owner. A loser is billed `rent`, which cards may change."""

    def __init__(self, attacker: Player, owner: Player, deed: Property, rent: int) -> None:
        super().__init__(attacker, owner)
        self.deed = deed
        self.rent = rent

    def still_stands(self) -> bool:
        return super().still_stands() and self.deed.owner is self.defender.player

    def settle(self, winner: Player, loser: Player, game: BaseGame) -> None:
        if winner is self.attacker.player:
            game.schedule(Capturing(winner, self.deed))
        else:
            RentBill(self.deed, self.rent, loser).collect(game)


@dataclass(frozen=True)
class Capture(Move):
    """Take the property, and pay its owner twice its price."""

    def check(self, game: BaseGame) -> None:
        super().check(game)
        require_cash(game.state.player, Capturing.of(game).price)

    def apply(self, game: BaseGame) -> None:
        Capturing.of(game).take_deed(game)
        game.proceed()


@dataclass(frozen=True)
class WalkAway(Move):
    """Leave the property to its owner. The rent is still saved."""

    def apply(self, game: BaseGame) -> None:
        game.announce(events.Declined(game.state.player.name, Capturing.of(game).deed.name))
        game.proceed()


class Capturing(TurnState):
    """The player has won a siege, and may take `deed` for `price`."""

    choices = (Capture, WalkAway, *RAISING_MONEY)

    def __init__(self, player: Player, deed: Property) -> None:
        super().__init__(player)
        self.deed = deed

    @property
    def price(self) -> int:
        """Twice the printed one."""
        return 2 * self.deed.price

    def take_deed(self, game: BaseGame) -> None:
        """The turrets fall, the owner sells what may not stay, and the deed changes hands."""
        deed = self.deed
        for street in Houses.under(game.rules).lost_with(deed):
            street.sell_buildings(street.buildings, game)
        if deed.turrets:
            deed.add_turrets(-deed.turrets)
            game.announce(Message(f"The turrets on {deed} fell"))
        game.transfer(self.player, deed.owner or game.bank, self.price, f"capturing {deed}")
        game.hand_over(deed, self.player)

    def still_stands(self) -> bool:
        return self.deed.owner not in (None, self.player)

    def ask(self, bot: Any, view: Any) -> Action:
        if self.player.cash >= self.price and bot.wants_to_capture(view, self.deed):
            return Capture()
        return WalkAway()

    def __str__(self) -> str:
        return f"{self.player} may take {self.deed} from {self.deed.owner} for ${self.price}."
