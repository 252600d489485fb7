"""Taking a student's bot out of their notebook, without running any of it."""

import ast
import warnings
from dataclasses import dataclass
from pathlib import Path

from oop_games.introspection.cell_names import CellNames, names_in
from oop_games.uml.classes.read.files import Unreadable
from oop_games.uml.classes.read.notebooks import parse_notebook

BOT_LESSON = "10"
BOT_CLASS = "MyBot"


class NoBot(Exception):
    """The notebook has no bot to enter. The message says why."""


@dataclass
class Statement:
    """One statement at the left edge of a cell, and what it does with the notebook's names."""

    tree: ast.stmt
    names: CellNames

    def changes(self, sparing: set[str]) -> frozenset[str]:
        """The variables that it sets, or whose objects it may alter, apart from those spared."""
        return self.names.bound | (self.names.edited | self.names.commanded) - sparing


def bot_code(notebook: Path) -> str:
    """The code of the bot and of whatever it uses. The rest of the lesson is left out."""
    problems: list[str] = []
    try:
        trees = parse_notebook(notebook, problems).body
    except Unreadable as error:
        raise NoBot(f"The notebook cannot be read: {error}.") from error
    problems = [problem.removeprefix(f"{notebook}, ") for problem in problems]
    statements = [each for tree in trees if (each := _read(tree, problems))]
    versions = [each.tree for each in statements if BOT_CLASS in each.names.bound]
    if not versions:
        unread = "".join(f"\nNot read: {problem}" for problem in problems)
        raise NoBot(f"There is no class {BOT_CLASS}.{unread}")
    if _is_empty(versions[-1]):
        raise NoBot(f"{BOT_CLASS} has not been started.")
    try:
        return ast.unparse(ast.Module(_forgiving(_needed(statements)), []))
    except RecursionError as error:
        raise NoBot("The code is nested too deeply to read.") from error


def _read(tree: ast.stmt, problems: list[str]) -> Statement | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(ast.Module([tree], []), "", "exec", dont_inherit=True)
        return Statement(tree, names_in(ast.unparse(tree)))
    except (SyntaxError, RecursionError) as error:
        problems.append(getattr(error, "msg", "the code is nested too deeply to read"))
        return None


def _needed(statements: list[Statement]) -> list[Statement]:
    imports = [each for each in statements if isinstance(each.tree, ast.Import | ast.ImportFrom)]
    # An experiment such as `Bot.reserve = 0` is no part of the student's own bot.
    imported = {name for each in imports for name in each.names.bound}
    names = {BOT_CLASS}
    while True:
        needed = [
            each
            for each in statements
            if names & each.changes(sparing=imported) or _imports_everything(each.tree)
        ]
        more = names.union(*(each.names.used for each in needed))
        if more == names:
            futures = [each for each in imports if _is_future(each.tree)]
            return futures + needed
        names = more


def _forgiving(statements: list[Statement]) -> list[ast.stmt]:
    """As in a notebook, it does no harm if an experiment fails, or a draft that is replaced."""
    trees: list[ast.stmt] = []
    set_later: set[str] = set()
    for each in reversed(statements):
        is_draft = each.names.bound <= set_later and not isinstance(each.tree, ast.ImportFrom)
        ignore = ast.ExceptHandler(ast.Name("Exception"), None, [ast.Pass()])
        trees.append(ast.Try([each.tree], [ignore], [], []) if is_draft else each.tree)
        set_later |= each.names.bound - each.names.used
    return trees[::-1]


def _is_empty(tree: ast.stmt) -> bool:
    """Is this a class with no parent and nothing in it, as the lesson hands it out?"""
    if not isinstance(tree, ast.ClassDef) or tree.bases:
        return False
    return all(isinstance(line, ast.Expr | ast.Pass) for line in tree.body)


def _imports_everything(tree: ast.stmt) -> bool:
    return isinstance(tree, ast.ImportFrom) and tree.names[0].name == "*"


def _is_future(tree: ast.stmt) -> bool:
    return isinstance(tree, ast.ImportFrom) and tree.module == "__future__"
