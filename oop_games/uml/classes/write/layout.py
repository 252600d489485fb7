"""Tidying Graphviz's layout: it would print role names across arrowheads, and pile up triangles."""

import json
import math
from functools import lru_cache
from typing import Any

from oop_games.uml.classes.write.dot import Positions
from oop_games.uml.classes.write.geometry import (
    STEP,
    Area,
    Page,
    Point,
    line_of,
    moved,
    point_of,
    spots_beside,
    text_of,
)
from oop_games.uml.classes.write.shelves import groups_of, shelved
from oop_games.uml.classes.write.trees import Branch, Trees
from oop_games.uml.render import render

Drawn = dict[str, Any]  # a graph, cluster, node or edge in Graphviz's JSON
PLACES = ("pos", "head_lp", "tail_lp")
GAP = 6  # between a label and its own line
HEAD = 10  # the width of a diamond or an arrowhead
HEAD_POINTS = 5  # how many points at the end of a line it covers
REACH = 220  # how far back from the target a label may slide
NEAR = REACH + 180  # and how far the end of a long label may then be


@lru_cache(maxsize=32)
def positions_for(draft: str) -> Positions:
    """Where everything goes. Highlights are not in the draft, so they never move anything."""
    graph = json.loads(render(draft, "json"), strict=False)
    things = graph.get("objects", [])
    edges = [edge for edge in graph.get("edges", []) if "pos" in edge]
    for edge in edges:
        edge["line"] = line_of(edge["pos"])
    boxes = {thing["_gvid"]: _box(thing) for thing in things if "pos" in thing}
    clusters = [thing for thing in things if "bb" in thing and "lp" in thing]
    solid = [*boxes.values(), *map(_label_area, clusters)]
    _join_siblings(edges, boxes, Page(solid))
    page = Page([*solid, *(side for cluster in clusters for side in _frame(cluster))])
    _place_labels(edges, page)
    parts = list(boxes.items())
    parts += [(edge["tail"], area) for edge in edges for area in _extent(edge)]
    if clusters or not boxes:
        bounds = Area.enclosing([_bounds(graph), *(area for _, area in parts)])
    else:
        bounds = _wrap_groups(graph, parts)
    graph["bb"] = ",".join(f"{side:.1f}" for side in bounds)
    positions = {thing["name"]: _kept(thing, "pos", "bb", "lp") for thing in [graph, *things]}
    return positions | {edge["id"]: _kept(edge, *PLACES) for edge in edges}


def _wrap_groups(graph: Drawn, parts: list[tuple[int, Area]]) -> Area:
    """Move each connected group to its place, and return the new bounds."""
    nodes, edges = graph["objects"], graph.get("edges", [])
    group_of = groups_of([node["_gvid"] for node in nodes], [(e["tail"], e["head"]) for e in edges])
    areas: dict[int, Area] = {}
    for node, area in parts:
        areas[group_of[node]] = Area.enclosing([area, areas.get(group_of[node], area)])
    moves = shelved(areas)
    for thing in [*nodes, *edges]:
        move = moves[group_of[thing.get("tail", thing["_gvid"])]]
        thing |= {name: moved(text, move) for name, text in _kept(thing, *PLACES).items()}
    return Area.enclosing(area.moved(moves[group]) for group, area in areas.items())


def _join_siblings(edges: list[Drawn], boxes: dict[int, Area], solid: Page) -> None:
    families: dict[tuple[int, str], list[Drawn]] = {}
    for edge in edges:
        if edge["arrowtail"] == "empty":
            families.setdefault((edge["tail"], edge.get("style", "")), []).append(edge)
    families = {parent: family for parent, family in families.items() if len(family) > 1}
    joined = {edge["id"] for family in families.values() for edge in family}
    others = [edge["line"] for edge in edges if edge["id"] not in joined]
    trees = Trees(solid, Page(area for line in others for area in _ends(line)))
    for (parent, _), family in families.items():
        branches = [Branch(boxes[edge["head"]], edge["line"]) for edge in family]
        for edge, pos in zip(family, trees.route(boxes[parent], branches) or [], strict=False):
            edge |= {"pos": pos, "line": line_of(pos)}


def _place_labels(edges: list[Drawn], page: Page) -> None:
    """Slide each label as near to its target as is clear."""
    labelled = [edge for edge in edges if "lp" in edge]
    # Long lines have very many points, and only those near a labelled end can be in the way.
    ends = [edge["line"][0 if edge["class"] == "upward" else -1] for edge in labelled]
    steps = [complex(x, y) * NEAR for x in (-1, 0, 1) for y in (-1, 0, 1)]
    near = {_district(end + step) for end in ends for step in steps}
    for edge in edges:
        points = [point for point in edge["line"] if _district(point) in near]
        for area in [*_ends(edge["line"]), *(Area.around(point, STEP, STEP) for point in points)]:
            page.take(area)
    # Each label keeps the room that Graphviz left for it, until it has found better.
    for edge in labelled:
        page.take(_label_area(edge))
    for edge in labelled:
        page.free(_label_area(edge))
        size, line = _label_size(edge), edge["line"]
        is_upward = edge["class"] == "upward"
        near_part = (line if is_upward else line[::-1])[
            : min(REACH // STEP, len(line) * 2 // 3 + 1)
        ]
        spots = spots_beside(near_part, *size, GAP)
        clear = (spot for spot in spots if page.is_clear(Area.around(spot, *size)))
        centre = next(clear, point_of(edge["lp"]))
        edge["lp"] = edge["tail_lp" if is_upward else "head_lp"] = text_of(centre)
        page.take(_label_area(edge))


def _district(point: Point) -> tuple[float, float]:
    return point.real // NEAR, point.imag // NEAR


def _extent(edge: Drawn) -> list[Area]:
    xs, ys = [point.real for point in edge["line"]], [point.imag for point in edge["line"]]
    line = Area(min(xs) - HEAD / 2, min(ys), max(xs) + HEAD / 2, max(ys))
    return [line, _label_area(edge)] if "lp" in edge else [line]


def _ends(line: list[Point]) -> list[Area]:
    return [Area.around(point, HEAD, HEAD) for point in line[:HEAD_POINTS] + line[-HEAD_POINTS:]]


def _box(node: Drawn) -> Area:
    return Area.around(point_of(node["pos"]), float(node["width"]) * 72, float(node["height"]) * 72)


def _bounds(graph: Drawn) -> Area:
    return Area(*map(float, graph["bb"].split(",")))


def _frame(cluster: Drawn) -> list[Area]:
    frame = _bounds(cluster)
    upright = [frame._replace(left=x - 1, right=x + 1) for x in (frame.left, frame.right)]
    return upright + [frame._replace(bottom=y - 1, top=y + 1) for y in (frame.bottom, frame.top)]


def _label_area(thing: Drawn) -> Area:
    return Area.around(point_of(thing["lp"]), *_label_size(thing))


def _label_size(thing: Drawn) -> tuple[float, float]:
    """Measured from the pieces of text that Graphviz would draw."""
    pieces = [step for step in thing.get("_ldraw_", []) if step["op"] == "T"]
    if not pieces:
        return 0, 0
    left = min(piece["pt"][0] for piece in pieces)
    right = max(piece["pt"][0] + piece["width"] for piece in pieces)
    baselines = [piece["pt"][1] for piece in pieces]
    return math.ceil(right - left) + 4, max(baselines) - min(baselines) + 14


def _kept(thing: Drawn, *names: str) -> dict[str, str]:
    return {name: thing[name] for name in names if name in thing}
