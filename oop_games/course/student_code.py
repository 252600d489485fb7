"""Finding the functions that make up a student's answer, and the names that they use."""

import dis
import inspect
import linecache
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from types import CellType, CodeType, FunctionType
from typing import Any
from warnings import catch_warnings

from oop_games.introspection.annotations import is_written, signature_of
from oop_games.introspection.origin import is_your_file, is_yours
from oop_games.introspection.source import functions_behind

# These methods change their collection, and return None.
IN_PLACE = ("append", "clear", "extend", "insert", "remove", "reverse", "shuffle", "sort", "update")


def functions_in(member: object) -> list[FunctionType]:
    """The student's functions behind one member of a class: a property can have several."""
    files = {function: function.__code__.co_filename for function in functions_behind(member)}
    # "<string>" holds the methods that a decorator such as @dataclass wrote.
    return [f for f, filename in files.items() if filename != "<string>" and is_your_file(filename)]


def classes_of(answer: object) -> list[type]:
    """The student's own classes behind a class or an object, the child first."""
    cls = answer if isinstance(answer, type) else type(answer)
    return [ancestor for ancestor in cls.__mro__ if is_yours(ancestor)]


def functions_of(answer: object) -> list[FunctionType]:
    """A function itself, or the methods that the student wrote for a class or an object."""
    members = [member for cls in classes_of(answer) for member in vars(cls).values()]
    return [function for member in [answer, *members] for function in functions_in(member)]


def reachable_functions(answers: Iterable[object]) -> list[FunctionType]:
    """The answers' functions, and each other function of the student's that those mention."""
    found = list(dict.fromkeys(f for answer in answers for f in functions_of(answer)))
    for function in found:
        for value in globals_of(function).values():
            found += [other for other in functions_of(value) if other not in found]
    return found


def functions_in_files(answers: Iterable[object]) -> Iterator[FunctionType]:
    """The functions and methods of the answers that are files. They are to read, not to call."""
    for path in (each.resolve() for each in answers if isinstance(each, Path)):
        with suppress(SyntaxError), catch_warnings(action="ignore"):
            module = compile("".join(linecache.getlines(str(path))), path, "exec")
            for code in nested_code(module):
                is_function = code.co_flags & inspect.CO_NEWLOCALS and code.co_name.isidentifier()
                if is_function and is_written(code):
                    yield FunctionType(code, {}, closure=(CellType(),) * len(code.co_freevars))


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and that of every function and comprehension inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def names_used(function: FunctionType, *operations: str) -> list[str]:
    """The names that a function uses in these bytecode operations, such as STORE_ATTR."""
    return [name for operation, name in _steps(function.__code__) if operation in operations]


@lru_cache(maxsize=512)
def _steps(code: CodeType) -> list[tuple[str, Any]]:
    return [(s.opname, s.argval) for part in nested_code(code) for s in dis.get_instructions(part)]


def mentions(answer: object, name: str) -> bool:
    """Does the answer, or a function of the student's that it calls, use this name?"""
    codes = (code for f in reachable_functions([answer]) for code in nested_code(f.__code__))
    return any(name in code.co_names for code in codes)


def stored_on_self(function: FunctionType) -> list[str]:
    """The names in a method's lines of the form `self.name = ...`."""
    return [
        step.argval
        for before, step in pairwise(dis.get_instructions(function))
        # Since Python 3.13, one step may load two variables. The object is the second.
        if step.opname == "STORE_ATTR" and before.argrepr.split(", ")[-1] == "self"
    ]


def global_names(function: FunctionType) -> list[str]:
    """The names that a function reads or sets outside itself."""
    return names_used(function, "LOAD_GLOBAL", "STORE_GLOBAL", "DELETE_GLOBAL")


def globals_of(function: FunctionType) -> dict[str, object]:
    """The notebook's variables that a function uses."""
    notebook = function.__globals__
    return {name: notebook[name] for name in global_names(function) if name in notebook}


def parameter_names(function: FunctionType) -> tuple[str, ...]:
    """The parameters that can be given by position, `self` included."""
    return function.__code__.co_varnames[: function.__code__.co_argcount]


def accepts(function: Callable[..., object], /, *values: object, **named: object) -> bool:
    """Do a function's parameters fit a call with these arguments?"""
    try:
        signature_of(function).bind(*values, **named)
    except TypeError:
        return False
    return True
