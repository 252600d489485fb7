"""One square of the board, as SVG."""

import textwrap
from functools import lru_cache
from html import escape

from oop_games.introspection.origin import is_yours
from oop_games.monopoly import Monopoly, Property, Railroad, Square, Street, Tax
from oop_games.ui.boards.monopoly import art
from oop_games.ui.boards.monopoly.layout import BAND, Area, area_of, inwards

LINE, FOOT, LETTER = 11, 15, 5.5
BOLD = "og-m-rent"
BREAKS = {
    "Mediterranean": "Mediter- ranean",
    "Connecticut": "Connec- ticut",
    "North Carolina Avenue": "North Carolina",
}


def draw_square(square: Square, game: Monopoly, *, is_chosen: bool) -> str:
    """Its name, its price or rent, its owner, and whatever stands on it."""
    whole = face = area_of(square.position)
    looks, parts = ["og-m-square"], [whole.rect("og-m-ground")]
    if isinstance(square, Street):
        band, face = whole.split(inwards(square.position), BAND)
        parts += [band.rect(art.group_look(square)), _buildings(square, band)]
    # Along the top, the foot goes above the name, to keep clear of the band.
    foot, body = face.split((0, -1 if 20 < square.position < 30 else 1), FOOT)
    if isinstance(square, Property) and square.owner is not None:
        looks += ["og-m-owned", art.seat_look(square.owner, game)]
        looks += ["og-m-mortgaged"] * square.is_mortgaged
        parts.append(_owner_strip(square, foot, art.token(square.owner, game)))
        parts.append(_turrets(square, whole))
    elif note := _note(square):
        parts.append(_line(note, foot, foot.y + 11, "og-m-price"))
    elif square.position % 10:
        body = face
    parts.append(_name(square, body))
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
    # Other rents depend on the roll, or on a student's code.
    words = f"${deed.rent(0)}" if type(deed) in (Street, Railroad) else "owned"
    _, rest = foot.split((-1, 0), 14)
    return (
        foot.rect("og-m-strip")
        + art.at(foot.x + 8.5, foot.middle[1], token, 0.58)
        + _line("no rent" if deed.is_mortgaged else words, rest, foot.y + 11, BOLD)
    )


def _buildings(street: Street, band: Area) -> str:
    x, y = band.middle
    if street.hotels:
        return art.at(x, y, art.HOTEL, 1.1)
    shifts = [11 * (house - (street.houses - 1) / 2) for house in range(street.houses)]
    if band.width > band.height:
        return "".join(art.at(x + shift, y, art.HOUSE) for shift in shifts)
    return "".join(art.at(x, y + shift, art.HOUSE) for shift in shifts)


def _turrets(deed: Property, whole: Area) -> str:
    """They stand guard just outside the square's inner edge."""
    across, down = inwards(deed.position)
    x, y = whole.middle
    x, y = x + across * (whole.width / 2 + 7), y + down * (whole.height / 2 + 7)
    shifts = [-17, 17, 0][: deed.turrets]
    return "".join(art.at(x + abs(down) * s, y + abs(across) * s, art.TURRET, 1.2) for s in shifts)


def _name(square: Square, body: Area) -> str:
    return _lettering(str(square.name), art.icon(square), body, square.position % 10 == 0)


@lru_cache(maxsize=256)  # the same forty are drawn after every click
def _lettering(name: str, icon: str, body: Area, is_corner: bool) -> str:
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
    icon = icon if body.height >= LINE * len(lines) + 20 else ""
    top = body.middle[1] - (LINE * len(lines) + 20 * bool(icon)) / 2
    look = "og-m-name"
    if is_corner:
        top, look = top - 4, "og-m-name og-m-corner"
    parts = [art.at(body.middle[0], top + 9, icon)] * bool(icon)
    top += 20 * bool(icon) + 9
    return "".join(parts + [_line(w, body, top + LINE * n, look) for n, w in enumerate(lines)])


def _line(words: str, area: Area, y: float, look: str) -> str:
    room = area.width - 5
    is_long = len(words) * (LETTER + (1.5 if look == BOLD else 0.4)) > room
    squeeze = f' textLength="{room}" lengthAdjust="spacingAndGlyphs"' if is_long else ""
    return f'<text class="{look}" x="{area.middle[0]}" y="{y}"{squeeze}>{escape(words)}</text>'
