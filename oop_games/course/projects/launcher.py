"""The start of every program: it stands in for the keyboard, the screen and the clock.

A child process runs it as a script, once for each run, so it imports next to nothing.
"""

import _thread
import io
import marshal
import os
import sys
import time

TYPED = "\x1e"  # stands on each side of a typed line, among what the program printed
MAX_OUTPUT = 2_000_000
MAX_FILE = 100_000_000
MAX_READS_AFTER_THE_END = 10
LOOK_SECONDS = 0.1
KILL = 9  # signal.SIGKILL, whose module is slow to import

STOPPED = "and was stopped."
FLOOD = f"Your program printed over 2 MB, {STOPPED} Is there a loop that never ends?"
WAITING = "Your program was still waiting for input when there was nothing more to type."


class Launcher:
    """Runs one program, and notes in a file why it did not come to its end, if it did not."""

    def __init__(self, problem_file: str, stdout: int = 1, stderr: int = 2) -> None:
        self.stdout, self.stderr = stdout, stderr
        self._problem_file = problem_file
        self._folder = os.getcwd()  # noqa: PTH109 (pathlib is slow to import)
        self._path = list(sys.path)
        self._main = _thread.get_ident()
        self._is_running = True
        self._pause, self._skipped = time.sleep, 0.0

    def launch(self, arguments: list[str], typed: str, seconds: float, seed: int | None) -> None:
        """Do what `python ARGUMENTS` would."""
        _thread.start_new_thread(self._watch, (seconds, os.getppid()))
        _limit_files()
        self.run(arguments, typed, seed)

    def run(self, arguments: list[str], typed: str, seed: int | None) -> None:
        """Put the stand-ins in place, and run the program."""
        self._skip_pauses()
        if seed is not None:
            self._vary_chance(seed)
        self._replace_streams(typed)
        try:
            execute(arguments)
        except SystemExit:
            raise
        except EOFError:
            self.stop(WAITING + self.place())
        except BaseException as error:
            self.crash(error)

    def crash(self, error: BaseException) -> None:
        """End with a description of an error that the program did not catch."""
        self._is_running = False
        self.stop(self.describe(error))

    def stop(self, problem: str) -> None:
        """End the process at once, where no `except` can get in the way."""
        self.note(problem)
        os._exit(1)

    def note(self, problem: str) -> None:
        """Leave word of why the program did not come to its end."""
        with io.FileIO(self._problem_file, "w") as file:
            file.write(problem.encode("utf-8", "replace"))

    def too_slow(self, seconds: float) -> str:
        """What to say when its time is up."""
        slow = f"Your program was still running after {seconds:g} s, {STOPPED}"
        return f"{slow}{self.place()} Is there a loop that never ends?"

    def place(self) -> str:
        """A sentence that names the line that the program is at, or last failed at."""
        frame = sys._current_frames().get(self._main)
        places: list[tuple[str, int]] = []
        while frame:
            places.insert(0, (frame.f_code.co_filename, frame.f_lineno))
            frame = frame.f_back
        trace = sys.exc_info()[2]
        while trace:
            places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
            trace = trace.tb_next
        for file, line in reversed(places):
            if file.startswith(self._folder):
                return f" It was at line {line} of {file[len(self._folder) + 1 :]}."
        return ""

    def let_time_pass(self, seconds: float) -> None:
        """Move the clock on without waiting."""
        self._skipped += seconds

    def let_someone_type(self) -> None:
        """A person takes a moment that is never twice the same, and a die may depend on that."""
        self.let_time_pass(1 + int.from_bytes(os.urandom(3)) / 2**23)

    def _watch(self, seconds: float, parent: int) -> None:
        while os.getppid() == parent:
            if self._is_running and time.process_time() > seconds:
                self.stop(self.too_slow(seconds))
            self._pause(LOOK_SECONDS)
        if sys.platform != "win32":  # whoever asked for this run has gone, and cannot clear up
            os.killpg(os.getpid(), KILL)
        os._exit(1)

    def _replace_streams(self, typed: str) -> None:
        streams = {"stdin": io.TextIOWrapper(io.BufferedReader(Keyboard(typed, self)), "utf-8")}
        for name, number in [("stdout", self.stdout), ("stderr", self.stderr)]:
            screen = Screen(number, self)
            streams[name] = io.TextIOWrapper(screen, "utf-8", "replace", write_through=True)  # type: ignore[arg-type]
        vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})

    def _skip_pauses(self) -> None:
        now = time.time
        vars(time).update(
            sleep=self.let_time_pass,
            time=lambda: now() + self._skipped,
            time_ns=lambda: int((now() + self._skipped) * 1e9),
        )

    def _vary_chance(self, seed: int) -> None:
        """Make `random` depend on this seed, even if the program gives it one of its own."""
        import random

        usual, unseeded = random.Random.seed, iter(range(sys.maxsize))

        def mixed(self: random.Random, a: object = None, version: int = 2) -> None:
            usual(self, repr((seed, a, next(unseeded) if a is None else 0)))

        random.Random.seed = mixed  # type: ignore[method-assign]
        random.seed = vars(random)["_inst"].seed
        random.seed()

    def describe(self, error: BaseException) -> str:
        """An error, told with the program's own lines."""
        sys.path[:] = self._path  # the program's files may have the names of modules that we need
        try:
            from oop_games.course.projects.crashes import describe_crash

            return describe_crash(error, self._folder)
        except Exception:
            return f"Your program crashed with {type(error).__name__}.{self.place()}"


