"""Comparing members. Only what the design states is checked, so the code may have more."""

from collections.abc import Iterator
from difflib import get_close_matches

from oop_games.uml.classes.model import Attribute, Method, UmlClass
from oop_games.uml.classes.view import visibility
from oop_games.uml.design.compare.difference import Difference, Finding, Kind
from oop_games.uml.design.compare.pairing import LIKENESS_OF_A_TYPO, Pairing
from oop_games.uml.design.model import Box, Member
from oop_games.uml.design.names import members_by_name
from oop_games.uml.design.types import types_clash

Coded = Attribute | Method
# What was drawn and what the code has, each in a few words.
Clash = tuple[str, str]


def member_findings(pairing: Pairing) -> Iterator[Finding]:
    """The drawn members that the code lacks, or has in another form."""
    classes = {box.name: key for box, key in pairing.keys.items()}
    classes |= {key: key for key in pairing.code.classes}
    for box in pairing.design.boxes:
        if box in pairing.keys:
            lineage = [pairing.code.classes[key] for key in pairing.lineage(pairing.keys[box])]
            yield from _Members(box, lineage, classes).findings()


def spellings(name: str, member: Member) -> list[str]:
    """What the code may call a member. `name` is its usual name in Python."""
    hidden = [f"_{member.name}", f"__{member.name}"]
    return [name] if member.visibility == "+" else [name, *hidden]


class _Members:
    """The members of one box, against those that its class has or inherits."""

    def __init__(self, box: Box, lineage: list[UmlClass], classes: dict[str, str]) -> None:
        self._box = box
        self._class = lineage[0]
        self._classes = classes
        self._drawn = members_by_name(box)
        self._coded: dict[str, Coded] = {}
        for cls in reversed(lineage):
            own: list[Coded] = [*cls.attributes, *cls.methods]
            # Code may assign to the name of a method, which makes it both.
            as_drawn = [each for each in own if self._is_drawn_so(each)]
            self._coded |= {each.name: each for each in (*own, *as_drawn)}
        self._claimed = {s for name, drawn in self._drawn.items() for s in spellings(name, drawn)}

    def findings(self) -> Iterator[Finding]:
        for name, member in self._drawn.items():
            found = next(
                (self._coded[s] for s in spellings(name, member) if s in self._coded), None
            )
            if found is None and not self._needs_no_code(name, member):
                yield self._not_found(member)
            elif found and (clash := self._clash(member, found)):
                ending = " {}; in the code it {}".format(*clash)
                yield self._finding("different", member, ending, found.name)

    def _is_drawn_so(self, coded: Coded) -> bool:
        drawn = self._drawn.get(coded.name)
        return drawn is not None and drawn.is_method == isinstance(coded, Method)

    def _needs_no_code(self, name: str, member: Member) -> bool:
        """Python writes some constructors itself, and diagrams of code omit `__slots__`."""
        if name == "__init__":
            return not member.parameters or self._class.stereotype == "dataclass"
        return not member.is_method and name.startswith("__") and name.endswith("__")

    def _not_found(self, member: Member) -> Finding:
        drawn = _bare(member.name)
        spare = {_bare(name): name for name in self._coded if name not in self._claimed}
        if not member.name.startswith("_"):
            # Python's own names are short, so chance makes them alike: `stir` is not `__str__`.
            spare = {b: name for b, name in spare.items() if b == drawn or not name.endswith("__")}
        close = get_close_matches(drawn, spare, 1, LIKENESS_OF_A_TYPO)
        if not close:
            sort = "method" if member.is_method else "attribute"
            return self._finding("missing", member, f"; the code has no such {sort}", None)
        name = spare[close[0]]
        if name.lstrip("_") != member.name.lstrip("_"):
            ending = f"; in the code the name is {name}"
        elif visibility(name) == "+":
            ending = " as private; in the code it is public, as its name has no underscore in front"
        else:
            ending = f" as public; in the code it is private, as its name is {name}"
        return self._finding("different", member, ending, name)

    def _clash(self, member: Member, found: Coded) -> Clash | None:
        if member.is_method != isinstance(found, Method):
            sorts = ("a method", "an attribute")[:: 1 if member.is_method else -1]
            return f"as {sorts[0]}", f"is {sorts[1]}"
        if found not in (*self._class.attributes, *self._class.methods):
            return None  # a subclass may well restate what it inherits, in its own terms
        if member.is_static and not found.is_static:
            return "as static", "belongs to each object"
        if member.is_abstract and not found.is_abstract and self._class.stereotype != "interface":
            return "as abstract", "has no @abstractmethod"
        if isinstance(found, Attribute):
            is_wrong = types_clash(member.type, found.type, self._classes)
            return (f"as {member.type}", f"is {found.type}") if is_wrong else None
        if types_clash(member.type, found.returns, self._classes):
            return f"as returning {member.type}", f"returns {found.returns}"
        return self._parameter_clash(member, found) if member.parameters else None

    def _parameter_clash(self, member: Member, found: Method) -> Clash | None:
        """Empty brackets state nothing, and a parameter that has a default may be left out."""
        drawn = [each for each in member.parameters if each.name[0] != "*" and each.name != "cls"]
        coded = [
            each for each in found.parameters if each.name[0] not in "*/" and each.name != "cls"
        ]
        takes_any = any(each.name[0] == "*" and each.name != "*" for each in found.parameters)
        required = sum(each.default is None for each in coded)
        if len(drawn) < required or (len(drawn) > len(coded) and not takes_any):
            names = ", ".join(each.name for each in coded) or "no parameters"
            return (
                f"as taking {', '.join(each.name for each in member.parameters)}",
                f"takes {names}",
            )
        types = {each.name: each.type for each in coded}
        for each in drawn:
            if types_clash(each.type, types.get(each.name), self._classes):
                name = each.name
                return f"as taking {name}: {each.type}", f"takes {name}: {types[name]}"
        return None

    def _finding(self, kind: Kind, member: Member, ending: str, coded: str | None) -> Finding:
        sentence = f"You drew {self._box.name}.{member}{ending}."
        said = member.name, member.name, coded
        difference = Difference(kind, "member", (self._box.name,), sentence, *said)
        return Finding(difference, (self._box, member))


def _bare(name: str) -> str:
    return name.replace("_", "").lower()
