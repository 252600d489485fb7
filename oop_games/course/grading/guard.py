"""Watching a kernel from outside, where no `except` of a student's can get in the way."""

import sys
import threading
import time
from contextlib import suppress

import psutil

from oop_games.course.grading.files import MB
from oop_games.course.grading.limits import Limits

LOOK_SECONDS = 0.05
LOOKS_PER_CENSUS = 10
MAX_PROCESSES = 50
# However busy the machine is, a cell ends after this many times its allowance.
PATIENCE = 10
# Elsewhere psutil calls a blocked program "running", so we go by its use of the processor.
STATUS_TELLS_SLEEP = sys.platform == "linux"
IDLE_SECONDS = 1.0


class Guard(threading.Thread):
    """Kills a kernel, and the programs that it started, when it passes a limit.

    Time spent waiting for a free core does not count, so a busy machine costs no marks.
    """

    def __init__(self, pid: int, limits: Limits) -> None:
        super().__init__(daemon=True)
        self.reason = ""
        self._limits = limits
        self._root = psutil.Process(pid)
        self._family = {self._root}
        self._allowed = self._spent = 0.0
        self._deadline = float("inf")
        self._dismissed = threading.Event()

    def allow(self, seconds: float) -> None:
        """Start the clock for a cell."""
        self._spent = 0
        self._deadline = time.monotonic() + seconds * PATIENCE
        self._allowed = seconds

    def run(self) -> None:
        looks, used, idle = 0, 0.0, 0.0
        while not self.reason and not self._dismissed.wait(LOOK_SECONDS):
            looks += 1
            if looks % LOOKS_PER_CENSUS == 0:
                self.take_census()
            before, (used, memory, is_asleep) = used, self._measure()
            idle = 0 if used - before > LOOK_SECONDS / 20 else idle + LOOK_SECONDS
            if not STATUS_TELLS_SLEEP:
                is_asleep = idle > min(IDLE_SECONDS, self._allowed / 2)
            self._spent += max(used - before, LOOK_SECONDS if is_asleep else 0)
            self.reason = self._broken_limit(memory)
        self.take_census()
        for process in self._family:
            with suppress(psutil.Error):
                process.kill()

    def dismiss(self) -> None:
        """End the kernel and everything that it left running."""
        self._dismissed.set()
        self.join()

    def take_census(self) -> None:
        """Note the programs that the kernel has started, while they can still be traced to it."""
        with suppress(psutil.Error):
            started = set(self._root.children(recursive=True))
            self._family = {process for process in self._family | started if process.is_running()}

    def _measure(self) -> tuple[float, int, bool]:
        seconds, memory, is_asleep = 0.0, 0, True
        for process in self._family:
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:4])  # with the children that have ended
                memory += process.memory_info().rss
                is_asleep &= process.status() not in (
                    psutil.STATUS_RUNNING,
                    psutil.STATUS_DISK_SLEEP,
                )
        return seconds, memory, is_asleep

    def _broken_limit(self, memory: int) -> str:
        if self._limits.cancelled.is_set():
            return "was interrupted"
        if memory > self._limits.megabytes * MB:
            return f"used more than {self._limits.megabytes:,} MB of memory"
        if len(self._family) > MAX_PROCESSES:
            return f"started more than {MAX_PROCESSES} programs"
        if self._allowed and (self._spent > self._allowed or time.monotonic() > self._deadline):
            return f"timed out after {self._allowed:g} s"
        return ""
