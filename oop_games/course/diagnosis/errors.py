"""What Python's error messages usually mean when a beginner is writing classes."""

import inspect
import linecache
import re
import traceback
from types import FrameType, FunctionType

from oop_games.course.diagnosis.attributes import NOT_CALLED, NOTHING_RETURNED, why_missing
from oop_games.course.diagnosis.slips import first_slip, missing_self
from oop_games.course.student_code import classes_of, parameter_names
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library, is_your_file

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
    r"'(?:int|str|list|float|bool|NoneType)' object is not callable": (
        "The name before the brackets is a value, not a method. Attributes and properties take "
        "no brackets. If it should be a method, has an attribute of the same name hidden it?"
    ),
    r"'([A-Z]\w*)' object is not callable": (
        r"This \1 is an object already, and only a class is called to make one. Leave out the "
        "brackets after it, and go straight on to the dot."
    ),
    r"super\(\) (?:argument 1 must be|takes at most|expected at most)": (
        "The brackets of `super()` stay empty. The values go to the method that comes after it, "
        "as in `super().__init__(...)`."
    ),
    r"'[<>]=?' not supported between instances of '(?!NoneType)([A-Z]\w*)' and '(?!NoneType)": (
        r"Python cannot tell whether this \1 object is bigger or smaller. Compare one of its "
        "attributes instead."
    ),
    r"'int' object is not iterable": (
        "A loop needs something to go through, such as a list. To go round `n` times, loop over "
        "`range(n)`."
    ),
    r"can only concatenate list": (
        "`+` joins a list only to another list. Put the new item in square brackets."
    ),
    r'can only concatenate str \(not "list"\)': (
        '`+` joins text only to text. `", ".join(names)` makes one text from a list.'
    ),
    r"exceptions must derive from BaseException": (
        '`raise` needs an exception object, as in `raise ValueError("the reason")`.'
    ),
    r"TypeError: .*'(?:method|function)'": NOT_CALLED,
    r"TypeError: .*'NoneType'": NOTHING_RETURNED,
    r"TypeError: .*'ellipsis'": "There is still a `...` where your own code should go.",
}


