"""How long each exercise's check takes, on its solution and on an endless loop.

python -m benchmarks.checks
"""

import os
import statistics
import tempfile
import time

from oop_games.course import open_lesson
from oop_games.course.catalogue import KEYS
from tests.course.lesson_files import Cells, graded_cells, notebook, solutions


def timed(cells, check):
    start = time.perf_counter()
    verdict = cells.value(check)
    return verdict, 1000 * (time.perf_counter() - start)


def solution_times(key):
    answers = solutions(key)
    with Cells() as cells:
        for grade_id, cell in graded_cells(notebook(key)).items():
            if cell.metadata.nbgrader.grade:
                verdict, milliseconds = timed(cells, cell.source)
                assert verdict, verdict
                yield milliseconds
            else:
                cells.run(answers.get(grade_id, cell.source))


def endless_loop_time():
    with Cells() as cells:
        cells.lesson = open_lesson("01")
        cells.run("def total_of(die, times):\n    while True:\n        die.roll()")
        return timed(cells, 'lesson.check("total_of", total_of)')[1]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["OOP_GAMES_HOME"] = home
        times = [milliseconds for key in KEYS for milliseconds in solution_times(key)]
        median = statistics.median(times)
        print(f"{len(times)} solutions: median {median:.0f} ms, slowest {max(times):.0f} ms")
        print(f"An endless loop: {endless_loop_time():.0f} ms")
