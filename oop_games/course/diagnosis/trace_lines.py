"""The lines of a trace: the names in each statement, and the remarks on their values."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from types import CodeType, SimpleNamespace

from oop_games.core.words import with_article
from oop_games.course.student_code import functions_in_files, reachable_functions
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_yours
from oop_games.introspection.source import statement_of
from oop_games.uml.runtime.values import Sketcher, shorten

MAX_LINES, MAX_VALUES = 8, 3  # shown
LONG_VALUE = 12  # characters: such an argument is shown only once


@dataclass(frozen=True)
class Line:
    """One statement of the student's, and the names and attributes in it."""

    node: ast.stmt
    text: str
    indent: int
    reads: dict[str, ast.expr]
    sets: dict[str, ast.expr]


def remarks_on(line: Line, values: dict[str, object], heading: str) -> list[str]:
    """The values that a line starts from. "A Player" says too little to be one of them."""
    shown = {text: value_text(value) for text, value in values.items() if not callable(value)}
    copied = line.node.value if isinstance(line.node, ast.Assign) else None
    return [
        f"{text} is {value}"
        for text, value in shown.items()
        if text != "self"
        and line.reads[text] is not copied
        and not (len(value) > LONG_VALUE and f"{text}={value}" in heading)
        and not value.startswith(("a ", "an ", "module "))
        and not any(other.startswith(f"{text}.") for other in shown)
    ][:MAX_VALUES]


def rows_of(steps: list[tuple[Line, list[str]]]) -> list[str]:
    """The first and last few lines. A value is not repeated until it has changed."""
    margin = min((line.indent for line, _ in steps), default=0)
    is_long = len(steps) > MAX_LINES
    rows: list[str] = []
    told: dict[str, list[str]] = {}
    for line, remarks in [*steps[:3], *steps[4 - MAX_LINES :]] if is_long else steps:
        news = []
        for remark in remarks:
            name, *value = re.split(" is | becomes ", remark, maxsplit=1)
            if not value or told.get(name) != value or remark.startswith(f"{name} becomes"):
                news.append(remark)
            told[name] = value
        row = f"{line.node.lineno:>4}  {' ' * (line.indent - margin)}{line.text}"
        rows.append(f"{row}  # {'; '.join(news)}" if news else row)
    return [*rows[:3], "   …", *rows[3:]] if is_long else rows


def lines_of(answers: Sequence[object]) -> Iterator[tuple[CodeType, dict[int, Line]]]:
    """For each of the answers' functions, the statement at each line number."""
    for function in [*reachable_functions(answers), *functions_in_files(answers)]:
        if statement := statement_of(function):
            lines: dict[int, Line] = {}
            for node in ast.walk(statement.node):  # an inner statement replaces the outer
                if isinstance(node, ast.stmt) and node is not statement.node:
                    line = _line(node, statement.lines)
                    lines |= dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), line)
            yield function.__code__, lines


def _line(node: ast.stmt, source: list[str]) -> Line:
    parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
    names = [n for part in parts for n in ast.walk(part) if isinstance(n, ast.Name | ast.Attribute)]
    names.sort(key=lambda name: (name.lineno, name.col_offset))
    reads = {ast.unparse(name): name for name in names if isinstance(name.ctx, ast.Load)}
    sets = {ast.unparse(name): name for name in names if isinstance(name.ctx, ast.Store)}
    is_split = any(part.end_lineno != node.lineno for part in parts)
    text = ast.unparse(node).splitlines()[0] if is_split else source[node.lineno - 1].strip()
    indent = len(source[node.lineno - 1]) - len(source[node.lineno - 1].lstrip())
    return Line(node, shorten(text, 120), indent, dict(reads), dict(sets))


def value_text(value: object) -> str:
    """A value in a few words."""
    return "".join(Sketcher(_described).sketch(value))


def _described(thing: object) -> str:
    """An object by its class and its name. A private class goes by its public parent."""
    cls = next(each for each in type(thing).__mro__ if is_yours(each) or each.__name__[0] != "_")
    name = attribute_values(thing).get("name")
    if cls is SimpleNamespace:
        return "an object"
    return f"{cls.__name__} {shorten(name)!r}" if type(name) is str else with_article(cls.__name__)
