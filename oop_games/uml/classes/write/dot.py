"""A picture as Graphviz source. This is the one DOT writer of class diagrams."""

from collections import Counter
from collections.abc import Mapping

from graphviz import Digraph

from oop_games.uml import style
from oop_games.uml.classes.looks import Look
from oop_games.uml.classes.write.labels import (
    EDGE_TEXT,
    Label,
    caption_label,
    end_label,
    node_label,
    remark_label,
)
from oop_games.uml.classes.write.picture import Edge, Node, Picture
from oop_games.uml.classes.write.ranking import top_to_bottom
from oop_games.uml.style import label_text

# Further Graphviz attributes for GRAPH, for a node by its name, and for "edge N" and "cluster N".
Attributes = Mapping[str, Mapping[str, str]]

GRAPH = "class diagram"
FONT = {"fontname": style.FONT, "fontcolor": style.INK, "fontsize": str(style.FONT_SIZE)}
NOTE_PAPER = "#fffbe6"
ROOM_PER_END = 26  # of a box's width, so that arrowheads and their labels stand apart
# From the child or the owner (the tail) to the parent or the part (the head).
LINE = {"arrowtail": "none", "arrowhead": "none"}
TRIANGLE = LINE | {"arrowhead": "empty", "arrowsize": "1.4", "weight": "4"}
ARROWS: dict[str, dict[str, str]] = {
    "inheritance": TRIANGLE,
    "realization": TRIANGLE | {"style": "dashed"},
    "composition": {"arrowtail": "diamond", "arrowhead": "vee", "weight": "2"},
    "aggregation": {"arrowtail": "odiamond", "arrowhead": "vee", "weight": "2"},
    "association": LINE | {"arrowhead": "vee", "weight": "2"},
    "dependency": LINE | {"arrowhead": "vee", "style": "dashed"},
    "link": LINE,
    "dashed link": LINE | {"style": "dashed"},
    "note": LINE | {"style": "dotted"},
}


def write_dot(picture: Picture, more: Attributes, rows: Mapping[str, int] | None = None) -> str:
    """The source, with `more` attributes, such as positions, added to those of its parts.

    `rows` says which of two nodes is the higher, where that is already settled.
    """
    graph = Digraph(GRAPH, graph_attr=FONT, node_attr=FONT, edge_attr=FONT)
    graph.attr(rankdir=picture.direction, bgcolor=style.PAPER, pad="0.2")
    graph.attr(nodesep="0.35", ranksep="0.7")
    graph.attr("node", shape="box", margin="0.012", width="0", height="0")
    graph.attr("node", style="filled", fillcolor=style.BOX, color=style.LINE)
    graph.attr("edge", color=style.LINE, dir="both", fontsize=str(EDGE_TEXT))
    graph.attr("edge", labeldistance="2.6", labelangle="40")
    homes = {"": graph}
    labels = node_labels(picture)
    for node in picture.nodes:
        if node.cluster not in homes:
            homes[node.cluster] = _cluster(node.cluster, f"cluster {len(homes)}", more)
        looks = _node_looks(node) | {"label": f"<{labels[node.name].html}>"}
        homes[node.cluster].node(node.name, **looks | dict(more.get(node.name, {})))
    for cluster in list(homes.values())[1:]:
        graph.attr(newrank="true")  # the older way can crash on labelled edges between clusters
        graph.subgraph(cluster)
    places = rows or top_to_bottom(picture)
    for number, edge in enumerate(picture.edges):
        ends, arrow = [edge.source, edge.target], ARROWS[edge.kind] | _edge_looks(edge.look)
        # Graphviz puts the tail above the head, so an arrow that points up is written backwards.
        is_upward = places[edge.target] < places[edge.source]
        if is_upward:
            ends.reverse()
            arrow |= {"arrowtail": arrow["arrowhead"], "arrowhead": arrow["arrowtail"]}
        arrow |= {name: f"<{text.html}>" for name, text in edge_labels(edge, is_upward).items()}
        graph.edge(*ends, **arrow | dict(more.get(f"edge {number}", {})))
    if picture.caption or picture.legend:
        graph.attr(label=f"<{caption_label(picture, 0).html}>", labelloc="t")
    graph.attr(**more.get(GRAPH, {}))
    return str(graph.source)


def node_labels(picture: Picture) -> dict[str, Label]:
    """The label of each node, by its name."""
    ends = Counter(
        end for edge in picture.edges if not edge.family for end in (edge.source, edge.target)
    )
    return {
        node.name: node_label(node, ROOM_PER_END * min(10, max(2, ends[node.name])))
        for node in picture.nodes
    }


def edge_labels(edge: Edge, is_upward: bool) -> dict[str, Label]:
    """The labels of an edge, by their Graphviz attribute."""
    ends = (edge.at_target, edge.at_source) if is_upward else (edge.at_source, edge.at_target)
    texts = zip(("taillabel", "headlabel"), ends, strict=True)
    middle = {"label": remark_label(edge.remark)} if edge.remark else {}
    return middle | {name: end_label(end) for name, end in texts if end}


def _cluster(title: str, name: str, more: Attributes) -> Digraph:
    cluster = Digraph(name)
    cluster.attr(label=f"<<b>{label_text(title)}</b>>", labeljust="l", labelloc="t")
    cluster.attr(color=style.FAINT, margin="16", **more.get(name, {}))
    return cluster


def _node_looks(node: Node) -> dict[str, str]:
    looks: dict[str, str] = {} if node.shape == "box" else {"shape": node.shape}
    if node.shape == "note":
        looks |= {"fillcolor": NOTE_PAPER, "margin": "0.1"}
    if node.is_reference:
        looks["class"] = "reference"  # an HTML page makes it a link
    if node.look.line:
        looks["color"] = node.look.line
    if node.look.is_dashed:
        looks["style"] = "filled,dashed"
    return looks | ({"penwidth": "3"} if node.look.is_heavy else {})


def _edge_looks(look: Look) -> dict[str, str]:
    colours = {"color": look.line, "fontcolor": look.line} if look.line else {}
    return colours | ({"penwidth": "2"} if look.is_heavy else {})
