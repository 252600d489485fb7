"""One square of the board, as SVG."""

import textwrap
from functools import lru_cache
from html import escape

from oop_games.introspection.origin import is_yours
from oop_games.monopoly import Monopoly, Property, Railroad, Square, Street, Tax, Utility
from oop_games.ui.boards.monopoly import art
from oop_games.ui.boards.monopoly.layout import BAND, WALL, Area, area_of, inwards

LINE, FOOT, LETTER = 11, 13, 5.5
BOLD = "og-m-rent"
BREAKS = {
    "Mediterranean": "Mediter- ranean",
    "Connecticut": "Connec- ticut",
    "Pennsylvania Avenue": "Pennsyl- vania",
    "St. Charles Place": "St. Charles",
    "St. James Place": "St. James",
    " Avenue": "",
}


def draw_square(square: Square, game: Monopoly, *, is_chosen: bool) -> str:
    """Its name, its price or rent, its owner, and whatever stands on it."""
    whole = face = area_of(square.position)
    looks, parts = ["og-m-square"], [whole.rect("og-m-ground")]
    if isinstance(square, Street):
        band, face = whole.split(inwards(square.position), BAND)
        buildings = [art.HOUSE] * square.houses + [art.HOTEL] * square.hotels
        parts += [band.rect(art.group_look(square)), _in_a_row(buildings, band)]
    if isinstance(square, Property) and square.turrets:
        across, down = inwards(square.position)
        wall, face = face.split((-across, -down), WALL)
        parts.append(_in_a_row([art.TURRET] * square.turrets, wall))
    # Along the top, the foot goes above the name, to keep clear of the band.
    foot, body = face.split((0, -1 if 20 < square.position < 30 else 1), FOOT)
    if isinstance(square, Property) and square.owner is not None:
        looks += ["og-m-owned", art.seat_look(square.owner, game)]
        looks += ["og-m-mortgaged"] * square.is_mortgaged
        parts.append(_owner_strip(square, foot, art.token(square.owner, game)))
    elif note := _note(square):
        parts.append(_line(note, foot, foot.y + 10, "og-m-price"))
    elif square.position % 10:
        body = face
    parts.append(_name(str(square.name), art.icon(square), body, square.position % 10 == 0))
    looks += ["og-m-yours"] * is_yours(type(square)) + ["og-m-chosen"] * is_chosen
    return (
        f'<g class="{" ".join(looks)}" data-click="{square.position}">'
        f"<title>{escape(_title(square))}</title>{''.join(parts)}"
        f"{whole.rect('og-m-edge')}</g>"
    )


def describe(square: Square) -> str:
    """All that its deed card says, in words."""
    details = [f"{label}: {value}" for label, value in square.details().items()]
    return ". ".join([_title(square), *details])


def short_name(deed: Property) -> str:
    """Enough of its name to tell it from the others in a list."""
    return deed.name.removesuffix(" Avenue").replace(" Railroad", " RR")


def _title(square: Square) -> str:
    return f"{square.name}: {condition(square)}" if isinstance(square, Property) else square.name


def condition(deed: Property) -> str:
    """Who owns a deed, and what stands on it."""
    if deed.owner is None:
        return "for sale"
    return ", ".join([f"owned by {deed.owner}", *improvements(deed)])


def improvements(deed: Property) -> list[str]:
    """Its buildings, turrets and mortgage, each in a word or two."""
    counts = {"house": deed.houses, "hotel": deed.hotels, "turret": deed.turrets}
    built = [f"{count} {thing}{'s' * (count > 1)}" for thing, count in counts.items() if count]
    return built + ["mortgaged"] * deed.is_mortgaged


def _note(square: Square) -> str:
    if isinstance(square, Property):
        return f"${square.price}"
    if is_yours(type(square)):
        return "yours"
    return f"Pay ${square.amount}" if isinstance(square, Tax) else ""


def _owner_strip(deed: Property, foot: Area, token: str) -> str:
    # Any other rent depends on a student's code.
    words = f"${deed.rent(0)}" if type(deed) in (Street, Railroad) else "owned"
    words = f"{deed.rent(1)}x roll" if type(deed) is Utility else words
    _, rest = foot.split((-1, 0), 11)
    return (
        foot.rect("og-m-strip")
        + art.at(foot.x + 7, foot.middle[1], token, 0.48)
        + _line("no rent" if deed.is_mortgaged else words, rest, foot.y + 10, BOLD)
    )


def _in_a_row(pieces: list[str], strip: Area) -> str:
    x, y = strip.middle
    pitch = min(12, max(strip.width, strip.height) / max(len(pieces), 1))
    shifts = [pitch * (place - (len(pieces) - 1) / 2) for place in range(len(pieces))]
    spots = [(x + s, y) if strip.width > strip.height else (x, y + s) for s in shifts]
    return "".join(art.at(*spot, piece) for spot, piece in zip(spots, pieces, strict=True))


@lru_cache(maxsize=256)  # the same forty are drawn after every click
def _name(name: str, icon: str, body: Area, is_corner: bool) -> str:
    for long, short in BREAKS.items():
        name = name.replace(long, short)
    letters = int(body.width / LETTER) - 3 * is_corner
    longest = max(map(len, name.split()), default=0)
    lines = textwrap.wrap(
        name,
        max(letters, min(longest, letters + 3)),  # better to squeeze a word than to break it
        max_lines=int(body.height // LINE),
        placeholder="…",
    )
    icon = icon if body.height >= LINE * len(lines) + 22 else ""
    top = body.middle[1] - (LINE * len(lines) + 20 * bool(icon)) / 2
    look = "og-m-name"
    if is_corner:
        top, look = top - 3, "og-m-name og-m-corner"
    parts = [art.at(body.middle[0], top + 9, icon)] * bool(icon)
    top += 20 * bool(icon) + 9
    return "".join(parts + [_line(w, body, top + LINE * n, look) for n, w in enumerate(lines)])


def _line(words: str, area: Area, y: float, look: str) -> str:
    room = area.width - 5
    is_long = len(words) * (LETTER + (1.5 if look == BOLD else 0.4)) > room
    squeeze = f' textLength="{room}" lengthAdjust="spacingAndGlyphs"' if is_long else ""
    return f'<text class="{look}" x="{area.middle[0]}" y="{y}"{squeeze}>{escape(words)}</text>'
