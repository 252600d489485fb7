"""A heap as DOT: variables on the left, and an arrow from each slot to the box it refers to."""

from textwrap import wrap

import graphviz

from oop_games.uml import style
from oop_games.uml.objects.model import Box, Change, Gap, Heap, Kind, Rows, Slot
from oop_games.uml.style import label_text

MAX_STRIP = 44  # the characters of plain values that fit side by side
NOTE_COLUMNS = 70
FAN_ROW = 32
TABLE = 'border="{border}" cellborder="0" cellspacing="0" cellpadding="2"'


class Drawing:
    """Draws one heap."""

    def __init__(self, heap: Heap) -> None:
        self._heap = heap
        self._nodes = node_names(heap)
        self._columns = _columns(heap)
        font = {"fontname": style.FONT, "fontsize": "11", "fontcolor": style.INK}
        notes = [label_text(line) for note in heap.notes for line in wrap(note, NOTE_COLUMNS)]
        self._graph = graphviz.Digraph(
            "objects",
            graph_attr=font
            | {"rankdir": "LR", "bgcolor": style.PAPER, "nodesep": "0.14", "ranksep": "0.42"}
            | {"pad": "0.08", "label": r"\n".join(notes), "fontcolor": style.LIT_LINE},
            node_attr=font | {"shape": "plain"},
            edge_attr=font
            | {"color": style.LINE, "arrowsize": "0.65", "arrowhead": "vee", "fontsize": "10"},
        )
        with self._graph.subgraph() as left:
            left.attr(rank="source")
            for number, variable in enumerate(heap.variables):
                if variable.label:
                    left.node(f"name{number}", _variable_label(variable))
        for key, box in heap.boxes.items():
            self._graph.node(self._nodes[key], _box_label(box))
        for number, variable in enumerate(heap.variables):
            self._variable_arrow(number, variable)
        for key, box in heap.boxes.items():
            self._arrows_from(key, box)

    def to_dot(self) -> str:
        """The Graphviz source."""
        return str(self._graph.source)

    def _variable_arrow(self, number: int, variable: Slot) -> None:
        if variable.target is None:
            head = f"value{number}"
            self._graph.node(head, f"<{_table([f'<tr>{_cell(variable.text)}</tr>'], 0)}>")
        else:
            head = f"{self._nodes[variable.target]}:title:w"
        if variable.label:
            self._graph.edge(f"name{number}:e", head, **_emphasis(variable))

    def _arrows_from(self, key: int, box: Box) -> None:
        for number, slot in enumerate(box.slots):
            if slot.target is not None:
                look = {"dir": "both", "arrowtail": "dot"} | _emphasis(slot)
                self._arrow(key, f"slot{number}", slot.target, look)
        if box.shares is not None:
            words = box.link_to(self._heap.boxes[box.shares])
            self._arrow(key, "title", box.shares, {"style": "dashed", "label": words})

    def _arrow(self, key: int, port: str, target: int, look: dict[str, str]) -> None:
        tail, head = f"{self._nodes[key]}:{port}", self._nodes[target]
        if target == key:
            self._graph.edge(f"{tail}:e", f"{head}:title:e", **look)
        elif self._columns[target] > self._columns[key]:
            self._graph.edge(f"{tail}:e", f"{head}:title:w", **look)
        else:
            # Graphviz routes it far better as a forward edge whose ends have changed places.
            swapped = {
                "dir": "both",
                "arrowtail": "vee",
                "arrowhead": look.get("arrowtail", "none"),
            }
            self._graph.edge(f"{head}:title:e", f"{tail}:w", **look | swapped)


def node_names(heap: Heap) -> dict[int, str]:
    """Each box's name in the DOT."""
    return {key: f"box{number}" for number, key in enumerate(heap.boxes)}


def _columns(heap: Heap) -> dict[int, int]:
    """An order of the boxes in which only an arrow that closes a cycle points backwards."""
    finished: list[int] = []
    seen: set[int] = set()

    def visit(key: int) -> None:
        if key not in seen:
            seen.add(key)
            for target in heap.boxes[key].targets():
                visit(target)
            finished.append(key)

    for key in heap.boxes:
        visit(key)
    return {key: -order for order, key in enumerate(finished)}


def _emphasis(slot: Slot) -> dict[str, str]:
    return {"color": style.LIT_LINE, "penwidth": "2.2"} if slot.change else {}


