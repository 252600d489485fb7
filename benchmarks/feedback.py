"""How often a check points to the line that was changed, in mutants of the model solutions.

python -m benchmarks.feedback [MUTANTS_PER_EXERCISE [SEED]]
"""

import difflib
import os
import random
import re
import sys
import tempfile
import time
from collections import Counter

from oop_games.course.catalogue import KEYS
from oop_games.course.repair import names
from tools.mutate_solutions import (
    MUTATIONS,
    difference,
    exercises,
    has_mutants,
    mutants,
    plain_lines,
)

KINDS = (*MUTATIONS, names.wrong_variable, names.wrong_attribute)


def changed_lines(solution, mutant):
    """The mutant's lines that differ, and the neighbours of any that it has lost."""
    matcher = difflib.SequenceMatcher(None, plain_lines(solution), mutant.splitlines())
    changes = [(start, end) for tag, _, _, start, end in matcher.get_opcodes() if tag != "equal"]
    return {n for a, b in changes for n in (range(a + 1, b + 1) if b > a else (a, a + 1))}


def outcome(verdict, lines):
    if pointer := re.search(r"^Look at line (\d+)", str(verdict), re.MULTILINE):
        return "pointed to that line" if int(pointer[1]) in lines else "pointed to another line"
    return "showed an error at its line" if verdict._failure else "pointed to no line"


def main(each=2, seed=0):
    chance, outcomes, times = random.Random(seed), Counter(), []
    for key in KEYS:
        for cells, name, solution, check in exercises(key):
            found = mutants(solution, KINDS) if has_mutants(solution) else []
            for mutant in chance.sample(found, min(each, len(found))):
                try:
                    cells.run(mutant)
                except Exception:
                    continue
                start = time.process_time()
                verdict = cells.value(check)
                if verdict.status == "not yet":
                    times.append(time.process_time() - start)
                    result = outcome(verdict, changed_lines(solution, mutant))
                    outcomes[result] += 1
                    if result != "pointed to that line":
                        print(
                            f"{key} {name}: {result}\n{difference(solution, mutant)}\n{verdict}\n"
                        )
            cells.run(solution)
            assert cells.value(check), f"The repairs have left a trace in {name}."
    for result, count in outcomes.most_common():
        print(f"{result}: {count} of {len(times)}")
    print(f"CPU time: median {sorted(times)[len(times) // 2]:.2f} s, longest {max(times):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["OOP_GAMES_HOME"] = home
        main(*map(int, sys.argv[1:]))