def advice_for(error: BaseException) -> str:
    """A beginner's explanation of an exception, or "" if it is none of the classic ones."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if frames and isinstance(error, NotImplementedError) and not error.args:
        return "That `raise` only marks an unfinished method. Put the real code in its place."
    if not frames or not isinstance(error, AttributeError | NameError | RecursionError | TypeError):
        return ""
    for pattern, meaning in MEANINGS.items():
        if match := re.search(pattern, f"{type(error).__name__}: {error}"):
            return match.expand(meaning)
    if isinstance(error, RecursionError):
        return _endless_calls(frames)
    if isinstance(error, NameError):
        return _unknown_name(str(error), frames[-1])
    if isinstance(error, AttributeError):
        return _unknown_attribute(error.obj, error.name, frames[-1]) if error.name else ""
    return _bad_call(str(error), frames[-1])


def _unknown_name(message: str, frame: FrameType) -> str:
    match = re.search(r"'(\w+)'", message)
    if not match or not is_your_file(frame.f_code.co_filename):
        return ""
    name, code = match[1], frame.f_code
    line = linecache.getline(code.co_filename, frame.f_lineno)
    known = [*frame.f_locals, *frame.f_globals, "True", "False", "None"]
    capitals = next((each for each in known if each != name and each.lower() == name.lower()), "")
    if capitals and re.match(rf"\s*class \w+\(\s*{name}\s*\)", line):
        return f"Capitals matter to Python. Did you mean `{capitals}`?"
    if name.islower() and re.match(rf"\s*class \w+\(.*\b{name}\b", line):
        return (
            "Values do not go in the `class` line: its brackets are only for naming a parent "
            "class. Parameters belong in `def __init__(self, ...):`."
        )
    if name == "self":
        if "." in code.co_qualname:
            return missing_self(code.co_name, code.co_varnames[: code.co_argcount])
        return "`self` exists only inside a method. Is this line indented under a `def`?"
    me = frame.f_locals.get("self")
    if me is not None and (name in attribute_values(me) or hasattr(type(me), name)):
        return (
            f"Plain `{name}` means a variable. To reach the object's own `{name}`, "
            f"write `self.{name}`: Python never adds the `self.` for you."
        )
    if capitals in ("True", "False", "None"):
        return f"Capitals matter to Python. Did you mean `{capitals}`?"
    if code.co_name != "<module>":
        return _unknown_in_function(name, line, frame)
    return (
        f"Nothing is called `{name}` yet. Check the spelling and the capitals, and run the cell "
        "that defines it. After a restart, the cells above have to be run again."
    )


def _unknown_in_function(name: str, line: str, frame: FrameType) -> str:
    owners = [each for each, value in frame.f_locals.items() if hasattr(type(value), name)]
    if owners:
        return f"Say whose `{name}` you mean, as in `{owners[0]}.{name}`."
    if name in frame.f_code.co_varnames:
        return (
            f"`{name}` is a local variable, and it has no value yet. Give it a first value inside "
            f"`{frame.f_code.co_name}`, on a line that always runs."
        )
    if "self" in frame.f_locals and re.search(rf"\b{name}\.\w+ *[-+]?=[^=]", line):
        return f"If you mean the method's own object, write `self` in place of `{name}`."
    return (
        f"`{frame.f_code.co_name}` knows nothing called `{name}`. Check the spelling, and that "
        "its cell has been run. If it is meant as text, put it in quotes."
    )


def _unknown_attribute(thing: object, name: str, frame: FrameType) -> str:
    reason = why_missing(thing, name)
    if isinstance(thing, list) and thing and not is_library(type(thing[0])):
        return f"This is the whole list. Loop over it, and ask each item for `{name}`."
    if reason or thing is not frame.f_locals.get("self") or not classes_of(thing):
        return reason
    if name in frame.f_code.co_varnames[: frame.f_code.co_argcount]:
        return f"`{name}` is a parameter here, not an attribute. Use it without `self.`."
    return f"Nothing has set `self.{name}` on this object yet. Give it a first value in `__init__`."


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


def _bad_call(message: str, frame: FrameType) -> str:
    if message.startswith("object.__init__() takes"):
        return _nothing_to_pass_on(frame)
    match = re.match(r"(\w+)(?:\.(\w+))?\(\) (takes|missing|got)", message)
    cls = _class_named(match[1], frame) if match else None
    if match is None or cls is None:
        return ""
    if slip := first_slip(cls):
        return slip
    if match[2] is None:
        return f"{match[1]} has no `__init__` method to receive those values. Is it in the class?"
    if message.endswith("argument: 'self'"):
        if isinstance(frame.f_locals.get("self"), cls):
            return f"To run the parent's version on this object, write `super().{match[2]}()`."
        return _called_on_class(cls, match[2], frame)
    method = vars(cls).get(match[2])
    if not isinstance(method, FunctionType):
        return ""
    parameters = parameter_names(method)
    if parameters[:1] != ("self",):
        return missing_self(match[2], parameters)
    wanted = [f"`{name}`" for name in parameters[1:]]
    by_name = [f"`{name}=`" for name in inspect.getfullargspec(method).kwonlyargs]
    advice = f"Between the brackets, `{match[1]}.{match[2]}` takes "
    advice += f"{', '.join(wanted + by_name) or 'nothing'}."
    if "unexpected keyword" in message:
        return f"{advice} Check the spelling."
    if by_name and match[3] == "takes":
        return f"{advice} Those with `=` have to be given by name."
    return (
        f"{advice} You never pass `self`: Python passes the object before the dot, and counts it "
        "in its message."
    )


def _nothing_to_pass_on(frame: FrameType) -> str:
    ancestors = type(frame.f_locals.get("self")).__mro__[1:-1]
    if ancestors:
        return (
            f"{ancestors[0].__name__} takes no values, so leave the brackets of "
            "`super().__init__()` empty. Keep each value yourself, in an attribute."
        )
    return (
        "This class has no parent to pass those values to. Name one in brackets in the `class` "
        "line: `class Child(Parent):`."
    )


def _called_on_class(cls: type, method: str, frame: FrameType) -> str:
    start = f"`{method}` was called on the class {cls.__name__}, and it needs an object."
    for name, value in frame.f_locals.items():
        if isinstance(value, cls) and not name.startswith("_"):
            return f"{start} You have one already: write `{name}.{method}()`."
    return f"{start} Call the class to make one, `{cls.__name__}(...)`, and use that."


def _class_named(name: str, frame: FrameType) -> type | None:
    for value in [*frame.f_locals.values(), *frame.f_globals.values()]:
        for cls in (value if isinstance(value, type) else type(value)).__mro__:
            if cls.__name__ == name:
                return cls
    return None