class Keyboard(io.RawIOBase):
    """Gives the typed lines one at a time, and shows each on the screen, as a terminal does."""

    def __init__(self, typed: str, launcher: Launcher) -> None:
        self._typed = io.BytesIO(typed.encode())
        self._launcher = launcher
        self._reads_after_the_end = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview, /) -> int:  # type: ignore[override]
        line = self._typed.readline(len(buffer))
        buffer[: len(line)] = line
        if line:
            sys.stdout.flush()
            os.write(self._launcher.stdout, TYPED.encode() + line.rstrip(b"\n") + TYPED.encode())
            self._launcher.let_someone_type()
        else:
            self._reads_after_the_end += 1
            if self._reads_after_the_end > MAX_READS_AFTER_THE_END:
                self._launcher.stop(WAITING + self._launcher.place())
        return len(line)


class Screen(io.FileIO):
    """Standard output or standard error, up to a limit."""

    def __init__(self, number: int, launcher: Launcher) -> None:
        super().__init__(number, "w", closefd=False)
        self._launcher = launcher
        self._room = MAX_OUTPUT

    def write(self, data: bytes, /) -> int:  # type: ignore[override]
        written = super().write(data[: self._room])
        self._room -= written
        if not self._room:
            self._launcher.stop(FLOOD + self._launcher.place())
        return written


def _limit_files() -> None:
    if sys.platform != "win32":
        import resource

        if resource.getrlimit(resource.RLIMIT_FSIZE)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_FILE, MAX_FILE))


def execute(arguments: list[str]) -> None:
    """Run a script, or "-m" and a module, as `__main__`."""
    if arguments[0] == "-m":
        import runpy

        sys.argv = arguments[1:]
        sys.path.insert(0, os.getcwd())  # noqa: PTH109
        runpy.run_module(arguments[1], run_name="__main__", alter_sys=True)
        return
    sys.argv = arguments
    script = os.path.abspath(arguments[0])  # noqa: PTH100
    sys.path.insert(0, os.path.dirname(script))  # noqa: PTH120
    with io.FileIO(script) as file:
        code = compile(file.readall(), script, "exec")
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = script
    exec(code, vars(module))


if __name__ == "__main__":
    with io.FileIO(sys.argv[1]) as _request:
        _problem_file, *_details = marshal.loads(_request.readall())
    Launcher(_problem_file).launch(*_details)
