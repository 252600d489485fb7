"""The small shell behind a browser's terminal, and behind `!command` in a cell."""

import glob
import os
import platform
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import chdir, suppress
from itertools import groupby, takewhile
from pathlib import Path

from IPython.display import JSON

from oop_games.core import OopGamesError
from oop_games.course.projects.in_process import run_here
from oop_games.site.kernel.file_commands import FILE_COMMANDS

HOME = Path("/drive")  # the student's folder
QUOTED = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\"""")
OPERATORS = "&|;<>"
TOKEN = re.compile(rf"[{OPERATORS}]+|(?:{QUOTED.pattern}|[^\s{OPERATORS}])+")
PYTHONS = ("python", "python3", "py")
INSTALLERS = ("pip", "pip3", "uv", "conda")
FOR_INSTRUCTORS = ("course", "grade", "nbgrader", "site")
OOP_GAMES = "import sys; from oop_games.cli import main; main(sys.argv[1:], 'oop-games')"
PYTHON_PROMPT = """\
import code, sys
sys.ps1, sys.ps2 = ">>> ", "... "
sys.displayhook, sys.excepthook = sys.__displayhook__, sys.__excepthook__
code.interact("Type exit() to leave Python.", exitmsg="")"""
PROGRAMS = {
    "python": "run a program, as in python main.py",
    "pytest": "run the tests in this folder",
    "oop-games": "begin, check or hand in a project, and more: see oop-games --help",
}
KEYS = "Ctrl+C stops a program, the up arrow brings back a command, and Tab finishes a name."
DOCTOR = """\
The course is running in your browser, on Python {}, so there is nothing to install.
If something does not work, save your notebook and reload the page. Your saved work is kept.
If that does not help, check your connection, and use a window that is not private or incognito."""


class Shell:
    """Runs lines in the current folder. `cd` never leaves `home`, outside which nothing is kept."""

    def __init__(self, home: Path) -> None:
        self._home = home

    def run(self, line: str) -> int:
        """Do each command of the line until one fails, and return the last exit code."""
        try:
            for command in _commands_in(line):
                name, *words = self._expanded(command)
                if code := self._do(name, words):
                    return code
        except OopGamesError as error:
            print(error, file=sys.stderr)
            return 2
        except OSError as error:
            print(f"{error.filename or 'A file'}: {error.strerror or error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130
        return 0

    def _do(self, name: str, words: list[str]) -> int:
        if name in PYTHONS and words[:1] == ["-m"] and words[1:] and words[1] in INSTALLERS:
            name = words[1]
        elif name in PYTHONS and words[:2] == ["-m", "oop_games"]:
            name, words = "oop-games", words[2:]

        if name in PYTHONS:
            return _python(words)
        if name == "pytest":
            return _python(["-m", "pytest", *words])
        if name == "oop-games":
            return _oop_games(words)
        if name in FILE_COMMANDS:
            self._file_command(name, words)
        elif name == "help":
            _help()
        elif name in INSTALLERS:
            raise OopGamesError("Nothing can be installed in a browser. The course is all here.")
        elif name.endswith(".py"):
            raise OopGamesError(f"To run that program, type: python {shlex.quote(name)}")
        else:
            raise OopGamesError(f"A browser has no command called {name}. Type help for a list.")
        return 0

    def _file_command(self, name: str, words: list[str]) -> None:
        options = [word for word in words if word.startswith("-")]
        flags = "".join(option for option in options if not option.startswith("--"))
        names = [word for word in words if not word.startswith("-")]
        for option in options:
            # To ignore one, such as -i, could cost a file.
            if name in ("cp", "mv", "rm") and not re.fullmatch("-[rRf]+", option):
                raise OopGamesError(f"{name}: A browser's terminal has no option {option}.")
        if name == "cd" and not names:
            names = [str(self._home)]
        if any(not Path(each).resolve().is_relative_to(self._home) for each in names):
            raise OopGamesError(f"{name}: A browser has nothing outside your folder of lessons.")
        try:
            FILE_COMMANDS[name](names, flags)
        except OopGamesError as error:
            raise OopGamesError(f"{name}: {error}") from error

    def _expanded(self, command: list[str]) -> Iterator[str]:
        """Its words without their quotes. A `~` or a `*` that is in quotes is only itself."""
        for typed in command:
            (word,) = shlex.split(typed)
            path = f"{self._home}{word[1:]}" if typed.partition("/")[0] == "~" else word
            is_pattern = "*" in QUOTED.sub("", typed)
            yield from (is_pattern and sorted(glob.glob(path))) or [path]  # noqa: PTH207


def run_typed(line: str, folder: str, home: Path = HOME) -> JSON:
    """Run a line for the page's terminal, and tell it which folder it is now in."""
    if not (home / folder).is_dir():
        print(f"The folder {folder} has gone, so you are back in your folder of lessons.")
        line = folder = ""
    os.chdir(home / folder)
    Shell(home).run(line)
    with suppress(OSError, ValueError):
        folder = "/".join(Path.cwd().relative_to(home).parts)
    return JSON({"folder": folder})  # type: ignore[no-untyped-call]


def run_from_cell(line: str, home: Path = HOME) -> int:
    """As on a laptop, `!cd` lasts only to the end of its line."""
    with chdir(Path.cwd()):
        return Shell(home).run(line)


def _commands_in(line: str) -> list[list[str]]:
    """The words of each command, as they were typed."""
    words = list(takewhile(lambda word: not word.startswith("#"), TOKEN.findall(line)))
    for word in words:
        if set(QUOTED.sub("", word)) & set("'\"\\"):
            raise OopGamesError("That line has a quote that is not closed, or ends in \\.")
        if word != "&&" and word[0] in OPERATORS:
            raise OopGamesError(
                f"A browser's terminal cannot do {word}. Type one command at a time."
            )
    return [list(group) for is_and, group in groupby(words, "&&".__eq__) if not is_and]


def _python(words: list[str]) -> int:
    if words[:1] in (["-V"], ["--version"]):
        print(f"Python {platform.python_version()}")
        return 0
    if words and words[0].startswith("-") and not (words[0] in ("-m", "-c") and words[1:]):
        raise OopGamesError("In a browser, python takes a file, -m and a module, or -c and code.")
    if words and not words[0].startswith("-") and not Path(words[0]).is_file():
        why = "it is a folder" if Path(words[0]).is_dir() else "No such file or directory"
        raise OopGamesError(f"python: can't open file '{Path(words[0]).absolute()}': {why}")
    return run_here(words or ["-c", PYTHON_PROMPT], Path.cwd())


def _oop_games(words: list[str]) -> int:
    if words[:1] == ["doctor"]:
        print(DOCTOR.format(platform.python_version()))
        return 0
    if words and words[0] in FOR_INSTRUCTORS:
        raise OopGamesError(
            f"oop-games {words[0]} is for instructors, and cannot run in a browser. "
            "It needs a computer on which oop-games is installed."
        )
    return _python(["-c", OOP_GAMES, *words])


def _help() -> None:
    for_files = {name: command.__doc__ for name, command in FILE_COMMANDS.items()}
    for name, purpose in (PROGRAMS | for_files).items():
        print(f"{name:<11}{purpose}")
    print(f"\n{KEYS}")
