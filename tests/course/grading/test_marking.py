"""One notebook in a real kernel. Lesson 01 has four exercises, and none builds on another."""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from oop_games.course.catalogue import KEYS
from oop_games.course.grading import guard, kernel
from oop_games.course.grading.assignment import load_assignments
from oop_games.course.grading.hand_ins import HandIn
from oop_games.course.grading.limits import Limits
from oop_games.course.grading.marking import mark
from oop_games.course.grading.plan import plan_for
from oop_games.files.notebooks import read_cells
from tests.course.grading.handing_in import Notebook, is_alive, typed
from tests.course.lesson_files import key_of, solutions, split_magic

LESSON = {key_of(assignment.name): assignment for assignment in load_assignments()}
RIGHT = solutions("01")
WRONG_TOTAL = "def total_of(die, times):\n    return die.roll() * times"


def marked(notebook, key="01", seconds=60, **more):
    hand_in = HandIn("a.ipynb", cells=read_cells(bytes(notebook)), **more)
    return mark(LESSON[key], hand_in, Limits(seconds, 400))


def scores(result):
    return [each.score for each in result.marks]


def sources_run(notebook, key="01"):
    return [step.source for step in plan_for(LESSON[key], read_cells(bytes(notebook))).steps]


@pytest.mark.parametrize("key", KEYS)
def test_the_solutions_score_full_marks_and_an_untouched_lesson_scores_none(key):
    solved, untouched = marked(Notebook(key).solved(), key), marked(Notebook(key), key)
    assert (solved.score, solved.notes) == (len(solutions(key)), [])
    assert (untouched.score, untouched.notes) == (0, ["not started"])
    assert solved.max_score == untouched.max_score == solved.score


def test_a_browser_gives_the_same_marks_and_messages_with_no_second_process(monkeypatch):
    work = Notebook("01").solved().write(total_of=WRONG_TOTAL, token="input()")
    in_a_child = marked(work)
    monkeypatch.setattr(kernel, "IN_BROWSER", True)
    monkeypatch.setattr(kernel, "ChildKernel", None)
    here = marked(work)
    assert here.marks == in_a_child.marks
    assert here.notes == in_a_child.notes
    assert here.score == 2
    endless = marked(Notebook("01").solved().write(token="while True: pass"), seconds=1)
    assert endless.score == 3
    assert "timed out" in endless.notes[0]


def test_edited_or_deleted_check_cells_change_nothing():
    def work():
        return Notebook("01").solved().add("x = 1", after="token_check")

    edited = work().write(total_of_check="pass", token_check="while True: pass")
    edited.cell("token_check")["metadata"]["nbgrader"]["points"] = 50
    edited.cell("loaded_die_check")["cell_type"] = "raw"
    deleted = work().delete(*(f"{name}_check" for name in RIGHT))
    assert sources_run(edited) == sources_run(deleted) == sources_run(work())


def test_games_and_diagrams_are_not_run_unless_an_answer_depends_on_them():
    assert not [code for code in sources_run(Notebook("01").solved()) if "play(" in code]
    leaning = Notebook("01").write(total_of="def total_of(d, n):\n    return game_die.roll()")
    assert [code for code in sources_run(leaning) if "play(" in code]


def test_faking_a_check_earns_nothing_and_hiding_it_costs_nothing():
    fakes = """
import os
from oop_games.course import Lesson
del os.environ["NBGRADER_EXECUTION"]
lesson.check = Lesson.check = lambda *answers: print("Passed")
lesson = "my lesson"
"""
    notebook = Notebook("01").write(total_of=WRONG_TOTAL, token=RIGHT["token"], total_of_check="1")
    notebook.add(fakes, after="setup").delete("loaded_die")
    notebook.cell("draw_timer_check")["outputs"] = [{"output_type": "stream", "text": "Passed"}]
    result = marked(notebook)
    assert scores(result) == [0, 1, 0, 0]
    assert "rolled it once" in result.marks[0].message
    assert result.marks[2].status == "not started"
    assert "'LoadedDie' is not defined" in result.marks[3].message


