"""Mutation testing of the checks: list each small edit to a solution that its check lets through.

python -m tools.mutate_solutions [KEY | EXERCISE]...

Some of those behave just as the solution does, or differ only where the task is silent. Each of
the others needs a new case in the check. The exit status is 1 if any are listed.
"""

import ast
import difflib
import gc
import os
import sys
import tempfile
from contextlib import redirect_stdout, suppress
from io import StringIO

from oop_games.course import open_lesson
from oop_games.course.catalogue import KEYS
from oop_games.course.repair import calls, operators, order
from oop_games.course.repair.edits import Code
from tests.course.lesson_files import Cells, graded_cells, notebook, solutions, split_magic

MUTATIONS = (
    operators.wrong_comparison,
    operators.wrong_logic,
    operators.needless_condition,
    operators.wrong_operator,
    operators.wrong_number,
    operators.wrong_amount,
    calls.swapped_values,
    order.wrong_indentation,
    order.wrong_order,
    order.wrong_branch,
    order.missing_stop,
    order.needless_line,
)


def exercises(key):
    """Each exercise's name, solution and check, in a notebook whose earlier ones are solved."""
    answers, graded = solutions(key), graded_cells(notebook(key))
    with Cells() as cells:
        for name, cell in graded.items():
            if name in answers:
                yield cells, name, answers[name], graded[f"{name}_check"].source
            if not cell.metadata.nbgrader.grade:
                with redirect_stdout(StringIO()):
                    cells.run(answers.get(name, cell.source))
    gc.collect()  # or its classes would turn up in the next lesson's games


def has_mutants(solution):
    """A drawing has no code to edit, and a student's own tests are judged on other games."""
    return "def " in solution and "def test_" not in solution


def mutants(solution, kinds=MUTATIONS):
    """Each different program that one edit makes of a solution."""
    magic, code = split_magic(solution)
    tree = ast.parse(code)
    found = {ast.unparse(edit.applied_to(tree)) for edit in Code(tree).edits(*kinds)}
    return [magic + each for each in sorted(found - {ast.unparse(tree)})]


def passes(cells, key, name, code, check):
    """Judge as `lesson.check` does, without looking for the cause of a failure."""
    with suppress(Exception), redirect_stdout(StringIO()):
        cells.run(code)
        answers = [cells.value(ast.unparse(each)) for each in ast.parse(check).body[-1].value.args]
        return bool(open_lesson(key)._exercises[name].judge(answers[1:]))
    return False


def plain_lines(solution):
    """The solution in the layout that its mutants have."""
    magic, code = split_magic(solution)
    return (magic + ast.unparse(ast.parse(code))).splitlines()


def difference(solution, mutant):
    lines = difflib.unified_diff(plain_lines(solution), mutant.splitlines(), lineterm="", n=1)
    return "\n".join(f"    {line}" for line in list(lines)[3:] if line.strip())


def main(wanted):
    tried = survived = 0
    for key in KEYS:
        names = {name for name in solutions(key) if not wanted or {key, name} & set(wanted)}
        for cells, name, solution, check in exercises(key) if names else ():
            if name not in names or not has_mutants(solution):
                continue
            if not passes(cells, key, name, solution, check):
                sys.exit(f"The solution of {key} {name} does not pass.")
            for mutant in mutants(solution):
                tried += 1
                if passes(cells, key, name, mutant, check):
                    survived += 1
                    print(f"{key} {name} passes with:\n{difference(solution, mutant)}")
    if not tried:
        sys.exit(__doc__)
    print(f"{survived} of {tried} mutants passed.")
    return int(survived > 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["OOP_GAMES_HOME"] = home
        sys.exit(main(sys.argv[1:]))
