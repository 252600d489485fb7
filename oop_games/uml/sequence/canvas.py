"""Boxes, lines and text at fixed positions, written as DOT for Graphviz to paint."""

from itertools import count, pairwise

import graphviz

from oop_games.uml import style
from oop_games.uml.lettering import width_of

FONT_SIZE = 11
LINE_HEIGHT = 13
ARROWHEAD = 7
POINTS_PER_INCH = 72

Point = tuple[float, float]


def text_width(text: str) -> float:
    """The width of a line of text on a canvas."""
    return width_of(text, FONT_SIZE)


class Canvas:
    """A page with y running down. Boxes and text cover lines, and later ones cover earlier."""

    def __init__(self) -> None:
        self._names = (f"n{number}" for number in count())
        self._graph = graphviz.Digraph(
            "sequence",
            graph_attr={"bgcolor": style.PAPER, "outputorder": "edgesfirst", "pad": "0.08"},
            node_attr={
                "shape": "box",
                "fixedsize": "true",
                "margin": "0",
                "label": "",
                "color": style.LINE,
                "fontname": style.FONT,
                "fontsize": str(FONT_SIZE),
                "fontcolor": style.INK,
            },
            edge_attr={"color": style.INK, "arrowsize": "0.7", "arrowhead": "none"},
        )
        # An edge needs two ends, even when its route is given.
        self._graph.node("pen", pos="0,0", width="0.01", height="0.01", style="invis")

    def box(
        self, corner: Point, width: float, height: float, name: str = "", **attributes: str
    ) -> None:
        """A rectangle with this top left corner."""
        self._graph.node(
            name or next(self._names),
            pos=_position((corner[0] + width / 2, corner[1] + height / 2)),
            width=f"{width / POINTS_PER_INCH:.3f}",
            height=f"{height / POINTS_PER_INCH:.3f}",
            **attributes,
        )

    def text(
        self, corner: Point, text: str, colour: str = style.INK, fill: str = "", name: str = ""
    ) -> None:
        """A line of text. `fill` is painted behind it."""
        backing = {"style": "filled", "fillcolor": fill} if fill else {}
        label = style.label_text(text) + r"\l"
        look = {"shape": "plaintext", "label": label, "fontcolor": colour} | backing
        self.box(corner, text_width(text), LINE_HEIGHT, name, **look)

    def line(self, *points: Point, **attributes: str) -> None:
        """Straight lines through the points. An arrowhead needs the last to run left or right."""
        tip = ""
        if "arrowhead" in attributes:
            (before, _), (x, y) = points[-2:]
            tip = f"e,{_position((x, y))} "
            points = (*points[:-1], (x - ARROWHEAD if x > before else x + ARROWHEAD, y))
        # Graphviz takes curves, and a curve whose handles sit on its ends is straight.
        route = [points[0], *(point for a, b in pairwise(points) for point in (a, b, b))]
        self._graph.edge("pen", "pen", pos=tip + " ".join(map(_position, route)), **attributes)

    def to_dot(self) -> str:
        """The Graphviz source."""
        return str(self._graph.source)


def _position(point: Point) -> str:
    return f"{point[0]:.1f},{0 - point[1]:.1f}"
