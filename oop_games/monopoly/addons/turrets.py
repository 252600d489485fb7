"""Battle 3: turrets, which may drive off an attacker before the fight begins."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import Event, IllegalAction
from oop_games.monopoly.moves import DeedMove, require_cash

if TYPE_CHECKING:
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property
    from oop_games.monopoly.rules import Rules

TURRET_COST = 100
MOST_TURRETS = 3
HITS_FROM = 3  # two shots in three, however strong the attacker is


def turrets_repel(deed: Property, attacker: Player, game: Monopoly) -> bool:
    """Each turret fires once, and one hit ends the attack."""
    for _ in range(deed.turrets):
        is_hit = game.roll_die() >= HITS_FROM
        game.announce(TurretFired(deed.name, attacker.name, is_hit))
        if is_hit:
            return True
    return False


def sell_turrets(deed: Property, count: int, seller: Player, game: Monopoly) -> None:
    """The bank pays half their cost."""
    deed.turrets -= count
    game.transfer(game.bank, seller, count * (TURRET_COST // 2), f"turrets from {deed}")


@dataclass(frozen=True)
class BuildTurret(DeedMove):
    """Add a turret to any property of yours."""

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        return rules.battle >= 3

    def check(self, game: Monopoly) -> None:
        super().check(game)
        if self.deed.is_mortgaged:
            raise IllegalAction(f"Lift the mortgage on {self.deed} first.")
        if self.deed.turrets >= MOST_TURRETS:
            raise IllegalAction(f"{self.deed} has room for only {MOST_TURRETS} turrets.")
        require_cash(game.state.player, TURRET_COST)

    def apply(self, game: Monopoly) -> None:
        self.deed.turrets += 1
        game.transfer(game.state.player, game.bank, TURRET_COST, f"a turret on {self.deed}")

    def __str__(self) -> str:
        return f"Build a turret on {self.deed} (${TURRET_COST})"


@dataclass(frozen=True)
class SellTurret(DeedMove):
    """Sell one turret back to the bank."""

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        return rules.battle >= 3

    @classmethod
    def suits(cls, deed: Property) -> bool:
        return deed.turrets > 0

    def check(self, game: Monopoly) -> None:
        super().check(game)
        if not self.deed.turrets:
            raise IllegalAction(f"There is no turret on {self.deed}.")

    def apply(self, game: Monopoly) -> None:
        sell_turrets(self.deed, 1, game.state.player, game)

    def __str__(self) -> str:
        return f"Sell a turret on {self.deed} (+${TURRET_COST // 2})"


@dataclass(frozen=True)
class TurretFired(Event):
    """A turret took its one shot."""

    deed: str
    attacker: str
    is_hit: bool

    def __str__(self) -> str:
        return f"A turret on {self.deed} {'drove off' if self.is_hit else 'missed'} {self.attacker}"
