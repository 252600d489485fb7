"""Cheats, for trying things out. Each use goes in the log, and no bot may use one."""

from abc import abstractmethod
from dataclasses import dataclass

from oop_games.core import Action, Event, IllegalAction
from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.addons.houses import Houses
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.board import SIZE
from oop_games.monopoly.cards import Card, Deck
from oop_games.monopoly.mortgages import require_bare
from oop_games.monopoly.moves import require_number, require_playing
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import HOTEL, Property

MOST_MONEY = 1_000_000
SPARE_HOUSES = 8  # what a jump to the late game leaves in the bank, so that building can go on


@dataclass(frozen=True)
class Cheats(AddOn):
    """Adds the cheats menu."""

    def open_actions(self) -> list[type[Action]]:
        return list(CHEATS)


class Cheat(Action):
    """Whoever is at the keyboard may cheat for any player, whoever's turn it is."""

    can_interrupt = False  # most cheats could pull the ground from under a pending decision

    @classmethod
    def is_timely(cls, game: BaseGame) -> bool:
        """May this kind of cheat be used in the game's present state?"""
        return cls.can_interrupt or game.state.is_between_moves

    @abstractmethod
    def meddle(self, game: BaseGame) -> None:
        """Make the change."""

    def check(self, game: BaseGame) -> None:
        if not game.rules.cheats:
            raise IllegalAction("Cheats are switched off in this game.")
        if not self.is_timely(game):
            raise IllegalAction(f"That cheat must wait. {game.state}")

    def apply(self, game: BaseGame) -> None:
        game.announce(Cheated(str(self)))
        self.meddle(game)
        game.resume()


@dataclass(frozen=True)
class SetDice(Cheat):
    """Choose the next throw of both dice."""

    first: int
    second: int
    can_interrupt = True

    def check(self, game: BaseGame) -> None:
        super().check(game)
        for number in (self.first, self.second):
            require_number(number, "Each die", 1, 6)

    def meddle(self, game: BaseGame) -> None:
        game.fix_next_throw(self.first, self.second)

    def __str__(self) -> str:
        return f"Set the dice to {self.first} and {self.second}"


@dataclass(frozen=True)
class PlayerCheat(Cheat):
    """A cheat that is done to one player."""

    player: Player

    def check(self, game: BaseGame) -> None:
        super().check(game)
        require_playing(self.player, game)


@dataclass(frozen=True)
class MoveToken(PlayerCheat):
    """Put a token on a square, which does not take effect."""

    position: int

    def check(self, game: BaseGame) -> None:
        super().check(game)
        require_number(self.position, "The position", 0, SIZE - 1)
        if self.player.in_jail:
            raise IllegalAction(f"Free {self.player} from jail first.")

    def meddle(self, game: BaseGame) -> None:
        game.jump_to(self.player, self.position, lands=False)

    def __str__(self) -> str:
        return f"Move {self.player} to square {self.position}"


@dataclass(frozen=True)
class GiveMoney(PlayerCheat):
    """Give a player the bank's money. A negative amount takes theirs."""

    amount: int
    can_interrupt = True

    def check(self, game: BaseGame) -> None:
        super().check(game)
        require_number(self.amount, "The amount", -self.player.cash, MOST_MONEY)

    def meddle(self, game: BaseGame) -> None:
        if self.amount < 0:
            self.player.pay(game.bank, -self.amount)
        else:
            game.bank.pay(self.player, self.amount)

    def __str__(self) -> str:
        if isinstance(self.amount, int) and self.amount < 0:
            return f"Take ${-self.amount} from {self.player}"
        return f"Give {self.player} ${self.amount}"


@dataclass(frozen=True)
class GiveDeed(PlayerCheat):
    """Give a player a deed, whoever holds it."""

    deed: Property

    def check(self, game: BaseGame) -> None:
        super().check(game)
        _require_deed(self.deed, game)
        if self.deed.owner is self.player:
            raise IllegalAction(f"{self.player} owns {self.deed} already.")
        require_bare(self.deed, game)

    def meddle(self, game: BaseGame) -> None:
        self.deed.owner = self.player

    def __str__(self) -> str:
        return f"Give {self.player} {self.deed}"


