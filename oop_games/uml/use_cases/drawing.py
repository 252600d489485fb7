"""A use-case diagram as DOT in which everything has a fixed position, measured in points."""

import math
import textwrap
from itertools import pairwise

import graphviz

from oop_games.uml import style
from oop_games.uml.lettering import width_of
from oop_games.uml.use_cases.layout import Layout, Spot
from oop_games.uml.use_cases.model import Arrow, System

# A point is a complex number, x + yj, because those can be added and scaled. Here y runs down.
Point = complex

TITLE_LETTER = 8.25
TEXT_LINE = 14
LETTERS_PER_LINE = 20
MARGIN = 24
ARROW_HEAD = 9
# The strokes of a stick figure, from the middle of its body: trunk, arms and legs.
FIGURE = ((-15j, 7j), (-14 - 7j, 14 - 7j), (-12 + 25j, 7j, 12 + 25j))


class Drawing:
    """Turns rows and columns into points, and draws the boundary, the lines and the shapes."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._layout = Layout(system)
        self._spots = [spot for column in self._layout.columns for spot in column]
        self._height = 24 + TEXT_LINE * max(len(_wrap(name)) for name in system.actors_of)
        tallest_name = max((len(_wrap(name)) for name in system.actors), default=1)
        self._pitch = max(self._height + 12, 34 + TEXT_LINE * tallest_name)
        self._widths = [self._width_of(column) for column in self._layout.columns]
        self._middles = self._place_columns()
        self._labels: list[Point] = []
        self._graph = graphviz.Digraph(
            graph_attr={"bgcolor": style.PAPER, "pad": "0.2", "outputorder": "nodesfirst"},
            node_attr={"fontname": style.FONT, "fontsize": str(style.FONT_SIZE)},
            edge_attr={"color": style.LINE, "arrowhead": "vee", "arrowsize": "0.9"},
        )
        self._graph.attr(layout="nop2")  # so that plain `dot` keeps our positions too
        self._graph.node_attr.update(fontcolor=style.INK, color=style.LINE, fixedsize="shape")

    def to_dot(self) -> str:
        """Draw everything, from the back to the front."""
        self._draw_boundary()
        for spot in self._spots:
            if spot.kind == "actor":
                self._draw_actor(spot)
            elif spot.kind == "use case":
                size = complex(self._widths[spot.column], self._height)
                self._shape("ellipse", self._centre(spot), size, style.HEADER, _label(spot.name))
        for route, arrow in self._layout.lines:
            self._draw_line(route, arrow)
        return str(self._graph.source)

    def _width_of(self, column: list[Spot]) -> float:
        lines = [line for spot in column for line in _wrap(spot.name)]
        text = max((width_of(line, style.FONT_SIZE) for line in lines), default=0)
        inside = any(spot.kind == "use case" for spot in column)
        return max(110, text * 1.2 + 26) if inside else max(44, text)

    def _place_columns(self) -> list[float]:
        """Leave more room between two columns where the lines between them are steep."""
        middles = [0.0]
        for index, column in enumerate(self._layout.columns[1:], 1):
            drops = [abs(s.row - n.row) for s in column for n in s.neighbours if n.column < index]
            gap = min(220, max(92, 0.42 * self._pitch * max(drops, default=0)))
            middles.append(middles[-1] + gap + sum(self._widths[index - 1 : index + 1]) / 2)
        return middles

    def _centre(self, spot: Spot) -> Point:
        return complex(self._middles[spot.column], spot.row * self._pitch)

    def _draw_boundary(self) -> None:
        rows = [spot.row * self._pitch for spot in self._spots if spot.kind != "actor"]
        left = self._middles[1] - self._widths[1] / 2 - MARGIN
        right = self._middles[-2] + self._widths[-2] / 2 + MARGIN
        title = _wrap(self._system.name, int((right - left - MARGIN) / TITLE_LETTER))
        title_height = (TEXT_LINE + 2) * len(title) + 20
        top = min(rows) - self._height / 2 - title_height
        bottom = max(rows) + self._height / 2 + MARGIN * 0.75
        middle = (left + right) / 2
        size = complex(right - left, bottom - top)
        self._shape("box", complex(middle, (top + bottom) / 2), size, style.BOX)
        text = "<br/>".join(map(style.label_text, title))
        self._text(complex(middle, top + title_height / 2), f"<b>{text}</b>", fontsize="14")

    def _draw_actor(self, actor: Spot) -> None:
        body = self._centre(actor)
        self._shape("circle", body - 24j, 18 + 18j, style.LIT, color=style.INK, penwidth="1.5")
        for stroke in FIGURE:
            self._stroke([body + point for point in stroke], color=style.INK, penwidth="1.5")
        below = 30 + TEXT_LINE * len(_wrap(actor.name)) / 2
        self._text(body + below * 1j, _label(actor.name))

    def _draw_line(self, route: list[Spot], arrow: Arrow | None) -> None:
        points = []
        for one, other in pairwise(route):
            points += [self._port(one, facing=other), self._port(other, facing=one)]
        if arrow is None:
            self._stroke(points)
            return
        self._stroke(points, has_head=True, style="dashed")
        self._label_line(f"«{arrow.kind}»", *points[:2])

    def _port(self, spot: Spot, facing: Spot) -> Point:
        """Where a line meets a spot: near the tip of an ellipse, so that it misses the next one."""
        side = facing.column - spot.column
        if spot.kind == "actor":
            return self._centre(spot) + side * 20
        reach = side * self._widths[spot.column] / 2
        if spot.kind == "slot":
            return self._centre(spot) + reach
        rows = sorted(n.row for n in spot.neighbours if n.column == facing.column)
        fanned = (rows.index(facing.row) - (len(rows) - 1) / 2) * min(0.45, 1.2 / len(rows))
        angle = fanned + 0.2 * math.tanh(facing.row - spot.row)
        rim = complex(reach * math.cos(angle), self._height / 2 * math.sin(angle))
        return self._centre(spot) + rim

    def _label_line(self, text: str, start: Point, end: Point) -> None:
        """Write beside the line, where the words are furthest from other lines and labels."""
        along = (end - start) / abs(end - start)
        clearance = 8 * abs(along.real) + 27 * abs(along.imag)
        beside = along * 1j * clearance * (-1 if along.real > 0 else 1)
        places = [
            start + (end - start) * fraction + side * beside
            for fraction in (0.5, 0.62, 0.38, 0.72, 0.28)
            for side in (1, -1)
        ]
        place = min(places, key=self._clutter_at)
        self._labels.append(place)
        self._text(place, text, fontsize="10", fontcolor=style.LINE)

    def _clutter_at(self, place: Point) -> int:
        def is_within(point: Point, width: float, height: float) -> bool:
            return abs((point - place).real) < width and abs((point - place).imag) < height

        clutter = 100 * sum(is_within(label, 52, 13) for label in self._labels)
        for spot in self._spots:
            if spot.kind == "use case":
                clutter += 50 * is_within(
                    self._centre(spot), self._widths[spot.column] / 2 + 22, 20
                )
            if 0 < place.real - self._middles[spot.column] < self._widths[spot.column] + 220:
                for other in (n for n in spot.neighbours if n.column > spot.column):
                    start, end = self._port(spot, other), self._port(other, spot)
                    clutter += sum(
                        is_within(start + (end - start) * step / 24, 25, 6) for step in range(25)
                    )
        return clutter

    def _shape(
        self, shape: str, centre: Point, size: Point, fill: str, label: str = "", **look: str
    ) -> None:
        inches = {"width": f"{size.real / 72:.2f}", "height": f"{size.imag / 72:.2f}"}
        label = f"<{label}>" if label else ""
        self._node(centre, label, shape=shape, style="filled", fillcolor=fill, **inches, **look)

    def _text(self, centre: Point, label: str, **look: str) -> None:
        self._node(centre, f"<{label}>", shape="plain", fixedsize="false", **look)

    def _stroke(self, points: list[Point], has_head: bool = False, **look: str) -> None:
        """Draw straight lines through the points, as an edge between two invisible nodes."""
        ends = [self._node(points[i], "", shape="point", style="invis") for i in (0, -1)]
        *before, tip = points
        last = tip - ARROW_HEAD * (tip - before[-1]) / abs(tip - before[-1]) if has_head else tip
        curve = [points[0]] + [p for a, b in pairwise([*before, last]) for p in (a, b, b)]
        head = f"e,{_position(tip)} " if has_head else ""
        path = head + " ".join(map(_position, curve))
        self._graph.edge(*ends, pos=path, dir="forward" if has_head else "none", **look)

    def _node(self, centre: Point, label: str, **look: str) -> str:
        name = f"n{len(self._graph.body)}"
        self._graph.node(name, label, pos=_position(centre), **look)
        return name


def _position(point: Point) -> str:
    return f"{round(point.real, 1) + 0.0},{round(-point.imag, 1) + 0.0}"  # + 0.0 turns -0.0 to 0.0


def _label(name: str) -> str:
    return "<br/>".join(map(style.label_text, _wrap(name)))


def _wrap(text: str, letters: int = LETTERS_PER_LINE) -> list[str]:
    """Break text into lines of about equal length, which suits an ellipse."""
    lines = textwrap.wrap(text, letters)
    narrower = (textwrap.wrap(text, n, break_long_words=False) for n in range(1, letters))
    return next((n for n in narrower if len(n) == len(lines) and _fits(n, letters)), lines)


def _fits(lines: list[str], letters: int) -> bool:
    return all(len(line) <= letters for line in lines)
