"""Rooms and doors in SVG, for the map and for the customizer. The colours are in art.css."""

import re
from html import escape

from oop_games.maze import DungeonBuilder, MazeBuilder, SpaceStationBuilder
from oop_games.maze.world.grid import Place
from oop_games.ui.boards.trail import Point

CELL = 100
THEMES = {DungeonBuilder: "og-dungeon", SpaceStationBuilder: "og-station"}
PLAIN = "og-blueprint"
MAX_SIGNS = 3

# These show on a dark ground as well as on a light one, which the colours of those names do not.
LOCK_COLOURS = {"red": "#f0443a", "blue": "#3b8bff", "green": "#22b455", "brass": "#c9962e"}

Sign = tuple[str, str, object]  # a symbol, the name of what it stands for, and its lock's colour

FLOOR = (
    '<rect class="og-floor" x="-37" y="-37" width="74" height="74"/>'
    '<path class="og-flagstones" d="M-35 -18h70M-35 0h70M-35 18h70M-12 -35v17M14 -35v17M-22 -18v18'
    'M2 -18v18M24 -18v18M-10 0v18M15 0v18M-21 18v17M4 18v17"/>'
    '<path class="og-plates" d="M-20 -28h40l8 8v40l-8 8h-40l-8 -8v-40z"/>'
)


def theme(builder: MazeBuilder) -> str:
    """The style of a location. A student's builder looks like its parent, or like a blueprint."""
    return next((THEMES[cls] for cls in type(builder).__mro__ if cls in THEMES), PLAIN)


def tint(colour: object) -> str:
    """A style that sets `--og-tint`, if this is a colour. Other text must not reach a style."""
    name = LOCK_COLOURS.get(str(colour), str(colour or ""))
    return f' style="--og-tint:{name}"' if re.fullmatch(r"#[\da-fA-F]+|[a-zA-Z]+", name) else ""


def at(place: Point, content: str, title: str = "", click: str = "") -> str:
    """Put a drawing on the middle of a place, with a tooltip and what a click on it means."""
    x, y = (number * CELL for number in place)
    target = f' data-click="{escape(click)}"' if click else ""
    tooltip = f"<title>{escape(title)}</title>" if title else ""
    return f'<g transform="translate({x:g} {y:g})"{target}>{tooltip}{content}</g>'


def sheet(parts: list[str], corners: list[Point], focus: Place, words: str) -> str:
    """The drawings of the places between two corners. If they cannot all be read, `focus` can."""
    (left, top), (right, bottom) = corners
    columns, rows = right - left + 1, bottom - top + 1
    box = " ".join(f"{cells * CELL:g}" for cells in (left - 0.5, top - 0.5, columns, rows))
    x, y = focus[0] - left + 0.5, focus[1] - top + 0.5
    return (
        f'<div class="og-sheet"><svg class="og-plan" viewBox="{box}" role="img" '
        f'style="--og-columns:{columns:g};--og-rows:{rows:g};--og-x:{x:g};--og-y:{y:g}" '
        f'aria-label="{escape(words)}">{"".join(parts)}</svg></div>'
    )


def between(first: Place, second: Place) -> Point:
    """Where the door of two rooms hangs."""
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2


def room(looks: list[str], colour: object, caption: str) -> str:
    """An empty room, with a word or two along its foot."""
    squeeze = ' textLength="66" lengthAdjust="spacingAndGlyphs"' if len(caption) > 5 else ""
    label = f'<text class="og-caption" y="29"{squeeze}>{escape(caption)}</text>' if caption else ""
    return f'<g class="{" ".join(["og-room", *looks])}"{tint(colour)}>{FLOOR}{label}</g>'


def initial(name: object) -> str:
    """The attribute with the letter to show where no font has a symbol. See board_widget.js."""
    return f'data-plain="{escape(str(name)[:1].upper())}"'


def signs(things: list[Sign], y: int) -> str:
    """A row of symbols across a room. When there are too many, the last is a count."""
    if len(things) > MAX_SIGNS:
        things = [*things[: MAX_SIGNS - 1], (f"+{len(things) - MAX_SIGNS + 1}", "", "")]
    size = 22 if len(things) == MAX_SIGNS else 26
    row = ""
    for n, (symbol, name, lock) in enumerate(things):
        x = (n - (len(things) - 1) / 2) * (size * 2 - 20)
        if lock:  # every key has the same symbol, so a disc behind it gives the colour
            row += f'<circle class="og-disc" cx="{x:g}" cy="{y - 9}" r="{size - 9}"{tint(lock)}/>'
        row += (
            f'<text class="og-sign" x="{x:g}" y="{y}" font-size="{size}" {initial(name)}>'
            f"{escape(symbol[:3] if symbol.isascii() else symbol)}</text>"
        )
    return row


def door(first: Place, second: Place, lock: str) -> str:
    """A passage. A padlock shows its colour's first letter too, for those who cannot see it."""
    turn = "" if first[1] == second[1] else ' transform="rotate(90)"'
    passage = (
        f'<g{turn}><rect class="og-passage" x="-16.5" y="-12" width="33" height="24"/>'
        '<path class="og-jambs" d="M-14 -12h28M-14 12h28"/></g>'
    )
    if not lock:
        return passage
    return (
        f'{passage}<g class="og-lock"{tint(lock)}><path d="M-8 -8v-5a8 8 0 0 1 16 0v5"/>'
        '<rect x="-14" y="-9" width="28" height="26" rx="4"/>'
        f'<text y="12">{escape(lock[:1].upper())}</text></g>'
    )
