"""Time `oop-games grade` on a made-up Canvas download, and verify every mark.

    python benchmarks/grading.py 300
    python benchmarks/grading.py 300 --project
    python benchmarks/grading.py 12 --nbgrader

Each student hands in one notebook, and the lessons take turns. Of each 30 students, 12 have all
the answers, 8 have a wrong one, 4 stop half way, and one each has an untouched lesson, stripped
metadata, deleted checks, a damaged file, an endless loop, and runaway memory.

With --project, each hands in the Snakes project. Of each 30, 18 are right, 9 print a wrong word,
and one each crashes, never ends, and has no main.py.

With --nbgrader, `nbgrader autograde` marks the same notebooks too. They are all of one lesson, and
right, wrong or half done, since nbgrader has no memory limit and needs each cell's metadata.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
import tomllib
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from joblib import cpu_count  # noqa: E402

from oop_games.course.catalogue import KEYS  # noqa: E402
from oop_games.course.projects import open_project  # noqa: E402
from tests.course.grading.handing_in import Notebook, lay_out, rows_of, zipped  # noqa: E402
from tests.course.lesson_files import solutions  # noqa: E402

KINDS = ["right"] * 12 + ["wrong"] * 8 + ["half"] * 4
KINDS += ["untouched", "stripped", "no checks", "damaged", "loop", "memory"]
RUNAWAYS = {
    "loop": "while True:\n    print('again')",
    "memory": "hoard = []\nwhile True:\n    hoard.append('x' * 10**7)",
}
PROGRAMS = ["right"] * 18 + ["wrong"] * 9 + ["crash", "loop", "no entry"]
COMPARED = "05"


def wrong_answer(key: str, name: str, chance: random.Random) -> str:
    """One of the wrong answers that the checks are tested against."""
    answers = tomllib.loads((ROOT / f"tests/course/answers/{key}.toml").read_text("utf-8"))[name]
    answer = chance.choice([each for each in answers if "says" in each])
    code, edit = answer.get("code", solutions(key)[name]), answer.get("edit", [])
    for old, new in zip(edit[::2], edit[1::2], strict=True):
        code = code.replace(old, new)
    return code


def submission(key: str, kind: str, chance: random.Random) -> tuple[bytes, int]:
    """A notebook, and the score that it deserves."""
    notebook, answers = Notebook(key), solutions(key)
    names = list(answers)
    if kind in ("half", "untouched"):
        done = names[: len(names) // 2] if kind == "half" else []
        return bytes(notebook.write(**{name: answers[name] for name in done})), len(done)
    notebook.solved()
    if kind == "wrong" or kind in RUNAWAYS:
        # No other exercise builds on the last one.
        last = RUNAWAYS.get(kind) or wrong_answer(key, names[-1], chance)
        return bytes(notebook.write(**{names[-1]: last})), len(names) - 1
    if kind == "damaged":
        return bytes(notebook)[:5000], 0
    if kind == "stripped":
        notebook.stripped()
    if kind == "no checks":
        notebook.delete(*(f"{name}_check" for name in names))
    return bytes(notebook), len(names)


@cache
def program(kind: str) -> tuple[bytes, float]:
    """A zip of the Snakes project, and the score that `oop-games check` gives it."""
    project = open_project("snakes")
    files = {path.name: path.read_bytes() for path in project.folder.glob("solution/*.py")}
    if kind == "wrong":
        files["floors.py"] = files["floors.py"].replace(b"a Ladder Floor", b"a ladder")
    start = {"crash": b"1 / 0\n", "loop": b"while True: pass\n"}.get(kind, b"")
    main = start + files.pop("main.py")
    files["play.py" if kind == "no entry" else "main.py"] = main
    with tempfile.TemporaryDirectory() as folder:
        report = project.check(lay_out(Path(folder), files), marking=True)
    if report.passed != (kind == "right"):
        sys.exit(f"The program that should be {kind!r} got {report.score}.")
    return zipped(files), report.score


def run(*command: object, folder: Path) -> tuple[float, float]:
    """The seconds that a module's command takes, by the clock and of the processor."""
    path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    start, before = time.perf_counter(), sum(os.times()[2:4])
    arguments = [sys.executable, "-m", *map(str, command)]
    subprocess.run(arguments, cwd=folder, env=os.environ | {"PATH": path}, check=True)
    return time.perf_counter() - start, sum(os.times()[2:4]) - before


def grade(work: dict[str, tuple[str, bytes, float]], folder: Path, *options: str) -> float:
    """Mark each student's work, which is given with its lesson and the score that it deserves."""
    suffix = ".zip" if "--project" in options else ".ipynb"
    files = {
        f"{student}_{1000 + number}_{5000 + number}_my work{suffix}": data
        for number, (student, (_, data, _)) in enumerate(work.items())
    }
    lay_out(folder, {"submissions.zip": zipped(files)})
    seconds, cpu = run("oop_games", "grade", "submissions.zip", *options, folder=folder)
    rows = [row for row in rows_of(folder / "grades.csv") if row["score"] not in ("", "0")]
    verify({(row["student"], row["lesson"]): float(row["score"]) for row in rows}, work)
    print(f"\noop-games grade: {len(work)} submissions in {seconds:.1f} s, {cpu:.1f} s of CPU")
    return seconds


def autograde(work: dict[str, tuple[str, bytes, float]], folder: Path) -> float:
    """Have nbgrader mark the same notebooks. Only its `autograde` is timed."""
    [lesson] = {name for name, _, _ in work.values()}
    run("oop_games", "nbgrader", "course", folder=folder)
    files = {f"{student}/{lesson}/{lesson}.ipynb": data for student, (_, data, _) in work.items()}
    course = lay_out(folder / "course/submitted", files).parent
    run("nbgrader", "generate_assignment", lesson, "--quiet", folder=course)
    seconds, cpu = run("nbgrader", "autograde", lesson, "--quiet", folder=course)
    run("nbgrader", "export", folder=course)
    rows = [row for row in rows_of(course / "grades.csv") if float(row["score"])]
    verify({(row["student_id"], row["assignment"]): float(row["score"]) for row in rows}, work)
    print(f"nbgrader autograde: the same in {seconds:.1f} s, {cpu:.1f} s of CPU")
    return seconds


def verify(scores: dict[tuple[str, str], float], work: dict[str, tuple[str, bytes, float]]) -> None:
    deserved = {(student, lesson): score for student, (lesson, _, score) in work.items() if score}
    if scores != deserved:
        sys.exit(f"These marks differ from the deserved ones: {scores.items() ^ deserved.items()}")


def main(count: int, project: bool, nbgrader: bool, keep: Path | None) -> None:
    chance, work = random.Random(0), {}
    for number in range(count):
        if project:
            work[f"student{number}"] = "snakes", *program(PROGRAMS[number * 7 % len(PROGRAMS)])
            continue
        key = COMPARED if nbgrader else KEYS[number % len(KEYS)]
        kind = KINDS[number * 7 % (KINDS.index("untouched") if nbgrader else len(KINDS))]
        work[f"student{number}"] = Notebook(key).path.stem, *submission(key, kind, chance)
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep or Path(scratch)
        ours = grade(work, folder, *(["--project", "snakes"] if project else []))
        if nbgrader:
            print(f"oop-games took {ours / autograde(work, folder):.0%} of nbgrader's time.")
    print(f"Every mark is right. There are {cpu_count()} cores.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("count", type=int, nargs="?", default=30)
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument("--project", action="store_true", help="mark the Snakes project")
    kinds.add_argument("--nbgrader", action="store_true", help="compare with nbgrader autograde")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the results here")
    main(**vars(parser.parse_args()))
