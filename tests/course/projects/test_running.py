import sys
import threading

import pytest

from oop_games.course.grading.limits import Limits
from oop_games.course.projects import Mismatch, expect_transcript, running
from oop_games.course.projects.crashes import describe_crash
from oop_games.course.projects.running import Run, run_python

in_a_child_only = pytest.mark.parametrize("way", ["in a child"], indirect=True)


@pytest.fixture(params=["in a child", "in this process"])
def way(request, monkeypatch):
    monkeypatch.setattr(running, "IN_BROWSER", request.param == "in this process")


@pytest.fixture
def run(write, way):
    def run(code, *typed, seconds=5, **options):
        folder = write("work", {"main.py": code})
        return run_python(["main.py"], folder, typed=typed, seconds=seconds, **options)

    return run


def test_typed_lines_appear_in_the_transcript_where_they_were_read(run):
    code = """
        import sys
        print("Hello", input("Name? "))
        print("More")
        print(sys.stdin.readline().strip(), [line for line in sys.stdin], __name__)
    """
    done = run(code, "Zoë", "", "a")
    assert done.transcript == "Name? <<Zoë>>\nHello Zoë\nMore\n<<>>\n<<a>>\n ['a\\n'] __main__\n"
    assert done.output.startswith("Name? \nHello Zoë\nMore\n")
    assert (done.problem, done.exit_code) == ("", 0)


def test_a_program_may_wrap_the_streams_again(run):
    code = """
        import io, sys
        sys.stdin = io.TextIOWrapper(sys.stdin.buffer)
        sys.stdout = io.TextIOWrapper(sys.stdout.buffer)
        print(input("?"), input("?"))
    """
    assert run(code, "a", "b").transcript == "?<<a>>\n?<<b>>\na b\n"


def test_exit_is_an_ordinary_end(run):
    done = run("import sys\nprint('\\x1b[31mred\\x1b[0m')\nsys.exit('Goodbye')")
    assert (done.output, done.errors, done.problem, done.exit_code) == ("red\n", "Goodbye\n", "", 1)


def test_a_pause_is_skipped_but_the_clock_moves_on(run):
    code = "from time import sleep, time\nstart = time()\nsleep(900)\nprint(time() - start >= 900)"
    assert run(code).output == "True\n"


def test_a_seed_varies_even_a_program_that_sets_its_own_and_none_leaves_it_alone(run):
    code = "import random\nrandom.seed(1)\nprint(random.random(), random.Random(1).random())"
    first, again, other, own = (run(code, seed=seed).output.split() for seed in (1, 1, 2, None))
    assert first == again
    assert not set(first) & set(other)
    assert own == ["0.13436424411240122"] * 2


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (
            "x = 1\ninput()",
            "waiting for input when there was nothing more to type. It was at line 2",
        ),
        ("while True:\n try: input()\n except: pass", "still waiting for input"),
        ("while True:\n try: print('x' * 999)\n except: pass", "printed over 2 MB"),
        ("import sys\nwhile True: print('x' * 999, file=sys.stderr)", "printed over 2 MB"),
    ],
)
def test_a_program_that_would_never_end_is_told_why(run, code, said):
    assert said in run(code).problem


def test_an_endless_loop_is_stopped_at_its_line(run):
    done = run("print('so far')\nwhile True: pass", seconds=0.2)
    assert "still running after 0.2 s, and was stopped. It was at line 2 of main.py" in done.problem
    assert done.was_stopped
    assert done.output == "so far\n"


@in_a_child_only
def test_a_program_that_is_blocked_is_stopped_with_all_that_it_started(run, is_gone, monkeypatch):
    monkeypatch.setattr(running, "GRACE_SECONDS", 0)
    code = """
        import subprocess, sys
        child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(99)"])
        print(child.pid)
        child.wait()
    """
    done = run(code, seconds=0.5)
    assert done.was_stopped
    assert is_gone(int(done.output))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups")
@in_a_child_only
def test_a_program_that_ends_leaves_nothing_running(run, is_gone):
    code = """
        import subprocess, sys
        print(subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(99)"]).pid)
    """
    assert is_gone(int(run(code).output))


@in_a_child_only
def test_memory_is_limited_and_a_run_can_be_cancelled(run):
    hog = "import threading\nx = b'x' * 80_000_000\nthreading.Event().wait()"
    assert "more than 50 MB" in run(hog, limits=Limits(5, 50)).problem
    cancelled = threading.Event()
    cancelled.set()
    assert "was interrupted" in run("while True: pass", limits=Limits(5, 500, cancelled)).problem


def test_a_crash_shows_the_students_lines_though_their_files_hide_library_modules(write, way):
    files = {"main.py": "import dice\ndice.roll()", "dice.py": "def roll():\n    return 1 / 0"}
    folder = write("work", files | {"inspect.py": "", "traceback.py": ""})
    problem = run_python(["main.py"], folder, seconds=5).problem
    assert "In roll (dice.py, line 2):\n        return 1 / 0\n    ZeroDivisionError" in problem
    assert "launcher" not in problem


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (b"x = 1\nif x\n  pass", "line 2 of main.py: expected ':'.\n    if x"),
        ("print('caf\xe9')".encode("cp1252"), "Save it as UTF-8"),
        ("print(1)".encode("utf-16"), "as UTF-8"),
    ],
)
def test_code_that_python_cannot_read_is_named(source, said):
    with pytest.raises((SyntaxError, ValueError)) as caught:
        compile(source, "/work/main.py", "exec")
    assert said in describe_crash(caught.value, "/work")


EXPECTED = "Name? <<Ada>>\r\nHello Ada\r\nBye\r\n"


def test_case_spacing_blank_lines_and_a_prompts_line_end_make_no_difference():
    expect_transcript(Run("\nNAME ?\n\x1eAda\x1e\n  hello  ada\n---\nbye"), EXPECTED, ignore="-+")


@pytest.mark.parametrize(
    ("run", "matched", "said"),
    [
        (Run(""), 0, "At the start, your program should print:\n    Name?\nInstead, it ended."),
        (Run("Name?\nHello Ada"), 1, "should wait for input.\nInstead, it printed:\n    Hello Ada"),
        (Run("Name?\x1eAda\x1e\x1e\x1e"), 2, "Hello Ada\nInstead, it waited for input."),
        (Run("Name?\x1eAda\x1eHello Ada!"), 2, "    <<Ada>>\nNext, your program should print:"),
        (Run("Name?\x1eAda\x1eHello Ada\nBye\nBye"), 4, "should end."),
        (Run("Name?\x1eAda\x1e", problem="It crashed."), 2, "<<Ada>>\nIt crashed."),
        (Run("Name?\x1eAda\x1eHello Ada\nBye", problem="It crashed."), 4, "Bye\nIt crashed."),
        (Run("Spam\n" * 9, problem="It flooded, and was stopped."), 0, "Spam\nIt flooded"),
    ],
)
def test_the_first_line_that_differs_is_shown(run, matched, said):
    with pytest.raises(Mismatch) as caught:
        expect_transcript(run, EXPECTED)
    assert said in str(caught.value)
    assert caught.value.matched == matched
