"""What the classes and members of a design are called in Python."""

import builtins
import keyword
import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from oop_games.core.words import spaced
from oop_games.uml.design.model import Arrow, Box, Design, Member

# A design may draw one of these as a parent without meaning that the code defines it.
FROM_PYTHON = {
    *("object", "int", "float", "str", "bool", "list", "dict", "set", "tuple"),
    *("Exception", "BaseException", "ABC", "Protocol", "Enum"),
    *(name for name in vars(builtins) if name.endswith("Error")),
}
# A skeleton needs these to keep their usual meaning.
TAKEN_IN_A_CLASS = {"self", "super", "auto", "abstractmethod", "staticmethod", "__debug__"}
TAKEN_IN_A_FILE = {
    *FROM_PYTHON,
    *TAKEN_IN_A_CLASS,
    *("ClassVar", "Generic", "TypeVar", "NotImplementedError", "dataclass", "property"),
}

# A label with one of these words says what its arrow means, and names no attribute.
PHRASE_WORDS = {
    *("has", "have", "own", "owns", "holds", "contains", "uses", "knows", "keeps", "manages"),
    *("includes", "stores", "makes", "creates", "composition", "aggregation", "association"),
    *("is", "a", "an", "the", "by", "of", "to", "in", "on", "at", "with", "for", "from"),
}


def is_from_python(box: Box, design: Design) -> bool:
    """Does the box stand for one of Python's own classes, such as Exception?"""
    if box.name not in FROM_PYTHON or box.members:
        return False
    return all(arrow.source is not box for arrow in design.arrows)


def class_names(design: Design) -> dict[Box, str]:
    """A different name for each class. poker.Card is Card, unless there is another Card."""
    short = {box: _class_name(box.name.rpartition(".")[2]) for box in design.boxes}
    uses = Counter(short.values())
    names: dict[Box, str] = {}
    taken = set(TAKEN_IN_A_FILE)
    for box, name in short.items():
        if uses[name] > 1:
            name = _class_name(box.name if "." in box.name else f"{box.namespace}.{box.id}")
        names[box] = name if is_from_python(box, design) else unused(name, taken)
        taken.add(names[box])
    return names


def members_by_name(box: Box) -> dict[str, Member]:
    """Python has no overloading, so of several members with one name the first counts."""
    members: dict[str, Member] = {}
    for member in box.members:
        name = _member_name(member, box)
        members.setdefault(name, replace(member, is_static=False) if name == "__init__" else member)
    return members


def identifier(text: str) -> str:
    """The nearest name that Python accepts for an attribute or a parameter."""
    name = "_".join(_words(text)) or "value"
    name = name if name.isidentifier() else f"n{name}"
    return f"{name}_" if keyword.iskeyword(name) or name in TAKEN_IN_A_CLASS else name


def snake_case(name: str) -> str:
    """KingCobra becomes king_cobra."""
    return identifier(spaced(name).lower())


def plural(noun: str) -> str:
    """The usual name for a collection of these."""
    if noun.endswith("dice"):
        return noun
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def role_of(arrow: Arrow, is_many: bool) -> str | None:
    """The attribute that an arrow's label names, such as `home`. A verb like `rolls` names none."""
    label = re.fullmatch(r"[-+#]? *(?:self\.)?([^\W\d]\w*(?: \w+)?) *(?:\[.*\])?", arrow.label)
    if label is None:
        return None
    first, *others = words = label[1].lower().split()
    is_verb = re.search("[^su]s$", first) and (others or not is_many)
    if PHRASE_WORDS & set(words) or (is_verb and snake_case(arrow.target.name) not in first):
        return None
    return identifier(label[1][0].lower() + label[1][1:])


def unused(name: str, taken: Collection[str]) -> str:
    """The name itself, or else name_2, name_3 and so on."""
    numbered = (f"{name}_{number}" for number in range(2, len(taken) + 3))
    return name if name not in taken else next(n for n in numbered if n not in taken)


def _member_name(member: Member, box: Box) -> str:
    if member.is_method and member.name == box.name:
        return "__init__"  # a constructor, written as in Java
    is_hidden = member.visibility in ("-", "#") and not member.name.startswith("_")
    return identifier(f"_{member.name}" if is_hidden else member.name)


def _class_name(text: str) -> str:
    words = _words(text) or ["Class"]
    name = words[0] if len(words) == 1 else "".join(w[0].upper() + w[1:] for w in words)
    name = name if name.isidentifier() else f"Class{name}"
    return f"{name}_" if keyword.iskeyword(name) else name


def _words(text: str) -> list[str]:
    """Python treats names that look alike as one name, and so must we."""
    letters = unicodedata.normalize("NFKC", text)
    return re.findall(r"\S+", "".join(c if f"_{c}".isidentifier() else " " for c in letters))
