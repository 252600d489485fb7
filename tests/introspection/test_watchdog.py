import builtins
import gc
import io
import signal
import sys
import threading
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from textwrap import dedent

import pytest

from oop_games.core import Action, Game, IllegalAction, Message
from oop_games.introspection import watchdog
from oop_games.introspection.attempt import attempt
from oop_games.introspection.watchdog import AskedForInput, TimeLimit, TookTooLong, supervise

SOON = 0.02
NEVER = 600

ENDLESS = {
    "one line": "while True: pass",
    "a condition": "n = 1\nwhile n: n += 1",
    "a comprehension": "any(False for _ in iter(int, 1))",
    "short sleeps": "while True: time.sleep(0.001)",
    "a bare except": """
        while True:
            try:
                while True: pass
            except:
                print("Try again")
        """,
    "except BaseException": """
        while True:
            try: spin()
            except BaseException as error: continue
        """,
    "nested handlers": """
        while True:
            try:
                while True:
                    try:
                        try: spin()
                        except: spin()
                    except: pass
            except: pass
        """,
    "finally continue": """
        while True:
            try: spin()
            finally: continue
        """,
    "suppress": """
        while True:
            with suppress(BaseException): spin()
        """,
    "a handler that returns": """
        try: spin()
        except: return 3
        """,
    "a handler in a called function": """
        def careful():
            try: spin()
            except: return False
        while not careful(): pass
        """,
    "a generator": """
        def numbers():
            while True:
                try: spin()
                except: yield 1
        sum(numbers())
        """,
    "a handler that starts again": """
        try: spin()
        except: work()
        """,
    "recursion that fills the stack": """
        try: work()
        except: work()
        """,
    "recursion with no loop": """
        def ways(n): return n < 2 or ways(n - 1) + ways(n - 2)
        ways(200)
        """,
    "a with block's own end": """
        class Door:
            def __enter__(self): pass
            def __exit__(self, *error): spin()
        with Door(): pass
        """,
}


def spin():
    while True:
        pass


def written(body, **names):
    """A function with this body, as a student would have written it in a cell."""
    notebook = {"spin": spin, "suppress": suppress, "time": time, **names}
    exec("def work():\n    " + dedent(body).strip().replace("\n", "\n    "), notebook)
    return notebook["work"]


class Counting(Game):
    def __init__(self):
        super().__init__()
        self.numbers = [1, 2, 3]

    def actions(self):
        return []

    def is_over(self):
        return False


class Run(Action):
    def __init__(self, work):
        self.work = work

    def apply(self, game):
        game.numbers.append(4)
        game.announce(Message("Counted."))
        self.work()


@pytest.fixture(params=["with threads", "without threads"])
def platform(request, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    if request.param == "without threads":
        if not hasattr(signal, "setitimer"):
            pytest.skip("Windows has no timer signal")
        monkeypatch.setattr(threading.Thread, "start", refuse)


@pytest.fixture(autouse=True)
def no_garbage_collection():
    """Hypothesis has a callback there, and pytest fails a test if that finds the stack full."""
    gc.disable()
    yield
    gc.enable()


def interpreter_state():
    hooks = sys.gettrace(), signal.getsignal(signal.SIGINT), sys.getrecursionlimit()
    return *hooks, sys.exception(), sys.stdout, sys.stderr, dict(vars(builtins))


def test_work_that_ends_gives_its_value(platform):
    assert supervise(lambda: 7, NEVER) == 7


@pytest.mark.parametrize("is_recorded", [False, True])
@pytest.mark.parametrize("name", ENDLESS)
def test_endless_code_is_stopped_and_leaves_no_trace(name, is_recorded, platform):
    game, before = Counting(), interpreter_state()
    recording = nullcontext()
    if is_recorded:
        from oop_games import sequence_diagram

        recording = sequence_diagram()

    def move():
        with recording:
            game.play(Run(written(ENDLESS[name])))

    assert type(attempt(move, SOON).error) is TookTooLong
    assert (game.numbers, game.events, game.history.in_step) == ([1, 2, 3], [], False)
    assert interpreter_state() == before


@pytest.mark.parametrize("name", ["one line", "nested handlers", "recursion that fills the stack"])
def test_endless_code_is_stopped_off_the_main_thread(name):
    with ThreadPoolExecutor() as pool:
        assert (
            type(pool.submit(attempt, written(ENDLESS[name]), SOON).result().error) is TookTooLong
        )


def test_runs_in_several_threads_keep_their_output_apart():
    def talk(word):
        return attempt(lambda: [print(word) or time.sleep(0.001) for _ in "ab"], NEVER).printed

    before = interpreter_state()
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(talk, "xyz")) == ["x\nx\n", "y\ny\n", "z\nz\n"]
    assert interpreter_state() == before


def test_the_failure_shows_the_loop_that_did_not_end(platform):
    failure = attempt(written(ENDLESS["finally continue"]), SOON).failure
    assert failure.lines[-1].function == "spin"


