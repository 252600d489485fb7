"""The cheats menu."""

from dataclasses import fields
from typing import Any

from oop_games.core.words import spaced
from oop_games.monopoly import GiveCard
from oop_games.monopoly.addons.cheats import CHEATS
from oop_games.ui.boards.monopoly.desk import Desk

FACES = {str(face): face for face in range(1, 7)}
BUILDINGS = {"None": 0, "1 house": 1, "2 houses": 2, "3 houses": 3, "4 houses": 4, "A hotel": 5}


def write_cheats(desk: Desk) -> None:
    """A list of the cheats, and a field for each thing that the chosen one needs."""
    kinds = {spaced(kind.__name__).capitalize(): kind for kind in CHEATS}
    kind: Any = desk.sheet.choice("cheat", "Cheat", kinds)
    desk.sheet.text(kind.__doc__, "og-m-small")
    values = {field.name: _write_field(desk, field.name) for field in fields(kind)}
    if None in values.values():
        desk.explain("Type a whole number of dollars.")
    else:
        desk.submit(kind(**values), "Use cheat")


def _write_field(desk: Desk, name: str) -> object:
    game = desk.game
    if name == "amount":
        return desk.sheet.number("cheat amount", "Amount", 500)
    lists: dict[str, tuple[str, dict[str, Any]]] = {
        "first": ("First die", FACES),
        "second": ("Second die", FACES),
        "player": ("Player", {player.name: player for player in game.active_players()}),
        "position": ("Square", {f"{s.position} {s.name}": s.position for s in game.board}),
        "deed": ("Property", {f"{deed.position} {deed.name}": deed for deed in game.board.deeds}),
        "count": ("Buildings", BUILDINGS),
        "name": ("Card", {card: card for card in GiveCard.available(game)}),
    }
    label, options = lists[name]
    default = game.state.player.name if name == "player" else ""
    return desk.sheet.choice(f"cheat {name}", label, options or {"None left": ""}, default)
