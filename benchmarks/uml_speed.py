"""Time `oop-games uml` and pyreverse side by side: whole process, source to DOT.

    pip install . pylint rich networkx
    python benchmarks/uml_speed.py

Prints the speed tables of docs/measurements.md. Needs Linux or macOS.
"""

import argparse
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

LIBRARIES = ["asyncio", "rich", "networkx"]
SCALED = "rich"
OURS = [sys.executable, "-m", "oop_games", "uml", "-o", "ours.dot"]
PYREVERSE = [str(Path(sys.executable).with_name("pyreverse")), "-o", "dot"]
# Both tools start from their own bytecode, as they do after any ordinary install.
ENVIRONMENT = {name: value for name, value in os.environ.items() if "DONTWRITEBYTE" not in name}


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def run(command: list[str], source: Path) -> Cost:
    """One run, in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        process = subprocess.Popen(
            [*command, source], cwd=folder, env=ENVIRONMENT, stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        if status or not any(Path(folder).glob("*.dot")):
            sys.exit(f"{' '.join(command)} failed on {source}")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def medians(jobs: list[tuple[list[str], Path]], runs: int) -> list[Cost]:
    """The jobs take turns, so that a busy spell on the machine slows them all alike."""
    rounds = [[run(*job) for job in jobs] for _ in range(runs)]
    by_job = zip(*rounds, strict=True)
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in by_job]


def installed(library: str) -> Path:
    spec = find_spec(library)
    if spec is None or spec.origin is None:
        sys.exit(f"Run: pip install {library}")
    return Path(spec.origin).parent


def copied(library: str, folder: Path) -> Path:
    skipped = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(installed(library), folder / library, ignore=skipped)


def lines_in(folder: Path) -> int:
    return sum(file.read_bytes().count(b"\n") for file in folder.rglob("*.py"))


def compare(runs: int) -> None:
    print("| Source | Lines | pyreverse | oop-games | Times as fast |")
    print("| --- |" + " ---: |" * 4)
    for library in LIBRARIES:
        source = installed(library)
        theirs, ours = medians([(PYREVERSE, source), (OURS, source)], runs)
        cells = [
            library,
            f"{lines_in(source):,}",
            f"{theirs.wall:.1f} s ({theirs.cpu:.1f})",
            f"{ours.wall:.2f} s ({ours.cpu:.2f})",
            f"{theirs.wall / ours.wall:.1f} ({theirs.cpu / ours.cpu:.1f})",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


def scale(scratch: Path, runs: int) -> None:
    sizes = [1, 3, 10]
    for size in sizes:
        for number in range(size):
            copied(SCALED, scratch / f"x{size}" / f"copy{number}")
    folders = [scratch / f"x{size}" for size in sizes]
    print(f"| Copies of {SCALED} | Lines | Time | Peak memory |")
    print("| ---: |" + " ---: |" * 3)
    costs = medians([(OURS, folder) for folder in folders], runs)
    for size, folder, cost in zip(sizes, folders, costs, strict=True):
        timing = f"{cost.wall:.2f} s ({cost.cpu:.2f})"
        print(f"| {size} | {lines_in(folder):,} | {timing} | {cost.megabytes:.0f} MB |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time oop-games uml and pyreverse.")
    parser.add_argument("--runs", type=int, default=3, help="of each command (default 3)")
    runs = parser.parse_args().runs
    versions = ", ".join(f"{name} {version(name)}" for name in ["pylint", *LIBRARIES[1:]])
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, {versions}.")
    print(f"Median of {runs} runs: wall time, with CPU time in brackets.\n")
    run(OURS, installed(LIBRARIES[0]))
    compare(runs)
    print()
    with tempfile.TemporaryDirectory() as scratch:
        scale(Path(scratch), runs)


if __name__ == "__main__":
    main()
