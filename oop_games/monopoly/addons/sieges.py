"""Battle 2: attack a property instead of paying its rent."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import Action, Message
from oop_games.monopoly import events
from oop_games.monopoly.addons.battle import BattleBegan, Fighting
from oop_games.monopoly.addons.cards import PlayCard
from oop_games.monopoly.addons.houses import sell_down
from oop_games.monopoly.addons.turrets import turrets_repel
from oop_games.monopoly.choices import RAISING_MONEY
from oop_games.monopoly.handover import hand_over
from oop_games.monopoly.moves import Move, require_cash
from oop_games.monopoly.rent import collect_rent, require_rent
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.bots.bot import Bot
    from oop_games.monopoly.bots.view import View
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property


@dataclass(frozen=True)
class PayRent(Move):
    """Keep the peace."""

    def apply(self, game: Monopoly) -> None:
        visit = FacingRent.of(game)
        collect_rent(visit.deed, visit.rent, visit.player, game)
        game.proceed()


@dataclass(frozen=True)
class Attack(Move):
    """Get past the turrets and fight the owner. If you lose, you pay the rent."""

    def apply(self, game: Monopoly) -> None:
        visit = FacingRent.of(game)
        owner = visit.deed.owner
        assert owner is not None
        game.announce(BattleBegan(visit.player.name, owner.name))
        if turrets_repel(visit.deed, visit.player, game):
            collect_rent(visit.deed, visit.rent, visit.player, game)
        else:
            game.schedule(Siege(visit.player, owner, visit.deed, visit.rent))
        game.proceed()


class FacingRent(TurnState):
    """The player owes `rent` on `deed`, unless they attack and win."""

    choices = (PayRent, Attack, PlayCard)

    def __init__(self, player: Player, deed: Property, rent: int) -> None:
        super().__init__(player)
        require_rent(deed, rent)
        self.deed = deed
        self.rent = rent

    def still_stands(self) -> bool:
        return self.deed.charges(self.player)

    def ask(self, bot: Bot, view: View) -> Action:
        return Attack() if bot.wants_to_attack(view, self.deed, self.rent) else PayRent()

    def __str__(self) -> str:
        return f"{self.player} must pay {self.deed.owner} ${self.rent}, or attack {self.deed}."


class Siege(Fighting):
    """A battle for `deed`, against its owner."""

    def __init__(self, attacker: Player, owner: Player, deed: Property, rent: int) -> None:
        super().__init__(attacker, owner)
        self.deed = deed
        self.rent = rent

    def still_stands(self) -> bool:
        return super().still_stands() and self.deed.owner is self.defender.player

    def settle(self, winner: Player, loser: Player, game: Monopoly) -> None:
        if winner is self.attacker.player:
            game.schedule(Capturing(winner, self.deed))
        else:
            collect_rent(self.deed, self.rent, loser, game)


@dataclass(frozen=True)
class Capture(Move):
    """Take the property, and pay its owner twice its price."""

    def check(self, game: Monopoly) -> None:
        super().check(game)
        require_cash(game.state.player, Capturing.of(game).price)

    def apply(self, game: Monopoly) -> None:
        prize = Capturing.of(game)
        deed, owner = prize.deed, prize.deed.owner
        assert owner is not None
        sell_down(dict.fromkeys(game.house_rules.lost_with(deed), 0), owner, game)
        if deed.turrets:
            deed.turrets = 0
            game.announce(Message(f"The turrets on {deed} fell"))
        game.transfer(prize.player, owner, prize.price, f"capturing {deed}")
        hand_over(deed, prize.player, game)
        game.proceed()


@dataclass(frozen=True)
class WalkAway(Move):
    """Leave the property to its owner. The rent is still saved."""

    def apply(self, game: Monopoly) -> None:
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

    def still_stands(self) -> bool:
        return self.deed.owner not in (None, self.player)

    def ask(self, bot: Bot, view: View) -> Action:
        if self.player.cash >= self.price and bot.wants_to_capture(view, self.deed):
            return Capture()
        return WalkAway()

    def __str__(self) -> str:
        return f"{self.player} may take {self.deed} from {self.deed.owner} for ${self.price}."
