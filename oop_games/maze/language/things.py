"""The readers of which item is meant, and whom it is traded with."""

from typing import TYPE_CHECKING

from oop_games.maze.events import sentence
from oop_games.maze.language.naming import Unclear, either, matching, pick, split_at, words_of
from oop_games.maze.language.readers import reread, title
from oop_games.maze.world.characters import Character
from oop_games.maze.world.items import Item

if TYPE_CHECKING:
    from oop_games.maze import Buy, ItemVerb, MazeGame, Sell, Verb

EVERYTHING = ("all", "everything", "items", "all items", "all up", "everything up")
NOBODY = "There is nobody here to trade with."


def one_item(verb: "type[ItemVerb]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "drop the key" or "put the key down"."""
    choices = verb.choices(game)
    if not matching(phrase, choices):
        phrase = " ".join(word for word in words_of(phrase) if word not in ("up", "down"))
    _refuse_if_elsewhere(phrase, choices, game)
    # Where the words fit several things, they mean one that the verb would work on.
    usable = [item for item in matching(phrase, choices) if game.why_not(verb(item)) is None]
    candidates = _spares_first(usable or choices, game.hero)
    return verb(pick(phrase, candidates, title(verb), verb.nothing))


def item_or_all(verb: "type[ItemVerb]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "take the key" or "take all"."""
    return reread("loot", "", game) if phrase in EVERYTHING else one_item(verb, phrase, game)


def item_on_target(verb: "type[ItemVerb]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "use the key on the door". The word "use" may stand for "unlock" or for "drink"."""
    what, target = split_at(phrase, "on", "in", "with")
    if what and verb.keywords()[0] == "use":
        shared = matching(what, game.party.items())
        if shared and all(item.opens_locks for item in shared):
            return reread("unlock", target, game)
        drinks = [item for item in game.visible_items() if "drink" in item.verbs]
        if matching(what, drinks) and not matching(what, verb.choices(game)):
            return reread("drink", what, game)
    return one_item(verb, what, game)


def item_from_seller(verb: "type[Buy]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "buy a bowl" or "buy the dagger from Ben"."""
    what, whom = split_at(phrase, "from")
    sellers = verb.partners(game)
    if whom or not sellers:
        sellers = [pick(whom, sellers, "Buy from", NOBODY)]
    merchants = [s for s in sellers if not s.is_player and matching(what, s.items)]
    sellers = merchants or sellers
    wares = [item for seller in sellers for item in _spares_first(seller.items, seller)]
    if wares and not what:
        prices = either([f"{item} for {item.value}" for item in wares])
        raise Unclear(f"Buy which: {prices}?", [item.name for item in wares])
    item = pick(what, wares, "Buy", "There is nothing for sale.")
    return verb(item, next(seller for seller in sellers if item in seller.items))


def item_to_buyer(verb: "type[Sell]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "sell the dagger", "sell the dagger to Ben" or "sell Ben the dagger"."""
    buyers = verb.partners(game)
    what, whom = _what_and_whom(phrase, game.party.items(), buyers)
    _refuse_if_elsewhere(what, game.hero.items, game)
    item = pick(what, _spares_first(game.hero.items, game.hero), title(verb), "You carry nothing.")
    merchants = [buyer for buyer in buyers if not buyer.is_player and not whom]
    return verb(item, pick(whom, merchants or buyers, f"{title(verb)} to", NOBODY))


def _what_and_whom(phrase: str, items: list[Item], buyers: list[Character]) -> tuple[str, str]:
    """Split "dagger to ben", "ben dagger" or "dagger ben" into "dagger" and "ben"."""
    words = phrase.split()
    if "to" not in words and not matching(phrase, items):
        for cut in range(1, len(words)):
            front, back = " ".join(words[:cut]), " ".join(words[cut:])
            for what, whom in [(front, back), (back, front)]:
                goods, takers = matching(what, items), matching(whom, buyers)
                if goods and takers:
                    return what, whom
    return split_at(phrase, "to")


def _refuse_if_elsewhere(phrase: str, choices: list[Item], game: "MazeGame") -> None:
    """If the words fit none of the choices, but do fit something in sight, say where that is."""
    if not words_of(phrase) or matching(phrase, choices):
        return
    for item in matching(phrase, game.visible_items()):
        raise Unclear(f"{game.hero} is not carrying the {item.name}.")
    for player in game.party.players:
        for item in matching(phrase, player.items):
            if player is not game.hero:
                whose = f"It is {game.hero}'s turn, and {player} has the {item.name}."
                raise Unclear(f"{whose} Type wait to pass the turn.")
    for seller in game.room.characters:
        for item in matching(phrase, seller.items):
            if seller.trades and not seller.is_hostile:
                raise Unclear(sentence(f"{seller} has the {item.name}, at {item.value} coins."))


def _spares_first(items: list[Item], owner: Character) -> list[Item]:
    """Of two daggers, "drop dagger" means the one that is not in use."""
    return sorted(items, key=lambda item: item in owner.equipment.values())
