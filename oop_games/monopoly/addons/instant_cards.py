"""Cards 1: the kinds of card in the two classic decks."""

from abc import abstractmethod

from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.cards import Card
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property


class AdvanceTo(Card):
    """Move forwards to one square."""

    def __init__(self, text: str, position: int) -> None:
        self.text = text
        self.position = position

    def apply(self, player: Player, game: BaseGame) -> None:
        game.advance_to(player, self.position)


class MoveBy(Card):
    """Move some steps, backwards if they are negative."""

    def __init__(self, text: str, steps: int) -> None:
        self.text = text
        self.steps = steps

    def apply(self, player: Player, game: BaseGame) -> None:
        game.advance(player, self.steps)


class NextOfGroup(Card):
    """Move forwards to the next property of a group, and pay more than usual there."""

    group: str

    def apply(self, player: Player, game: BaseGame) -> None:
        ahead = game.board.deeds_ahead(player.position)
        deed = next((deed for deed in ahead if deed.group.name == self.group), None)
        if deed is None:
            return
        if deed.charges(player):
            game.advance_to(player, deed.position, lands=False)
            deed.demand(self.rent(deed, player, game), player, game)
            game.finish_landing(player, deed)
        else:
            game.advance_to(player, deed.position)

    @abstractmethod
    def rent(self, deed: Property, player: Player, game: BaseGame) -> int:
        """What this card makes the visit cost."""


class NextRailroad(NextOfGroup):
    """To a railroad, at twice the rent."""

    group = "railroad"
    text = "You are late for a train. Run to the next railroad, and pay any rent twice over."

    def rent(self, deed: Property, player: Player, game: BaseGame) -> int:
        return 2 * deed.rent_due(player, game)


class NextUtility(NextOfGroup):
    """To a utility, with a new throw for the rent."""

    group = "utility"
    text = "Your meter is broken. Go to the next utility. Any rent is ten times a new throw."

    def rent(self, deed: Property, player: Player, game: BaseGame) -> int:
        return 10 * sum(game.throw(player))


class Arrest(Card):
    """Go straight to jail."""

    def __init__(self, text: str) -> None:
        self.text = text

    def apply(self, player: Player, game: BaseGame) -> None:
        game.board.jail.lock_up(player, game)


class MoneyCard(Card):
    """A card about a fixed amount."""

    def __init__(self, text: str, amount: int) -> None:
        self.text = text
        self.amount = amount


class Collect(MoneyCard):
    """The bank pays the player."""

    def apply(self, player: Player, game: BaseGame) -> None:
        game.transfer(game.bank, player, self.amount)


class Pay(MoneyCard):
    """The player pays the bank."""

    def apply(self, player: Player, game: BaseGame) -> None:
        game.charge(player, self.amount)


class CollectFromEach(MoneyCard):
    """Everyone else pays the player, in seat order."""

    def apply(self, player: Player, game: BaseGame) -> None:
        for other in game.active_players(first=player)[1:]:
            game.charge(other, self.amount, to=player)


class PayEach(MoneyCard):
    """The player pays everyone else, in seat order."""

    def apply(self, player: Player, game: BaseGame) -> None:
        for other in game.active_players(first=player)[1:]:
            game.charge(player, self.amount, to=other)


class Repairs(Card):
    """The player pays for each building that they own."""

    def __init__(self, text: str, per_house: int, per_hotel: int) -> None:
        self.text = text
        self.per_house = per_house
        self.per_hotel = per_hotel

    def apply(self, player: Player, game: BaseGame) -> None:
        bill = sum(d.houses * self.per_house + d.hotels * self.per_hotel for d in player.deeds)
        game.charge(player, bill, reason="repairs")
