"""Trying a student's code out without leaving a trace in their notebook."""

import gc
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import SimpleNamespace

from oop_games.course.student_code import global_names, reachable_functions
from oop_games.introspection.snapshot import Snapshot

UNSET = object()
NEVER = 2**31 - 1


@contextmanager
def isolated(answers: Sequence[object]) -> Iterator[None]:
    """Seed `random` and skip pauses in a `with` block, and then put back what it changed."""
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
    thresholds = gc.get_threshold()
    gc.set_threshold(*thresholds[:2], NEVER)  # a full collection can take all of a check's time
    try:
        for notebook, name, value in variables:  # a pause cannot be interrupted
            if value is time:
                notebook[name] = SimpleNamespace(**vars(time) | {"sleep": _no_pause})
            elif value is time.sleep:
                notebook[name] = _no_pause
        yield
    finally:
        gc.set_threshold(*thresholds)
        random.setstate(chance)
        state.restore()
        for notebook, name, value in variables:
            if value is UNSET:
                notebook.pop(name, None)
            else:
                notebook[name] = value


def _no_pause(seconds: float) -> None:
    pass
