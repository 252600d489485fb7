"""The graph that Graphviz lays out: the picture in rows, with room kept for its labels."""

from collections import defaultdict
from dataclasses import replace

from oop_games.uml.classes.write.dot import GRAPH, edge_labels, write_dot
from oop_games.uml.classes.write.layering import Layering
from oop_games.uml.classes.write.picture import Edge, Node, Picture

LOOP = 7  # an arrow from a box to itself takes as long to lay out as one of this span


class Draft:
    """Its edges are the picture's, in the same order, and then those that lead to junctions.

    A junction is a point in a row, through which one line passes to a parent's lower children.
    """

    def __init__(self, picture: Picture) -> None:
        self._rows = Layering(picture).rows
        self.nodes = {node.name: node for node in picture.nodes}
        self.edges = list(picture.edges)
        self.direction = picture.direction
        if picture.direction == "TB":
            self._add_junctions()
        self._spans = [abs(self._rows[e.source] - self._rows[e.target]) for e in self.edges]
        self.span = sum(span or LOOP for span in self._spans)

    def to_dot(self, settings: dict[str, str]) -> str:
        """The source, with these settings for Graphviz. Each edge has its number as its `id`."""
        more = {GRAPH: settings}
        for number, edge in enumerate(self.edges):
            more[f"edge {number}"] = {"id": str(number), "minlen": str(self._spans[number] or 1)}
            more[f"edge {number}"] |= _room_for_labels(edge)
            if self.is_junction(edge.target):
                more[f"edge {number}"]["dir"] = "none"
        more |= {name: {"label": ""} for name in self.nodes if self.is_junction(name)}
        ties = self._ties()
        for number in range(len(self.edges), len(self.edges) + len(ties)):
            more[f"edge {number}"] = {"style": "invis", "id": "tie"}
        picture = Picture(tuple(self.nodes.values()), (*self.edges, *ties), self.direction)
        return write_dot(picture, more, self._rows)

    def is_junction(self, name: str) -> bool:
        """Is this node only in the draft?"""
        return self.nodes[name].shape == "point"

    def _add_junctions(self) -> None:
        families: defaultdict[object, list[int]] = defaultdict(list)
        for number, edge in enumerate(self.edges):
            if edge.family and self._rows[edge.source] > self._rows[edge.target]:
                families[edge.family].append(number)
        for family in (each for each in families.values() if len(each) > 1):
            upper = self.edges[family[0]].target
            for number in sorted(family, key=lambda each: self._rows[self.edges[each].source]):
                upper = self._junction(self.edges[number], upper)
                self.edges[number] = replace(self.edges[number], target=upper)

    def _junction(self, edge: Edge, upper: str) -> str:
        """The junction just above a child, joined to the parent or to the junction above."""
        row = self._rows[edge.source] - 1
        if row == self._rows[upper]:
            return upper
        name = f"junction {len(self.nodes)}"
        cluster = self.nodes[edge.source].cluster
        home = cluster if cluster == self.nodes[edge.target].cluster else ""
        self.nodes[name] = Node(name, "", cluster=home, shape="point")
        self._rows[name] = row
        self.edges.append(replace(edge, source=name, target=upper))
        return name

    def _ties(self) -> list[Edge]:
        """Invisible edges that keep unconnected boxes of a cluster in their rows."""
        connected = {end for edge in self.edges for end in (edge.source, edge.target)}
        rows = defaultdict(list)
        for name, node in self.nodes.items():
            if node.cluster and name not in connected:
                rows[node.cluster, self._rows[name]].append(name)
        return [
            Edge("link", above[place % len(above)], name)
            for (cluster, row), names in rows.items()
            if (above := rows.get((cluster, row - 1)))
            for place, name in enumerate(names)
        ]


def _room_for_labels(edge: Edge) -> dict[str, str]:
    """Graphviz leaves room for a `label`, but for none at an end. The largest one stands in."""
    labels = edge_labels(edge, False).values()
    if not labels:
        return {}
    width, height = max(each.width for each in labels), max(each.height for each in labels)
    room = f'<td width="{width + 12:.0f}" height="{height + 8:.0f}"></td>'
    return {"label": f'<<table border="0" cellspacing="0"><tr>{room}</tr></table>>'}
