"""The room and the party, as HTML. Everything that a student wrote is escaped here."""

import re
from collections import Counter
from collections.abc import Sequence
from html import escape

from oop_games.core import Event
from oop_games.introspection.origin import is_yours
from oop_games.maze import Character, Item, MazeGame
from oop_games.maze.views import DARKNESS, exits_of
from oop_games.ui.boards.maze.art import initial, tint

COINS = "💰"
COMMAND_LINE = re.compile(r"^  (.{10}\S*) (.*)", re.MULTILINE)  # a verb, and what it does


def room_card(game: MazeGame) -> str:
    """The room's description, who and what is in it, and its exits."""
    room = game.room
    things = _chips(game.visible_items())
    return (
        '<section class="og-scene" aria-label="Room">'
        f"<header>{_symbol(room.symbol)} {_text(room.name)}</header>"
        f"<p><i>{_text(room.description) if game.can_see() else DARKNESS}</i></p>"
        f"{''.join(map(_stranger, room.characters))}"
        f'<div class="og-things">{things}</div><p class="og-exits">{_exits(game)}</p></section>'
    )


def party_card(game: MazeGame) -> str:
    """A life bar for each member, and what the hero whose turn it is carries."""
    hero = game.hero
    rows = []
    for member in dict.fromkeys([*game.party.heroes, *game.party.members]):
        notes = {
            "out": member.life == 0,
            "at entrance": member not in game.party.members,
            "to play": member is hero and len(game.party.players) > 1,
            "strikes double": member.has_opening,
            "blocking": member.is_blocking,
        }
        note = next((words for words, applies in notes.items() if applies), "")
        rows.append(_row(member, note, "og-to-play" if member is hero else ""))
    carried = _chips(hero.items, in_use=list(hero.equipment.values()))
    pooled = [i for i in game.party.items() if i.belongs_to_level and i not in hero.items]
    carried += f"<small>Others carry</small>{_chips(pooled)}" if pooled else ""
    return (
        f'<section class="og-party" aria-label="Party">{"".join(rows)}</section>'
        '<section class="og-things og-bag" aria-label="Inventory">'
        f"<small>{_text(hero.name)}: strength {_text(hero.strength)}</small>"
        f'<span class="og-chip">{_symbol(COINS)} {_text(hero.coins)} coins</span>'
        f"{carried}</section>"
    )


def ending_card(game: MazeGame) -> str:
    """The final score."""
    score = game.score
    return (
        f'<section class="og-ending"><b>{"★ You have won!" if game.is_won else "Game over."}</b> '
        f"Final score: <b>{score.total}</b> ({score.points} points + {score.bonus} bonus, "
        f"in {game.turns} turns)</section>"
    )


def help_card(answer: list[Event], close: str) -> str:
    """The game's answer to "help", with a button that reports a click on `close`."""
    table = COMMAND_LINE.sub(r"<b>\1</b> <span>\2</span>", _text("\n".join(map(str, answer))))
    lines = "".join(f"<p>{line}</p>" for line in table.splitlines())
    return (
        '<div class="og-adventure"><section class="og-commands" aria-label="Help">'
        f'{lines}</section><p><button data-click="{close}">Back to the game</button></p></div>'
    )


def _stranger(other: Character) -> str:
    if not other.is_hostile:
        role = "waiting" if other.is_player else "merchant" if other.trades else "friendly"
        return _row(other, role, "")
    if other.shows_heavy_blow():
        return _row(other, "⚠ heavy blow next", "og-foe og-threat")
    return _row(other, "hostile", "og-foe")


def _row(who: Character, note: str, looks: str) -> str:
    share = max(0, min(100, round(100 * who.life / max(1, who.max_life))))
    life = _text(f"{who.life}/{who.max_life}")
    return (
        f'<div class="og-who {looks}{_yours(who)}" title="{_text(who.description)}">'
        f'<span class="og-face"{tint(who.colour)} {initial(who.name)}>{_text(who.symbol)}</span>'
        f"<span><b>{_text(who.name)}</b> <small>{note}</small></span>"
        f'<span class="og-life{" og-low" if share <= 33 else ""}" role="meter" '
        f'aria-label="Life of {_text(who.name)}" aria-valuenow="{share}" aria-valuetext="{life}">'
        f'<i style="width:{share}%"></i></span><small>{life}</small></div>'
    )


def _chips(items: list[Item], in_use: Sequence[Item] = ()) -> str:
    """A chip for each item. Those that look the same share one, with a count."""
    alike = Counter(_chip(item, item in in_use) for item in items)
    return "".join(
        chip if count == 1 else f"{chip.removesuffix('</span>')} <b>&times;{count}</b></span>"
        for chip, count in alike.items()
    )


def _chip(item: Item, is_in_use: bool) -> str:
    worth = (f" Worth {item.value} coins." if item.value else "") + " In use." * is_in_use
    return (
        f'<span class="og-chip{" og-in-use" if is_in_use else ""}{_yours(item)}" '
        f'title="{_text(f"{item}. {item.description}{worth}")}"{tint(getattr(item, "lock", ""))}>'
        f'{_symbol(item.symbol)} <span class="og-name-of">{_text(item)}</span>'
        f"{' ✓' if is_in_use else ''}</span>"
    )


def _exits(game: MazeGame) -> str:
    exits = []
    for way, notes in exits_of(game.room):
        notes += ["something stirs"] if way in game.room.ways_to_enemies() else []
        exits.append(f"<b>{way}</b>" + (f" ({_text(', '.join(notes))})" if notes else ""))
    return f"Exits: {', '.join(exits) or 'none'}."


def _yours(thing: object) -> str:
    return " og-home-made" if is_yours(type(thing)) else ""


def _symbol(symbol: object) -> str:
    """A symbol beside a name. Where no font has it, the name is enough."""
    return f"<span {initial('')}>{_text(symbol)}</span>"


def _text(value: object) -> str:
    return escape(str(value))
