"""Running a student's code where neither its errors nor its prints would be seen."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from oop_games.introspection.failure import Failure, explain
from oop_games.introspection.watchdog import on_any_computer, supervise

T = TypeVar("T")

PATIENCE_SECONDS = on_any_computer(3)
MAX_PRINTED = 2000


@dataclass(frozen=True)
class Attempt(Generic[T]):
    """What came of running some code: a value or an error, and what was printed on the way."""

    value: T | None
    printed: str
    error: BaseException | None = None
    failure: Failure | None = None  # the error, as a student should see it


def attempt(work: Callable[[], T], seconds: float | None = None) -> Attempt[T]:
    """Run `work`, and come back whatever it does. Only Interrupt gets past this."""
    output = io.StringIO()
    try:
        return Attempt(supervise(work, seconds or PATIENCE_SECONDS, output), _start_of(output))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return Attempt(None, _start_of(output), error, explain(error))


def _start_of(output: io.StringIO) -> str:
    text = output.getvalue()
    return text if len(text) <= MAX_PRINTED else text[:MAX_PRINTED] + "…"
