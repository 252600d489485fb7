"""The first release's notebooks, with its solutions in them, as a student would hand them in."""

import zipfile
from contextlib import suppress
from pathlib import Path

from oop_games.course.grading.assignment import chosen, load_assignments
from oop_games.course.grading.plan import plan_for
from oop_games.course.grading.recognition import Recogniser
from oop_games.files.notebooks import read_cells
from tests.course.lesson_files import Cells, key_of

SAMPLE = Path(__file__).parent / "samples/solved-lessons-v1.zip"


def verdicts(assignment, handed_in):
    """Run what grading would run, but in this process."""
    with Cells() as cells:
        for step in plan_for(assignment, handed_in).steps:
            if step.role == "check":
                yield cells.value(step.source)
            else:
                with suppress(Exception):  # a cell that fails costs only the checks that need it
                    cells.run(step.source)


def test_the_solved_notebooks_of_the_first_release_earn_61_of_61():
    recogniser, found = Recogniser(load_assignments()), []
    with zipfile.ZipFile(SAMPLE) as sample:
        for name in sample.namelist():
            handed_in = read_cells(sample.read(name))
            assignment = recogniser.lesson_of(handed_in, "work.ipynb")
            assert f"{assignment.name}.ipynb" == name
            found += verdicts(assignment, handed_in)
    assert [str(verdict) for verdict in found if not verdict] == []
    assert len(found) == 61


def test_a_released_number_still_means_one_lesson_and_a_letter_picks_the_others():
    picked = chosen(load_assignments(), ["5", "5D", "10"])
    assert [key_of(lesson.name) for lesson in picked] == ["05", "05d", "10"]
