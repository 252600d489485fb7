"""Finding the source of a live class or function, also when it was written in a notebook cell."""

import ast
import builtins
import inspect
import linecache
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from types import CodeType, FunctionType

from oop_games.introspection.annotations import annotations_of, is_written
from oop_games.introspection.origin import is_your_file, running_shell

__all__ = [
    "Source",
    "Statement",
    "functions_behind",
    "place_name",
    "scripts_of",
    "source_of",
    "statement_of",
]

DefiningNode = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True)
class Source:
    """The text of a definition, dedented and with its decorators, and where it starts."""

    text: str
    filename: str
    first_line: int


@dataclass(frozen=True)
class Statement:
    """A `class` or `def` statement, in its file or cell. The trees are shared: only read them."""

    node: DefiningNode
    tree: ast.Module
    filename: str
    lines: list[str]

    @property
    def span(self) -> range:
        """The numbers of its lines."""
        first = min(part.lineno for part in (self.node, *self.node.decorator_list))
        return range(first, (self.node.end_lineno or first) + 1)


def source_of(thing: object) -> Source | None:
    """The source of a class, function, method or property, or None if Python has not kept it."""
    statement = statement_of(thing)
    if statement is None:
        return None
    span = statement.span
    lines = statement.lines[span.start - 1 : span.stop - 1]
    # textwrap.dedent would give up at a string that has a line in the first column.
    indent = lines[0][: statement.node.col_offset]
    text = "".join(line.removeprefix(indent) for line in lines)
    return Source(text.rstrip("\n") + "\n", statement.filename, span.start)


def statement_of(thing: object) -> Statement | None:
    """The statement that made a class or function."""
    if isinstance(thing, type):
        return _class_statement(thing)
    for function in functions_behind(thing):
        return _statement_around(function.__code__, function.__code__.co_qualname)
    return None


def scripts_of(module: str) -> dict[ast.Module, str]:
    """The user's code that has run in a module, with its file, or its cells as they last ran."""
    names = getattr(sys.modules.get(module), "__dict__", {})
    filename = names.get("__file__")
    filenames = (
        [filename] if isinstance(filename, str) else _cells() if module == "__main__" else []
    )
    texts = {"".join(linecache.getlines(each)): each for each in filenames if is_your_file(each)}
    last_run = {text.strip(): number for number, text in enumerate(names.get("_ih", ()))}
    in_order = sorted(texts, key=lambda text: last_run.get(text.strip(), 0))
    return {_parse(text)[0]: texts[text] for text in in_order}


def place_name(filename: str) -> str:
    """Name a file, or a cell by the number in its prompt."""
    shell = running_shell()
    if shell and not hasattr(shell.compile, "format_code_name"):  # IPython 7 keeps no numbers
        return "a cell" if filename in _cells() else Path(filename).name
    cell = shell.compile.format_code_name(filename) if shell else None
    return f"cell {cell[1].removeprefix('In')}" if cell else Path(filename).name


def functions_behind(member: object) -> list[FunctionType]:
    """The plain functions inside a method, a property or a decorated function."""
    if isinstance(type(member).__getattribute__, FunctionType):
        return []  # even `isinstance` would run this object's code
    if isinstance(member, property):
        parts = (member.fget, member.fset, member.fdel)
        return [function for part in parts for function in functions_behind(part)]
    if isinstance(member, cached_property):
        member = member.func
    elif inspect.ismethod(member) or isinstance(member, staticmethod | classmethod):
        member = member.__func__
    seen = set()
    while callable(member) and id(member) not in seen:
        seen.add(id(member))
        member = inspect.getattr_static(member, "__wrapped__", member)
    return [member] if isinstance(member, FunctionType) and is_written(member.__code__) else []


