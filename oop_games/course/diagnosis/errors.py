"""What Python's error messages usually mean when a beginner is writing classes."""

import ast
import inspect
import re
import traceback
from types import FrameType

from oop_games.course.diagnosis.attributes import (
    has_member,
    likely_parent,
    near_miss,
    why_missing,
)
from oop_games.course.diagnosis.error_site import ErrorSite
from oop_games.course.diagnosis.syntax import syntax_advice
from oop_games.course.diagnosis.unknown_names import why_unknown
from oop_games.course.diagnosis.wrong_types import why_none, why_wrong_type
from oop_games.course.student_code import classes_of
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_your_file

JAVA_MEMBERS = {
    "add": "append",
    "length": "len(...)",
    "size": "len(...)",
    "equals": "==",
    "toString": "str(...)",
    "contains": "in",
    "push": "append",
}
# Each pattern is matched against "TypeError: its message". The first that fits is used.
MEANINGS = {
    r"__init__\(\) should return None": (
        "`__init__` does not make the object or return it. Python has made the object already, "
        "and `__init__` only fills in its attributes. Remove the `return`."
    ),
    r"descriptor '__init__' .*'super' object": (
        "`super` needs its own brackets: `super().__init__(...)`."
    ),
    r"property '(\w+)' of .* has no setter": (
        r"`\1` is a read-only property, so nothing can assign to it. Outside the class, call a "
        r"method that changes it. Inside, assign to the private attribute, such as `self._\1`."
    ),
    r"super\(\) (?:argument 1 must be|takes at most|expected at most)": (
        "The brackets of `super()` stay empty. The values go to the method that comes after it, "
        "as in `super().__init__(...)`."
    ),
    r"'[<>]=?' not supported between instances of '(?!NoneType)([A-Z]\w*)' and '(?!NoneType)": (
        r"Python cannot tell whether this \1 object is bigger or smaller. Compare one of its "
        "attributes instead, or give its class an `__lt__` method."
    ),
    r"can only concatenate list": (
        "`+` joins a list only to another list. Put the new item in square brackets."
    ),
    r'can only concatenate str \(not "list"\)': (
        '`+` joins text only to text. `", ".join(names)` makes one text from a list.'
    ),
    r"hash\(\) takes exactly one argument \([2-9]": (
        "`hash` takes one value. A second pair of brackets makes several into one tuple."
    ),
    r"exceptions must derive from BaseException": (
        '`raise` needs an exception object, as in `raise ValueError("the reason")`.'
    ),
    r'can only concatenate str \(not "(?:int|float|[A-Z](?!oneType)\w*)"\)': (
        "`+` joins text only to text. Put the other value in `str(...)`, or use an f-string."
    ),
    r"(__str__|__repr__) returned non-string": (
        r"`\1` has to `return` text. Python does the printing."
    ),
    r"FrozenInstanceError: cannot assign to field '(\w+)'": (
        r"A frozen dataclass never changes. Make a new object with another `\1`."
    ),
    r"unhashable type: '([A-Z]\w*)'": (
        r"\1 has an `__eq__` and no `__hash__`, so it cannot go in a set or be a dictionary's key. "
        "Write `__hash__` too, or for a dataclass, say `frozen=True`."
    ),
    r"TypeError: .*'ellipsis'": "There is still a `...` where your own code should go.",
}


def advice_for(error: BaseException) -> str:
    """A beginner's explanation of an exception, or "" if it is none of the classic ones."""
    if isinstance(error, SyntaxError):
        return syntax_advice(error)
    if error.__traceback__ is None:
        return ""
    if isinstance(error, NotImplementedError) and not error.args:
        return _unfinished_method(ErrorSite(error.__traceback__))
    if not isinstance(error, AttributeError | NameError | RecursionError | TypeError):
        return ""
    site = ErrorSite(error.__traceback__)
    if isinstance(site.node, ast.Raise) and "BaseException" not in str(error):
        return ""  # the student's own words
    for pattern, meaning in MEANINGS.items():
        if match := re.search(pattern, f"{type(error).__name__}: {error}"):
            return match.expand(meaning)
    if isinstance(error, RecursionError):
        return _endless_calls([frame for frame, _ in traceback.walk_tb(error.__traceback__)])
    if isinstance(error, NameError):
        match = re.search(r"'(\w+)'", str(error))
        is_theirs = is_your_file(site.frame.f_code.co_filename)
        return why_unknown(match[1], site) if match and is_theirs else ""
    if isinstance(error, AttributeError):
        return _unknown_attribute(error.obj, error.name, site) if error.name else ""
    return why_wrong_type(str(error), site)


