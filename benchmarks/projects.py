"""How long `oop-games check` takes, from start to exit, on the model answers and the Snakes cases.

python -m benchmarks.projects
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from oop_games.course.projects import BUNDLED, open_project

CASES = Path(__file__).parents[1] / "tests" / "course" / "projects" / "cases" / "snakes"


def seconds(folder, project):
    command = [sys.executable, "-m", "oop_games", "check", folder, "--project", project]
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True)
    assert done.returncode in (0, 1), done.stderr
    return time.perf_counter() - start


if __name__ == "__main__":
    for name in BUNDLED:
        times = [seconds(open_project(name).folder / "solution", name) for _ in range(3)]
        print(f"The model answer of {name}: {statistics.median(times):.1f} s, the median of 3")
    times = [seconds(case, "snakes") for case in sorted(CASES.glob("s*"))]
    print(f"{len(times)} other Snakes programs: {min(times):.1f} to {max(times):.1f} s")
