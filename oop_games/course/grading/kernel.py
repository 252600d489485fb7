"""One student's kernel, driven by nbgrader's executor."""

import logging
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import from_dict
from nbgrader.preprocessors import Execute
from nbgrader.utils import determine_grade

from oop_games.course.grading import inside
from oop_games.course.grading.guard import Guard, Limits
from oop_games.course.grading.inside import REPORT, Report

# The lesson's own cells import the package, which takes a while on a slow disk.
SECONDS_FOR_GIVEN_CELLS = 60
STARTUP_SECONDS = 180
MAX_SOCKET_PATH = 100

# What goes wrong with a kernel is reported in the student's note.
QUIET = logging.Logger("grading", logging.CRITICAL)


class KernelLost(Exception):
    """A cell was stopped, or ended Python. The message follows the cell's name."""


class ThisPython(AsyncKernelManager):
    """Starts this environment's Python, whatever kernel the notebook or the user has named."""

    @property
    def kernel_spec(self) -> KernelSpec:
        start = f"from {inside.__name__} import main; main()"
        argv = [sys.executable, "-P", "-c", start, "-f", "{connection_file}"]
        return KernelSpec(argv=[*argv, "--HistoryManager.enabled=False"], language="python")


class Kernel:
    """Runs one cell at a time, within the limits."""

    def __init__(self, executor: Any, guard: Guard, limits: Limits) -> None:
        self._executor = executor
        self._guard = guard
        self._limits = limits

    def run(self, source: str, role: str, points: float = 0) -> tuple[Report, float]:
        """How a cell went, and how many of its points nbgrader gives it."""
        marks = {"grade": True, "solution": False, "points": points}
        cell = _node(cell_type="code", source=source, metadata={"nbgrader": marks}, outputs=[])
        if not source.strip():
            return Report(), points
        patience = SECONDS_FOR_GIVEN_CELLS if role == "given" else 0
        self._guard.allow(max(self._limits.seconds, patience))
        examiner = f"__import__('sys').modules[{inside.__name__!r}].examiner"
        self._executor.kc.execute(f"{examiner}.expect({role!r})", silent=True)
        try:
            self._executor.execute_cell(cell, 0)
        except (DeadKernelError, CellTimeoutError):
            raise KernelLost(self._guard.reason or "made Python crash or quit") from None
        self._guard.take_census()
        reports = [o.data[REPORT] for o in cell.outputs if REPORT in o.get("data", {})]
        if not reports:
            raise KernelLost(self._guard.reason or "broke the notebook's kernel")
        report = Report(**reports[-1])
        # nbgrader would give nothing for a right answer that also printed a warning.
        cell.outputs = [output for output in cell.outputs if output.output_type != "stream"]
        return report, 0 if report.error else min(points, _score(cell))


@contextmanager
def kernel_in(folder: Path, limits: Limits) -> Iterator[Kernel]:
    """A new kernel that works in `folder/work`, and keeps all of its other files in `folder`."""
    manager = ThisPython(connection_file=str(folder / "kernel.json"), log=QUIET)
    # Kernels that start together can pick the same port, so use socket files where possible.
    if sys.platform != "win32" and len(os.fsencode(folder / "socket-1")) < MAX_SOCKET_PATH:
        manager.transport, manager.ip = "ipc", str(folder / "socket")
    executor = Execute(timeout=None, startup_timeout=STARTUP_SECONDS, iopub_timeout=60, log=QUIET)
    executor.nb, executor.km = _node(cells=[None], metadata={}), manager
    executor.resources, executor.shutdown_kernel = {}, "immediate"
    executor.reset_execution_trackers()
    unheard = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    executor.start_new_kernel(cwd=str(folder / "work"), env=_environment(folder), **unheard)
    guard = Guard(manager.provisioner.pid, limits)  # type: ignore[union-attr]
    guard.start()
    try:
        with executor.setup_kernel(cleanup_kc=True):
            try:
                yield Kernel(executor, guard, limits)
            finally:
                guard.dismiss()
    except RuntimeError as error:
        if guard.reason:
            raise RuntimeError(f"the kernel {guard.reason} as it started") from error
        raise
    finally:
        guard.dismiss()


def _environment(folder: Path) -> dict[str, str]:
    """Nothing of the instructor's is read or written: no progress, scores or start-up files."""
    return os.environ | {
        **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(folder)),
        "OOP_GAMES_HOME": str(folder / "data"),
        "IPYTHONDIR": str(folder / "ipython"),
        "MPLBACKEND": "agg",
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONBREAKPOINT": "0",
        "PYTHONHASHSEED": "0",
        "PYTHONOPTIMIZE": "",  # which would turn off every assert
        "PYTHONSTARTUP": "",
    }


def _score(cell: Any) -> float:
    try:
        score, _ = determine_grade(cell)
    except (ValueError, KeyError):  # the check passed, and its last value is no mark
        return float(cell.metadata.nbgrader.points)
    return float(score)


def _node(**fields: object) -> Any:
    return from_dict(fields)  # type: ignore[no-untyped-call]
