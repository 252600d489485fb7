"""Running a student's code from a widget, where neither errors nor prints would be seen."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Generic, TypeVar

from oop_games.introspection.failure import Failure, explain
from oop_games.introspection.watchdog import Stopped, supervise

T = TypeVar("T")

PATIENCE_SECONDS = 3.0
MAX_PRINTED = 2000


@dataclass(frozen=True)
class Outcome(Generic[T]):
    """What came of an attempt: a value or a failure, and whatever was printed on the way."""

    value: T | None
    failure: Failure | None
    printed: str


def attempt(work: Callable[[], T], seconds: float = PATIENCE_SECONDS) -> Outcome[T]:
    """Run `work`, and come back whatever it does."""
    value = failure = None
    with redirect_stdout(io.StringIO()) as output:
        try:
            value = supervise(work, seconds)
        except (Exception, Stopped, SystemExit) as error:
            failure = explain(error)
    printed = output.getvalue()
    if len(printed) > MAX_PRINTED:
        printed = printed[:MAX_PRINTED] + "…"
    return Outcome(value, failure, printed)
