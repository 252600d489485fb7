"""Graphviz cannot be interrupted, so its work is bounded, or refused, before it starts."""

import math
from collections import Counter

from oop_games.uml.classes.write.labels import area_of
from oop_games.uml.classes.write.packing import SCREEN_WIDTH
from oop_games.uml.classes.write.picture import Picture
from oop_games.uml.errors import DiagramError

# In one picture. benchmarks/uml_layout.py times the worst cases that stay within these.
MAX_BOXES = 300
MAX_ARROWS = 500
MAX_PARALLEL = 20  # arrows between the same two boxes
MAX_SPAN = 3000  # the number of rows that the arrows cross, all added up
MAX_AREA = 12_000_000  # of the boxes, in square points; also in all the parts of a program
CROWDED = 120  # arrows; more are drawn straight, and their labels get only a short search
# In a program that may be split into parts.
MAX_CLASSES = 400
MAX_RELATIONS = 4000


def refuse_if_too_large(picture: Picture) -> None:
    """Check what can be told of one picture before its rows are known."""
    refuse_above(MAX_BOXES, len(picture.nodes), "boxes in one picture")
    refuse_above(MAX_ARROWS, len(picture.edges), "arrows in one picture")
    pairs = Counter(frozenset((edge.source, edge.target)) for edge in picture.edges)
    refuse_above(MAX_PARALLEL, max(pairs.values(), default=0), "arrows between the same boxes")
    refuse_too_much_text(picture)


def settings_for(arrows: int, span: int) -> dict[str, str]:
    """How hard Graphviz may try. Most of its time goes into curving the lines round the boxes."""
    refuse_above(MAX_SPAN, span, "passages of an arrow from one row to the next")
    if span <= 200 and arrows <= CROWDED:
        return {"nslimit": "20", "ratio": "compress", "size": f"{SCREEN_WIDTH / 72:.1f},10000"}
    is_curved = span <= 700 and arrows <= CROWDED
    return {"nslimit": "0.5", "mclimit": "0.2", "splines": "spline" if is_curved else "line"}


def refuse_above(limit: int, count: float, things: str) -> None:
    """Raise DiagramError, with the filters to try, if there are too many things."""
    if count > limit:
        raise DiagramError(
            f"This is too much to draw: {count:,.0f} {things}, and the limit is {limit:,}. "
            "Narrow it with --focus CLASS, --exclude PATTERN, --only is-a or --no-members "
            '(in Python: focus=, exclude=, only="is-a", members=False). '
            "The text formats, such as JSON and DOT, have no limit."
        )


def refuse_too_much_text(picture: Picture) -> None:
    """The same for the area of the boxes, which is told in screens."""
    screen = 500_000
    refuse_above(MAX_AREA // screen, math.ceil(area_of(picture) / screen), "screens full of boxes")
