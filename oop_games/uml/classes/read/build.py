"""From class definitions to the model: a key for each box, its members, and the arrows."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import takewhile

from oop_games.uml.classes.model import ClassModel, Relation, RelationKind, UmlClass
from oop_games.uml.classes.read.flow.program import Program
from oop_games.uml.classes.read.held import ABSENT, Held, Holdings, either
from oop_games.uml.classes.read.holdings import (
    Parts,
    constructed_by,
    handled_by,
    parts_in,
    with_properties,
)
from oop_games.uml.classes.read.listing import Script
from oop_games.uml.classes.read.members import Members
from oop_games.uml.classes.read.names import END, Definition, Library
from oop_games.uml.classes.read.stereotypes import is_interface, stereotype_of

Identity = tuple[str, str]


class Builder:
    """Reads each class once, however often it is asked about."""

    def __init__(self) -> None:
        self.program = Program()
        self.problems: list[str] = []
        # What live objects were seen to hold: for each class, by attribute.
        self.observed: Mapping[Identity, Mapping[str, Holdings]] = {}
        self.scripts: list[Script] = []
        self.definitions: dict[str, Definition] = {}  # of each box that was built, by its key
        self._boxes: dict[Identity, list[Definition]] = {}
        self._members: dict[Identity, Members] = {}
        self._parts: dict[Definition, Parts] = {}
        self._holdings: dict[Identity, Parts] = {}

    def add_script(self, script: Script) -> None:
        """Follow the top level of a file or a cell too."""
        self.scripts.append(script)
        self.program.add_script(script.body, script.scope)

    def build(self, definitions: list[Definition]) -> ClassModel:
        """The model with just these classes in it."""
        self._boxes = _boxes(definitions)
        self.follow([cls for versions in self._boxes.values() for cls in versions])
        keys = _keys(list(self._boxes))
        model = ClassModel(problems=self.problems)
        for identity, key in keys.items():
            cls = self.definitions[key] = self._boxes[identity][-1]
            model.classes[key] = box = UmlClass(key, identity[1], identity[0])
            try:
                self._fill_in(box, cls)
                model.relations += self._relations(cls, keys)
            except RecursionError:
                self.program.too_deep.add(cls)
            if cls in self.program.too_deep:
                self.problems.append(f"{'.'.join(identity)}: the code is nested too deeply to read")
        if self.program.is_cut_short:
            self.problems.append("Too many values to follow: some has-a arrows may be missing")
        return model

    def follow(self, classes: list[Definition]) -> None:
        """Work out what these classes hold, as far as the code given so far shows."""
        for cls in classes:
            self.program.add_class(cls)
        self.program.solve()
        self._parts, self._members, self._holdings = parts_in(self.program), {}, {}

    def holdings(self, cls: Definition) -> Parts:
        """What each attribute holds, going by the source and then by the live objects."""
        if cls.identity not in self._holdings:
            held: Parts = {}
            for version in self._boxes.get(cls.identity, [cls]):
                for name, holdings in self._parts[version].items():
                    held[name] = either(held.get(name, ()), holdings)
            for name, seen in self.observed.get(cls.identity, {}).items():
                held[name] = _with_observed(held.get(name, ()), seen)
            properties = self._members_of(cls).properties
            self._holdings[cls.identity] = with_properties(self.program, held, properties)
        return self._holdings[cls.identity]

    def declares(self, cls: Definition, name: str) -> bool:
        """Does the source of this very class give it the attribute?"""
        members = self._members_of(cls)
        return name in members.declared or name in members.assigned

    def _members_of(self, cls: Definition) -> Members:
        if cls.identity not in self._members:
            definitions = self._boxes.get(cls.identity, [cls])
            self._members[cls.identity] = Members(definitions, self.program)
        return self._members[cls.identity]

    def _fill_in(self, box: UmlClass, cls: Definition) -> None:
        box.package = cls.outer.namespace.package
        box.stereotype = stereotype_of(cls)
        box.library_ancestors = [c.dotted for c in cls.lineage() if isinstance(c, Library)]
        box.optional_parts = [name for name, held in self.holdings(cls).items() if ABSENT in held]
        members, ancestors = self._members_of(cls), _ancestors(cls)
        box.methods = list(members.methods.values())
        box.attributes = list(members.declared.values())
        for name, attribute in members.assigned.items():
            if _is_private(name) or not any(self.declares(each, name) for each in ancestors):
                box.attributes.append(attribute)

    def _relations(self, cls: Definition, keys: dict[Identity, str]) -> list[Relation]:
        source = keys[cls.identity]
        relations = []
        for parent in (p for version in self._boxes[cls.identity] for p in _parents(version)):
            if parent.identity in keys:
                realizes = is_interface(parent) and not is_interface(cls)
                kind: RelationKind = "realization" if realizes else "inheritance"
                relations.append(Relation(kind, source, keys[parent.identity]))
        for name, holdings in self._with_undrawn_parents(cls).items():
            for target, kind, multiplicity in _arrows(tuple(map(self._as_shown, holdings))):
                if target in keys and not self._is_inherited(cls, name, target, kind):
                    relations.append(
                        Relation(kind, source, keys[target], multiplicity, name or None)
                    )
        reached = {relation.target for relation in relations}
        for used in self._used(cls):
            if used.identity in keys and keys[used.identity] not in reached:
                relations.append(Relation("dependency", source, keys[used.identity]))
        return list(dict.fromkeys(relations))

    def _with_undrawn_parents(self, cls: Definition) -> Parts:
        """A class has its parent's parts too, which only it can show if the parent has no box."""
        parts = dict(self.holdings(cls))
        for parent in takewhile(lambda each: each.identity not in self._boxes, _ancestors(cls)):
            for name, holdings in self.holdings(parent).items():
                parts[name] = either(parts.get(name, ()), holdings)
        return parts

    def _used(self, cls: Definition) -> Iterator[Definition]:
        """What the methods name; and what reaches them, unless a has-a arrow covers that."""
        yield from self._members_of(cls).mentioned
        parts = [self.holdings(each).values() for each in (cls, *_ancestors(cls))]
        held = {held.cls for each in parts for holdings in each for held in holdings}
        above = {each for part in held if part for each in part.lineage()}
        for version in self._boxes[cls.identity]:
            yield from constructed_by(self.program, version)
            for used in handled_by(self.program, version):
                if used not in above and held.isdisjoint(used.lineage()):
                    yield used

    def _as_shown(self, held: Held) -> Held:
        """In a diagram that has Floor but not Snake, to hold a Snake is to hold a Floor."""
        if held.cls is None or held.cls.identity in self._boxes:
            return held
        shown = (cls for cls in _ancestors(held.cls) if cls.identity in self._boxes)
        return held._replace(cls=next(shown, held.cls))

    def _is_inherited(self, cls: Definition, name: str, target: Identity, kind: str) -> bool:
        """Does an ancestor in the diagram already have this arrow?"""
        if _is_private(name) or name in self._members_of(cls).declared:
            return False
        return any(
            held.cls and held.cls.identity == target and (held.is_made or kind != "composition")
            for ancestor in _ancestors(cls)
            if ancestor.identity in self._boxes
            for held in self.holdings(ancestor).get(name, ())
        )