def _class_statement(cls: type) -> Statement | None:
    codes = [f.__code__ for member in vars(cls).values() for f in functions_behind(member)]
    own = [code for code in codes if code.co_qualname.rpartition(".")[0] == cls.__qualname__]
    for code in own:
        if statement := _statement_around(code, cls.__qualname__):
            return statement
    filename = getattr(sys.modules.get(cls.__module__), "__dict__", {}).get("__file__")
    if isinstance(filename, str):
        found = _statements(filename, cls.__qualname__)
        return _likeliest(found, cls) or (found[-1] if found else None)
    if own or cls.__module__ != "__main__":
        return None
    cells = [cell for cell in _cells() if cls.__name__ in "".join(linecache.getlines(cell))]
    found = [s for cell in cells for s in _statements(cell, cls.__qualname__)]
    return _likeliest(found, cls)


def _statement_around(code: CodeType, qualname: str) -> Statement | None:
    candidates = _statements(code.co_filename, qualname)
    return next((found for found in candidates if code.co_firstlineno in found.span), None)


def _cells() -> list[str]:
    """IPython keeps each cell in linecache, oldest first, with no time of last change."""
    timeless = [name for name, entry in list(linecache.cache.items()) if entry[1:2] == (None,)]
    # IPython 7 gives them a time, but also keeps a list of its own.
    return list(dict.fromkeys([*getattr(linecache, "_ipython_cache", ()), *timeless]))


def _likeliest(versions: list[Statement], cls: type) -> Statement | None:
    """The version that accounts for most of the class; of several such, the newest."""
    possible = [each for each in reversed(versions) if _could_have_made(each.node, cls)]
    return max(possible, key=lambda each: _likeness(each.node, cls), default=None)


def _likeness(node: DefiningNode, cls: type) -> int:
    names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    return len(names & {*vars(cls), *(base.__name__ for base in cls.__bases__)})


def _could_have_made(node: DefiningNode, cls: type) -> bool:
    """Tell apart the versions of a class that has no method to say where it was written."""
    if not isinstance(node, ast.ClassDef):
        return False
    held = vars(cls)
    written = {base.id for base in node.bases if isinstance(base, ast.Name)}
    namespace = vars(builtins) | getattr(sys.modules.get(cls.__module__), "__dict__", {})
    parents = [namespace[name] for name in written if isinstance(namespace.get(name), type)]
    if not {parent.__name__ for parent in parents} <= {base.__name__ for base in cls.__mro__}:
        return False
    if not node.bases and cls.__bases__ != (object,):
        return False
    annotated = set()
    for statement in node.body:
        match statement:
            case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]) if (
                name not in held and not name.startswith("_")
            ):
                return False
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=value)):
                if type(held.get(name)) is type(value) and held.get(name) != value:
                    return False
            case ast.AnnAssign(target=ast.Name(id=name)):
                annotated.add(name)
    return annotated == set(annotations_of(cls) or annotated)


def _statements(filename: str, qualname: str) -> list[Statement]:
    linecache.checkcache(filename)
    lines = linecache.getlines(filename)
    tree, nodes = _parse("".join(lines))
    return [Statement(node, tree, filename, lines) for node in nodes.get(qualname, [])]


@lru_cache(maxsize=256)
def _parse(text: str) -> tuple[ast.Module, dict[str, list[DefiningNode]]]:
    """The text itself is the key, so an edited file or cell is never mistaken for the old one."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        tree = ast.Module([], [])
    nodes: dict[str, list[DefiningNode]] = {}
    for qualname, node in _definitions(tree, ""):
        nodes.setdefault(qualname, []).append(node)
    return tree, nodes


def _definitions(parent: ast.AST, prefix: str) -> Iterator[tuple[str, DefiningNode]]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, DefiningNode):
            yield prefix + node.name, node
            inside = "." if isinstance(node, ast.ClassDef) else ".<locals>."
            yield from _definitions(node, prefix + node.name + inside)
        elif not isinstance(node, ast.expr):
            yield from _definitions(node, prefix)
