"""Why a value is of the wrong type: it is None, a method, or a whole object."""

import ast
import re
from types import FunctionType, MethodType

from oop_games.core.words import with_article
from oop_games.course.diagnosis.attributes import (
    NOT_CALLED,
    NOTHING_RETURNED,
    near_miss,
)
from oop_games.course.diagnosis.bad_calls import not_callable, wrong_arguments
from oop_games.course.diagnosis.error_site import ErrorSite
from oop_games.course.student_code import IN_PLACE
from oop_games.introspection.origin import is_library

SPECIAL_METHODS = {
    r"'([A-Z]\w*)' (?:object )?is not iterable": "__iter__",
    r"'([A-Z]\w*)' object is not subscriptable": "__getitem__",
    r"'([A-Z]\w*)' has no len": "__len__",
    r"operand type\(s\) for \+=?: '([A-Z]\w*)'": "__add__",
}


def why_wrong_type(message: str, site: ErrorSite) -> str:
    if match := re.match(r"'([\w.]+)' object is not callable", message):
        return not_callable(match[1], site)
    if re.search(r"'(method|function)'", message):
        return _function_for_value(site)
    if re.search(r"""['"]NoneType['"]|non-iterable NoneType|not NoneType""", message):
        return why_none(site)
    if re.search(r"'(?:int|float)' and '[A-Z]", message):
        return "One side is a number, and the other a whole object. Use one of its attributes."
    if message == "'int' object is not iterable" and not isinstance(site.node, ast.Call):
        advice = "A loop needs something to go through, such as a list. To go round `n` times, "
        return f"{advice}loop over `range(n)`." if re.search(r"\bfor\b", site.line) else ""
    if match := re.match(r"Can't instantiate abstract class (\w+)", message):
        return _still_abstract(site.variables.get(match[1]))
    for pattern, method in SPECIAL_METHODS.items():
        if (match := re.search(pattern, message)) and not match[1].startswith(("None", "Simple")):
            return (
                f"Python cannot do this with {with_article(match[1])} object, whose class has no "
                f"`{method}` method. Do you mean one of the object's attributes?"
            )
    return wrong_arguments(message, site)


def _function_for_value(site: ErrorSite) -> str:
    for part in ast.iter_child_nodes(site.node or ast.Pass()):
        value = site.value(part) if isinstance(part, ast.Name | ast.Attribute) else None
        if isinstance(value, FunctionType | MethodType):
            name = ast.unparse(part)
            if not name.endswith(value.__name__):
                return f"`{name}` holds a function here. Look at the line that put it there."
    return NOT_CALLED


def why_none(site: ErrorSite) -> str:
    """Name the value on this line that is None, and the call that it came from."""
    parts = [n for n in ast.iter_child_nodes(site.node or ast.Pass()) if isinstance(n, ast.expr)]
    empty = next((ast.unparse(part) for part in parts if site.value(part) is None), "")
    if empty:
        lines = [each for each in ast.walk(site.tree) if isinstance(each, ast.Assign)]
        parts = [line.value for line in lines if ast.unparse(line.targets[0]) == empty]
    calls = [part for part in parts if isinstance(part, ast.Call)]
    start = f"`{empty}` is `None`. " if empty else ""
    for call in calls:
        match call.func:
            case ast.Attribute(owner, name) if name in IN_PLACE and is_library(
                type(site.value(owner))
            ):
                return f"{start}`{name}` makes its change in place, and gives `None`."
    if len(calls) == 1 and (len(parts) == 1 or not empty):
        maker = site.value(calls[0].func)
        if isinstance(maker, FunctionType) and maker.__name__[0].isupper():
            return f"`{maker.__name__}` is a function. A class starts with `class`, not `def`."
        return (
            f"{start}`{ast.unparse(calls[0])}` gave `None`, as a function or method does when it "
            "has ended without a `return` of some other value."
        )
    if empty and parts and not calls:
        return f"{start}Nothing has given it a real value before this line."
    return start.strip() or NOTHING_RETURNED


def _still_abstract(cls: object) -> str:
    if not isinstance(cls, type):
        return ""
    name = min(getattr(cls, "__abstractmethods__", ["?"]))
    if name not in vars(cls):
        advice = near_miss(name, list(vars(cls))) or "Write it, under exactly that name."
        return f"{cls.__name__} has no `{name}` of its own, and its parent requires one. {advice}"
    if any(name in vars(parent) for parent in cls.__mro__[1:]):
        return f"`{name}` is marked `@abstractmethod` in {cls.__name__} too. Remove that mark."
    return f"{cls.__name__} is abstract, so it has no objects. Make one of a subclass instead."
