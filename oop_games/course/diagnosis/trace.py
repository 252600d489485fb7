"""Which of a student's lines ran during a check, and with which values."""

import ast
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from types import CodeType, FrameType, SimpleNamespace

from oop_games.core.words import with_article
from oop_games.course.diagnosis.error_site import UNKNOWN, value_of
from oop_games.course.expect.behaviour import tally
from oop_games.course.student_code import reachable_functions
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_yours
from oop_games.introspection.source import statement_of
from oop_games.uml.runtime.tracer import CallResult, Ending, Listener
from oop_games.uml.runtime.values import Sketcher, shorten

MAX_CALLS, MAX_LINES, MAX_VALUES = 3, 8, 3  # shown
LONG_VALUE = 12  # characters: such an argument is shown only once
LAST_CALLS = 6
MAX_STEPS = 60  # of one call, recorded


@dataclass(frozen=True)
class Line:
    """One statement of the student's, and the names and attributes in it."""

    node: ast.stmt
    text: str
    reads: dict[str, ast.expr]
    sets: dict[str, ast.expr]


@dataclass
class Call:
    """One call of a student's function: its heading, and each line with its remarks."""

    code: CodeType
    heading: str
    met: int  # how many of the check's expectations were met before it
    steps: list[tuple[Line, list[str]]] = field(default_factory=list)

    @property
    def name(self) -> str:
        """As `Class.method`."""
        return self.code.co_qualname


class Trace(Listener):
    """Follows the answers' own functions. It runs none of the student's code itself."""

    wants_lines = True

    def __init__(self, answers: Sequence[object]) -> None:
        super().__init__()
        self.calls: list[Call] = []
        self._times_run: Counter[ast.stmt] = Counter()
        self.values: dict[tuple[str, str], object] = {}  # the last, by function and expression
        self._lines = dict(_lines_of(answers))
        self._running: list[tuple[FrameType, Call]] = []

    def follow(self, work: Callable[..., object], *arguments: object) -> None:
        """Do the work, and record it."""
        self.start(sys._getframe())
        try:
            work(*arguments)
        finally:
            self.pause()
            self.stop()

    def entered(self, frame: FrameType) -> bool:
        code = frame.f_code
        if code in self._lines:
            names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
            arguments = frame.f_locals
            given = ", ".join(f"{name}={_shown(arguments.get(name))}" for name in names)
            self._running.append((frame, Call(code, f"{code.co_qualname}({given})", tally.met)))
            self.values |= {(code.co_qualname, name): each for name, each in arguments.items()}
        return code in self._lines

    def stepped(self) -> None:
        if not self._running:
            return
        frame, call = self._running[-1]
        line = self._lines[frame.f_code].get(frame.f_lineno)
        if line is None or (call.steps and call.steps[-1][0] is line):
            return
        self._finish_step(frame, call, line)
        self._times_run[line.node] += 1
        values = {text: value_of(node, frame) for text, node in line.reads.items()}
        known = {text: value for text, value in values.items() if value is not UNKNOWN}
        self.values |= {(call.name, text): value for text, value in known.items()}
        call.steps.append((line, _remarks(line, known, call.heading)))
        del call.steps[MAX_LINES:-MAX_STEPS]

    def left(self, frame: FrameType, outcome: CallResult) -> None:
        _, call = self._running.pop()
        if outcome.ending is Ending.RETURNED:
            self._finish_step(frame, call, None)
            self.values[call.name, "return"] = outcome.value
            if outcome.value is not None:
                call.heading += f" returned {_shown(outcome.value)}"
        self.calls.append(call)

    def _finish_step(self, frame: FrameType, call: Call, following: Line | None) -> None:
        """Add what the last line turned out to do."""
        for line, remarks in call.steps[-1:]:
            is_entered = following and following.node in getattr(line.node, "body", ())
            if isinstance(line.node, ast.If | ast.While):
                remarks.append("true" if is_entered else "false")
            elif isinstance(line.node, ast.For) and not is_entered:
                remarks[:] = ["the loop ends"]
                return
            for text, node in line.sets.items():
                if (value := value_of(node, frame)) is not UNKNOWN:
                    remarks.append(f"{text} becomes {_shown(value)}")

    def suspicion(self) -> dict[ast.stmt, float]:
        """For each statement that ran, the share of its runs that came just before the failure."""
        latest = Counter(line.node for call in self.calls[-LAST_CALLS:] for line, _ in call.steps)
        return {node: latest[node] / times for node, times in self._times_run.items()}

    def unused_value(self) -> str:
        """Say so if the last call was given a plain value that its function never looks at."""
        call = self.calls[-1]
        used = {text for line in self._lines[call.code].values() for text in line.reads}
        for name in call.code.co_varnames[: call.code.co_argcount]:
            if name not in used and type(self.values[call.name, name]) in (int, list, str):
                return f"`{call.code.co_name}` never uses its parameter `{name}`."
        return ""

    def __str__(self) -> str:
        """The last few calls of different functions, as a listing with remarks."""
        shown: dict[str, list[str]] = {}
        for call in reversed(self.calls):
            room = MAX_LINES - sum(len(rows) - 1 for rows in shown.values())
            is_full = shown and (len(call.steps) > room or len(shown) == MAX_CALLS)
            if is_full or call.met < self.calls[-1].met:  # the check was content with that one
                break
            shown.setdefault(call.name, [call.heading, *_rows(call.steps)])
        return "\n".join(row for rows in reversed(shown.values()) for row in rows)


def _remarks(line: Line, values: dict[str, object], heading: str) -> list[str]:
    """The values that a line starts from. "A Player" says too little to be one of them."""
    shown = {text: _shown(value) for text, value in values.items() if not callable(value)}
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


def _rows(steps: list[tuple[Line, list[str]]]) -> list[str]:
    margin = min((line.node.col_offset for line, _ in steps), default=0)
    rows = [
        f"{line.node.lineno:>4}  {' ' * (line.node.col_offset - margin)}{line.text}"
        + (f"  # {'; '.join(remarks)}" if remarks else "")
        for line, remarks in steps
    ]
    return rows if len(rows) <= MAX_LINES else [*rows[:3], "   …", *rows[4 - MAX_LINES :]]


def _lines_of(answers: Sequence[object]) -> Iterator[tuple[CodeType, dict[int, Line]]]:
    for function in reachable_functions(answers):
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
    return Line(node, shorten(text, 120), dict(reads), dict(sets))


def _shown(value: object) -> str:
    return "".join(Sketcher(_described).sketch(value))


def _described(thing: object) -> str:
    """An object by its class and its name. A private class goes by its public parent."""
    cls = next(each for each in type(thing).__mro__ if is_yours(each) or each.__name__[0] != "_")
    name = attribute_values(thing).get("name")
    if cls is SimpleNamespace:
        return "an object"
    return f"{cls.__name__} {shorten(name)!r}" if type(name) is str else with_article(cls.__name__)
