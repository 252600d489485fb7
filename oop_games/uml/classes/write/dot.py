"""The model as Graphviz source."""

from collections.abc import Collection
from dataclasses import replace

from graphviz import Digraph

from oop_games.uml import style
from oop_games.uml.classes.looks import LIT, PLAIN, YOURS, Look, Looks
from oop_games.uml.classes.model import IS_A, ClassModel, Relation
from oop_games.uml.classes.write.boxes import SMALL, box_label, legend_label
from oop_games.uml.classes.write.notation import boxes_of, drawn_relations, node_names, package_of
from oop_games.uml.style import label_text

# An is-a edge runs from the parent down to the child, so that the parent is placed above.
ARROWS: dict[str, dict[str, str]] = {
    "inheritance": {"dir": "back", "arrowtail": "empty", "arrowsize": "1.4", "weight": "3"},
    "realization": {"dir": "back", "arrowtail": "empty", "arrowsize": "1.4", "style": "dashed"},
    "composition": {"dir": "both", "arrowtail": "diamond"},
    "aggregation": {"dir": "both", "arrowtail": "odiamond"},
    "association": {},
    "dependency": {"style": "dashed"},
}


def write_dot(model: ClassModel, looks: Looks, lit: Collection[str], packages: bool) -> str:
    """The same model always gives the same text."""
    font = {"fontname": style.FONT, "fontcolor": style.INK}
    graph = Digraph("classes")
    graph.attr(bgcolor=style.PAPER, pad="0.2", nodesep="0.45", ranksep="0.7", **font)
    graph.attr("node", shape="box", margin="0", width="0", height="0", **font)
    graph.attr("node", style="filled", fillcolor=style.BOX, color=style.LINE)
    graph.attr("node", fontsize=str(style.FONT_SIZE))
    graph.attr("edge", color=style.LINE, arrowhead="vee", fontsize=str(SMALL + 1), **font)
    if looks.legend:
        graph.attr(label=legend_label(list(looks.legend)), labelloc="b", fontsize=str(SMALL + 1))
    # Keys may hold any character, and DOT gives some a meaning, so the nodes get plain names.
    names = node_names(model)
    clusters: dict[str, Digraph] = {}
    for box, attributes in boxes_of(model):
        look = looks.classes.get(box.key, YOURS if box.is_yours else PLAIN)
        if box.key in lit:
            look = replace(LIT, note=look.note)
        home = _cluster(clusters, package_of(box)) if packages else graph
        home.node(names[box.key], box_label(box, attributes, look, looks), **_border(look))
    for cluster in clusters.values():
        graph.subgraph(cluster)
    for relation in drawn_relations(model):
        ends = [names[relation.source], names[relation.target]]
        if relation.kind in IS_A:
            ends.reverse()
        graph.edge(*ends, **_arrow(relation, looks.relations.get(relation, PLAIN)))
    return str(graph.source)


def _cluster(clusters: dict[str, Digraph], package: str) -> Digraph:
    if package not in clusters:
        clusters[package] = Digraph(f"cluster_{len(clusters)}")
        clusters[package].attr(label=f"<<b>{label_text(package)}</b>>", labeljust="l", labelloc="t")
        clusters[package].attr(color=style.FAINT, fontsize=str(style.FONT_SIZE), margin="16")
    return clusters[package]


def _border(look: Look) -> dict[str, str]:
    attributes = {"color": look.line} if look.line else {}
    if look.is_dashed:
        attributes["style"] = "filled,dashed"
    if look.is_heavy:
        # Unlike `penwidth`, this leaves every box and arrow exactly where it was.
        attributes["style"] = attributes.get("style", "filled") + ",bold"
    return attributes


def _arrow(relation: Relation, look: Look) -> dict[str, str]:
    attributes = dict(ARROWS[relation.kind])
    text = " ".join(filter(None, [relation.role, relation.multiplicity]))
    if text:
        attributes["headlabel"] = f"<{label_text(text)}>"
    if look.note:
        attributes["label"] = f"<<i>{label_text(f' {look.note} ')}</i>>"
    if look.line:
        attributes |= {"color": look.line, "fontcolor": look.line}
    if look.is_dashed:
        attributes["style"] = "dotted"  # in UML a dashed arrow already has a meaning
    if look.is_heavy or look.is_dashed:
        attributes["penwidth"] = "2"
    return attributes
