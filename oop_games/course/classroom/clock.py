"""A limit on processor time, so that a busy machine puts no bot out."""

import _thread
import faulthandler
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import process_time, sleep

from oop_games.introspection.watchdog import TookTooLong

TICK = 0.05
GRACE_TICKS = 10
WALL_PATIENCE = 10  # times the limit, for code that waits or keeps our thread from running


class Clock:
    """Interrupts the main thread when its time is up. If that fails, it ends the whole process."""

    def __init__(self) -> None:
        self._deadline = inf
        signal.signal(signal.SIGTERM, self._ring)
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        """Allow a `with` block this much processor time."""
        faulthandler.dump_traceback_later(WALL_PATIENCE * seconds, exit=True, file=2)
        self._deadline = process_time() + seconds
        try:
            yield
        finally:
            self._deadline = inf
            faulthandler.cancel_dump_traceback_later()

    def _watch(self) -> None:
        rings = 0
        while rings < GRACE_TICKS:  # a bare `except:` in a loop swallows every ring
            sleep(TICK)
            rings = rings + 1 if process_time() > self._deadline else 0
            if rings:
                _thread.interrupt_main(signal.SIGTERM)
        os._exit(1)

    def _ring(self, _signal: int, _frame: object) -> None:
        if process_time() > self._deadline:
            raise TookTooLong
