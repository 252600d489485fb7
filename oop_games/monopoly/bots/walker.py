"""A bot that only goes round, which makes it the one to count landings with."""

from oop_games.core import Action
from oop_games.monopoly.addons.trading import Offer
from oop_games.monopoly.bots.bot import Bot
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.properties import Property


class WalkerBot(Bot):
    """Never buys, bids, builds, trades or attacks, and leaves jail at once."""

    def wants_to_buy(self, view: View, deed: Property) -> bool:
        return False

    def start_move(self, view: View) -> Action | None:
        return None

    def manage(self, view: View) -> Action | None:
        return None

    def accepts(self, view: View, offer: Offer) -> bool:
        return False

    def wants_to_attack(self, view: View, deed: Property, rent: int) -> bool:
        return False
