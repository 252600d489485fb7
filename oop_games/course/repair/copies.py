"""Making an answer's classes and functions again, so that the student's own are never edited."""

import ast
import re
import warnings
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

from oop_games.course.modules import edited_files
from oop_games.course.repair.edits import Edit, find, is_stored
from oop_games.course.student_code import classes_of, functions_in_files, functions_of
from oop_games.introspection.snapshot import Snapshot
from oop_games.introspection.source import statement_of

# What code does with these cannot be put back, so an edited version of it is never run.
OUTSIDE_WORLD = {"_io", "logging", "open", "os", "pathlib", "shutil", "sqlite3", "subprocess"}
OUTSIDE_WORLD |= {"requests", "smtplib", "socket", "tkinter", "turtle", "urllib", "webbrowser"}
IMPORTS: tuple[type[ast.stmt], ...] = (ast.Import, ast.ImportFrom)


class AnswerSource:
    """The `class` and `def` statements behind some answers, each after those that it needs."""

    def __init__(self, answers: Sequence[object]) -> None:
        functions = [function for answer in answers for function in functions_of(answer)]
        self.variables: dict[str, object] = functions[0].__globals__ if functions else {}
        self.files: dict[ast.stmt, str] = {}
        self._answers = answers
        self._names: dict[int, str] = {}
        for answer in answers:
            self._add(answer)
        own = {function.__code__.co_filename for function in functions if self._is_own(function)}
        # Code from other cells was given, or has a check of its own.
        self.editable = ast.Module([node for node, file in self.files.items() if file in own], [])
        # An answer that is a file is edited as a whole.
        self._path: Path | None = None
        for statement in filter(None, map(statement_of, functions_in_files(answers[:1]))):
            self._path, self.editable = Path(statement.filename), statement.tree
            self.files = dict.fromkeys(statement.tree.body, statement.filename)
        names = [name for node in self.files for name in find(node, ast.Name)]
        self._used = {name.id for name in names if not is_stored(name)}
        imports = [ast.unparse(each) for node in self.files for each in find(node, *IMPORTS)]
        self._imported = set(re.findall(r"\w+", " ".join(imports)))

    def can_be_copied(self) -> bool:
        """Is there code to edit, and is it safe to run edited versions of it?"""
        values = [self.variables.get(name) for name in self._used]
        homes = [
            v.__name__ if type(v) is ModuleType else getattr(v, "__module__", "") for v in values
        ]
        homes += [type(value).__module__ for value in values]
        reached = self._used | self._imported | {str(home).partition(".")[0] for home in homes}
        return bool(self.editable.body) and not reached & OUTSIDE_WORLD

    def snapshot(self) -> Snapshot:
        """All that making a copy could change, as a parent that lists its subclasses would."""
        return Snapshot([edited_files, *map(self.variables.get, self._used)])

    def copy(self, edit: Edit | None = None) -> list[object]:
        """The answers, made again among copies of the notebook's variables."""
        if self._path:
            edited_files[self._path] = edit.applied_to(self.editable) if edit else self.editable
            return list(self._answers)
        variables = dict(self.variables)
        with warnings.catch_warnings(action="ignore"):
            for node, file in self.files.items():
                edited = edit.applied_to(node) if edit and node in self.editable.body else node
                exec(_compiled(edited, file), variables)
        names = [self._names.get(id(answer)) for answer in self._answers]
        return [variables[n] if n else old for n, old in zip(names, self._answers, strict=True)]

    def _is_own(self, function: FunctionType) -> bool:
        names = [self._names.get(id(answer)) for answer in self._answers]
        return function.__qualname__.partition(".")[0] in names

    def _add(self, thing: object) -> None:
        is_class = isinstance(thing, type) and thing in classes_of(thing)
        if id(thing) in self._names or not (is_class or functions_of(thing) == [thing]):
            return
        if thing.__module__ != self.variables.get("__name__"):
            return
        statement = statement_of(thing)
        if statement is None or statement.node not in statement.tree.body:
            return
        self._names[id(thing)] = statement.node.name
        names = [each.id for each in find(statement.node, ast.Name)]
        for name in names:
            self._add(self.variables.get(name))
        self.files[statement.node] = statement.filename


@lru_cache(maxsize=16)
def _compiled(statement: ast.stmt, file: str) -> CodeType:
    return compile(ast.Module([statement], []), file, "exec")
