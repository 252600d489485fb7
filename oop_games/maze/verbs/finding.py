"""Finding the item that a player has named, or saying who has it."""

from typing import TYPE_CHECKING

from oop_games.maze.events import sentence
from oop_games.maze.verbs.naming import Unclear, matching, words_of
from oop_games.maze.world.characters import Character
from oop_games.maze.world.items import Item

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


def refuse_if_elsewhere(phrase: str, choices: list[Item], game: "MazeGame") -> None:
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


def spares_first(items: list[Item], owner: Character) -> list[Item]:
    """Of two daggers, "drop dagger" means the one that is not in use."""
    return sorted(items, key=lambda item: item in owner.equipment.values())
