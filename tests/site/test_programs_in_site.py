"""Projects and handing in, where there is no second process."""

import pytest
from playwright.sync_api import expect

from oop_games.course.projects import open_project

CHECK = """
from pathlib import Path
from oop_games.course.projects import check_project, open_project

open_project("snakes").hand_out("snakes-project")
for name, text in {files!r}.items():
    Path("snakes-project", name).write_text(text)
print(check_project("snakes-project"))
"""
ENDLESS = r"""
from oop_games.course.projects.running import run_python

Path("loop.py").write_text("while True:\n try:\n  while True: pass\n except: pass")
print(run_python(["loop.py"], Path.cwd(), seconds=0.2).problem)
"""
HAND_IN = """
import json

lesson = Path("01_classes_and_objects.ipynb")
book = json.loads(lesson.read_text())
for cell in book["cells"]:
    if "".join(cell["source"]).startswith("def total_of"):
        cell["source"] = "def total_of(die, times): return sum(die.roll() for _ in range(times))"
lesson.write_text(json.dumps(book))
!oop-games hand-in 1
"""


@pytest.mark.browser
def test_a_project_is_marked_as_on_a_laptop_a_loop_is_stopped_and_a_lesson_is_handed_in(student):
    snakes = open_project("snakes")
    solution = {path.name: path.read_text() for path in snakes.folder.glob("solution/*.py")}
    notebook = student.new_notebook(
        student.open().page, CHECK.format(files=solution), ENDLESS, HAND_IN
    )
    solved, endless, handed_in = (notebook.cell(n).locator(".jp-OutputArea") for n in range(3))
    expect(solved).to_contain_text(
        snakes.check(snakes.folder / "solution").parts["behaviour"].message
    )
    expect(solved).to_contain_text("20 of 20")
    expect(endless).to_contain_text("and was stopped. It was at line 3 of loop.py.")
    expect(handed_in).to_contain_text("01_classes_and_objects.ipynb: 1 of 4")