@dataclass(frozen=True)
class SetBuildings(Cheat):
    """Put buildings on a street for free, and on its whole set if sets are built evenly."""

    deed: Property
    count: int  # 5 is a hotel

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if not game.rules.houses:
            raise IllegalAction("This game is played without houses.")
        _require_deed(self.deed, game)
        require_number(self.count, "The number of buildings", 0, Houses.under(game.rules).most)
        streets = Houses.under(game.rules).built_together(self.deed)
        for street in streets:
            if not street.house_cost:
                raise IllegalAction(f"Nothing can be built on {street}.")
            if street.owner is None or street.owner is not self.deed.owner:
                raise IllegalAction(f"Give {street} to {self.deed.owner or 'a player'} first.")
            if street.is_mortgaged:
                raise IllegalAction(f"Lift the mortgage on {street} first.")
        houses = sum(self.count % HOTEL - street.houses for street in streets)
        hotels = sum(self.count // HOTEL - street.hotels for street in streets)
        if houses > game.bank.houses or hotels > game.bank.hotels:
            raise IllegalAction("The bank does not have that many buildings left.")

    def meddle(self, game: BaseGame) -> None:
        for street in Houses.under(game.rules).built_together(self.deed):
            street.set_buildings(self.count, game.bank)

    def __str__(self) -> str:
        return f"Set the buildings on {self.deed} to {self.count}"


@dataclass(frozen=True)
class GiveCard(PlayerCheat):
    """Deal a player a card that can be kept, by its name."""

    name: str

    @staticmethod
    def available(game: BaseGame) -> dict[str, tuple[Deck, Card]]:
        """The cards that could be given, in the order of their names."""
        kept = {
            str(card): (deck, card)
            for deck in (game.chest, game.chance)
            for card in deck.cards
            if card.is_kept
        }
        return {name: kept[name] for name in sorted(kept)}

    def check(self, game: BaseGame) -> None:
        super().check(game)
        names = list(self.available(game))
        if self.name not in names:
            raise IllegalAction(
                f"The decks hold these cards to keep: {', '.join(names) or 'none'}."
            )

    def meddle(self, game: BaseGame) -> None:
        deck, card = self.available(game)[self.name]
        deck.deal(self.player, game, card)

    def __str__(self) -> str:
        return f"Give {self.player} the card {self.name}"


@dataclass(frozen=True)
class SendToJail(PlayerCheat):
    """Lock a player up."""

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if self.player.in_jail:
            raise IllegalAction(f"{self.player} is in jail already.")

    def meddle(self, game: BaseGame) -> None:
        game.board.jail.lock_up(self.player, game)

    def __str__(self) -> str:
        return f"Send {self.player} to jail"


@dataclass(frozen=True)
class FreeFromJail(PlayerCheat):
    """Let a player out."""

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if not self.player.in_jail:
            raise IllegalAction(f"{self.player} is not in jail.")

    def meddle(self, game: BaseGame) -> None:
        game.board.jail.release(self.player, game)

    def __str__(self) -> str:
        return f"Free {self.player} from jail"


@dataclass(frozen=True)
class JumpToLateGame(Cheat):
    """Share out the unsold deeds in sets, and build up to three houses on each street."""

    def meddle(self, game: BaseGame) -> None:
        groups = game.board.groups.values()
        for group in sorted(groups, key=lambda group: -sum(deed.price for deed in group.deeds)):
            poorest = min(game.active_players(), key=lambda player: player.net_worth())
            holder = next((deed.owner for deed in group.deeds if deed.owner), poorest)
            for deed in group.deeds:
                deed.owner = deed.owner or holder
        for count in (1, 2, 3):
            for deed in game.board.deeds:
                building = SetBuildings(deed, count)
                streets = Houses.under(game.rules).built_together(deed)
                lower = all(street.buildings <= count for street in streets)
                left = game.bank.houses - sum(count - street.buildings for street in streets)
                if lower and left >= SPARE_HOUSES and game.why_not(building) is None:
                    building.meddle(game)


def _require_deed(deed: Property, game: BaseGame) -> None:
    if deed not in game.board.deeds:
        raise IllegalAction(f"{deed!r} is not one of game.board.deeds.")


@dataclass(frozen=True)
class Cheated(Event):
    """Somebody used the cheats menu."""

    cheat: str

    def __str__(self) -> str:
        return f"Cheat: {self.cheat}"


CHEATS: tuple[type[Cheat], ...] = (
    SetDice,
    MoveToken,
    GiveMoney,
    GiveDeed,
    SetBuildings,
    GiveCard,
    SendToJail,
    FreeFromJail,
    JumpToLateGame,
)
