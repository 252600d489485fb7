"""Trying a student's code out without leaving a trace in their notebook."""

import io
import random
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import SimpleNamespace

from oop_games.course.student_code import global_names, reachable_functions
from oop_games.introspection.snapshot import Snapshot

UNSET = object()


class Printout(io.TextIOBase):
    """Swallows what is printed, which in an endless loop is a great deal."""

    used = False

    def write(self, text: str) -> int:
        self.used = self.used or bool(text)
        return len(text)


@contextmanager
def isolated(answers: Sequence[object]) -> Iterator[Printout]:
    """Silence a `with` block, seed `random`, and afterwards put back what the block changed."""
    functions = reachable_functions(answers)
    variables = [
        (function.__globals__, name, function.__globals__.get(name, UNSET))
        for function in functions
        for name in global_names(function)
    ]
    defaults = [(function.__defaults__, function.__kwdefaults__) for function in functions]
    state = Snapshot([answers, defaults, [value for _, _, value in variables]])
    chance = random.getstate()
    random.seed(0)  # the same answer always gets the same verdict
    printout = Printout()
    try:
        for notebook, name, value in variables:
            if (stand_in := _stand_in(value)) is not None:
                notebook[name] = stand_in
        with redirect_stdout(printout), redirect_stderr(Printout()):
            yield printout
    finally:
        random.setstate(chance)
        state.restore()
        for notebook, name, value in variables:
            if value is UNSET:
                notebook.pop(name, None)
            else:
                notebook[name] = value


def _stand_in(value: object) -> object:
    """A pause cannot be interrupted, and a notebook's `exit` would shut its kernel down."""
    if value is time:
        return SimpleNamespace(**vars(time) | {"sleep": _no_pause})
    if value is time.sleep:
        return _no_pause
    return sys.exit if type(value).__name__.endswith("ExitAutocall") else None


def _no_pause(seconds: float) -> None:
    pass
