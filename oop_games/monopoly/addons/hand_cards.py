"""Cards 2: cards that are kept, and played in the holder's turn."""

from oop_games.core import IllegalAction
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.cards import HandCard
from oop_games.monopoly.player import Player


class SecondWind(HandCard):
    """One more roll in this turn."""

    text = "Second Wind. Keep this card, and play it for one more roll in that turn."
    moves_token = False

    def check(self, player: Player, game: BaseGame) -> None:
        _require_free(player)

    def apply(self, player: Player, game: BaseGame) -> None:
        game.turn.grant_roll()


class TaxiRide(HandCard):
    """A free move that uses up no roll."""

    text = (
        "Taxi Ride. Keep this card, and play it to ride to the next property for sale, "
        "or to Go if there is none."
    )
    moves_token = True

    def check(self, player: Player, game: BaseGame) -> None:
        _require_free(player)
        if self._destination(player, game) == player.position:
            raise IllegalAction("You are on Go already, and nothing is for sale.")

    def apply(self, player: Player, game: BaseGame) -> None:
        game.advance_to(player, self._destination(player, game))

    def _destination(self, player: Player, game: BaseGame) -> int:
        ahead = game.board.deeds_ahead(player.position)
        for_sale = (deed.position for deed in ahead if deed.owner is None)
        return next((position for position in for_sale if position != player.position), 0)


class RentCard(HandCard):
    """Once it is played, it stays active until it has changed a rent."""

    def apply(self, player: Player, game: BaseGame) -> None:
        player.active_cards.append(self)


class RentShield(RentCard):
    """Saves its holder one rent."""

    text = "Rent Shield. Keep this card. Once you play it, your next rent costs you nothing."
    moves_token = False

    def rent_to_pay(self, rent: int) -> int:
        return 0


class RentDoubler(RentCard):
    """Doubles one rent for its holder."""

    text = "Rent Doubler. Keep this card. Once you play it, the next rent you collect is doubled."
    moves_token = False

    def rent_to_collect(self, rent: int) -> int:
        return 2 * rent


def _require_free(player: Player) -> None:
    if player.in_jail:
        raise IllegalAction("That card is no use in jail.")
