"""The add-ons that come with the game, and the one place where `Rules` turns into them."""

from functools import lru_cache

from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.addons.auctions import Auctions
from oop_games.monopoly.addons.battle import Duels
from oop_games.monopoly.addons.cheats import Cheats
from oop_games.monopoly.addons.choices import add_moves_to_states
from oop_games.monopoly.addons.decks import Cards
from oop_games.monopoly.addons.doubles import Doubles
from oop_games.monopoly.addons.houses import Houses
from oop_games.monopoly.addons.sieges import Sieges
from oop_games.monopoly.rules import Rules

add_moves_to_states()


@lru_cache
def add_ons_for(rules: Rules) -> tuple[AddOn, ...]:
    """The add-ons that these rules switch on. They are frozen, so games can share them."""
    switches = [
        (rules.doubles, Doubles()),
        (rules.cards, Cards(rules.cards)),
        (rules.houses, Houses.under(rules)),
        (rules.auctions, Auctions()),
        (rules.battle >= 1, Duels()),
        (rules.battle >= 2, Sieges()),
        (rules.cheats, Cheats()),
    ]
    return tuple(add_on for is_on, add_on in switches if is_on)
