"""Moving each multiplicity to a clear place. Graphviz prints them across lines and arrowheads."""

import json
import re
from html import unescape

from oop_games.uml import style
from oop_games.uml.classes.write.geometry import (
    STEP,
    Area,
    Page,
    line_of,
    point_of,
    spots_beside,
    text_of,
)
from oop_games.uml.lettering import width_of
from oop_games.uml.render import render

Positions = dict[str, dict[str, str]]  # Graphviz attributes, by the name or id of each part

PLACES = ("pos", "bb", "lp", "head_lp", "tail_lp")
GAP = 5
HEAD = 10  # the width of a diamond or an arrowhead
HEAD_POINTS = 5
TEXT_HEIGHT = 12
FONT_SIZE = style.FONT_SIZE - 1


def positions_for(dot: str) -> Positions:
    """Let Graphviz lay the picture out, and then move the counts."""
    # Plain "json" would measure the text too, but Graphviz crashes writing it for a dashed cell.
    graph = json.loads(render(dot, "json0"), strict=False)
    things, edges = graph.get("objects", []), graph.get("edges", [])
    lines = {edge["id"]: line_of(edge["pos"]) for edge in edges if "pos" in edge}
    page = Page()
    for node in (thing for thing in things if "pos" in thing):
        inches = float(node["width"]), float(node["height"])
        page.take(Area.around(point_of(node["pos"]), inches[0] * 72, inches[1] * 72))
    for line in lines.values():
        for index, point in enumerate(line):
            width = STEP if HEAD_POINTS <= index < len(line) - HEAD_POINTS else HEAD
            page.take(Area.around(point, width, width))
    for part in (part for part in (*things, *edges) if "lp" in part):
        page.take(Area.around(point_of(part["lp"]), *_size(part["label"])))
    for edge in (edge for edge in edges if edge["id"] in lines):
        for place, label, way in (("head_lp", "headlabel", -1), ("tail_lp", "taillabel", 1)):
            if place in edge:
                size = _size(edge[label])
                line = lines[edge["id"]][::way]
                # Past the middle, a count would belong to the other end.
                spots = spots_beside(line[: len(line) // 2 + 1], *size, GAP)
                clear = (spot for spot in spots if page.is_clear(Area.around(spot, *size)))
                centre = next(clear, point_of(edge[place]))
                page.take(Area.around(centre, *size))
                edge[place] = text_of(centre)
    return {
        part.get("name") or part["id"]: {name: part[name] for name in PLACES if name in part}
        for part in (graph, *things, *edges)
    }


def _size(label: str) -> tuple[float, float]:
    lines = [unescape(re.sub("<[^>]*>", "", line)) for line in label.split("<br/>")]
    return max(width_of(line, FONT_SIZE) for line in lines) + 2, TEXT_HEIGHT * len(lines)
