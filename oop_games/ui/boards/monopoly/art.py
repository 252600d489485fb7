"""The small drawings. Each is centred on (0, 0), and its colours are in board.css."""

import re
from html import escape

from oop_games.monopoly import (
    Chance,
    CommunityChest,
    GoToJail,
    Jail,
    Monopoly,
    Player,
    Property,
    Railroad,
    Square,
    Tax,
    Utility,
)

# Each seat has a shape as well as a colour.
SHAPES = (
    "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z",
    "M-9 -9h18v18h-18Z",
    "M0 -13L12.5 9H-12.5Z",
    "M0 -12.5L12.5 0L0 12.5L-12.5 0Z",
    "M0 -13l4.4 6.9 8 2.1 -5.3 6.3 .5 8.2 -7.6 -3 -7.6 3 .5 -8.2 -5.3 -6.3 8 -2.1Z",
    "M-10 -10h20v11q0 7 -10 11q-10 -4 -10 -11Z",
)
HOUSE = '<path class="og-m-house" d="M-4 4v-4.5l4 -3.5 4 3.5v4.5Z"/>'
HOTEL = '<path class="og-m-hotel" d="M-5 5v-7l5 -3 5 3v7h-3.5v-3.5h-3v3.5Z"/>'
TURRET = '<path class="og-m-turret" d="M-3 5v-5l-1 -1v-4h2v2h1v-2h2v2h1v-2h2v4l-1 1v5Z"/>'
ICONS: dict[type[Square], str] = {
    Railroad: "M-10 4v-10h7v4h7v-4h3v4h3v6ZM-8 6.5a2 2 0 1 0 4 0a2 2 0 1 0 -4 0"
    "M3 6.5a2 2 0 1 0 4 0a2 2 0 1 0 -4 0",
    Utility: "M3 -9L-6 2H-1L-3 9L6 -2H1Z",
    CommunityChest: "M-9 -1v-2q0 -4 4 -4h10q4 0 4 4v2ZM-9 .5h7v3h4v-3h7v7h-18Z",
    Chance: "M-6 -3q0 -6 6 -6t6 5q0 3 -4 5v2h-4v-4q4 -1 4 -3t-2 -2t-2 3ZM-2 5h4v4h-4Z",
    Tax: "M-8 -2l4 -5h8l4 5 -8 10Z",
    Jail: "M-12 -8h24v2h-24ZM-12 6h24v2h-24ZM-10 -8h2v16h-2ZM-4 -8h2v16h-2ZM2 -8h2v16h-2Z"
    "M8 -8h2v16h-2Z",
    GoToJail: "M-8 8v-11l4 4 9 -9 3 3 -9 9 4 4Z",
}
LANDMARKS = {
    "Go": "M-13 0l10 -8v5h16v6h-16v5Z",
    "Free Parking": "M-12 5v-5l4 -1 3 -6h10l3 6 4 1v5h-3v3h-4v-3h-10v3h-4v-3Z",
    "Water Works": "M0 -9q6 8 6 12a6 6 0 0 1 -12 0q0 -4 6 -12Z",
}


def at(x: float, y: float, drawing: str, scale: float = 1) -> str:
    """A drawing, moved to its place."""
    return f'<g transform="translate({x:g} {y:g}) scale({scale})">{drawing}</g>'


def icon(square: Square) -> str:
    """The sign of a square's kind, if it has one."""
    of_kind = next((ICONS[cls] for cls in type(square).__mro__ if cls in ICONS), None)
    path = LANDMARKS.get(square.name, of_kind)
    return f'<path class="og-m-icon" d="{path}"/>' if path else ""


def seat_look(player: Player, game: Monopoly) -> str:
    """The class that gives this player's colour."""
    return f"og-m-seat{game.players.index(player)}"


def group_look(deed: Property) -> str:
    """The class that gives the colour of this deed's set."""
    return "og-m-set og-m-set-" + re.sub(r"[^a-z]", "", str(deed.group.name).lower())


def token(player: Player, game: Monopoly) -> str:
    """A player's shape, with their initial on it."""
    shape = SHAPES[game.players.index(player)]
    return (
        f'<g class="og-m-piece {seat_look(player, game)}"><path d="{shape}"/>'
        f'<text y="5">{escape(player.name[:1].upper())}</text></g>'
    )


def badge(player: Player, game: Monopoly) -> str:
    """A player's token, to go in a line of text."""
    return (
        '<svg class="og-m-badge" viewBox="-14 -14 28 28" aria-hidden="true">'
        f"{token(player, game)}</svg>"
    )


def chip(deed: Property) -> str:
    """A dab of a deed's colour, which is hollow while it is mortgaged."""
    hollow = " og-m-hollow" * deed.is_mortgaged
    return f'<i class="og-m-chip {group_look(deed)}{hollow}" title="{escape(deed.name)}"></i>'
