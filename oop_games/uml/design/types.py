"""The types that a design states, which are often Java's, as Python's."""

import ast
import re
from collections.abc import Callable, Mapping

from oop_games.uml.design.model import multiplicity_of

SYNONYMS = {
    "int": "int integer long short byte",
    "float": "float double real number",
    "str": "str string char text",
    "bool": "bool boolean",
    "bytes": "bytes",
    "None": "none void null",
    "list": "list array arraylist linkedlist vector",
    "dict": "dict dictionary map hashmap",
    "set": "set hashset",
    "tuple": "tuple",
}
BASIC = {word: python for python, words in SYNONYMS.items() for word in words.split()}
ALSO_NAMES = {"number", "text", "map", "real", "vector", "array"}
SINGLE_VALUES = {"int", "float", "str", "bool", "bytes", "None"}
COLLECTIONS = {"list", "dict", "set", "tuple"}
COUNT = r"\[ *+(?:(?:\d++|[*n]|many)(?: *+\.\. *+(?:\d++|[*n]|many))? *+)?\]"  # as in [4] or [1..*]
MAX_DEPTH = 20


def is_basic_type(text: str) -> bool:
    """Is this a word like int or List[str], and not one like `number` that may be a name?"""
    head = text.partition("[")[0]
    return head.lower() in BASIC and head not in ALSO_NAMES


def names_in(type_: str | None) -> set[str]:
    """The words that a type is made of."""
    return set(re.findall(r"\w+", type_ or ""))


def python_type(type_: str | None, known: Mapping[str, str]) -> str | None:
    """An annotation that uses only basic types and `known` names. Any other becomes `object`."""
    node = _parse(type_)
    return None if node is None else _annotation(node, known)


def types_clash(drawn: str | None, coded: str | None, classes: Mapping[str, str]) -> bool:
    """Is it certain that two types differ? An alias or a library's type might be anything."""
    ours, theirs = _outermost(drawn, classes), _outermost(coded, classes)
    if "object" in ours | theirs:
        return False
    if ours <= {"int", "float"} and theirs <= {"int", "float"}:
        return False
    if re.search(COUNT, drawn or "") and bool(ours & COLLECTIONS) != bool(theirs & COLLECTIONS):
        return True
    # Two different classes are a matter for the arrows.
    return not ours & theirs and not (ours | theirs).isdisjoint(SINGLE_VALUES)


def types_differ(
    drawn: str | None,
    coded: str | None,
    classes: Mapping[str, str],
    lineage: Callable[[str], list[str]],
) -> bool:
    """Do they name other things, as `list[int]` and `list[str]` do? An Apple is still a Fruit."""
    for layer in (_outermost, _innermost):
        ours, theirs = layer(drawn, classes) - {"None"}, layer(coded, classes) - {"None"}
        theirs = {kind for name in theirs for kind in lineage(name)}
        theirs |= {"float"} if "int" in theirs else set()
        if ours and theirs and not ours & theirs and "object" not in ours | theirs:
            return True
    return False


def _innermost(type_: str | None, classes: Mapping[str, str]) -> set[str]:
    """For `list[Card] | None`, that is Card and None."""
    return set(re.findall(r"[\w.]+", python_type(type_, classes) or "")) - COLLECTIONS


def _outermost(type_: str | None, classes: Mapping[str, str]) -> set[str]:
    """For `list[Card] | None`, that is list and None."""
    text = python_type(type_, classes) or "object"
    while "[" in text:
        text = re.sub(r"\[[^\[\]]*\]", "", text)
    return set(text.split(" | "))


def _parse(type_: str | None) -> ast.expr | None:
    text = (type_ or "").strip("'\" ").replace("<", "[").replace(">", "]")
    text = re.sub(rf"(?<![\w.])([\w.]*+) *+((?:{COUNT})+)", _counted, text).replace("?", " | None")
    if sum(map(text.count, "[(|.")) > MAX_DEPTH or not re.fullmatch(r"[\w\[\](),.| ]+", text):
        return None
    try:
        return None if re.search(r"\b\d", text) else ast.parse(text, mode="eval").body
    except SyntaxError:
        return None


def _counted(found: re.Match[str]) -> str:
    """`Wheel[4]` is a list of wheels, `int[8][8]` a list of lists, and `Dog[0..1]` may be None."""
    type_, counts = found[1] or "object", re.findall(COUNT, found[2])
    if found.string[: found.start()].endswith("]"):
        return ""  # the brackets in `list[Card][4]` already say that there are many
    for count in counts[BASIC.get(type_.lower()) in COLLECTIONS :]:
        forms = {"1": type_, "0..1": f"{type_} | None"}
        type_ = forms.get(multiplicity_of(count) or "*", f"list[{type_}]")
    return type_


def _annotation(node: ast.expr, known: Mapping[str, str]) -> str:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return (
                known.get(ast.unparse(node)) or known.get(name) or BASIC.get(name.lower(), "object")
            )
        case ast.Constant(value=None):
            return "None"
        case ast.BinOp(left=left, right=right):
            return f"{_annotation(left, known)} | {_annotation(right, known)}"
        case ast.Subscript(value=head, slice=inside):
            items = inside.elts if isinstance(inside, ast.Tuple) else [inside]
            return _generic(head, [_annotation(item, known) for item in items], known)
    return "object"


def _generic(head: ast.expr, items: list[str], known: Mapping[str, str]) -> str:
    name = ast.unparse(head).rpartition(".")[2]
    if name in ("Optional", "Union") and items:
        return " | ".join([*items, "None"] if name == "Optional" else items)
    container = _annotation(head, known)
    if container in COLLECTIONS and items:
        return f"{container}[{', '.join(items)}]"
    return container