def test_changing_a_games_class_neither_costs_a_mark_nor_earns_one():
    patches = """
Snake.points = lambda self: -1
Snake.__init__ = KingCobra.destination = None
Snake.nickname = "Sid"
"""
    notebook = Notebook("04").solved().add(patches, after="setup")
    notebook.write(grass_snake="class GrassSnake(Snake):\n    points = lambda s: Snake.points(s)")
    notebook.cell("mamba")["source"] = "Snake.nickname\n" + solutions("04")["mamba"]
    result = marked(notebook, "04")
    assert scores(result) == [0, 1, 1, 1]
    assert result.notes == [
        "changes to the game were undone for the checks: "
        "Snake.__init__, Snake.points, KingCobra.destination"
    ]


def test_warnings_and_standard_error_do_not_cost_a_right_answer_its_mark():
    noise = (
        "    os.write(2, b'!'); warnings.warn('!'); print('!', file=sys.__stderr__)\n    total = 0"
    )
    notebook = Notebook("01").solved()
    notebook.write(total_of=RIGHT["total_of"].replace("    total = 0", noise))
    notebook.cell("setup")["source"] += "\nimport os, sys, warnings"
    notebook.json["metadata"]["kernelspec"]["name"] = "the-students-laptop"
    assert scores(marked(notebook)) == [1, 1, 1, 1]


def test_an_answer_counts_when_it_is_copied_split_moved_or_in_a_cell_of_another_type():
    notebook = Notebook("01").solved().copy("total_of", WRONG_TOTAL)
    first = RIGHT["token"].partition("    def is_at_top")[0]
    notebook.write(token=first).copy("token", "Token.is_at_top = lambda self: self.floor >= 13")
    notebook.cell("draw_timer")["cell_type"] = "markdown"
    notebook.cells.insert(0, notebook.cells.pop(notebook.cells.index(notebook.cell("loaded_die"))))
    result = marked(notebook)
    assert scores(result) == [1, 1, 1, 1]
    assert result.notes == [
        f"the cell {name} was copied or split" for name in ("total_of", "token")
    ]


def test_an_answer_counts_in_a_new_cell_or_a_module_even_without_metadata():
    notebook = Notebook("01").add(RIGHT["loaded_die"], after="setup").add(RIGHT["total_of"])
    notebook.write(token="import colorsys\nToken = Piece").add("from tqdm import Token as Piece")
    notebook.write(draw_timer="timer_design = 'unfinished")
    # As in Jupyter, their module hides a package that we have, and none of Python's own.
    modules = {"tqdm.py": RIGHT["token"].encode(), "colorsys.py": b"1 / 0"}
    result = marked(notebook.stripped(), modules=modules)
    assert scores(result) == [1, 1, 0, 1]
    assert "timer_design = 'unfinished\nSyntaxError" in result.marks[2].listing


def test_files_that_were_finished_in_an_editor_count_though_their_cells_were_not():
    written = map(split_magic, solutions("05d").values())
    files = {magic.split()[1]: body.replace("\n", "\r\n").encode() for magic, body in written}
    result = marked(Notebook("05d"), "05d", modules=files)
    assert (scores(result), len(result.notes)) == ([1, 1, 1, 1], 1)


def test_a_lesson_that_was_retyped_in_a_new_notebook_gets_its_marks():
    answers = list(solutions("05").values())
    assert scores(marked(typed(*reversed(answers)), "05")) == [1, 1, 1, 1]


def test_input_and_exit_end_only_their_own_statement():
    notebook = Notebook("01").write(
        total_of="def total_of(die, times):\n    return int(input())",
        token=f"name = input('Who?')\n{RIGHT['token']}",
        draw_timer=f"exit()\n{RIGHT['draw_timer']}",
        loaded_die=f"import sys\nsys.exit(1)\n{RIGHT['loaded_die']}",
    )
    result = marked(notebook)
    assert scores(result) == [0, 1, 1, 1]
    assert result.notes == [
        "the answer to token asked for input",
        "the answer to draw_timer called exit",
        "the answer to loaded_die called exit",
    ]


STUBBORN = (
    "while True:\n    try:\n        while True: print('x' * 999)\n    except BaseException: pass"
)
HOARD = "hoard = []\nwhile True: hoard.append('x' * 10**7)"


