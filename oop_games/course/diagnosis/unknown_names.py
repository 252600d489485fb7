"""Why Python does not know a name."""

import builtins
import re
import sys
from inspect import CO_NEWLOCALS
from linecache import getline
from types import CodeType

from oop_games.course.diagnosis.attributes import has_member, near_miss
from oop_games.course.diagnosis.error_site import ErrorSite
from oop_games.course.diagnosis.slips import OTHER_SELVES, missing_self
from oop_games.course.failed_cells import failed_cells

OTHER_LANGUAGES = {"this": "self", "null": "None", "nil": "None", "System": "print(...)"}
IMPORTED_FROM = {
    "ABC": "abc",
    "abstractmethod": "abc",
    "dataclass": "dataclasses",
    "Enum": "enum",
    "Protocol": "typing",
    "randint": "random",
}


def why_unknown(name: str, site: ErrorSite) -> str:
    """The likely reason for a NameError in the student's own code."""
    code, variables = site.frame.f_code, site.variables
    if name == "self":
        return _no_self(code, site.line)
    if reason := failed_cells.why_missed(name):
        return reason
    known = [*variables, *vars(builtins)]
    capitals = next((each for each in known if each != name and each.lower() == name.lower()), "")
    if re.match(rf"\s*class \w+\(.*\b{name}\b", site.line) and name.islower() and not capitals:
        return (
            "Values do not go in the `class` line: its brackets are only for naming a parent "
            "class. Parameters belong in `def __init__(self, ...):`."
        )
    if site.me is not None and has_member(site.me, name):
        return (
            f"Plain `{name}` means a variable. To reach the object's own `{name}`, "
            f"write `self.{name}`: Python never adds the `self.` for you."
        )
    if name in code.co_varnames:
        return _no_value_yet(name, site)
    if name in OTHER_LANGUAGES:
        return f"Python has no `{name}`. Write `{OTHER_LANGUAGES[name]}`."
    if name in IMPORTED_FROM:
        return f"`{name}` has to be imported first: `from {IMPORTED_FROM[name]} import {name}`."
    if name in sys.stdlib_module_names and f"{name}." in site.line:
        return f"`{name}` is a module, and it has to be imported first: `import {name}`."
    if name == code.co_qualname:
        return (
            f"The class {name} does not exist until its last line has run. In an annotation, put "
            "its name in quotes. Any other use belongs inside a method, or after the class."
        )
    # `dog.bark()` needs an object, and not the class Dog.
    is_object = f"{name}." in site.line and isinstance(variables.get(capitals), type)
    if capitals and not is_object:
        return f"Capitals matter to Python. Did you mean `{capitals}`?"
    for owner, value in variables.items():
        if (owner in site.frame.f_locals or owner in site.line) and has_member(value, name):
            return (
                f"Plain `{name}` means a variable, and there is none. Do you mean `{owner}.{name}`?"
            )
    if site.me is not None and re.search(rf"\b{name}\.\w+ *[-+]?=[^=]", site.line):
        return f"If you mean the method's own object, write `self` in place of `{name}`."
    if capitals:
        return f"`{capitals}` is the class. No variable here is called `{name}`."
    if f"@{name}.setter" in site.line:
        return f"A setter comes after its property, and both methods have to be called `{name}`."
    if misspelt := near_miss(name, known):
        return f"Nothing is called `{name}`. {misspelt}"
    return _never_defined(name, site)


def _no_self(code: CodeType, line: str) -> str:
    parameters = code.co_varnames[: code.co_argcount]
    is_function = code.co_flags & CO_NEWLOCALS
    if line.lstrip().startswith("def ") and not is_function:
        return (
            "A default value is worked out once, before any object exists, so it cannot use "
            "`self`. Make the default `None`, and choose the value inside the method."
        )
    if code.co_name == "<module>":
        return "`self` exists only inside a method. Outside the class, use the object's variable."
    if not is_function:
        return (
            "`self` exists only inside a method, and this line is in the body of the class, which "
            "runs before any object exists. Indent it inside a method, such as `__init__`."
        )
    if code.co_name.startswith("<"):
        return ""
    if "." not in code.co_qualname:
        return f"`{code.co_name}` is outside every class and has no parameter called `self`."
    if "@staticmethod" in getline(code.co_filename, code.co_firstlineno):
        return "A static method is given no object, so it has no `self`."
    if parameters[:1] == ("cls",):
        return "A class method is given the class, as `cls`. It has no object, and so no `self`."
    if parameters and parameters[0] in OTHER_SELVES:
        return f"This method calls its object `{parameters[0]}`. Rename that parameter to `self`."
    return missing_self(code.co_name, parameters)


def _no_value_yet(name: str, site: ErrorSite) -> str:
    function = site.frame.f_code.co_name
    if name in site.frame.f_globals:
        return (
            f"`{function}` assigns to `{name}`, so there it is a new local variable, and not the "
            "global one. Pass the value in and return the new one, or keep it in an attribute."
        )
    return (
        f"`{name}` is a local variable, and it has no value yet. Give it a first value inside "
        f"`{function}`, on a line that always runs."
    )


def _never_defined(name: str, site: ErrorSite) -> str:
    code = site.frame.f_code
    if site.me is not None and re.search(rf"self\._?{name} *= *{name}\b", site.line):
        return f"`{code.co_name}` has no parameter called `{name}`. Add it in the `def` line."
    home = "file" if "__file__" in site.frame.f_globals else "notebook"
    if code.co_name == "<module>" and home == "file":
        return f"Nothing is called `{name}` yet. Check the spelling, and define or import it above."
    if code.co_name == "<module>":
        return (
            f"Nothing is called `{name}` yet. Check the spelling, and run the cell that defines "
            "it. After a restart, the cells above have to be run again."
        )
    if not code.co_flags & CO_NEWLOCALS:
        return f"This line runs as the class is defined, and nothing is called `{name}` then."
    is_value = not re.search(rf"\b{name}[.(\[]", site.line)
    return (
        f"`{code.co_name}` has no parameter or variable called `{name}`, and nor has the {home}."
        + (" If it is meant as text, put it in quotes." if is_value else "")
    )