def test_the_students_own_finally_still_runs(platform):
    done = []
    attempt(written("try: spin()\nfinally: done.append(1)", done=done), SOON)
    assert done == [1]


def test_time_that_runs_out_during_an_undo_lets_it_finish(platform, monkeypatch):
    class Key:
        def __hash__(self):
            if is_undoing:
                monkeypatch.setattr(TimeLimit, "is_up", lambda self: True)
                for _ in range(5):
                    time.sleep(0.01)
            return 1

    def undo_and_spin():
        nonlocal is_undoing
        is_undoing = True
        game.undo()
        spin()

    game, key, is_undoing = Counting(), Key(), False
    game.table = OrderedDict({key: 1})
    game.play(Run(game.table.clear))
    assert type(attempt(undo_and_spin, NEVER).error) is TookTooLong
    assert (game.table, game.numbers, game.events) == ({key: 1}, [1, 2, 3], [])


def test_a_run_inside_another_has_its_own_limit_and_is_also_under_the_outer_one(platform):
    assert type(attempt(lambda: attempt(spin, SOON), NEVER).value.error) is TookTooLong
    forever = written("while True: attempt(spin, 600)", attempt=attempt)
    assert type(attempt(forever, SOON).error) is TookTooLong


@pytest.mark.parametrize(
    "body", ["input('Name?')", "while True:\n    try: return int(input())\n    except: print('No')"]
)
def test_input_is_refused_at_once(body, platform):
    before = interpreter_state()
    assert type(attempt(written(body), NEVER).error) is AskedForInput
    assert interpreter_state() == before


def test_interrupt_gets_past_a_bare_except_and_the_move_is_taken_back(platform):
    body = "while True:\n    try: press(); spin()\n    except: print('Try again')"
    work = written(body, press=lambda: signal.raise_signal(signal.SIGINT))
    game, earlier = Counting(), signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        attempt(lambda: game.play(Run(work)), NEVER)
    assert signal.signal(signal.SIGINT, earlier) is signal.default_int_handler
    assert (game.numbers, game.events) == ([1, 2, 3], [])


@pytest.mark.parametrize("body", ["exit()", "quit(1)", "import sys; sys.exit('Bye')"])
def test_exit_is_a_plain_failure_and_closes_nothing(body, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert "exit() and quit() cannot be used here" in attempt(written(body)).failure.message
    assert not sys.stdin.closed


@pytest.mark.parametrize("parent", [Exception, IllegalAction])
@pytest.mark.parametrize("body", ["exit()", "spin()", "1 / 0"])
def test_an_error_whose_text_goes_wrong_is_still_named(parent, body, monkeypatch):
    monkeypatch.setattr("oop_games.introspection.failure.MESSAGE_SECONDS", SOON)
    oops = type("Oops", (parent,), {"__str__": lambda self: written(body)()})
    assert "Oops" in attempt(written("raise Oops", Oops=oops)).failure.message


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_only_the_start_of_endless_output_is_kept(stream, capsys):
    def chatter():
        for _ in range(1000):
            print("x" * 999, file=getattr(sys, stream))

    assert attempt(chatter, NEVER).printed == ("x" * 999 + "\n") * 2 + "…"
    supervise(chatter, NEVER)
    assert "".join(capsys.readouterr()) == ("x" * 999 + "\n") * 100 + "…\n"


@pytest.mark.parametrize(
    ("passed", "used", "is_up"),
    [
        (2.9, 2.9, False),
        (3.0, 3.0, True),
        (3.0, 0.0, True),  # it slept
        (3.0, 1.0, False),  # a busy computer gave it a third of a processor
        (9.0, 3.0, True),
        (14.9, 1.0, False),
        (15.0, 1.0, True),
    ],
)
def test_code_on_a_busy_computer_gets_more_time_but_not_for_ever(passed, used, is_up, monkeypatch):
    monkeypatch.setattr(watchdog, "monotonic", iter([100, 100 + passed]).__next__)
    monkeypatch.setattr(watchdog, "process_time", iter([7, 7 + used]).__next__)
    assert TimeLimit(3).is_up() is is_up


@pytest.mark.parametrize(("passed", "are_up"), [(3.1, [False, True]), (12.1, [True, True])])
def test_a_slow_python_gets_longer_unless_someone_is_waiting(passed, are_up, monkeypatch):
    monkeypatch.setattr(watchdog, "SLOWDOWN", 4)
    monkeypatch.setattr(watchdog, "process_time", lambda: 0)
    monkeypatch.setattr(watchdog, "monotonic", lambda: 0)
    limits = [TimeLimit(3), TimeLimit(watchdog.on_any_computer(3))]
    monkeypatch.setattr(watchdog, "monotonic", lambda: passed)
    assert [limit.is_up() for limit in limits] == are_up
