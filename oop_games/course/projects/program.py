"""A student's program, as a project's check is given it."""

import importlib
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from oop_games.course.projects.running import Run, run_python
from oop_games.course.verdict import Mistake
from oop_games.files.text import decode

RUN_SECONDS = 5


class Program:
    """A copy of the student's `folder`, to run, import or read. `part` is the part being marked."""

    def __init__(self, folder: Path, entry: str, part: str) -> None:
        self.folder = folder
        self.part = part
        self._entry = entry

    def run(
        self,
        *typed: object,
        script: str | None = None,
        module: str | None = None,
        arguments: Sequence[str] = (),
        seconds: float = RUN_SECONDS,
        seed: int | None = None,
        check: bool = True,
    ) -> Run:
        """Run the entry point, another script or a module, and type these lines.

        With a `seed`, what `random` gives depends on it, even if the program sets its own.
        Unless `check` is false, a crash or a broken limit is raised as a `Mistake`.
        """
        start = ["-m", module] if module else [self._existing(script or self._entry)]
        command, lines = [*start, *map(str, arguments)], [str(line) for line in typed]
        run = run_python(command, self.folder, typed=lines, seconds=seconds, seed=seed)
        if check and run.problem:
            raise Mistake(run.problem)
        return run

    def load(self, module: str) -> ModuleType:
        """Import one of the student's modules, such as "floors" or "game.rules"."""
        module = module.removesuffix(".py").replace("/", ".")
        path = module.replace(".", "/")
        if not (self.folder / path).is_dir():
            self._existing(f"{path}.py")
        if str(self.folder) not in sys.path:
            sys.path.insert(0, str(self.folder))
        importlib.invalidate_caches()
        return importlib.import_module(module)

    def read(self, name: str) -> str:
        """The text of one of the student's files, however their editor saved it."""
        text = decode((self.folder / self._existing(name)).read_bytes())
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def _existing(self, name: str) -> str:
        if not (self.folder / name).is_file():
            raise Mistake(f"There is no `{name}` in your folder.")
        return name
