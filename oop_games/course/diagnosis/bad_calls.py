"""Why a call failed: it was not a method at all, or it was given the wrong arguments."""

import ast
import builtins
import inspect
import re
from types import FunctionType

from oop_games.core.words import with_article
from oop_games.course.diagnosis.attributes import likely_parent, near_miss
from oop_games.course.diagnosis.error_site import UNKNOWN, ErrorSite
from oop_games.course.diagnosis.slips import (
    first_slip,
    hidden_inherited_method,
    missing_self,
    unindented_method,
)
from oop_games.course.student_code import classes_of, parameter_names
from oop_games.introspection.annotations import annotations_of, signature_of
from oop_games.introspection.attributes import attribute_values

HIDDEN_OR_VALUE = (
    "The name before the brackets is a value, not a method. Attributes and properties take "
    "no brackets. If it should be a method, has an attribute of the same name hidden it?"
)


def not_callable(kind: str, site: ErrorSite) -> str:
    """Brackets follow something of this kind, which is no function."""
    slips = [first_slip(each) or hidden_inherited_method(each) for each in site.variables.values()]
    if not isinstance(site.node, ast.Call):
        return next(filter(None, slips), HIDDEN_OR_VALUE if kind.islower() else "")
    callee = site.node.func
    name, value = ast.unparse(callee), site.value(callee)
    match callee:
        case ast.Name() if hasattr(builtins, name) or name == kind:
            lost = "class" if name == kind else "function"
            return (
                f"A variable called `{name}` has replaced the {lost} of that name. "
                "Rename the variable. In a notebook, also restart the kernel and run the cells."
            )
        case ast.Attribute(owner, member) if isinstance(
            inspect.getattr_static(type(site.value(owner)), member, None), FunctionType
        ):
            return (
                f"`{name}` has been set to a value, which hides the method `{member}`. "
                "An attribute and a method need different names."
            )
        case ast.Attribute(_, member) if hidden := [s for s in slips if f"`self.{member}`" in s]:
            return hidden[0]
        case ast.Constant() | ast.BinOp():
            return "Brackets straight after a value mean a call. Is a `*` or a comma missing?"
    if kind in ("list", "dict", "tuple") and site.node.args:
        return f"`{name}` is a {kind}. To get one item from it, use square brackets."
    if kind == "NoneType":
        return f"`{name}` is `None`, so there is nothing to call."
    if kind == "module":
        return f"`{name}` is a module. Call one of the functions in it, after a dot."
    if kind.islower() and "." not in kind:
        return f"`{name}` is a value, not a method. Attributes and properties take no brackets."
    kind = kind if kind.isidentifier() else f"`{name}`"
    members = {} if value is UNKNOWN else vars(type(value)) | attribute_values(value)
    methods = [n for n, each in members.items() if isinstance(each, FunctionType) and n[0] != "_"]
    example = f", as in `{name}.{methods[0]}(...)`" if len(methods) == 1 else ""
    return (
        f"This {kind} is an object already, and an object cannot be called. To call one of its "
        f"methods, go straight on to the dot and the method's name{example}."
    )


