"""Time a class tournament in which one bot in ten is bad, and check who is put out.

python -m benchmarks.class_tournament [STUDENTS] [GAMES]      (30 and 200 by default)
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from oop_games.course import Classroom
from tests.course.classroom.handed_in import bot, class_of

BAD = [
    bot("return view.cash > deed.price"),
    bot("view.me.cash += 100"),
    bot("while True: pass"),
    None,
    bot("return 1 / (40 - view.round) > 0"),  # only if it is offered a deed in that round
    "class MyBot(Bot)\n    reserve = 0",
    bot("Bot.reserve = 5000"),
    "import os\n" + bot("os._exit(0)"),
]


def main(students=30, games=200):
    answers = {
        f"bad-{number}" if number % 10 == 0 else f"good-{number}": (
            BAD[number // 10 % len(BAD)]
            if number % 10 == 0
            else bot(f"return view.me.cash - deed.price >= {1200 * number // students}")
        )
        for number in range(students)
    }
    with tempfile.TemporaryDirectory() as folder:
        class_of(Path(folder), answers)
        started, before = time.perf_counter(), sum(os.times()[:4])
        ranking = Classroom(folder).tournament(games=games)
        seconds, processor = time.perf_counter() - started, sum(os.times()[:4]) - before
    print(ranking)
    print(f"{students} students, {games} games each: {seconds:.0f} s ({processor:.0f} s of CPU)")
    assert all(student.startswith("bad") for student in ranking.problems)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
