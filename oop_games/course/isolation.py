"""Trying a student's code out without leaving a trace in their notebook."""

import io
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from oop_games.core.snapshot import Snapshot
from oop_games.course.student_code import global_names, reachable_functions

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
