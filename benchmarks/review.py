"""Time `oop-games review` on a program of 2,000 lines: the whole process, start-up included.

    python benchmarks/review.py [FOLDER]

With no folder, the program is as many of the tests' sample programs as make 2,000 lines.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TESTS = Path(__file__).parents[1] / "tests"
SAMPLES = [*TESTS.glob("review/cases/*/src"), *TESTS.glob("course/projects/cases/snakes/s*")]
LINES, RUNS = 2000, 9
# It starts from its own bytecode, as it does after any ordinary install.
ENVIRONMENT = {name: value for name, value in os.environ.items() if "DONTWRITEBYTE" not in name}


def lines_in(folder: Path) -> int:
    return sum(len(file.read_bytes().splitlines()) for file in folder.rglob("*.py"))


def sample_program(folder: Path) -> Path:
    for number, sample in enumerate(2 * sorted(SAMPLES)):
        if lines_in(folder) < LINES:
            shutil.copytree(sample, folder / f"part{number}")
    return folder


def seconds(folder: Path, format: str) -> tuple[float, float]:
    """On the clock, and of the processor."""
    command = [sys.executable, "-m", "oop_games", "review", folder, "--format", format]
    started, before = time.perf_counter(), os.times()
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
    if done.returncode > 1 or not done.stdout:
        sys.exit(done.stderr)
    return time.perf_counter() - started, sum(os.times()[2:4]) - sum(before[2:4])


with tempfile.TemporaryDirectory() as scratch:
    program = Path(sys.argv[1]) if sys.argv[1:] else sample_program(Path(scratch))
    print(f"{lines_in(program):,} lines, median of {RUNS} runs")
    for format in ("text", "json", "html"):
        runs = [seconds(program, format) for _ in range(RUNS)]
        clock, processor = map(statistics.median, zip(*runs, strict=True))
        print(f"{format}: {clock:.2f} s, and {processor:.2f} s of the processor")
