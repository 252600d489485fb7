"""What a browser needs beyond test_running.py, whose cases are run in this process too."""

import builtins
import decimal
import gc
import io
import os
import random
import signal
import sys
import time
from pathlib import Path

import pytest

from oop_games.course.projects import open_project, running
from oop_games.course.projects.in_process import run_here
from oop_games.course.projects.running import run_python
from oop_games.introspection.lookup import subclasses, your_class_named
from oop_games.introspection.watchdog import TookTooLong, supervise
from oop_games.site.kernel.waiting import CTRL_C, CTRL_D, Keyboard
from oop_games.snakes import Floor, Snake


@pytest.fixture
def run(write, monkeypatch):
    monkeypatch.setattr(running, "IN_BROWSER", True)

    def run(code, *typed, seconds=5, seed=None, **modules):
        files = {f"{name}.py": text for name, text in (modules | {"main": code}).items()}
        return run_python(
            ["main.py"], write("work", files), typed=typed, seconds=seconds, seed=seed
        )

    return run


def state():
    return [
        *(Path.cwd(), list(sys.argv), list(sys.path), dict(os.environ), sys.getrecursionlimit()),
        *(sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"], dict(vars(builtins))),
        *(random.getstate(), random.Random.seed, random.randint, time.sleep, time.time, os._exit),
        *(signal.getsignal(signal.SIGINT), gc.isenabled(), decimal.getcontext().prec),
    ]


@pytest.mark.parametrize("ending", ["", "1 / 0", "exit()", "os._exit(0)", "while True: pass"])
def test_all_that_a_program_changes_is_put_back(run, ending):
    code = f"""
        import builtins, decimal, gc, os, random, signal, sys, dice
        os.chdir(".."); os.environ["COLOUR"] = "red"; sys.path.append("x"); sys.argv.append("x")
        random.randint = builtins.extra = None
        sys.setrecursionlimit(5000); decimal.getcontext().prec = 2; gc.disable()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        print("done"); sys.stdout.close()
        {ending}
    """
    before = state()
    assert run(code, seed=1, seconds=0.3, dice="").output == "done\n"
    assert state() == before
    assert "dice" not in sys.modules


LOGGING = """
import logging, sys
log = logging.getLogger("game")
log.addHandler(logging.StreamHandler(sys.stdout))
logging.info("not shown"); log.info("not shown")
log.setLevel("INFO"); log.info("rolled")
logging.disable()
"""


def test_a_second_run_logs_as_the_first_did(run):
    assert [run(LOGGING).output for _ in range(2)] == ["rolled\n", "rolled\n"]


def test_a_program_at_the_keyboard_cannot_take_interrupt_away(tmp_path):
    before = state()
    run_here(["-c", "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)"], tmp_path)
    assert state() == before


def test_each_run_has_the_files_as_they_are_now_and_closes_what_it_left_open(run, tmp_path):
    code = "from parts import dice\nlog = open('log', 'a')\nlog.write(dice.FACES)"
    for faces in "68":
        assert not run(code, **{"parts/dice": f"FACES = '{faces}'"}).problem
    assert (tmp_path / "work/log").read_text() == "68"


def test_a_students_file_hides_a_library_that_is_loaded_already(run):
    assert run("import string\nprint(string.mine)", string="mine = 1").output == "1\n"
    assert not hasattr(sys.modules["string"], "mine")


def test_a_loop_is_stopped_under_a_bare_except(run):
    code = "while True:\n try:\n  while True: pass\n except: pass"
    assert "and was stopped. It was at line 3" in run(code, seconds=0.2).problem


def test_the_time_limit_of_a_check_is_not_blamed_on_the_program_that_it_runs(run):
    with pytest.raises(TookTooLong):
        supervise(lambda: run("while True: pass", seconds=60), 0.2)


def test_classes_of_the_notebook_and_of_the_program_never_meet(run):
    class Trampoline(Floor):
        pass

    code = """
        from oop_games.introspection.lookup import subclasses
        from oop_games.snakes import Floor, Snake
        class Trapdoor(Floor): pass
        Snake.spoiled = True
        print(*(each.__name__ for each in subclasses(Floor)))
    """
    seen = run(code).output.split()
    assert "Trapdoor" in seen
    assert "Trampoline" not in seen
    assert Trampoline in subclasses(Floor)
    assert your_class_named("Trapdoor", Floor) is None
    assert not hasattr(Snake, "spoiled")


@pytest.mark.parametrize("work", ["solution", "starter"])
def test_a_project_gets_the_same_report_either_way(work, monkeypatch):
    snakes = open_project("snakes")
    in_children = snakes.check(snakes.folder / work).to_json()
    monkeypatch.setattr(running, "IN_BROWSER", True)
    monkeypatch.setattr(running.subprocess, "Popen", None)
    assert snakes.check(snakes.folder / work).to_json() == in_children


def test_someone_at_the_keyboard_gets_the_screen_the_traceback_and_the_exit_code(
    write, capsys, monkeypatch
):
    folder = write("work", {"main.py": "import sys\nprint(input(), sys.argv[1])\n1 / 0"})
    monkeypatch.setattr(sys, "stdin", io.StringIO("Ada\n"))
    assert run_here(["main.py", "--fast"], folder) == 1
    printed, errors = capsys.readouterr()
    assert printed == "Ada --fast\n"
    assert errors.splitlines()[1] == f'  File "{folder / "main.py"}", line 3, in <module>'
    assert run_here(["-c", "raise SystemExit(3)"], folder) == 3
    assert run_here(["-c", "raise KeyboardInterrupt"], folder) == 130


@pytest.mark.parametrize(("key", "error"), [(CTRL_C, "KeyboardInterrupt"), (CTRL_D, "EOFError")])
def test_a_key_that_ends_input_shows_only_your_lines(write, capsys, monkeypatch, key, error):
    monkeypatch.setattr("builtins.input", Keyboard(lambda prompt: key).input)
    run_here(["main.py"], write("work", {"main.py": "input()"}))
    errors = capsys.readouterr().err
    assert (errors.count("  File "), error in errors) == (1, True)


def test_pytest_sees_an_edit_between_two_runs(write, capsys, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    test = "from dice import FACES\ndef test_faces(): assert FACES == 6"
    for faces, exit_code in [(5, 1), (6, 0)]:
        folder = write("work", {"dice.py": f"FACES = {faces}", "test_dice.py": test})
        assert run_here(["-m", "pytest"], folder) == exit_code
    assert "assert 5 == 6" in capsys.readouterr().out
    assert sorted(path.name for path in folder.iterdir()) == ["dice.py", "test_dice.py"]
