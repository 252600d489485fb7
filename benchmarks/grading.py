"""Time `oop-games grade` on a made-up Canvas download, and verify every mark.

Run as: python benchmarks/grading.py 300

Each student hands in one notebook, and the lessons take turns. Of each 30 students, 12 have all
the answers, 8 have a wrong one, 4 stop half way, and one each has an untouched lesson, stripped
metadata, deleted checks, a damaged file, an endless loop, and runaway memory.
"""

import random
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from joblib import cpu_count  # noqa: E402

from oop_games.course.catalogue import KEYS  # noqa: E402
from tests.course.grading.handing_in import Notebook, rows_of, zipped  # noqa: E402
from tests.course.lesson_files import key_of, solutions  # noqa: E402

KINDS = ["right"] * 12 + ["wrong"] * 8 + ["half"] * 4
KINDS += ["untouched", "stripped", "no checks", "damaged", "loop", "memory"]
RUNAWAYS = {
    "loop": "while True:\n    print('again')",
    "memory": "hoard = []\nwhile True:\n    hoard.append('x' * 10**7)",
}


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


def main(count: int) -> None:
    chance = random.Random(0)
    files, expected = {}, {}
    for number in range(count):
        key, kind = KEYS[number % len(KEYS)], KINDS[number * 7 % len(KINDS)]
        data, score = submission(key, kind, chance)
        files[f"student{number}_{1000 + number}_{5000 + number}_my work.ipynb"] = data
        expected[f"student{number}", key] = score
    with tempfile.TemporaryDirectory() as folder:
        download, grades = Path(folder, "submissions.zip"), Path(folder, "grades.csv")
        download.write_bytes(zipped(files))
        start = time.perf_counter()
        command = [sys.executable, "-m", "oop_games", "grade", download, "-o", grades]
        subprocess.run(command, check=True)
        seconds = time.perf_counter() - start
        rows = rows_of(grades)
    scores = {(r["student"], key_of(r["lesson"])): int(r["score"]) for r in rows}
    wrong = [entry for entry, score in scores.items() if score != expected.get(entry, 0)]
    if wrong or len(rows) != count * min(count, len(KEYS)):
        sys.exit(f"There are {len(rows)} rows, and these are wrong: {wrong}")
    print(f"\n{count} submissions in {seconds:.0f} s on {cpu_count()} cores. Every mark is right.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 30)
