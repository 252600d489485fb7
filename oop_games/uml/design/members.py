"""Reading one line of a box, in Python's order (`age: int`) or in Java's (`int age`)."""

import re
from dataclasses import replace

from oop_games.uml.classes.model import Parameter
from oop_games.uml.design.model import Member
from oop_games.uml.design.types import COUNT, is_basic_type

VISIBILITY = {"public": "+", "private": "-", "protected": "#"}
MODIFIER = re.compile(r"(public|private|protected|static|abstract|final|async|def)\s+(?=[^\s:=(])")

SEPARATOR = re.compile(r"[\W_]*+|[-.=_*~#/]{2,}+\s.*|[-.=]{2,}+.*[-.=]{2}")


class UnreadableMember(ValueError):
    """The message gives the likely fix."""


def read_members(text: str) -> list[Member]:
    """Usually one member; none for a separator like `-- moves --`; several for `RED, GREEN`."""
    if SEPARATOR.fullmatch(text) and text != "_":
        return []
    if re.fullmatch(r"\w+(\s*,\s*\w+)*\s*,?", text):
        return [Member(name) for name in re.findall(r"\w+", text)]
    visibility = text[0] if text[0] in "+-#~" else ""
    text = _with_brackets(text.removeprefix(visibility).strip())
    modifiers = set()
    while modifier := MODIFIER.match(text):
        modifiers.add(modifier[1])
        visibility = VISIBILITY.get(modifier[1], visibility)
        text = text[modifier.end() :]
    text, marks = _without_classifiers(text)
    is_method = re.match(r"[^:=(]*\(", text)
    member = _method(text) if is_method else _attribute(text)
    if not re.search(r"\w", member.name):
        raise UnreadableMember("A member needs a name, as in +faces: int or +roll() int.")
    is_static = "$" in marks or "static" in modifiers
    is_abstract = "*" in marks or "abstract" in modifiers
    return [replace(member, visibility=visibility, is_static=is_static, is_abstract=is_abstract)]


def _without_classifiers(text: str) -> tuple[str, str]:
    """Take out each $ and *. They follow the name, the parameters or the whole line."""
    places = r"(?<![$*])[$*]++\s*+$|(?<=\))[$*]++|(?<=\w)[$*]++(?=\s*+[:=])"
    return re.sub(places, " ", text).strip(), "".join(re.findall(places, text))


def _with_brackets(text: str) -> str:
    """Turn List~List~int~~ into List[List[int]]. The same mark opens and closes."""
    pieces = text.split("~")
    if len(pieces) % 2 == 0:
        return text
    result, depth = pieces[0], 0
    for index, piece in enumerate(pieces[1:], 1):
        can_open = re.match(r"[\w\[~]", piece) and depth < len(pieces) - index
        opens = depth == 0 or bool(can_open)
        depth += 1 if opens else -1
        result += ("[" if opens else "]") + piece
    return result


def _method(text: str) -> Member:
    before, _, rest = text.partition("(")
    inside, *after = _split(rest, ")")
    if not after:
        raise UnreadableMember("The ( of this method needs a ).")
    name, java_returns = _name_and_type(before)
    returns = re.sub(r"^\s*(->|:)|:\s*$", "", ")".join(after)).strip() or java_returns
    written = [_attribute(part) for part in _split(inside, ",") if re.search(r"\w", part)]
    parameters = [Parameter(each.name or "value", each.type, each.default) for each in written]
    if parameters and parameters[0].name == "self":
        del parameters[0]
    return Member(name, is_method=True, type=returns, parameters=tuple(parameters))


def _attribute(text: str) -> Member:
    """A count goes to the end of the type, so `Wheel wheels[4]` is `wheels: Wheel[4]`."""
    declared, _, default = text.partition("=")
    declared = re.sub(rf"(?<=\S)\s++(?={COUNT})", "", declared)
    name, colon, stated = declared.partition(":")
    name, type_ = (name.strip(), stated.strip()) if colon else _name_and_type(declared)
    if counted := re.fullmatch(rf"(\w++)((?:{COUNT})+)", name):
        name, type_ = counted[1], (type_ or "") + counted[2]
    return Member(name, type=type_ or None, default=default.strip() or None)


def _name_and_type(text: str) -> tuple[str, str | None]:
    words = [word for word in _split(re.sub(r"\s*\|\s*", "|", " ".join(text.split())), " ") if word]
    if len(words) != 2:
        return " ".join(words), None
    type_, name = words
    if is_basic_type(name) and not is_basic_type(type_) and type_[0].islower():
        return type_, name  # the other way round, as in `age int`
    return name, type_


def _split(text: str, separator: str) -> list[str]:
    """Split, but not inside brackets or quotes."""
    parts, depth = [""], 0
    for token in re.findall(r"""'[^']*+'|"[^"]*+"|->|.""", text):
        if token == separator and depth == 0:
            parts.append("")
        else:
            depth = max(0, depth + (token in "([{<") - (token in ")]}>"))
            parts[-1] += token
    return parts
