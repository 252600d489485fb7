"""Running the files that a student's `%%writefile` cells wrote, in this process and afresh."""

import ast
import builtins
import io
import linecache
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any

from oop_games.course.verdict import Mistake
from oop_games.files.text import decode
from oop_games.introspection.origin import running_shell

edited_files: dict[Path, ast.Module] = {}  # run in place of these files while a repair is tried


class OutOfAnswers(BaseException):
    """The program asked for more than was to be typed. `except Exception` does not catch this."""


class Program:
    """The modules in one folder, with a keyboard and a screen of their own.

    They never enter `sys.modules`, so an old version is never run, and none is left behind.
    """

    def __init__(self, folder: Path, typed: Sequence[str] = ()) -> None:
        self.folder = folder.resolve()
        self.unread = list(typed)
        self._asked_at: list[int] = []  # how much had been printed at each call of `input`
        self._screen = io.StringIO()
        self._modules: dict[str, ModuleType] = {}
        ours = {"__import__": self._import, "input": self._input, "print": self._print}
        self._builtins = vars(builtins) | ours

    @property
    def output(self) -> str:
        """All that has been printed, with the prompts but not what was typed."""
        return self._screen.getvalue()

    @property
    def prompts(self) -> int:
        """How often `input` has been called."""
        return len(self._asked_at)

    @property
    def replies(self) -> list[str]:
        """What was printed after each answer, up to and including the next prompt."""
        return [self.output[start:end] for start, end in pairwise([*self._asked_at, None])]

    def load(self, name: str) -> Any:
        """Import a module of the folder."""
        if name not in self._modules:
            self._modules[name] = ModuleType(name)
            self._execute(name, self._modules[name])
        return self._modules[name]

    def replace(self, name: str, *classes: type) -> None:
        """Have an import of this name give these classes, whatever is in its file."""
        self._modules[name] = ModuleType(name)
        vars(self._modules[name]).update({each.__name__: each for each in classes})

    def run(self, name: str) -> None:
        """Do what `python name.py` does."""
        try:
            self._execute(name, ModuleType("__main__"))
        except SystemExit as ending:
            if ending.code:
                raise

    def _execute(self, name: str, module: ModuleType) -> None:
        path = self.folder / f"{name}.py"
        if not path.is_file():
            raise Mistake(f"There is no file `{path.name}` yet. Run the cell that writes it.")
        text = decode(path.read_bytes())
        _expect_as_its_cell_wrote_it(path.name, text)
        linecache.checkcache(str(path))
        try:
            code = compile(edited_files.get(path, text), str(path), "exec")
        except SyntaxError as error:
            raise Mistake(
                f"Python cannot read line {error.lineno} of `{path.name}`, "
                f"`{(error.text or '').strip()}`: {error.msg}."
            ) from None
        vars(module).update(__file__=str(path), __builtins__=self._builtins)
        exec(code, vars(module))

    def _import(self, name: str, *details: Any, **options: Any) -> Any:
        stem, _, ending = name.partition(".")
        if stem not in self._modules and not (self.folder / f"{stem}.py").is_file():
            return __import__(name, *details, **options)
        if ending == "py":
            raise Mistake(
                f"`{name}` is the name of the file. In an import, the module is `{stem}`."
            )
        return self.load(stem)

    def _print(self, *values: object, file: Any = None, **options: Any) -> None:
        is_for_screen = file in (None, sys.stdout, sys.stderr)
        print(*values, file=self._screen if is_for_screen else file, **options)

    def _input(self, prompt: object = "") -> str:
        print(prompt, file=self._screen)
        self._asked_at.append(self._screen.tell())
        if not self.unread:
            raise OutOfAnswers
        return self.unread.pop(0)


def _expect_as_its_cell_wrote_it(filename: str, text: str) -> None:
    """Only the notebook is handed in, so work that is only in the file would earn nothing."""
    shell = running_shell()
    for cell in reversed(shell.history_manager.input_hist_raw if shell else []):
        magic, _, body = cell.strip().partition("\n")
        if magic.split() == ["%%writefile", filename]:
            if body.split() != text.split():
                raise Mistake(
                    f"`{filename}` has been changed since its cell wrote it. Only the notebook is "
                    "handed in, and running the cell would overwrite the file. Copy your changes "
                    "into the cell first, and then run it."
                )
            return
