"""The model as Graphviz source."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from graphviz import Digraph

from oop_games.uml import style
from oop_games.uml.classes.looks import LIT, PLAIN, YOURS, Look
from oop_games.uml.classes.model import ClassModel, Relation
from oop_games.uml.classes.write.boxes import ROWS, SMALL, box_label
from oop_games.uml.classes.write.notation import (
    boxes_of,
    drawn_relations,
    node_names,
    packages_of,
)
from oop_games.uml.classes.write.ranking import top_to_bottom
from oop_games.uml.style import label_text

# Further Graphviz attributes for the graph, and for each cluster, node and edge, by its name.
Positions = Mapping[str, Mapping[str, str]]

GRAPH = "class diagram"
FONT = {"fontname": style.FONT, "fontcolor": style.INK}
# From the child or the owner (the tail) to the parent or the part (the head).
TRIANGLE = {"arrowtail": "none", "arrowhead": "empty", "arrowsize": "1.4", "weight": "4"}
ARROWS: dict[str, dict[str, str]] = {
    "inheritance": TRIANGLE,
    "realization": TRIANGLE | {"style": "dashed"},
    "composition": {"arrowtail": "diamond", "arrowhead": "vee", "weight": "2"},
    "aggregation": {"arrowtail": "odiamond", "arrowhead": "vee", "weight": "2"},
    "association": {"arrowtail": "none", "arrowhead": "vee", "weight": "2"},
    "dependency": {"arrowtail": "none", "arrowhead": "vee", "style": "dashed"},
}
# Graphviz puts the tail above the head, so an arrow that points up is written backwards.
OTHER_END = {"arrowtail": "arrowhead", "arrowhead": "arrowtail", "headlabel": "taillabel"}
PADDED = '<table border="0" cellspacing="0" cellpadding="7"><tr><td>{}</td></tr></table>'
LARGE = 150  # arrows; beyond this, Graphviz is told not to polish the layout for long


@dataclass(frozen=True)
class DotWriter:
    """The same model always gives the same text."""

    model: ClassModel
    lit: Collection[str]
    packages: bool

    def source(self, positions: Positions | None = None) -> str:
        """For any Graphviz to lay out, or, with `positions`, only to draw."""
        return self._write(positions or {}, is_draft=False)

    def draft(self) -> str:
        """For the first layout. Graphviz leaves room for a `label`, but not for a `headlabel`."""
        return replace(self, lit=())._write({}, is_draft=True)

    def _write(self, positions: Positions, is_draft: bool) -> str:
        graph = self._graph(positions)
        names = node_names(self.model)
        packages = packages_of(self.model) if self.packages else {}
        clusters = {
            package: _cluster(package, f"cluster {number}", positions)
            for number, package in enumerate(dict.fromkeys(packages.values()))
        }
        for box, attributes in boxes_of(self.model):
            look = LIT if box.key in self.lit else YOURS if box.is_yours else PLAIN
            name, label = names[box.key], box_label(box, attributes, look)
            home = clusters[packages[box.key]] if packages else graph
            home.node(name, label, **_border(look), **positions.get(name, {}))
        for cluster in clusters.values():
            graph.subgraph(cluster)
        relations = drawn_relations(self.model)
        places = top_to_bottom(self.model.classes, relations)
        for number, bundle in enumerate(_bundled(relations)):
            relation = bundle[0]
            ends = [names[relation.source], names[relation.target]]
            arrow = ARROWS[relation.kind] | _label(bundle, is_draft)
            is_upward = places[relation.target] < places[relation.source]
            if is_upward:
                ends.reverse()
                arrow = {OTHER_END.get(name, name): value for name, value in arrow.items()}
            if is_draft:
                # The layout needs to know which arrow is which, and which end has the role.
                arrow |= {"id": f"arrow {number}", "class": "upward" if is_upward else "downward"}
            arrow |= positions.get(f"arrow {number}", {})
            graph.edge(*ends, **arrow)
        return str(graph.source)

    def _graph(self, positions: Positions) -> Digraph:
        graph = Digraph(GRAPH)
        graph.attr(bgcolor=style.PAPER, pad="0.2", nodesep="0.4", ranksep="0.75", **FONT)
        if self.packages:
            graph.attr(newrank="true")  # the older way can crash on labelled edges between clusters
        if len(self.model.relations) > LARGE:
            graph.attr(nslimit="2", nslimit1="2", mclimit="0.3")
        if positions:
            graph.attr(**positions[GRAPH])
        graph.attr("node", shape="box", margin="0.012", width="0", height="0", **FONT)
        graph.attr("node", style="filled", fillcolor=style.BOX, color=style.LINE)
        graph.attr("node", fontsize=str(style.FONT_SIZE))
        graph.attr("edge", color=style.LINE, dir="both", fontsize=str(SMALL + 1), **FONT)
        graph.attr("edge", labeldistance="2.6", labelangle="40")
        return graph


def _cluster(package: str, name: str, positions: Positions) -> Digraph:
    cluster = Digraph(name)
    cluster.attr(label=f"<<b>{label_text(package)}</b>>", labeljust="l", labelloc="t")
    cluster.attr(color=style.FAINT, fontsize=str(style.FONT_SIZE), margin="16")
    if positions:
        cluster.attr(**positions[name])
    return cluster


def _border(look: Look) -> dict[str, str]:
    colour = {"color": look.line} if look.line else {}
    return colour | ({"penwidth": "3"} if look.is_heavy else {})


def _bundled(relations: list[Relation]) -> list[list[Relation]]:
    """Arrows that differ only in their labels, such as `home` and `away`, share one line."""
    bundles: dict[tuple[str, str, str], list[Relation]] = {}
    for each in relations:
        bundles.setdefault((each.kind, each.source, each.target), []).append(each)
    return list(bundles.values())


def _label(bundle: list[Relation], is_draft: bool) -> dict[str, str]:
    lines = []
    for relation in bundle:
        words = [label_text(relation.role)] if relation.role else []
        if relation.multiplicity:
            words.append(f"<b>{label_text(relation.multiplicity)}</b>")
        if words:
            lines.append(" ".join(words))
    if not lines:
        return {}
    rows = ROWS.format("".join(f"<tr><td>{line}</td></tr>" for line in lines))
    return {"label": f"<{PADDED.format(rows)}>"} if is_draft else {"headlabel": f"<{rows}>"}
