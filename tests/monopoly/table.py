"""Setting up the small stories that the tests tell."""

from oop_games.monopoly import Deck, FixedDice, Monopoly, Rules
from oop_games.monopoly.addons.decks import chance_cards, chest_cards

BROWNS, ORANGES, DARK_BLUES, RAILROADS = (1, 3), (16, 18, 19), (37, 39), (5, 15, 25, 35)
BOARDWALK, READING = 39, 5


def table(*dice, players="AB", rules="classic", chance=(), chest=(), squares=(), **changes):
    """A game with fixed dice, whose decks hold only the cards given. Then its players."""
    game = Monopoly(
        list(players),
        rules=Rules.named(rules).but(**changes),
        seed=1,
        dice=FixedDice(list(dice) or [1, 2]),
        squares=squares,
        chance=Deck("Chance", chance, shuffle=False),
        chest=Deck("Community Chest", chest, shuffle=False),
    )
    game.history.enabled = False
    return game, *game.players


def own(game, player, *positions, built=(), mortgaged=False):
    deeds = [game.board[position] for position in positions]
    for deed in deeds:
        deed.owner, deed.is_mortgaged = player, mortgaged
    for deed, count in zip(deeds, built, strict=False):
        deed.set_buildings(count, game.bank)
    return deeds[0] if len(deeds) == 1 else deeds


def play(game, *actions):
    for action in actions:
        game.play(action)


def card(kind, deck="chance", **values):
    """One of the real cards."""
    cards = chance_cards(2) if deck == "chance" else chest_cards(2)
    return next(c for c in cards if type(c) is kind and values.items() <= vars(c).items())


def built(deeds):
    return [deed.buildings for deed in deeds]
