"""Comparing members. What the design states is checked, and what it leaves out is remarked on."""

from collections.abc import Iterator
from difflib import get_close_matches

from oop_games.uml.classes.model import HAS_A, Attribute, Method, Parameter
from oop_games.uml.classes.view import visibility
from oop_games.uml.classes.write.notation import parameter_text
from oop_games.uml.design.compare.difference import Difference, Finding, Kind
from oop_games.uml.design.compare.pairing import LIKENESS_OF_A_TYPO, Pairing
from oop_games.uml.design.compare.sentences import likely_names
from oop_games.uml.design.model import Box, Member
from oop_games.uml.design.names import members_by_name
from oop_games.uml.design.picture import member_text
from oop_games.uml.design.types import is_basic_type, types_clash, types_differ

Coded = Attribute | Method
# What was drawn, what the code has, and whether that surely makes a difference, or only a remark.
Clash = tuple[str, str, bool]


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
            elif found and (clashes := list(self._clashes(member, found))):
                yield self._worst(member, found, clashes)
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
        shown |= {r.role or "" for r in pairing.relations_from(cls.key)}
        # The attribute of a missing arrow was drawn, and that arrow has a sentence already.
        held = {box for r in pairing.relations_from(cls.key) for box in pairing.kinds(r.target)}
        for arrow in pairing.design.arrows:
            if arrow.source is self._box and arrow.kind in HAS_A and arrow.target not in held:
                shown |= likely_names(arrow)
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

    def _worst(self, member: Member, found: Coded, clashes: list[Clash]) -> Finding:
        drawn, coded, is_sure = max(clashes, key=lambda clash: clash[2])
        ending = f" as {drawn}; in the code it {coded}"
        if is_sure:
            return self._finding("different", member, ending, found.name)
        return self._finding("different", member, ending, coded)._replace(
            note=coded, is_remark=True
        )

    def _clashes(self, member: Member, found: Coded) -> Iterator[Clash]:
        if member.is_method != isinstance(found, Method):
            drawn, coded = ("a method", "an attribute")[:: 1 if member.is_method else -1]
            yield drawn, f"is {coded}", True
            return
        # A subclass may well restate what it inherits, in its own terms.
        is_own = found in (*self._class.attributes, *self._class.methods)
        if is_own and member.is_static and not found.is_static:
            yield "static", "belongs to each object", True
        is_abstract = found.is_abstract or self._class.stereotype == "interface"
        if is_own and member.is_abstract and not is_abstract:
            yield "abstract", "has no @abstractmethod", True
        if isinstance(found, Attribute):
            clashes = self._of_types(member.type, found.type, "", "is ")
        else:
            clashes = self._of_types(member.type, found.returns, "returning ", "returns ")
            clashes += self._of_parameters(_named(member.parameters), _named(found.parameters))
        yield from ((drawn, coded, is_sure and is_own) for drawn, coded, is_sure in clashes)

    def _of_parameters(self, drawn: list[Parameter], coded: list[Parameter]) -> Iterator[Clash]:
        """Empty brackets state nothing, and a parameter that has a default may be left out."""
        given = sum(each.name[0] != "*" for each in drawn)
        plain = [each for each in coded if each.name[0] != "*"]
        is_too_few = bool(drawn) and given < sum(each.default is None for each in plain)
        is_too_many = given > len(plain) == len(coded)
        if len(drawn) != len(coded) or not all(map(self._has_name_of, drawn, coded)):
            ours, theirs = (", ".join(each.name for each in side) for side in (drawn, coded))
            said = f"taking {ours or 'no parameters'}", f"takes {theirs or 'no parameters'}"
            yield *said, is_too_few or is_too_many
        for one, other in ((d, c) for d in drawn for c in coded if d.name == c.name):
            name = one.name
            yield from self._of_types(one.type, other.type, f"taking {name}: ", f"takes {name}: ")
            if one.default and _bare(one.default) != _bare(other.default or ""):
                yield f"taking {parameter_text(one)}", f"takes {parameter_text(other)}", False

    def _of_types(self, drawn: str | None, coded: str | None, doing: str, does: str) -> list[Clash]:
        is_sure = types_clash(drawn, coded, self._classes)
        if is_sure or types_differ(drawn, coded, self._classes, self._pairing.lineage):
            return [(f"{doing}{drawn}", f"{does}{coded}", is_sure)]
        return []

    def _has_name_of(self, drawn: Parameter, coded: Parameter) -> bool:
        """UML lets `move(int)` and `land(Player)` leave the name out."""
        if drawn.name == coded.name:
            return True
        is_type = is_basic_type(drawn.name) or drawn.name in self._classes
        return is_type and not self._of_types(drawn.name, coded.type, "", "")

    def _finding(self, kind: Kind, member: Member, ending: str, coded: str | None) -> Finding:
        sentence = f"You drew {self._box.name}.{member}{ending}."
        said = member.name, member.name, coded
        difference = Difference(kind, "member", (self._box.name,), sentence, *said)
        return Finding(difference, (self._box, member))


def _named(parameters: tuple[Parameter, ...]) -> list[Parameter]:
    return [each for each in parameters if each.name not in ("*", "/", "cls")]


def _bare(name: str) -> str:
    return name.replace("_", "").strip("'\"").lower()
