"""Rooms and doors in SVG, for the map and for the customizer. The colours are in art.css."""

import re
from html import escape

from oop_games.maze import DungeonBuilder, MazeBuilder, SpaceStationBuilder
from oop_games.maze.world.grid import Place

CELL = 100
THEMES = {DungeonBuilder: "og-dungeon", SpaceStationBuilder: "og-station"}
MAX_SIGNS = 3

Sign = tuple[str, str]  # a symbol, and the name of what it stands for

FLOOR = (
    '<rect class="og-floor" x="-37" y="-37" width="74" height="74"/>'
    '<path class="og-flagstones" d="M-35 -18h70M-35 0h70M-35 18h70M-12 -35v17M14 -35v17M-22 -18v18'
    'M2 -18v18M24 -18v18M-10 0v18M15 0v18M-21 18v17M4 18v17"/>'
    '<path class="og-plates" d="M-20 -28h40l8 8v40l-8 8h-40l-8 -8v-40z"/>'
)


def theme(builder: MazeBuilder) -> str:
    """The style of a location. A student's builder looks like its parent, or like a blueprint."""
    return next((THEMES[cls] for cls in type(builder).__mro__ if cls in THEMES), "og-blueprint")


def tint(colour: object) -> str:
    """A style that sets `--og-tint`, if this is a colour. Other text must not reach a style."""
    name = "#b5893a" if colour == "brass" else str(colour or "")
    return f' style="--og-tint:{name}"' if re.fullmatch(r"#[\da-fA-F]+|[a-zA-Z]+", name) else ""


def at(place: tuple[float, float], content: str, title: str = "", click: str = "") -> str:
    """Put a drawing on the middle of a place, with a tooltip and what a click on it means."""
    x, y = (number * CELL for number in place)
    target = f' data-click="{escape(click)}"' if click else ""
    tooltip = f"<title>{escape(title)}</title>" if title else ""
    return f'<g transform="translate({x:g} {y:g})"{target}>{tooltip}{content}</g>'


def between(first: Place, second: Place) -> tuple[float, float]:
    """Where the door of two rooms hangs."""
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2


def room(looks: list[str], colour: object, caption: str) -> str:
    """An empty room, with a word or two along its foot."""
    label = f'<text class="og-caption" y="30">{escape(caption)}</text>' if caption else ""
    return f'<g class="{" ".join(["og-room", *looks])}"{tint(colour)}>{FLOOR}{label}</g>'


def initial(name: object) -> str:
    """The attribute with the letter to show where no font has a symbol. See board_widget.js."""
    return f'data-plain="{escape(str(name)[:1].upper())}"'


def signs(things: list[Sign], y: int, size: int) -> str:
    """A row of symbols across a room. When there are too many, the last is a count."""
    if len(things) > MAX_SIGNS:
        things = [*things[: MAX_SIGNS - 1], (f"+{len(things) - MAX_SIGNS + 1}", "")]
    size = min(size, 58 // max(1, len(things)))
    return "".join(
        f'<text class="og-sign" x="{(n - (len(things) - 1) / 2) * (size + 3):g}" y="{y}" '
        f'font-size="{size if len(symbol) < 6 else size // 2}" {initial(name)}>'
        f"{escape(symbol)}</text>"
        for n, (symbol, name) in enumerate(things)
    )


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
        f'{passage}<g class="og-lock"{tint(lock)}><path d="M-7 -6v-5a7 7 0 0 1 14 0v5"/>'
        '<rect x="-12" y="-7" width="24" height="21" rx="4"/>'
        f'<text y="9.5">{escape(lock[:1].upper())}</text></g>'
    )
