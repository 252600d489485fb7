"""A design as DOT. A design shows more than code can: links, labels, notes and both counts."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from graphviz import Digraph

from oop_games.uml import style
from oop_games.uml.classes.diagram import MAX_ARROWS, MAX_CLASSES
from oop_games.uml.classes.looks import PLAIN, Look
from oop_games.uml.classes.model import IS_A
from oop_games.uml.classes.write.dot import ARROWS, LARGE
from oop_games.uml.classes.write.notation import parameter_text
from oop_games.uml.design.counts import Positions, positions_for
from oop_games.uml.design.model import Arrow, Box, Design, Member, Note
from oop_games.uml.errors import DiagramError
from oop_games.uml.style import label_text

HEADLESS = {"arrowtail": "none", "arrowhead": "none"}
LINES = ARROWS | {"link": HEADLESS, "dashed link": HEADLESS | {"style": "dashed"}}
END_OF_LINE = '<br align="left"/>'
SMALL = style.FONT_SIZE - 2
LETTERS_PER_LINE = 60
LETTERS_PER_REMARK = 28
NOTE_PAPER = "#fffbe6"

Part = Box | Arrow | tuple[Box, Member]


class Picture:
    """Draws a design, with a look for any of its parts."""

    def __init__(
        self,
        design: Design,
        looks: Mapping[Part, Look] | None = None,
        legend: Sequence[tuple[Look, str]] = (),
    ) -> None:
        self._design = design
        self._looks = looks or {}
        self._legend = legend
        self._nodes = {box: f"class{number}" for number, box in enumerate(design.boxes)}
        self._ends = Counter(end for arrow in design.arrows for end in (arrow.source, arrow.target))

    def to_dot(self) -> str:
        """For any Graphviz to lay out. The same design always gives the same text."""
        return self._write(defaultdict(dict))

    def to_placed_dot(self) -> str:
        """With every position worked out, unless that would take Graphviz too long."""
        boxes = len(self._design.boxes) + len(self._design.notes)
        if boxes > MAX_CLASSES or len(self._design.arrows) > MAX_ARROWS:
            raise DiagramError(
                f"One picture holds at most {MAX_CLASSES} boxes and {MAX_ARROWS} arrows. "
                "Use a smaller design and fewer files, or ask for JSON, which has no limit."
            )
        return self._write(positions_for(self.to_dot()))

    def _write(self, at: Positions) -> str:
        font = {"fontname": style.FONT, "fontcolor": style.INK, "fontsize": str(style.FONT_SIZE)}
        graph = Digraph("design", graph_attr=font, node_attr=font, edge_attr=font)
        graph.attr(rankdir=self._design.direction, bgcolor=style.PAPER, pad="0.2")
        graph.attr(nodesep="0.6", ranksep="0.75", **at["design"])
        if len(self._design.arrows) > LARGE:
            graph.attr(nslimit="2", nslimit1="2", mclimit="0.3")
        graph.attr("node", shape="box", style="filled", fillcolor=style.BOX, color=style.LINE)
        graph.attr("edge", color=style.LINE, dir="both", fontsize=str(SMALL + 1))
        if self._legend:
            graph.attr(label=_legend(self._legend), labelloc="b")
        elif self._design.title:
            graph.attr(label=f"<<b>{label_text(self._design.title)}</b>>", labelloc="t")
        self._draw_boxes(graph, at)
        for number, arrow in enumerate(self._design.arrows):
            self._draw_arrow(graph, arrow, {"id": f"arrow{number}", **at[f"arrow{number}"]})
        for number, note in enumerate(self._design.notes):
            self._draw_note(graph, f"note{number}", note, at)
        return str(graph.source)

    def _draw_boxes(self, graph: Digraph, at: Positions) -> None:
        namespaces: dict[str, Digraph] = {}
        for box, node in self._nodes.items():
            if box.namespace and box.namespace not in namespaces:
                name = f"<<b>{label_text(box.namespace)}</b>>"
                frame = {"label": name, "labeljust": "l", "labelloc": "b", "color": style.FAINT}
                namespaces[box.namespace] = Digraph(
                    f"cluster{node}", graph_attr=frame | at[f"cluster{node}"]
                )
            look = self._looks.get(box, PLAIN)
            border = {
                "color": look.line or style.LINE,
                "style": "filled,dashed" if look.is_dashed else "filled",
                "penwidth": "2" if look.is_heavy else "1",
            }
            home = namespaces.get(box.namespace, graph)
            home.node(
                node, self._table(box, look), margin="0.012", height="0", **border, **at[node]
            )
        for namespace in namespaces.values():
            graph.subgraph(namespace)

    def _table(self, box: Box, look: Look) -> str:
        name = f"<b>{_wrapped(title_of(box), LETTERS_PER_LINE)}</b>"
        heading = [
            *(_tinted(label_text(f"«{word}»"), style.INK, SMALL) for word in box.annotations),
            f"<i>{name}</i>" if box.stereotype in ("abstract", "interface") else name,
        ]
        if look.note:
            heading.append(_tinted(label_text(look.note), look.line or style.INK, SMALL))
        fill = look.fill or style.HEADER
        width = min(260, max(70, 28 * self._ends[box]))  # so that the arrowheads have room
        cells = [
            f'<td bgcolor="{fill}" cellpadding="6" width="{width}">{"<br/>".join(heading)}</td>'
        ]
        attributes = "".join(self._row(box, each) for each in box.members if not each.is_method)
        methods = "".join(self._row(box, each) for each in box.members if each.is_method)
        compartments = [attributes, methods] if methods else [attributes] if attributes else []
        cells += [f'<td align="left">{rows}</td>' for rows in compartments]
        rows = "<hr/>".join(f"<tr>{cell}</tr>" for cell in cells)
        table = f'<table border="0" cellspacing="0" cellpadding="5" color="{style.LINE}">'
        return f"<{table}{rows}</table>>"

    def _row(self, box: Box, member: Member) -> str:
        look = self._looks.get((box, member), PLAIN)
        text = _wrapped(member_text(member), LETTERS_PER_LINE, END_OF_LINE)
        text = f"<u>{text}</u>" if member.is_static else text
        text = f"<i>{text}</i>" if member.is_abstract else text
        if look.note:
            text = _tinted(f"{text}  <b>{label_text(look.note)}</b>", look.line or style.INK)
        return text + END_OF_LINE

    def _draw_arrow(self, graph: Digraph, arrow: Arrow, placed: dict[str, str]) -> None:
        look = self._looks.get(arrow, PLAIN)
        attributes = LINES[arrow.kind] | placed
        if arrow.kind in IS_A:
            # Graphviz puts the tail above the head, so this edge runs down from the parent.
            arrow = arrow.reversed()
            attributes |= {"arrowtail": attributes["arrowhead"], "arrowhead": "none"}
        remark = "\n".join(filter(None, [arrow.label, look.note]))
        texts = {"label": remark, "taillabel": arrow.source_count, "headlabel": arrow.target_count}
        attributes |= {place: _padded(text) for place, text in texts.items() if text}
        if look.line:
            attributes |= {"color": look.line, "fontcolor": look.line}
        if look.is_heavy:
            attributes["penwidth"] = "2"
        graph.edge(self._nodes[arrow.source], self._nodes[arrow.target], **attributes)

    def _draw_note(self, graph: Digraph, node: str, note: Note, at: Positions) -> None:
        text = _wrapped(note.text, LETTERS_PER_REMARK, END_OF_LINE) + END_OF_LINE
        graph.node(
            node,
            f"<{text}>",
            shape="note",
            fillcolor=NOTE_PAPER,
            fontsize=str(SMALL + 1),
            **at[node],
        )
        if note.about:
            tie = {"id": f"tie{node}", "dir": "none", "style": "dotted", **at[f"tie{node}"]}
            graph.edge(node, self._nodes[note.about], **tie)


def title_of(box: Box) -> str:
    """As in `Deck[Card]`."""
    return (box.label or box.id) + (f"[{box.generics}]" if box.generics else "")


def member_text(member: Member) -> str:
    """As in `+ roll(times: int = 1): int`."""
    text = f"{member.visibility} {member.name}".strip()
    if member.is_method:
        text += f"({', '.join(map(parameter_text, member.parameters))})"
    text += f": {member.type}" if member.type else ""
    return f"{text} = {member.default}" if member.default else text


def _legend(samples: Sequence[tuple[Look, str]]) -> str:
    cells = ""
    for look, meaning in samples:
        border = f'border="{1 + look.is_heavy}" color="{look.line}"'
        dashes = 'style="dashed"' if look.is_dashed else ""
        text = _tinted(label_text(meaning), style.INK, SMALL)
        cells += f'<td {border} {dashes} bgcolor="{look.fill}">{text}</td>'
    return f'<<table border="0" cellspacing="8" cellpadding="4"><tr>{cells}</tr></table>>'


def _wrapped(text: str, letters: int, line_break: str = "<br/>") -> str:
    lines = [line for part in text.split("\n") for line in textwrap.wrap(part, letters)]
    return line_break.join(map(label_text, lines or [" "]))


def _tinted(label: str, colour: str, size: int = style.FONT_SIZE) -> str:
    return f'<font color="{colour}" point-size="{size}">{label}</font>'


def _padded(text: str) -> str:
    """Graphviz lets a label touch its line and the arrow's head."""
    cell = f"<tr><td>{_wrapped(text, LETTERS_PER_REMARK)}</td></tr>"
    return f'<<table border="0" cellspacing="2" cellpadding="3">{cell}</table>>'
