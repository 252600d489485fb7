"""An exception in a student's program, told with their own lines."""

import traceback
from pathlib import Path
from textwrap import indent
from types import TracebackType

from oop_games.course.diagnosis.errors import advice_for
from oop_games.introspection.failure import explain

MAX_CHARACTERS = 1500


def describe_crash(error: BaseException, folder: str) -> str:
    """What went wrong in the program in this folder, where, and what that usually means."""
    if isinstance(error, SyntaxError | ValueError) and "null bytes" in str(error.args[:1]):
        return "Python cannot read one of your files, which is not plain text. Save each as UTF-8."
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(folder):
        return _syntax_error(error)
    advice, whole = advice_for(error), error.__traceback__
    trace = whole
    while trace and not trace.tb_frame.f_code.co_filename.startswith(folder):
        trace = trace.tb_next  # a check's own lines would pass for the student's
    failure = explain(error.with_traceback(trace))
    start = "Your program stopped here:" if trace else f"Using your code{_check_line(whole)} gave:"
    details = str(failure).replace(folder, ".")[:MAX_CHARACTERS]
    return f"{start}\n{indent(details, '    ')}\n{advice}".strip()


def _syntax_error(error: SyntaxError) -> str:
    name = Path(error.filename or "").name
    if "unicode error" in error.msg and "'utf-8'" in error.msg:
        return f"Python cannot read {name}, because it is not saved as UTF-8. Save it as UTF-8."
    code = (error.text or "").strip()[:200]
    place = f"line {error.lineno} of {name}" if error.lineno else name
    return f"Python cannot read {place}: {error.msg}.\n    {code}".strip()


def _check_line(trace: TracebackType | None) -> str:
    lines = [line for line in traceback.extract_tb(trace) if line.filename.endswith("checks.py")]
    return f" at line {lines[-1].lineno} of checks.py" if lines else ""
