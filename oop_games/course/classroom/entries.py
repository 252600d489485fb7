"""Taking a student's bot out of their notebook, without running any of it."""

import ast
import dis
import warnings
from dataclasses import dataclass
from pathlib import Path

from oop_games.course.student_code import nested_code
from oop_games.uml.classes.read.files import Unreadable
from oop_games.uml.classes.read.notebooks import parse_notebook

BOT_LESSON = "10"
BOT_CLASS = "MyBot"
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


class NoBot(Exception):
    """The notebook has no bot to enter. The message says why."""


@dataclass
class Statement:
    """One statement at the left edge of a cell, and what it does with the notebook's names."""

    tree: ast.stmt
    sets: set[str]
    alters: set[str]  # as in `LIMITS["red"] = 300` or `FAVOURITES.append("red")`
    reads: set[str]


def bot_code(notebook: Path) -> str:
    """The code of the bot and of whatever it uses. The rest of the lesson is left out."""
    problems: list[str] = []
    try:
        trees = parse_notebook(notebook, problems).body
    except Unreadable as error:
        raise NoBot(f"The notebook cannot be read: {error}.") from error
    problems = [problem.removeprefix(f"{notebook}, ") for problem in problems]
    statements = [each for tree in trees if (each := _read(tree, problems))]
    versions = [each.tree for each in statements if BOT_CLASS in each.sets]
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
            code = compile(ast.Module([tree], []), "", "exec", dont_inherit=True)
    except (SyntaxError, RecursionError) as error:
        problems.append(getattr(error, "msg", "the code is nested too deeply to read"))
        return None
    steps = [step for part in nested_code(code) for step in dis.get_instructions(part)]
    return Statement(
        tree,
        sets={step.argval for step in dis.get_instructions(code) if step.opname == "STORE_NAME"},
        alters=set() if isinstance(tree, DEFINITIONS) else set(map(_altered, ast.walk(tree))),
        reads={step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")},
    )


def _altered(node: ast.AST) -> str:
    """The variable whose object this part of a statement may change, or else ""."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(part))):
            pass
        case ast.Attribute(part, ctx=ast.Store()) | ast.Subscript(part, ctx=ast.Store()):
            pass
        case _:
            return ""
    while isinstance(part, ast.Attribute | ast.Subscript):
        part = part.value
    return part.id if isinstance(part, ast.Name) else ""


def _needed(statements: list[Statement]) -> list[Statement]:
    imports = [each for each in statements if isinstance(each.tree, ast.Import | ast.ImportFrom)]
    # An experiment such as `Bot.reserve = 0` is no part of the student's own bot.
    imported = {name for each in imports for name in each.sets}
    names = {BOT_CLASS}
    while True:
        needed = [
            each
            for each in statements
            if names & (each.sets | each.alters - imported) or _imports_everything(each.tree)
        ]
        more = names.union(*(each.reads for each in needed))
        if more == names:
            futures = [each for each in imports if _is_future(each.tree)]
            return futures + needed
        names = more


def _forgiving(statements: list[Statement]) -> list[ast.stmt]:
    """As in a notebook, it does no harm if an experiment fails, or a draft that is replaced."""
    trees: list[ast.stmt] = []
    set_later: set[str] = set()
    for each in reversed(statements):
        is_draft = each.sets <= set_later and not isinstance(each.tree, ast.ImportFrom)
        ignore = ast.ExceptHandler(ast.Name("Exception"), None, [ast.Pass()])
        trees.append(ast.Try([each.tree], [ignore], [], []) if is_draft else each.tree)
        set_later |= each.sets - each.reads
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
