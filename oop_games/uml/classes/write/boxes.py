"""A class as a Graphviz label: its name, its attributes and its methods."""

from oop_games.uml import style
from oop_games.uml.classes.looks import Look
from oop_games.uml.classes.model import Attribute, Method, UmlClass
from oop_games.uml.classes.view import visibility
from oop_games.uml.classes.write.notation import (
    attribute_text,
    is_literal,
    method_text,
    parameter_text,
    result_of,
)
from oop_games.uml.style import label_text

MAX_LINE = 56  # characters; a longer signature is wrapped
MAX_ROWS = 40  # in one compartment
SMALL = style.FONT_SIZE - 2
# Each line is a row of its own, because Graphviz spaces italic and underlined lines unevenly.
ROWS = '<table border="0" cellspacing="0" cellpadding="1">{}</table>'


def box_label(box: UmlClass, attributes: list[Attribute], look: Look) -> str:
    """The table inside a node. The node draws the border, so a look never changes the size."""
    fill = look.fill or style.HEADER
    rows = [f'<tr><td bgcolor="{fill}" cellpadding="5">{_title(box, look)}</td></tr>']
    attribute_lines = [
        _styled(
            [_shortened(attribute_text(box, each))],
            each.is_static and not is_literal(box, each),
            each.is_abstract,
        )
        for each in attributes[:MAX_ROWS]
    ]
    method_lines = [
        _styled(
            _wrapped(each),
            each.is_static,
            each.is_abstract,
        )
        for each in box.methods[:MAX_ROWS]
    ]
    if attributes or box.methods:
        rows.append(_compartment(attribute_lines, len(attributes)))
    if box.methods:
        rows.append(_compartment(method_lines, len(box.methods)))
    table = f'<table border="0" cellspacing="0" cellpadding="4" color="{look.line or style.LINE}">'
    return f"<{table}{'<hr/>'.join(rows)}</table>>"


def _title(box: UmlClass, look: Look) -> str:
    name = f"<b>{label_text(_shortened(box.key))}</b>"
    lines = [f"<i>{name}</i>" if box.stereotype in ("abstract", "interface") else name]
    if box.stereotype:
        lines.insert(0, _small(f"«{box.stereotype}»", style.INK))
    if box.is_yours:
        lines.append(_small("yours", style.YOURS_LINE))
    return ROWS.format("".join(f"<tr><td>{line}</td></tr>" for line in lines))


def _small(text: str, colour: str) -> str:
    return f'<font point-size="{SMALL}" color="{colour}">{label_text(text)}</font>'


def _compartment(rows: list[str], total: int) -> str:
    if not rows:
        return '<tr><td height="8" cellpadding="0"></td></tr>'
    if total > len(rows):
        rows = [*rows, _styled([f"… and {total - len(rows)} more"], False, False)]
    return f"<tr><td>{ROWS.format(''.join(rows))}</td></tr>"


def _styled(lines: list[str], is_static: bool, is_abstract: bool) -> str:
    rows = ""
    for line in map(label_text, lines):
        line = f"<u>{line}</u>" if is_static else line
        line = f"<i>{line}</i>" if is_abstract else line
        rows += f'<tr><td align="left">{line}</td></tr>'
    return rows


def _wrapped(method: Method) -> list[str]:
    """A long signature is broken between its parameters."""
    text = method_text(method)
    if len(text) <= MAX_LINE or not method.parameters:
        return [_shortened(text)]
    result = result_of(method)
    pieces = [f"{parameter_text(each)}," for each in method.parameters]
    pieces[-1] = pieces[-1][:-1] + (f"): {result}" if result else ")")
    lines = [f"{visibility(method.name)} {method.name}("]
    for piece in pieces:
        if len(lines[-1]) + len(piece) >= MAX_LINE:
            lines.append(" " * 6 + piece)
        else:
            lines[-1] += piece if lines[-1].endswith("(") else f" {piece}"
    return [_shortened(line) for line in lines]


def _shortened(text: str) -> str:
    limit = MAX_LINE + 16
    return text if len(text) <= limit else text[: limit - 1] + "…"
