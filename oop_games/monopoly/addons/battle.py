"""Battle 1: two players on one square fight, taking turns to strike, lunge or guard."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from oop_games.core import Action, Event
from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.cards import PlayCard
from oop_games.monopoly.moves import Move
from oop_games.monopoly.player import Player
from oop_games.monopoly.squares import Square
from oop_games.monopoly.state import Step, TurnState

MOST_TACTICS = 20  # by both sides together; then the healthier one wins
LUNGE_HITS_FROM = 4
RIPOSTE = 3


@dataclass(frozen=True)
class Duels(AddOn):
    """Looks for an opponent wherever a token comes to rest."""

    def after_landing(self, player: Player, square: Square, game: BaseGame) -> None:
        if player.position == square.position:
            game.schedule(Encounter(player))


class Fighter:
    """A player in one battle. Each deed and each building makes them stronger."""

    def __init__(self, player: Player) -> None:
        estate = sum(1 + deed.buildings for deed in player.deeds)
        self.player = player
        self.full_health = self.health = 12 + estate
        self.power = 1 + estate // 4
        self.is_guarding = False

    def hit(self, target: "Fighter", damage: int, *, then_guards: bool) -> int:
        """Deal a blow, and return the harm that it did."""
        if damage and self.is_guarding:
            damage += RIPOSTE
        self.is_guarding = then_guards
        return target.suffer(damage)

    def suffer(self, damage: int) -> int:
        """Take a blow, and return the harm that it did."""
        harm = damage // 2 if self.is_guarding else damage
        self.health = max(0, self.health - harm)
        return harm

    def __str__(self) -> str:
        guard = ", on guard" if self.is_guarding else ""
        return f"{self.player} (health {self.health}, power {self.power}{guard})"


class Tactic(Move):
    """One fighter's go."""

    is_guard = False

    @abstractmethod
    def damage(self, fighter: Fighter, game: BaseGame) -> int:
        """The force of the blow, before any guard is counted."""

    def apply(self, game: BaseGame) -> None:
        Fighting.of(game).use_tactic(self, game)
        game.resume()


@dataclass(frozen=True)
class Strike(Tactic):
    """A sure hit for your power plus one die."""

    def damage(self, fighter: Fighter, game: BaseGame) -> int:
        return fighter.power + game.roll_die()


@dataclass(frozen=True)
class Lunge(Tactic):
    """Misses half the time, and otherwise hits for twice your power plus 7."""

    def damage(self, fighter: Fighter, game: BaseGame) -> int:
        return 2 * fighter.power + 7 if game.roll_die() >= LUNGE_HITS_FROM else 0


@dataclass(frozen=True)
class Guard(Tactic):
    """Halves the next blow against you, and adds 3 to your own next hit."""

    is_guard = True

    def damage(self, fighter: Fighter, game: BaseGame) -> int:
        return 0


class Fighting(TurnState):
    """A battle, in which the attacker goes first. A subclass says what it is fought for."""

    choices = (Strike, Lunge, Guard, PlayCard)

    def __init__(self, attacker: Player, defender: Player) -> None:
        super().__init__(attacker)
        self.attacker = Fighter(attacker)
        self.defender = Fighter(defender)
        self.tactics_used = 0

    @property
    def fighter(self) -> Fighter:
        """The one whose go it is."""
        return self.defender if self.tactics_used % 2 else self.attacker

    @property
    def foe(self) -> Fighter:
        """The other one."""
        return self.attacker if self.tactics_used % 2 else self.defender

    @abstractmethod
    def settle(self, winner: Player, loser: Player, game: BaseGame) -> None:
        """Give out the spoils."""

    def use_tactic(self, tactic: Tactic, game: BaseGame) -> None:
        """The fighter has their go, which makes it the foe's."""
        fighter, foe = self.fighter, self.foe
        harm = fighter.hit(foe, tactic.damage(fighter, game), then_guards=tactic.is_guard)
        self.tactics_used += 1
        game.announce(Fought(fighter.player.name, str(tactic), foe.player.name, harm, foe.health))

    def still_stands(self) -> bool:
        return not (self.attacker.player.is_bankrupt or self.defender.player.is_bankrupt)

    def begin(self, game: BaseGame) -> TurnState | None:
        if not self.still_stands():
            return None
        if self.fighter.health > 0 and self.tactics_used < MOST_TACTICS:
            self.player = self.fighter.player
            return self
        # The sort keeps the order of equals, so a tie goes to the defender.
        loser, winner = sorted([self.attacker, self.defender], key=lambda side: side.health)
        game.announce(BattleWon(winner.player.name, loser.player.name))
        self.settle(winner.player, loser.player, game)
        return None

    def ask(self, bot: Any, view: Any) -> Action:
        tactic: Action = bot.tactic(view, self.fighter, self.foe)
        return tactic

    def __str__(self) -> str:
        return f"{self.fighter} must fight {self.foe}."


class Duel(Fighting):
    """A battle for a share of the loser's cash."""

    def settle(self, winner: Player, loser: Player, game: BaseGame) -> None:
        game.transfer(loser, winner, loser.cash * game.rules.battle_share // 100, "a lost battle")


class Encounter(Step):
    """A player has arrived and dealt with the square. Is anybody else standing there?"""

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.position = player.position

    def begin(self, game: BaseGame) -> TurnState | None:
        if self.player.is_bankrupt or self.player.in_jail:
            return None
        for other in game.active_players(first=self.player)[1:]:
            if other.position == self.position == self.player.position and not other.in_jail:
                game.announce(BattleBegan(self.player.name, other.name))
                return Duel(self.player, other)
        return None


@dataclass(frozen=True)
class BattleBegan(Event):
    """One player has set upon another."""

    attacker: str
    defender: str

    def __str__(self) -> str:
        return f"{self.attacker} attacked {self.defender}"


@dataclass(frozen=True)
class Fought(Event):
    """A fighter has had their go. `health` is what the foe has left."""

    player: str
    tactic: str
    foe: str
    damage: int
    health: int

    def __str__(self) -> str:
        harm = f"{self.foe} lost {self.damage} health and has {self.health} left"
        return f"{self.player} chose {self.tactic}: {harm if self.damage else 'no damage'}"


@dataclass(frozen=True)
class BattleWon(Event):
    """A battle is over."""

    winner: str
    loser: str

    def __str__(self) -> str:
        return f"{self.winner} beat {self.loser}"
