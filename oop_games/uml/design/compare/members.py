"""Comparing members. What the design states is checked, and what it leaves out is remarked on."""

from collections.abc import Iterator
from difflib import get_close_matches

from oop_games.uml.classes.model import Attribute, Method, Parameter
from oop_games.uml.classes.view import visibility
from oop_games.uml.classes.write.notation import parameter_text
from oop_games.uml.design.compare.difference import Difference, Finding, Kind
from oop_games.uml.design.compare.pairing import LIKENESS_OF_A_TYPO, Pairing
from oop_games.uml.design.model import Box, Member
from oop_games.uml.design.names import members_by_name
from oop_games.uml.design.picture import member_text
from oop_games.uml.design.types import is_basic_type, types_clash, types_differ

Coded = Attribute | Method
# What was drawn and what the code has, each in a few words.
Clash = tuple[str, str]
ENDING = " {}; in the code it {}"


def member_findings(pairing: Pairing) -> Iterator[Finding]:
    """The drawn members that the code lacks, or has in another form, and those not drawn."""
    classes = {box.name: key for box, key in pairing.keys.items()}
    classes |= {key: key for key in pairing.code.classes}
    for box in pairing.design.boxes:
        if box in pairing.keys:
            yield from _Members(box, pairing, classes).findings()


def spellings(name: str, member: Member) -> list[str]:
    """What the code may call a member. `name` is its usual name in Python."""
    hidden = [f"_{member.name}", f"__{member.name}"]
    return [name] if member.visibility == "+" else [name, *hidden]


class _Members:
    """The members of one box, against those that its class has or inherits."""

    def __init__(self, box: Box, pairing: Pairing, classes: dict[str, str]) -> None:
        lineage = [pairing.code.classes[key] for key in pairing.lineage(pairing.keys[box])]
        self._pairing = pairing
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
                yield self._finding("different", member, ENDING.format(*clash), found.name)
            elif found and (clash := self._lesser_clash(member, found)):
                finding = self._finding("different", member, ENDING.format(*clash), clash[1])
                yield finding._replace(is_remark=True)
        if left_out := self._left_out():
            names = ", ".join(map(member_text, left_out))
            sentence = f"In the code {self._box.name} also has {names}."
            remark = Difference("extra", "member", (self._box.name,), sentence, coded=names)
            yield Finding(remark, self._box, left_out, is_remark=True)

    def _left_out(self) -> list[Member]:
        """The class's own public members that no box above it shows, and no arrow stands for."""
        cls, pairing = self._class, self._pairing
        shown = self._claimed | {
            name for b in pairing.kinds(cls.key) for name in members_by_name(b)
        }
        shown |= {r.role or "" for r in pairing.relations_at(cls.key) if r.source == cls.key}
        members = [Member(each.name) for each in cls.attributes]
        for method in cls.methods:
            names = [each.name for each in _named(method.parameters)]
            # A constructor that only fills in the attributes has nothing to add.
            if method.name != "__init__" or {*map(_bare, names)} - {*map(_bare, self._coded)}:
                members.append(Member(method.name, True, parameters=tuple(map(Parameter, names))))
        return [m for m in members if visibility(m.name) == "+" and m.name not in shown]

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
        self._claimed.add(name)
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
        drawn = [each for each in _named(member.parameters) if each.name[0] != "*"]
        coded = [each for each in _named(found.parameters) if each.name[0] != "*"]
        takes_any = len(coded) < len(_named(found.parameters))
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

    def _lesser_clash(self, member: Member, found: Coded) -> Clash | None:
        """Code that is called in the same way may still have other names, defaults or types."""
        if isinstance(found, Attribute):
            is_other = self._types_differ(member.type, found.type)
            return (f"as {member.type}", f"is {found.type}") if is_other else None
        drawn, coded = _named(member.parameters), _named(found.parameters)
        if len(drawn) != len(coded) or not all(map(self._has_name_of, drawn, coded)):
            ours, theirs = (", ".join(each.name for each in side) for side in (drawn, coded))
            return f"as taking {ours or 'nothing'}", f"takes {theirs or 'nothing'}"
        for one, other in zip(drawn, coded, strict=True):
            defaults = {(each.default or "").strip("'\"").lower() for each in (one, other)}
            if (one.default and len(defaults) > 1) or self._types_differ(one.type, other.type):
                return f"as taking {parameter_text(one)}", f"takes {parameter_text(other)}"
        if self._types_differ(member.type, found.returns):
            return f"as returning {member.type}", f"returns {found.returns}"
        return None

    def _has_name_of(self, drawn: Parameter, coded: Parameter) -> bool:
        """UML lets `move(int)` and `land(Player)` leave the name out."""
        is_type = is_basic_type(drawn.name) or drawn.name in self._classes
        return drawn.name == coded.name or (
            is_type and not self._types_differ(drawn.name, coded.type)
        )

    def _types_differ(self, drawn: str | None, coded: str | None) -> bool:
        return types_differ(drawn, coded, self._classes, self._pairing.lineage)

    def _finding(self, kind: Kind, member: Member, ending: str, coded: str | None) -> Finding:
        sentence = f"You drew {self._box.name}.{member}{ending}."
        said = member.name, member.name, coded
        difference = Difference(kind, "member", (self._box.name,), sentence, *said)
        return Finding(difference, (self._box, member))


def _named(parameters: tuple[Parameter, ...]) -> list[Parameter]:
    return [each for each in parameters if each.name not in ("*", "/", "cls")]


def _bare(name: str) -> str:
    return name.replace("_", "").lower()
