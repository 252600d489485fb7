"""An exception as a student should see it: their own lines, and none of ours."""

import re
import traceback
from dataclasses import dataclass

from oop_games.introspection.origin import is_ours, is_your_file, is_yours
from oop_games.introspection.source import place_name
from oop_games.introspection.watchdog import FAILURES, supervise

MAX_LINES = 4
MESSAGE_SECONDS = 1.0


@dataclass(frozen=True)
class Line:
    """One line of the student's code that was running."""

    function: str
    place: str
    number: int
    code: str

    def __str__(self) -> str:
        return f"In {self.function} ({self.place}, line {self.number}):\n    {self.code}"


@dataclass(frozen=True)
class Failure:
    """What went wrong, and the student's lines that led to it, with the innermost last."""

    message: str
    lines: tuple[Line, ...]

    def __str__(self) -> str:
        return "\n".join([*map(str, self.lines), self.message])


def explain(error: BaseException) -> Failure:
    """Describe an exception that has been caught."""
    lines = []
    for frame, number in traceback.walk_tb(error.__traceback__):
        code = frame.f_code
        text = traceback.FrameSummary(code.co_filename, number, code.co_name).line
        # Code that a decorator such as @dataclass wrote has no text to show.
        if text and is_your_file(code.co_filename):
            name = re.sub(r"(\.<locals>)?\.<(\w+comp|genexpr)>", "", code.co_qualname)
            function = name.rpartition("<locals>.")[2].replace("<module>", "your code")
            lines.append(Line(function, place_name(code.co_filename), number, text))
    # A recursion repeats the same lines many times.
    innermost_first = list(dict.fromkeys(reversed(lines)))[:MAX_LINES]
    return Failure(_safe_message(error), tuple(reversed(innermost_first)))


def _safe_message(error: BaseException) -> str:
    """An exception of the student's own has a `__str__`, which may go wrong in its turn."""
    if not is_yours(type(error)):
        return _message(error)
    try:
        return supervise(lambda: _message(error), MESSAGE_SECONDS)
    except FAILURES:
        return f"{type(error).__name__}, whose __str__ does not work."


def _message(error: BaseException) -> str:
    if any(map(is_ours, type(error).__mro__)):  # our errors are written for their reader
        return str(error)
    if isinstance(error, RecursionError):
        return "RecursionError: this keeps calling itself and never stops."
    if isinstance(error, SystemExit):
        return "SystemExit: exit() and quit() cannot be used here. To leave a method, use `return`."
    described = traceback.TracebackException.from_exception(error, limit=0)
    # A syntax error starts with indented lines that repeat its place.
    message = "".join(p for p in described.format_exception_only() if p[:1] != " ").strip()
    return message.removeprefix(f"{type(error).__module__}.")
