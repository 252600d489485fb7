"""From a signature to the boxes of a form, and from those boxes to the arguments of a call."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from inspect import Parameter

from oop_games.introspection.annotations import signature_of
from oop_games.ui.bench.typed import FormMistake, arguments_from, value_from
from oop_games.uml.runtime.values import brief

EXAMPLES = {
    "int": "a whole number",
    "float": "a number",
    "str": '"text", in quotes',
    "bool": "True or False",
    "list": "a list, like [1, 2]",
}
STARRED = {
    Parameter.VAR_POSITIONAL: "any values, with commas",
    Parameter.VAR_KEYWORD: "any name=value pairs",
}


@dataclass(frozen=True)
class Field:
    """One box. The hint shows while it is empty, and the choices drop down from it."""

    key: str
    label: str
    hint: str = ""
    value: str = ""
    choices: tuple[str, ...] = ()
    is_needed: bool = False  # a value that must be typed


class Arguments:
    """The parameters of a class or of a method."""

    def __init__(self, function: Callable[..., object]) -> None:
        try:
            self._signature = signature_of(function)
        except (TypeError, ValueError):
            # Some built-in has none, or a method lacks `self`. The call will say what is wrong.
            self._signature = inspect.Signature([Parameter("values", Parameter.VAR_POSITIONAL)])

    @property
    def returns_nothing(self) -> bool:
        """Does the signature end with `-> None`?"""
        return self._signature.return_annotation in (None, "None")

    def fields(self, objects: Mapping[str, object]) -> list[Field]:
        """A box for each parameter, which offers the objects of the class that it asks for."""
        fields = []
        for name, parameter in self._signature.parameters.items():
            wanted = _type_of(parameter)
            fitting = [
                called
                for called, thing in objects.items()
                if not wanted or any(c.__name__ in wanted.split(" | ") for c in type(thing).__mro__)
            ]
            hint, is_needed = _hint(parameter), _is_needed(parameter)
            fields.append(Field(f"argument {name}", name, hint, "", (*fitting,), is_needed))
        return fields

    def code(self, typed: Mapping[str, str]) -> str:
        """What goes between the brackets. After a box that was left empty, names are needed."""
        arguments = []
        skipped: list[Parameter] = []
        for name, parameter in self._signature.parameters.items():
            text = typed.get(f"argument {name}", "")
            if not text and not _is_needed(parameter):
                skipped.append(parameter)
            elif (
                parameter.kind in (Parameter.POSITIONAL_ONLY, Parameter.VAR_POSITIONAL) and skipped
            ):
                raise FormMistake(f"To give {name}, fill in {skipped[0].name} as well.")
            elif parameter.kind in STARRED:
                arguments.append(arguments_from(text, name))
            elif skipped or parameter.kind is Parameter.KEYWORD_ONLY:
                arguments.append(f"{name}={value_from(text, name)}")
            else:
                arguments.append(value_from(text, name))
        return ", ".join(arguments)


def _is_needed(parameter: Parameter) -> bool:
    return parameter.default is Parameter.empty and parameter.kind not in STARRED


def _hint(parameter: Parameter) -> str:
    if parameter.kind in STARRED:
        return STARRED[parameter.kind]
    if parameter.default is not Parameter.empty:
        default = brief(parameter.default)
        return "optional" if default.startswith(("a ", "an ")) else f"{default} if left empty"
    wanted = _type_of(parameter)
    return EXAMPLES.get(wanted.partition("[")[0], wanted) or 'a value, like 3 or "text"'


def _type_of(parameter: Parameter) -> str:
    annotation = parameter.annotation
    if annotation is Parameter.empty:
        return ""
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    return re.sub(r"[\w<>]+\.", "", text)  # `Dice`, and not `oop_games.core.dice.Dice`
