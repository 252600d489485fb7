"""Where everything goes: Graphviz lays out a draft, and this tidies the result."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from oop_games.uml.classes.looks import Look
from oop_games.uml.classes.write.dot import GRAPH, Attributes, edge_labels
from oop_games.uml.classes.write.draft import Draft
from oop_games.uml.classes.write.geometry import (
    HEAD,
    Area,
    SpatialIndex,
    ends_of,
    line_of,
    moved,
    point_of,
    pos_of,
    text_of,
)
from oop_games.uml.classes.write.label_placement import LabelPlacement
from oop_games.uml.classes.write.labels import caption_label
from oop_games.uml.classes.write.limits import refuse_if_too_large, settings_for
from oop_games.uml.classes.write.packing import components_of, packed
from oop_games.uml.classes.write.picture import Picture
from oop_games.uml.classes.write.trees import Branch, Trees
from oop_games.uml.render import render

Json = dict[str, Any]  # a cluster, node or edge in Graphviz's output
PLACE_OF = {"label": "lp", "taillabel": "tail_lp", "headlabel": "head_lp"}
MAX_PAGE = 10_000_000  # square points; a larger PNG would take too long, so it is scaled down


def positions_for(picture: Picture) -> Attributes:
    """The colours of boxes are left out of the layout, so a highlight never moves anything."""
    nodes = tuple(replace(node, look=Look(note=node.look.note)) for node in picture.nodes)
    return _positions_for(replace(picture, nodes=nodes))


def width_of(picture: Picture) -> float:
    """How many points wide it comes out."""
    return _bounds(dict(positions_for(picture)[GRAPH])).width


@lru_cache(maxsize=32)
def _positions_for(picture: Picture) -> Attributes:
    refuse_if_too_large(picture)
    drafts = [Draft(component) for component in components_of(picture)]
    settings = settings_for(len(picture.edges), sum(draft.span for draft in drafts))
    layouts = [Layout(draft, settings) for draft in drafts]
    areas = [layout.bounds for layout in layouts]
    moves = packed(areas)
    positions: dict[str, Mapping[str, str]] = {}
    for layout, move in zip(layouts, moves, strict=True):
        numbers = [n for n, edge in enumerate(picture.edges) if edge.source in layout.boxes]
        for name, places in layout.positions(numbers).items():
            positions[name] = {key: moved(text, move) for key, text in places.items()}
    bounds = Area.enclosing(area.moved(move) for area, move in zip(areas, moves, strict=True))
    # Straight lines pass behind the boxes.
    order = {"outputorder": "edgesfirst"} if settings.get("splines") == "line" else {}
    return positions | {GRAPH: _page(picture, bounds) | order}


def _page(picture: Picture, bounds: Area) -> dict[str, str]:
    """The bounds of the whole, with the caption on top, where it is seen first."""
    page = {}
    caption = caption_label(picture, bounds.width)
    if caption.html:
        centre = complex(bounds.centre.real, bounds.top + 14 + caption.height / 2)
        bounds = Area.enclosing([bounds, Area.around(centre, caption.width, caption.height)])
        page = {"label": f"<{caption.html}>", "lp": text_of(centre)}
    if bounds.width * bounds.height > MAX_PAGE:
        page["dpi"] = f"{72 * math.sqrt(MAX_PAGE / bounds.width / bounds.height):.1f}"
    return page | {"bb": ",".join(f"{side:.1f}" for side in bounds)}


class Layout:
    """One connected component, laid out."""

    def __init__(self, draft: Draft, settings: dict[str, str]) -> None:
        self._draft = draft
        graph = json.loads(render(draft.to_dot(settings), "json0"), strict=False)
        things: list[Json] = graph.get("objects", [])
        self._clusters = [thing for thing in things if "bb" in thing]
        self.boxes = {thing["name"]: _box(thing) for thing in things if "pos" in thing}
        names = {thing["_gvid"]: thing["name"] for thing in things}
        edges = {edge["id"]: edge for edge in graph.get("edges", [])}
        self._edges: list[Json] = [edges[str(n)] for n in range(len(self._draft.edges))]
        for edge in self._edges:
            edge |= {"tail": names[edge["tail"]], "head": names[edge["head"]]}
            ends = (self.boxes[edge[end]].centre for end in ("tail", "head"))
            edge.setdefault("pos", pos_of(list(ends), None))  # Graphviz gives up on a rare line
            edge["line"] = line_of(edge["pos"])
        if draft.direction == "TB":
            self._join_siblings()
        lines = [Area.holding(edge["line"], HEAD / 2) for edge in self._edges]
        frames = map(_bounds, self._clusters)
        self.bounds = Area.enclosing([*self.boxes.values(), *frames, *lines, *self._place_labels()])

    def positions(self, edge_numbers: list[int]) -> Attributes:
        """The attributes that fix each part. The numbers are its edges' in the whole picture."""
        positions = {c["name"]: {"bb": c["bb"], "lp": c["lp"]} for c in self._clusters}
        positions |= {name: {"pos": text_of(box.centre)} for name, box in self.boxes.items()}
        # The line down to a junction is drawn as a piece of the first edge that leaves it.
        trunks = {e["head"]: e for e in self._edges if self._draft.is_junction(e["head"])}
        for number, edge in zip(edge_numbers, self._edges, strict=False):
            pieces = [edge]
            while pieces[-1]["tail"] in trunks:  # Graphviz wants the triangle on the last piece
                pieces.append(trunks.pop(pieces[-1]["tail"]))
            pos = ";".join(piece["pos"] for piece in pieces)
            positions[f"edge {number}"] = {"pos": pos, **edge.get("places", {})}
        return positions

    def _join_siblings(self) -> None:
        families = defaultdict(list)
        for edge, drawn in zip(self._draft.edges, self._edges, strict=True):
            if edge.family and drawn["tail"] == edge.target != edge.source:
                families[edge.family].append(drawn)
        joined = [
            f for f in families.values() if len(f) > 1 or self._draft.is_junction(f[0]["tail"])
        ]
        ids = {edge["id"] for family in joined for edge in family}
        ends = (a for edge in self._edges if edge["id"] not in ids for a in ends_of(edge["line"]))
        trees = Trees(SpatialIndex(self._solid()), SpatialIndex(ends))
        for family in joined:
            branches = [Branch(self.boxes[edge["head"]], edge["line"]) for edge in family]
            routes = trees.route(self.boxes[family[0]["tail"]], branches)
            for drawn, pos in zip(family, routes or [], strict=False):
                drawn |= {"pos": pos, "line": line_of(pos)}

    def _place_labels(self) -> Iterator[Area]:
        frames = [side for cluster in self._clusters for side in _bounds(cluster).sides()]
        placement = LabelPlacement([*self._solid(), *frames], [e["line"] for e in self._edges])
        labels = []
        for edge, drawn in zip(self._draft.edges, self._edges, strict=True):
            line = drawn["line"]
            texts = edge_labels(edge, is_upward=drawn["tail"] != edge.source)
            # A bare multiplicity stays in its own half, or it would belong to the other end.
            part = len(line) * (3 if any(end.role for end in edge.at_target) else 2) // 4 + 1
            stretches = {"taillabel": line[:part], "headlabel": line[::-1][:part]}
            for name, text in texts.items():
                has_room = name == "label" or len(texts) == 1
                centre = point_of(drawn.get("lp" if has_room else PLACE_OF[name], "0,0"))
                area = Area.around(centre, text.width, text.height)
                placement.reserve(area)
                labels.append((drawn, name, area, stretches.get(name, line[len(line) * 2 // 5 :])))
        for drawn, name, reserved, along in labels:
            area = placement.place(reserved, drawn["line"], along)
            drawn.setdefault("places", {})[PLACE_OF[name]] = text_of(area.centre)
            yield area

    def _solid(self) -> list[Area]:
        """The boxes, and the titles of the clusters."""
        titles = [_area(each, "lp", "lwidth", "lheight") for each in self._clusters]
        return [*(box for box in self.boxes.values() if box.width), *titles]


def _box(node: Json) -> Area:
    if node.get("shape") == "point":
        return Area.around(point_of(node["pos"]), 0, 0)
    return _area(node, "pos", "width", "height")


def _area(thing: Json, centre: str, width: str, height: str) -> Area:
    return Area.around(point_of(thing[centre]), float(thing[width]) * 72, float(thing[height]) * 72)


def _bounds(cluster: Json) -> Area:
    return Area(*map(float, cluster["bb"].split(",")))