def wrong_arguments(message: str, site: ErrorSite) -> str:
    """A class or a method was called with arguments that do not fit it."""
    if message.startswith("object.__init__() takes"):
        return _nothing_to_pass_on(site)
    match = re.match(r"(\w+)(?:\.(\w+))?\(\) (takes|missing|got)", message)
    cls = _class_named(match[1], site) if match else None
    if match is None or cls is None:
        return ""
    if slip := first_slip(cls) or unindented_method(cls):
        return slip
    if isinstance(site.node, ast.ClassDef):
        return "The brackets of a `class` line take the parent class itself, and not an object."
    if match[2] is None:
        return _no_constructor(cls, site) if classes_of(cls) else ""
    method = vars(cls).get(match[2])
    if not isinstance(method, FunctionType):
        return ""
    parameters = parameter_names(method)
    call = site.node if isinstance(site.node, ast.Call) else ast.Call(ast.Name(match[2]), [], [])
    given = [ast.unparse(each) for each in call.args]
    name = ast.unparse(call.func)
    if isinstance(call.func, ast.Attribute):
        owner = ast.unparse(call.func.value)
        is_on_class = isinstance(site.value(call.func.value), type)
        if is_on_class and not any(isinstance(site.value(each), cls) for each in call.args[:1]):
            return _called_on_class(cls, owner, match[2], site)
        is_extra = match[3] == "takes" or "multiple values" in message
        if is_extra and given[:1] in (["self"], [owner]) and not is_on_class:
            return (
                f"Leave out `{given[0]}`. You never pass `self`: Python passes the object for you."
            )
    if parameters[:1] != ("self",) and match[3] != "missing" and len(given) <= len(parameters):
        return missing_self(match[2], parameters)
    by_name = [p.name for p in signature_of(method).parameters.values() if p.kind is p.KEYWORD_ONLY]
    wanted = [f"`{each}`" for each in parameters[1:]] + [f"`{each}=`" for each in by_name]
    advice = f"Between the brackets, `{name}` takes {', '.join(wanted) or 'nothing'}."
    if not isinstance(site.node, ast.Call) or name in ("len", "print", "repr", "str"):
        # The call is Python's, the game's or the check's, so the `def` is what has to change.
        takes = f"{', '.join(wanted)} after `self`" if wanted else "only `self`"
        return f"`{match[2]}` takes {takes}, which does not fit the way that it gets called."
    if unknown := re.search(r"unexpected keyword argument '(\w+)'", message):
        is_misspelt = near_miss(unknown[1], [*parameters, *by_name], 0.7)
        return advice + (" Check the spelling." if is_misspelt else f" It has no `{unknown[1]}`.")
    if by_name and (match[3] == "takes" or "keyword-only" in message):
        return f"{advice} Those with `=` have to be given by name."
    if match[3] == "takes":
        return f"{advice} Python's numbers are one higher, because it counts the object too."
    return advice


def _no_constructor(cls: type, site: ErrorSite) -> str:
    start = f"{cls.__name__} has no `__init__` method to receive those values"
    if annotations_of(cls):
        return f"{start}. Its fields get one only if `@dataclass` is above the class."
    if cls.__bases__ != (object,):
        return f"{start}, and nor has its parent."
    parent = likely_parent(cls, "__init__", site.variables.values())
    return (
        f"{start}, and no parent to inherit one from. Write one, or if it should be a subclass, "
        f"name its parent in the `class` line: `class {cls.__name__}({parent or 'Parent'}):`."
    )


def _nothing_to_pass_on(site: ErrorSite) -> str:
    ancestors = type(site.me).__mro__[1:-1]
    if ancestors:
        return (
            f"{ancestors[0].__name__} takes no values, so leave the brackets of "
            "`super().__init__()` empty. Keep each value yourself, in an attribute."
        )
    return (
        "This class has no parent to pass those values to. Name one in brackets in the `class` "
        "line: `class Child(Parent):`."
    )


def _called_on_class(cls: type, written: str, method: str, site: ErrorSite) -> str:
    if isinstance(site.me, cls) and site.frame.f_code.co_name == method:
        return f"To run the parent's version on this object, write `super().{method}(...)`."
    if written != cls.__name__ and not written[0].isupper():
        return (
            f"`{written}` is the class itself, and `{method}` needs an object. Were the brackets "
            f"left off where it should have been made, as in `{cls.__name__}(...)`?"
        )
    dots = "..." if parameter_names(vars(cls)[method])[1:] else ""
    start = f"`{method}` was called on the class {written}, and it needs an object."
    held = {f"self.{name}": value for name, value in attribute_values(site.me).items()}
    for name, value in (held | site.variables).items():
        if isinstance(value, cls):
            return f"{start} You have one already: write `{name}.{method}({dots})`."
    return f"{start} Call the class to make {with_article(written)}, and use that."


def _class_named(name: str, site: ErrorSite) -> type | None:
    parts = [n for n in ast.walk(site.node or site.tree) if isinstance(n, ast.Name | ast.Attribute)]
    for value in [*map(site.value, parts), *site.variables.values()]:
        for cls in (value if isinstance(value, type) else type(value)).__mro__:
            if cls.__name__ == name:
                return cls
    return None