def without_internals(message: str, error: BaseException) -> str:
    """Python's message, without the names of a check's stand-ins or of a game's inner classes."""
    site = ErrorSite(error.__traceback__) if error.__traceback__ else None
    callee = re.match(r"TypeError: ((\w+)[\w.<>]*)\(\) (?:takes|missing|got)", message)
    if callee and site and isinstance(site.node, ast.Call) and callee[2] not in site.variables:
        message = message.replace(callee[1], ast.unparse(site.node.func), 1)
    message = re.sub(r"'(?:types\.SimpleNamespace|(?:Magic)?Mock)' object", "this object", message)
    message = re.sub(r"(?:types\.)?SimpleNamespace", "object", without_addresses(message))
    return re.sub(r"[\w.]+\.<locals>\.|\boop_games(?:\.[a-z_]\w*)*\.(?=[A-Z]\w*')", "", message)


def without_addresses(message: str) -> str:
    """A message in which objects and classes go by their plain names."""
    message = re.sub(r"<(?:[\w<>]+\.)*(\w+) object at 0x\w+>", r"<\1 object>", message)
    return re.sub(r"(?<=<class ')(?:__main__|oop_games[\w.]*)\.", "", message)


def _unfinished_method(site: ErrorSite) -> str:
    method, kind = site.frame.f_code.co_name, type(site.me).__name__
    if site.me is not None and not site.frame.f_code.co_qualname.startswith(f"{kind}."):
        return f"The parent leaves `{method}` to its subclasses, so {kind} needs one of its own."
    return "That `raise` only marks an unfinished method. Put the real code in its place."


def _unknown_attribute(thing: object, name: str, site: ErrorSite) -> str:
    if thing is None:
        return why_none(site)
    if site.frame.f_code.co_name == "__eq__" and type(thing) is not type(site.me):
        return (
            "`==` can be given any kind of object, and this one is of another kind. Test for that "
            "first, with `isinstance`, and `return NotImplemented`."
        )
    if isinstance(thing, list) and thing and has_member(thing[0], name):
        return f"This is the whole list. Loop over it, and ask each item for `{name}`."
    if isinstance(thing, list | str) and name in JAVA_MEMBERS:
        return f"A {type(thing).__name__} has no `.{name}`. Use `{JAVA_MEMBERS[name]}`."
    if isinstance(thing, list | str | int | float) and isinstance(site.node, ast.Attribute):
        owner = ast.unparse(site.node.value)
        advice = near_miss(name, dir(thing)) or f"Check what was put in `{owner}`."
        return f"`{owner}` is a plain {type(thing).__name__} here, which has no `{name}`. {advice}"
    is_inside = thing is site.me
    if is_inside and name == "super":
        return "`super()` stands by itself, with no `self.` before it."
    if is_inside and re.match(rf"\s*self\.{name} *==", site.line):
        return "`==` only compares. To give the attribute a value, write one `=`."
    if is_inside and re.match(rf"\s*{name} *= *self\.{name}$", site.line):
        return "This assignment is back to front. `=` changes the name on its left."
    if is_inside and f"_{name}" in attribute_values(thing):
        return f"This object keeps it as `self._{name}`, with an underscore."
    if (reason := why_missing(thing, name)) or not classes_of(thing) or isinstance(thing, type):
        return reason
    kind, code = type(thing).__name__, site.frame.f_code
    if is_inside and name in code.co_varnames[: code.co_argcount]:
        return f"`{name}` is a parameter here, not an attribute. Use it without `self.`."
    for other, value in site.frame.f_locals.items() if is_inside else ():
        if has_member(value, name):
            return f"`self` is the {kind}, which has no `{name}`. Do you mean `{other}.{name}`?"
    if parent := likely_parent(type(thing), name, site.variables.values()):
        return (
            f"{kind} has no `{name}`, and no parent to inherit one from. {parent} has one. If "
            f"{kind} should be a kind of {parent}, write `class {kind}({parent}):`."
        )
    if site.is_called():
        return f"{kind} has no method called `{name}`."
    if is_inside:
        return f"Nothing has set `self.{name}` on this object yet. Give it a value in `__init__`."
    return ""


def _endless_calls(frames: list[FrameType]) -> str:
    frame = frames[len(frames) // 2]
    name, me = frame.f_code.co_name, frame.f_locals.get("self")
    if me is None or name not in frame.f_code.co_names:
        return ""
    if isinstance(inspect.getattr_static(type(me), name, None), property):
        return (
            f"Inside the property `{name}`, `self.{name}` runs the property again. "
            f"Keep the value in a private attribute, `self._{name}`."
        )
    again = f"`self.{name}()` calls this same method again."
    if any(name in vars(parent) for parent in type(me).__mro__[1:]):
        return f"{again} To call the parent's version, write `super().{name}()`."
    for attribute, value in attribute_values(me).items():
        if hasattr(type(value), name):
            return f"{again} To pass the job on, write `self.{attribute}.{name}()`."
    return ""
