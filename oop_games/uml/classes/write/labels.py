"""The Graphviz labels of boxes, edges and legends, with the room that each takes."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from oop_games.uml import style
from oop_games.uml.classes.looks import Look
from oop_games.uml.classes.write.picture import End, Node, Picture, Row
from oop_games.uml.lettering import width_of
from oop_games.uml.style import label_text

MAX_LINE = 48  # characters; a longer signature is wrapped
MAX_LINES = 8  # in one signature, title or remark
MAX_ROWS = 40  # in one compartment
MAX_REMARK = 28  # characters in a line of a note or beside an edge
SMALL = style.FONT_SIZE - 2
EDGE_TEXT = style.FONT_SIZE - 1
PADDING = 5


class Label(NamedTuple):
    """Graphviz's HTML, and about how many points it takes."""

    html: str
    width: float
    height: float

    @property
    def area(self) -> float:
        """In square points, with the room round a box for its lines."""
        return (self.width + 26) * (self.height + 50)


@lru_cache(maxsize=1024)
def node_label(node: Node, min_width: int = 0) -> Label:
    """The table inside a node. The node draws the border, so a colour never changes the size."""
    if node.shape == "note":
        lines = _wrapped(node.title, MAX_REMARK, MAX_ROWS)
        return _table([_line(line, size=EDGE_TEXT) for line in lines], "left")
    cells = [_heading(node)]
    if node.attributes or node.methods:
        cells.append(_compartment(node.attributes))
    if node.methods:
        cells.append(_compartment(node.methods))
    width = max(min_width, *(cell.width + 2 * PADDING for cell in cells))
    heading = f'<td bgcolor="{node.look.fill or style.HEADER}" width="{width:.0f}">'
    rows = [f"<tr>{heading}{cells[0].html}</td></tr>"]
    rows += [f'<tr><td align="left">{cell.html}</td></tr>' for cell in cells[1:]]
    colour = node.look.line or style.LINE
    table = f'<table border="0" cellspacing="0" cellpadding="{PADDING}" color="{colour}">'
    height = sum(cell.height + 2 * PADDING for cell in cells)
    return Label(f"{table}{'<hr/>'.join(rows)}</table>", width, height)


def area_of(picture: Picture) -> float:
    """The room that its boxes take."""
    return sum(node_label(node).area for node in picture.nodes)


def remark_label(text: str) -> Label:
    """The text beside the middle of an edge."""
    return _table([_line(line, size=EDGE_TEXT) for line in _wrapped(text, MAX_REMARK)])


def end_label(ends: Sequence[End]) -> Label:
    """The roles and multiplicities at one end of an edge."""
    return _table(
        _line(_shortened(end.role), size=EDGE_TEXT, bold=_shortened(end.multiplicity))
        for end in ends
    )


def caption_label(picture: Picture, width: float) -> Label:
    """The legend and the caption, which is wrapped to about the picture's width."""
    letters = max(76, int(width / 7))
    lines = [_line(line) for line in _wrapped(picture.caption, letters) if picture.caption]
    if picture.legend:
        keys = [_legend_key(*each) for each in picture.legend]
        cells = "".join(key.html for key in keys)
        html = f'<table border="0" cellspacing="8" cellpadding="4"><tr>{cells}</tr></table>'
        lines.insert(0, Label(html, sum(key.width + 20 for key in keys) + 8, 40))
    return _table(lines)


def _legend_key(look: Look, meaning: str) -> Label:
    text = _line(meaning, size=SMALL)
    border = f'border="{1 + look.is_heavy}" color="{look.line or style.LINE}"'
    dashes = ' style="dashed"' * look.is_dashed
    room = f'bgcolor="{look.fill or style.BOX}" width="{text.width + 12:.0f}"'
    return text._replace(html=f"<td {border}{dashes} {room}>{text.html}</td>")


def _heading(node: Node) -> Label:
    lines = [_line(_shortened(f"«{word}»"), size=SMALL) for word in node.stereotypes[:MAX_LINES]]
    lines += [_line("", "i" * node.is_abstract, bold=line) for line in _wrapped(node.title)]
    if node.look.note:
        remark = _wrapped(node.look.note, MAX_REMARK)
        lines += [_line(line, size=SMALL, colour=node.look.line) for line in remark]
    return _table(lines)


def _compartment(rows: Sequence[Row]) -> Label:
    shown = [row for number, row in enumerate(rows) if number < MAX_ROWS or row.look.note]
    if len(shown) < len(rows):
        shown.append(Row(f"… and {len(rows) - len(shown)} more"))
    lines = []
    for row in shown:
        tags, colour = "u" * row.is_static + "i" * row.is_abstract, row.look.line
        *first, last = _signature_lines(row.text)
        lines += [_line(line, tags, colour=colour) for line in first]
        lines.append(_line(last, tags, colour=colour, bold=_shortened(row.look.note or "")))
    return _table(lines, "left")


def _signature_lines(text: str) -> list[str]:
    """A long signature is broken between its parameters."""
    first, *pieces = re.split(r"(?<=,) ", text)
    lines = [first]
    for piece in pieces:
        if len(lines[-1]) + len(piece) < MAX_LINE:
            lines[-1] += f" {piece}"
        else:
            lines.append(" " * 6 + piece)
    if len(lines) > MAX_LINES:
        lines[MAX_LINES - 1 :] = [" " * 6 + "…"]
    return [_shortened(line) for line in lines]


def _wrapped(text: str, letters: int = MAX_LINE, most: int = MAX_LINES) -> list[str]:
    parts = text[: 2 * letters * most].split("\n")
    lines = [line for part in parts for line in textwrap.wrap(part, letters)] or [" "]
    return lines if len(lines) <= most else [*lines[: most - 1], "…"]


def _shortened(text: str) -> str:
    limit = MAX_LINE + 24
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _line(
    text: str,
    tags: str = "",
    *,
    bold: str = "",
    size: int = style.FONT_SIZE,
    colour: str | None = None,
) -> Label:
    """Some text and then some bold text. Each letter of `tags` is an HTML tag, such as `i`."""
    words = text.lstrip(" ") or text
    pieces = [label_text(words)] if text or not bold else []
    html = " ".join([*pieces, f"<b>{label_text(bold)}</b>"] if bold else pieces)
    for tag in tags:
        html = f"<{tag}>{html}</{tag}>"
    html = text.removesuffix(words) + html  # an indent is not underlined
    if colour or size != style.FONT_SIZE:
        tint = f' color="{colour}"' if colour else ""
        html = f'<font point-size="{size}"{tint}>{html}</font>'
    width = width_of(text, size) + (1.08 * width_of(f" {bold}", size) if bold else 0)
    return Label(html, width, size + 3)


def _table(lines: Iterable[Label], align: str = "center") -> Label:
    """Each line is a row, because Graphviz spaces italic and underlined lines unevenly.

    The width is stated, because a browser may set the text wider than Graphviz measured it.
    """
    rows = list(lines)
    if not rows:
        return Label("", 0, 0)
    width = max(row.width for row in rows) + 2
    cell = f'<td align="{align}" width="{width:.0f}">'
    cells = "".join(f"<tr>{cell}{row.html}</td></tr>" for row in rows)
    html = f'<table border="0" cellspacing="0" cellpadding="1">{cells}</table>'
    return Label(html, width, sum(row.height for row in rows))
