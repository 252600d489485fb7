"""Source made up from a live class, for one whose real source Python has not kept."""

import dis
import inspect
import keyword
import types
import typing
from dataclasses import KW_ONLY, InitVar
from enum import Enum
from functools import cached_property

from oop_games.introspection.annotations import annotations_of, signature_of
from oop_games.introspection.source import functions_behind

PLAIN_VALUES = (bool, int, float, str)
# Names that Python and its standard decorators put in a class.
GENERATED = (
    "_abc_",
    "_is_protocol",
    "_is_runtime_protocol",
    "_field",
    "_make",
    "_replace",
    "_asdict",
)


class Stub:
    """Writes live things as source. `names` says what each name in that source stands for."""

    def __init__(self) -> None:
        self.names: dict[str, object] = {}

    def of_class(self, cls: type) -> str:
        """A `class` statement with the same members."""
        annotations = _annotations(cls)
        lines = [f"{n}: {self.of_type(t)}" for n, t in annotations.items() if _is_name(n)]
        is_enum = issubclass(cls, Enum)
        if is_enum:
            lines += [f"{name} = ..." for name in vars(cls)["_member_map_"] if _is_name(name)]
        for name, member in vars(cls).items():
            if not _is_name(name) or name in annotations or name.startswith(GENERATED):
                continue
            if is_enum and (name.startswith("_") or name in vars(cls)["_member_map_"]):
                continue
            lines += self._member(name, member)
        decorator = "@dataclass\n" if "__dataclass_fields__" in vars(cls) else ""
        name = cls.__name__ if _is_name(cls.__name__) else "Unnamed"
        return f"{decorator}class {name}:\n" + "".join(f" {line}\n" for line in lines or ["pass"])

    def of_type(self, annotation: object) -> str:
        """An annotation, such as `list[Card]`."""
        if isinstance(annotation, typing.ForwardRef):
            annotation = annotation.__forward_arg__
        if annotation is None or annotation is types.NoneType:
            return "None"
        if type(annotation) in PLAIN_VALUES:
            return repr(annotation)
        if annotation is KW_ONLY:
            self.names["KW_ONLY"] = KW_ONLY
            return "KW_ONLY"
        if type(annotation) is InitVar:
            return f"{self.of_type(InitVar)}[{self.of_type(annotation.type)}]"
        origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self.of_type, parts))
        if origin is not None and parts:
            return f"{self.of_type(origin)}[{', '.join(map(self.of_type, parts))}]"
        named = origin or annotation
        name = getattr(named, "__name__", "") if is_type_like(named) else ""
        if not _is_name(name):
            return "..."
        while self.names.setdefault(name, named) is not named:
            name += "_"
        return name

    def _member(self, name: str, member: object) -> list[str]:
        functions = functions_behind(member)
        if functions:
            is_generated = name.startswith("__") and (
                "__create_fn__" in functions[0].__code__.co_qualname
                or functions[0].__module__ in ("typing", "collections", "dataclasses")
                or functions[0].__module__.startswith("namedtuple_")
            )
            return [] if is_generated else self._function(name, member, functions[0])
        if isinstance(member, type) or name.startswith("__"):
            return []
        if inspect.isdatadescriptor(member):
            return [f"{name}: ''"]
        if inspect.isroutine(member):
            return [f"def {name}(self): pass"]
        plain = type(member) in PLAIN_VALUES
        return [f"{name} = {type(member)()!r}" if plain else f"{name} = unknown"]

    def _function(self, name: str, member: object, function: types.FunctionType) -> list[str]:
        kinds = (property, cached_property, staticmethod, classmethod)
        lines = [f"@{kind.__name__}" for kind in kinds if isinstance(member, kind)]
        if getattr(member, "__isabstractmethod__", False):
            lines.append("@abstractmethod")
        annotations = _annotations(function)
        parameters: list[str] = []
        for parameter in signature_of(function).parameters.values():
            written = parameter.replace(annotation=parameter.empty, default=parameter.empty)
            text = str(written)
            if parameter.name in annotations:
                text += f": {self.of_type(annotations[parameter.name])}"
            if parameter.kind is parameter.KEYWORD_ONLY and not any("*" in p for p in parameters):
                parameters.append("*")
            if parameter.default is not parameter.empty:
                plain = parameter.default is None or type(parameter.default) in PLAIN_VALUES
                text += f" = {parameter.default!r}" if plain else " = ..."
            parameters.append(text)
        returns = f" -> {self.of_type(annotations['return'])}" if "return" in annotations else ""
        body = "; ".join(_assignments(function.__code__)) or "pass"
        return [*lines, f"def {name}({', '.join(parameters)}){returns}: {body}"]


def is_type_like(value: object) -> bool:
    """Is it a class, or something that only annotations use, such as `list[Card]`?"""
    kind = type(value)
    is_alias = kind in (types.GenericAlias, types.UnionType)
    return issubclass(kind, type) or is_alias or kind.__module__ == "typing"


def _assignments(code: types.CodeType) -> list[str]:
    """Each `self.x = ...` in the bytecode, with its value if that is a parameter."""
    if not code.co_argcount:
        return []
    receiver, parameters = code.co_varnames[0], code.co_varnames[1 : code.co_argcount]
    statements = []
    loaded: list[object] = [None, None]
    for step in dis.get_instructions(code):
        if step.opname == "STORE_ATTR" and loaded[-1] == receiver:
            value = loaded[-2] if loaded[-2] in parameters else "unknown"
            statements.append(f"{receiver}.{step.argval} = {value}")
        if "LOAD_FAST" in step.opname or step.opname == "LOAD_DEREF":
            # From Python 3.13, one instruction may load two variables.
            loaded += step.argval if isinstance(step.argval, tuple) else [step.argval]
        elif step.opname != "EXTENDED_ARG":
            loaded.append(None)
    return statements


def _annotations(owner: type | types.FunctionType) -> dict[str, object]:
    try:
        return dict(annotations_of(owner))
    except ValueError:  # `__annotations__` has been set to something odd
        return {}


def _is_name(name: object) -> bool:
    return isinstance(name, str) and name.isidentifier() and not keyword.iskeyword(name)