def _variable_label(variable: Slot) -> str:
    name = f"<b>{label_text(variable.label)}</b>"
    remark = f"<br/>{_small(variable.remark, style.LIT_LINE)}" if variable.change else ""
    return f"<{_table([f'<tr><td{_lit(variable)}>{name}{remark}</td></tr>'], 0)}>"


def _box_label(box: Box) -> str:
    ports = {id(slot): f"slot{number}" for number, slot in enumerate(box.slots)}
    rows = [_row(row, " = ", ports) for row in box.attributes]
    if box.entries == ():
        rows.append(f"<tr><td>{_small('empty')}</td></tr>")
    elif box.entries and _fits_in_a_strip(box):
        rows.append(_strip(box.entries))
    elif box.entries:
        # Tall rows bring each arrow nearly level with its box, so that they do not tangle.
        is_fan = sum(slot.target is not None for slot in box.slots) > 3
        rows += [_row(row, ": ", ports, FAN_ROW if is_fan else 0) for row in box.entries]
    edge = style.LIT_LINE if box.is_new else style.YOURS_LINE if box.yours else style.LINE
    look = f'color="{edge}" bgcolor="{style.BOX}"'
    body = ["<hr/>", *rows] if rows else []
    return f"<{_table([_title(box), *body], 2 if box.is_new else 1, look)}>"


def _title(box: Box) -> str:
    tags = [_small("«new»", style.LIT_LINE)] * box.is_new
    tags += [_small("«yours»", style.YOURS_LINE)] * box.yours
    tags += [_small("«older class»", style.WRONG_LINE)] * box.is_outdated
    tags += [_small("«class»")] * (box.kind is Kind.CLASS)
    title = label_text(box.title)
    title = f"<b>{title}</b>" if box.kind is Kind.CLASS else f"<u>: {title}</u>"
    fill = style.LIT if box.is_new else style.YOURS if box.yours else style.HEADER
    above = " ".join(tags) + "<br/>" if tags else ""
    return f'<tr><td port="title" cellpadding="3" bgcolor="{fill}">{above}{title}</td></tr>'


def _row(row: Slot | Gap, joiner: str, ports: dict[int, str], height: int = 0) -> str:
    if isinstance(row, Gap):
        return f'<tr><td align="left" cellpadding="1">{_small(f" {row} ")}</td></tr>'
    if row.target is None:
        text = label_text(f"{row.label}{joiner}{row.text}" if row.label else row.text)
    else:
        text = label_text(row.label)
    remark = f"  {_small(row.remark, style.LIT_LINE)}" if row.change else ""
    attributes = f'port="{ports[id(row)]}" align="left" height="{height}"{_lit(row)}'
    return f"<tr><td {attributes}> {_stressed(text, row)}{remark} </td></tr>"


def _fits_in_a_strip(box: Box) -> bool:
    slots = [row for row in box.entries or () if isinstance(row, Slot)]
    is_plain = not box.is_mapping and all(slot.target is None for slot in slots)
    return is_plain and sum(len(slot.text) + 1 for slot in slots) <= MAX_STRIP


def _strip(entries: Rows) -> str:
    """Plain values side by side, each under its index."""
    cells = []
    for row in entries:
        if isinstance(row, Gap):
            cells.append(f"<td>{_small(str(row))}</td>")
            continue
        lines = [_small(row.label)] if row.label else []
        lines.append(_stressed(label_text(row.text), row))
        lines += [_small(row.remark, style.LIT_LINE)] if row.change else []
        cells.append(f'<td valign="top" cellpadding="3"{_lit(row)}>{"<br/>".join(lines)}</td>')
    strip = _table([f"<tr>{'<vr/>'.join(cells)}</tr>"], 0, f'color="{style.FAINT}"')
    return f'<tr><td cellpadding="0">{strip}</td></tr>'


def _stressed(text: str, slot: Slot) -> str:
    if slot.change is Change.REMOVED:
        return f"<s>{text}</s>"
    return f"<b>{text}</b>" if slot.change else text


def _lit(slot: Slot) -> str:
    return f' bgcolor="{style.LIT}"' if slot.change else ""


def _small(text: str, colour: str = style.LINE) -> str:
    return f'<font point-size="10" color="{colour}">{label_text(text)}</font>'


def _cell(text: str) -> str:
    return f"<td>{label_text(text)}</td>"


def _table(rows: list[str], border: int, attributes: str = "") -> str:
    return f"<table {TABLE.format(border=border)} {attributes}>{''.join(rows)}</table>"