def _arrows(holdings: Holdings) -> Iterator[tuple[Identity, RelationKind, str]]:
    """One arrow for each class that an attribute may hold."""
    targets: dict[Identity, list[Held]] = {}
    for held in holdings:
        if held.cls:
            targets.setdefault(held.cls.identity, []).append(held)
    for identity, own in targets.items():
        is_made = any(held.is_made for held in own)
        if any(held.path for held in own):
            yield identity, "composition" if is_made else "aggregation", "*"
            continue
        has_rival = any(_are_rivals(own[-1]._replace(is_made=is_made), held) for held in holdings)
        multiplicity = "0..1" if has_rival or ABSENT in holdings else "1"
        yield identity, "composition" if is_made else "association", multiplicity


def _are_rivals(one: Held, other: Held) -> bool:
    """With the other there, is the one missing? A Cox that stands in for an Apple is an Apple."""
    if not one.cls or not other.cls or one.cls.identity == other.cls.identity:
        return False
    if one.is_made:
        return other.is_made or other.cls not in one.cls.lineage()
    return one.cls not in other.cls.lineage()


def _with_observed(written: Holdings, seen: Holdings) -> Holdings:
    """A Snake in a `list[Floor]` is nothing new: the arrow to Floor covers it."""
    known = {held.cls.identity for held in written if held.cls}
    news = [
        held
        for held in seen
        if held.cls is None
        or known.isdisjoint(c.identity for c in [held.cls, *_ancestors(held.cls)])
    ]
    return either(written, news)


def _is_private(name: str) -> bool:
    """Python renames `__x` in each class, so a child's is never its parent's."""
    return name.startswith("__")


def _ancestors(cls: Definition) -> list[Definition]:
    return [each for each in cls.ancestors() if each.identity != cls.identity]


def _parents(cls: Definition) -> Iterator[Definition]:
    """In a notebook, `class Dog(Dog)` adds to Dog, which keeps the parents that it had."""
    versions = [cls]
    for version in versions:
        for base in version.bases():
            if isinstance(base, Definition) and base.identity != cls.identity:
                yield base
            elif isinstance(base, Definition) and base not in versions:
                versions.append(base)


def _boxes(definitions: list[Definition]) -> dict[Identity, list[Definition]]:
    """A later definition replaces an earlier one, but those in different branches add up."""
    boxes: dict[Identity, list[Definition]] = {}
    for cls in definitions:
        if not _is_replaced(cls):
            boxes.setdefault(cls.identity, []).append(cls)
    return boxes


def _is_replaced(cls: Definition) -> bool:
    if cls.live is not None:
        return False
    if cls.outer.owner is not None and _is_replaced(cls.outer.owner):
        return True
    bindings = cls.outer.bindings[cls.node.name]
    own = next(binding for binding in bindings if binding.meaning is cls)
    return any(
        later.since > own.since and later.sure_until in (END, own.sure_until)
        for later in bindings
        if isinstance(later.meaning, Definition)
    )


def _keys(identities: list[Identity]) -> dict[Identity, str]:
    """The shortest dotted ending of `module.qualname` that no other class has."""
    endings = {}
    for identity in identities:
        parts = ".".join(filter(None, identity)).split(".")
        starts = [i for i in reversed(range(len(parts))) if parts[i] != "<locals>"]
        endings[identity] = [".".join(parts[start:]) for start in starts]
    counts = Counter(ending for each in endings.values() for ending in each)
    keys: dict[Identity, str] = {}
    taken = set()
    for identity, each in endings.items():
        key = next((ending for ending in each if counts[ending] == 1), each[-1])
        keys[identity] = key if key not in taken else ":".join(identity)
        taken.add(key)
    return keys
