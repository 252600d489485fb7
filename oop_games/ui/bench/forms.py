"""The things that can be done on a bench. Each is a form that stands for one line of Python."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import count
from types import FunctionType, MethodDescriptorType

from oop_games.core.words import spaced
from oop_games.introspection.attributes import attribute_values, class_data
from oop_games.introspection.origin import is_library
from oop_games.ui.bench.arguments import Arguments, Field
from oop_games.ui.bench.typed import FormMistake, name_from, value_from
from oop_games.ui.bench.workbench import Workbench

Typed = Mapping[str, str]  # what is in each box, by its key


class Form(ABC):
    """Some boxes and a button."""

    title: str
    button: str
    about: str

    def __init__(self, bench: Workbench, name: str) -> None:
        self.bench = bench
        self.name = name  # of the class to make an object of, or of the object to use

    def fields(self) -> list[Field]:
        """The boxes to fill in."""
        return []

    @abstractmethod
    def line(self, typed: Typed) -> str:
        """The Python that the form stands for. It raises FormMistake until it is filled in."""

    def preview(self, typed: Typed) -> str:
        """The line so far, with dots for the values that are still to come."""
        dots = {f.key: "..." for f in self.fields() if f.is_needed and not typed.get(f.key)}
        try:
            return self.line({**typed, **dots})
        except FormMistake:
            return ""

    def _new_name(self, typed: Typed) -> str:
        return name_from(typed.get("name", ""), self.bench.palette.classes())


class MakeObject(Form):
    """`dice1 = Dice(6)`"""

    title = "Make"
    button = "Make it"

    def __init__(self, bench: Workbench, name: str) -> None:
        super().__init__(bench, name)
        cls = bench.palette.classes()[name]
        self.about = _first_line(cls.__doc__, unless_starting=f"{name}(")
        self._arguments = Arguments(cls)

    def fields(self) -> list[Field]:
        stem = spaced(self.name).lower().replace(" ", "_")
        free = next(f"{stem}{n}" for n in count(1) if f"{stem}{n}" not in self.bench.objects)
        return [Field("name", "Variable", value=free), *self._arguments.fields(self.bench.objects)]

    def line(self, typed: Typed) -> str:
        return f"{self._new_name(typed)} = {self.name}({self._arguments.code(typed)})"


class CallMethod(Form):
    """`dice1.roll()`, or `number = dice1.roll()`"""

    button = "Call it"

    def __init__(self, bench: Workbench, name: str, method: str, owner: type) -> None:
        super().__init__(bench, name)
        thing = bench.objects[name]
        bound = vars(owner)[method].__get__(thing, type(thing))
        inherited = "" if owner is type(thing) else f"Inherited from {owner.__name__}."
        self.title = f"{method}()"
        self.about = f"{_first_line(inspect.getdoc(bound))} {inherited}".strip()
        self._method = method
        self._arguments = Arguments(bound)

    def fields(self) -> list[Field]:
        keep = (
            []
            if self._arguments.returns_nothing
            else [Field("name", "Keep result as", "a name (optional)")]
        )
        return [*self._arguments.fields(self.bench.objects), *keep]

    def line(self, typed: Typed) -> str:
        call = f"{self.name}.{self._method}({self._arguments.code(typed)})"
        return f"{self._new_name(typed)} = {call}" if typed.get("name") else call


class ReadAttribute(Form):
    """`dice1.faces`"""

    title = "Read an attribute"
    button = "Read it"
    about = "An attribute is a value that the object keeps."

    def fields(self) -> list[Field]:
        names = _attribute_names(self.bench.objects[self.name])
        return [Field("attribute", "Attribute", ", ".join(names), choices=names)]

    def line(self, typed: Typed) -> str:
        return f"{self.name}.{name_from(typed.get('attribute', ''))}"


class SetAttribute(ReadAttribute):
    """`dice1.faces = 20`"""

    title = "Set an attribute"
    button = "Set it"

    def fields(self) -> list[Field]:
        value = Field(
            "value", "New value", 'like 3 or "text"', choices=(*self.bench.objects,), is_needed=True
        )
        return [*super().fields(), value]

    def line(self, typed: Typed) -> str:
        return f"{super().line(typed)} = {value_from(typed.get('value', ''), 'the new value')}"


class AddName(Form):
    """`lucky = dice1`"""

    title = "Add a name"
    button = "Name it"
    about = "One object can have several names. No copy is made."

    def fields(self) -> list[Field]:
        return [Field("name", "Other name")]

    def line(self, typed: Typed) -> str:
        return f"{self._new_name(typed)} = {self.name}"


class RemoveName(Form):
    """`del dice1`"""

    title = "Remove this name"
    button = "Remove it"
    about = "The object stays for as long as something else refers to it."

    def line(self, typed: Typed) -> str:
        return f"del {self.name}"


def forms_for(bench: Workbench, name: str) -> dict[str, Form]:
    """All that can be done with one object, by title. Its methods come first."""
    methods = _methods(type(bench.objects[name]))
    forms: list[Form] = [CallMethod(bench, name, method, owner) for method, owner in methods]
    forms += [form(bench, name) for form in (ReadAttribute, SetAttribute, AddName, RemoveName)]
    return {form.title: form for form in forms}


def _methods(cls: type) -> Iterator[tuple[str, type]]:
    """Each public method, with the class whose version runs. No code of the class runs here."""
    kinds = (FunctionType, staticmethod, classmethod, MethodDescriptorType)
    for name, (owner, member) in _public_members(cls).items():
        if isinstance(member, kinds) and (is_library(cls) or not is_library(owner)):
            yield name, owner


def _attribute_names(thing: object) -> tuple[str, ...]:
    names = [*attribute_values(thing)]
    for name, (owner, member) in _public_members(type(thing)).items():
        if isinstance(member, property | cached_property) or name in class_data(owner):
            names.append(name)
    return tuple(dict.fromkeys(name for name in names if not name.startswith("_")))


def _public_members(cls: type) -> dict[str, tuple[type, object]]:
    members: dict[str, tuple[type, object]] = {}
    for owner in cls.__mro__:
        for name, member in vars(owner).items():
            if name.isidentifier() and not name.startswith("_"):
                members.setdefault(name, (owner, member))
    return members


def _first_line(docstring: str | None, unless_starting: str | tuple[()] = ()) -> str:
    """A dataclass with no docstring is given its signature as one, which helps nobody."""
    line = (docstring or "").strip().partition("\n")[0]
    return "" if line.startswith(unless_starting) else line