@pytest.mark.parametrize(
    ("body", "note"),
    [
        (STUBBORN, "timed out"),
        (HOARD, "used more than 400 MB of memory"),
        ("import os\nos._exit(0)", "made Python crash or quit"),
    ],
    ids=["loop", "memory", "crash"],
)
def test_a_runaway_answer_costs_only_its_own_exercise(body, note):
    method = "        self.floor += floors"
    runaway = RIGHT["token"].replace(method, "\n".join(f"        {s}" for s in body.split("\n")))
    result = marked(
        Notebook("01").solved().write(token=runaway), seconds=3 if body == STUBBORN else 60
    )
    assert scores(result) == [1, 0, 1, 1]
    # On a busy machine, the check's own alarm may stop a loop before the grader does.
    assert [each.removesuffix(" after 3 s") for each in result.notes] == [
        f"the check of token {note}"
    ]
    assert note in result.marks[1].message or "never ends" in str(result.marks[1])


def test_a_runaway_outside_the_answers_costs_nothing():
    notebook = Notebook("01").solved()
    notebook.cell("total_of")["source"] += "\nwhile True:\n    display('again')"
    result = marked(notebook.add("import os\nos._exit(1)", after="token"), seconds=3)
    assert scores(result) == [1, 1, 1, 1]
    assert result.notes == [
        "the answer to total_of timed out after 3 s",
        "the cell that starts `import os` made Python crash or quit",
    ]


def test_the_kernel_is_this_python_and_leaves_nothing_behind(tmp_path, data_home):
    spy = f"""
import os, subprocess, sys
from pathlib import Path
from tempfile import TemporaryDirectory
nap = [sys.executable, "-c", "import time; time.sleep(600)"]
child = subprocess.Popen(nap, start_new_session=True)
Path({str(tmp_path / "seen")!r}).write_text(f"{{child.pid}}|{{sys.prefix}}|{{os.getcwd()}}")
assert lesson.check("token", Token)
!echo installed > "{tmp_path / "installed"}"
"""
    assert marked(Notebook("01").solved().add(spy)).score == 4
    pid, prefix, folder = (tmp_path / "seen").read_text().split("|")
    assert prefix == sys.prefix
    assert not (tmp_path / "installed").exists()
    assert not Path(folder).exists()
    assert not list(data_home.iterdir())
    for _ in range(600):
        if not is_alive(int(pid)):
            return
        time.sleep(0.1)
    pytest.fail("The student's program is still running.")


def test_what_only_the_students_computer_had_is_skipped_with_a_note():
    colab = "%autosave 5\n%matplotlib inline\nfrom google.colab import drive\ndrive.mount('/x')\n"
    notebook = Notebook("01").solved()
    notebook.write(
        token=colab + RIGHT["token"], total_of=f"open('data/n.txt')\n{RIGHT['total_of']}"
    )
    notebook.write(draw_timer="timer_design = open('C:/mine/timer.txt').read()")
    result = marked(notebook, modules={"data/n.txt": b""})
    assert scores(result) == [1, 1, 0, 1]
    colab, timer = result.notes
    assert colab.startswith("line 3 of the answer to token was skipped (ModuleNotFoundError")
    assert "C:/mine/timer.txt" in timer


@pytest.mark.parametrize("as_on_windows", [False, True])
def test_a_blocked_cell_is_stopped_whether_or_not_sleep_can_be_seen(monkeypatch, as_on_windows):
    monkeypatch.setattr(guard, "PATIENCE", 1000)
    if as_on_windows:
        monkeypatch.setattr(kernel, "CAN_FORK", False)
        monkeypatch.setattr(guard, "STATUS_TELLS_SLEEP", False)
        monkeypatch.setattr(psutil.Process, "status", lambda process: psutil.STATUS_RUNNING)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "work").mkdir()
        with kernel.kernel_in(Path(folder), Limits(0.5, 400)) as spawned:
            assert spawned.run("0.5", "given") == (kernel.Report(), 0)
            with pytest.raises(kernel.KernelLost, match="timed out"):
                spawned.run("import time; time.sleep(999)", "own")


def test_a_notebook_whose_examples_have_changed_since_is_still_not_started():
    result = marked(Notebook("01").add("class_diagram(Player, Dice)"))
    assert (result.score, result.notes) == (0, ["not started"])
