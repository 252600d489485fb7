"""Parameters and calls, as Python that compiles whatever the design said."""

import re
from collections.abc import Iterable, Mapping

from oop_games.uml.classes.model import Parameter
from oop_games.uml.design.names import identifier, snake_case, unused
from oop_games.uml.design.types import is_basic_type, python_type

LINE_LENGTH = 88
INDENT = "    "
CONSTANTS = {"true": "True", "false": "False", "none": "None", "null": "None"}


def constant(text: str | None) -> str | None:
    """A default that is a plain value. Anything else is dropped, so a design never becomes code."""
    if text is None or re.fullmatch(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?", text):
        return text
    if re.fullmatch(r"""(["'])[^"'\\]*\1""", text) and text.isprintable():
        return f'"{text[1:-1]}"'
    return CONSTANTS.get(text.lower())


def python_parameters(
    drawn: Iterable[Parameter], types: Mapping[str, str]
) -> tuple[Parameter, ...]:
    """Names that differ, stars only at the end, and no default before a parameter with none."""
    plain: list[Parameter] = []
    starred: dict[str, Parameter] = {}
    taken: set[str] = set()
    for parameter in drawn:
        name, type_ = parameter.name.lstrip("*"), parameter.type
        stars = parameter.name.removesuffix(name)[:2]
        if type_ is None and _is_type(name, types):
            name, type_ = snake_case(name) if name in types else "value", name
        name = unused(identifier(name), taken)
        taken.add(name)
        made = Parameter(stars + name, python_type(type_, types))
        if stars:
            starred[stars] = made
        elif default := constant(parameter.default):
            plain.append(Parameter(name, made.type, default))
        else:
            plain = [*(Parameter(earlier.name, earlier.type) for earlier in plain), made]
    return (*plain, *(starred[stars] for stars in sorted(starred)))


def for_one_value(parameters: tuple[Parameter, ...]) -> tuple[Parameter, ...]:
    """Until its members are given real values, an enumeration passes just one to `__init__`."""
    plain = [Parameter(p.name, p.type, "None") for p in parameters if "*" not in p.name]
    starred = [p for p in parameters if "*" in p.name]
    return (*(plain or [Parameter("_value", default="None")]), *starred)


def parameter_code(parameter: Parameter) -> str:
    """As in `times: int = 1`, or `times=1`."""
    text = f"{parameter.name}: {parameter.type}" if parameter.type else parameter.name
    equals = " = " if parameter.type else "="
    return f"{text}{equals}{parameter.default}" if parameter.default else text


def bracketed(start: str, items: list[str], end: str, depth: int) -> list[str]:
    """A signature or a call, with one item on each line if it is too long for one."""
    line = f"{start}{', '.join(items)}{end}"
    if len(INDENT * depth + line) <= LINE_LENGTH or not items:
        return [line]
    return [start, *(f"{INDENT}{item}," for item in items), end]


def indented(lines: list[str]) -> list[str]:
    """One level further in."""
    return [INDENT + line if line else line for line in lines]


def _is_type(word: str, types: Mapping[str, str]) -> bool:
    """UML lets `move(int)` and `land(Player)` leave the name out."""
    return word in types or is_basic_type(word)
