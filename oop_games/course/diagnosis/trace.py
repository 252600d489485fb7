"""Which of a student's lines ran during a check, and with which values."""

import ast
import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import CodeType, FrameType

from oop_games.course.diagnosis.error_site import UNKNOWN, value_of
from oop_games.course.diagnosis.trace_lines import (
    MAX_LINES,
    Line,
    lines_of,
    remarks_on,
    rows_of,
    value_text,
)
from oop_games.course.expect.behaviour import tally
from oop_games.uml.runtime.tracer import CallResult, Ending, Listener

MAX_CALLS = 3  # shown
LAST_CALLS = 6
MAX_STEPS = 60  # of one call, recorded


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
        self._lines = dict(lines_of(answers))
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
            given = ", ".join(f"{name}={value_text(arguments.get(name))}" for name in names)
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
        call.steps.append((line, remarks_on(line, known, call.heading)))
        del call.steps[MAX_LINES:-MAX_STEPS]

    def left(self, frame: FrameType, outcome: CallResult) -> None:
        _, call = self._running.pop()
        if outcome.ending is Ending.RETURNED:
            self._finish_step(frame, call, None)
            self.values[call.name, "return"] = outcome.value
            if outcome.value is not None:
                call.heading += f" returned {value_text(outcome.value)}"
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
                    remarks.append(f"{text} becomes {value_text(value)}")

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

    def bears_on(self, complaint: str) -> bool:
        """Is one of the functions that a message names in the listing, if it names any?"""
        named = {code.co_name for code in self._lines} & set(re.findall(r"[`.](\w+)", complaint))
        return not named or any(f"{name}(" in str(self) for name in named)

    def __str__(self) -> str:
        """The last few calls of different functions, as a listing with remarks."""
        shown: dict[str, list[str]] = {}
        for call in reversed(self.calls):
            room = MAX_LINES - sum(len(rows) - 1 for rows in shown.values())
            is_full = shown and (len(call.steps) > room or len(shown) == MAX_CALLS)
            if is_full or call.met < self.calls[-1].met:  # the check was content with that one
                break
            shown.setdefault(call.name, [call.heading, *rows_of(call.steps)])
        return "\n".join(row for rows in reversed(shown.values()) for row in rows)
