"""Comparing arrows, both ways. They are paired off, from the best fit to the loosest."""

from collections.abc import Callable, Iterator

from oop_games.uml.classes.model import HAS_A, Attribute, Relation
from oop_games.uml.design.as_model import relation_kind
from oop_games.uml.design.compare import sentences
from oop_games.uml.design.compare.agreement import Agreement
from oop_games.uml.design.compare.difference import Difference, Finding, Part
from oop_games.uml.design.compare.pairing import Pairing
from oop_games.uml.design.model import Arrow, Box

Fit = Callable[[Arrow, Relation], bool]
LINKS = ("link", "dashed link")
UNTYPED = (None, "list", "set", "dict")
WEAK = ("dependency", "dashed link")


class Arrows:
    """The arrows and the relations that are not yet accounted for."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self._agree = Agreement(pairing)
        # An arrow to a missing or an extra class is part of that mistake, and not another.
        boxes, keys = pairing.keys, set(pairing.keys.values())
        arrows, relations = pairing.design.arrows, pairing.relations
        self._drawn = [a for a in arrows if a.source in boxes and a.target in boxes]
        self._coded = dict.fromkeys(r for r in relations if {r.source, r.target} <= keys)
        self._drawn.sort(key=lambda arrow: arrow.multiplicity is None)

    def findings(self) -> Iterator[Finding]:
        """The arrows that are different, then those that are missing, then those that are extra."""
        agree = self._agree
        self._drop_matches()
        yield from self._differing(
            "multiplicity", sentences.other_multiplicity, agree.but_for_count
        )
        yield from self._differing("relation", sentences.other_kind, _strongly(agree.in_ends))
        yield from self._differing("direction", sentences.other_direction, self._is_reversed)
        yield from self._differing("relation", sentences.other_ends, agree.in_family)
        self._drawn = [arrow for arrow in self._drawn if not agree.by_inheritance(arrow)]
        yield from self._differing("relation", sentences.other_kind, agree.in_ends)
        for arrow in self._drawn:
            sentence = sentences.missing(arrow, self._untyped_attributes(arrow))
            difference = Difference("missing", "relation", _ends(arrow), sentence, drawn=arrow.kind)
            yield Finding(difference, arrow)
        seen = {_attribute(r) for r in self._pairing.relations if r not in self._coded}
        for relation in self._pairing.required:
            is_needed = relation.kind != "dependency" and _attribute(relation) not in seen
            if is_needed and not agree.is_drawn_as_attribute(relation):
                ends, said = (
                    (relation.source, relation.target),
                    (relation.role, None, relation.kind),
                )
                difference = Difference("extra", "relation", ends, sentences.extra(relation), *said)
                yield Finding(difference, in_code=relation)

    def _drop_matches(self) -> None:
        wholly = self._agree.wholly
        strong = (way for a in self._drawn if a.kind not in WEAK for way in _readings(a))
        joined = {(way.source, way.target) for way in strong}
        self._drawn = [arrow for arrow in self._drawn if not self._is_implied(arrow, joined)]
        # A link fits any has-a relation, so it waits until the arrows have taken theirs.
        links = [arrow for arrow in self._drawn if arrow.kind in LINKS]
        self._drawn = [arrow for arrow in self._drawn if arrow.kind not in LINKS]
        matched = self._pair_off_matches()
        self._drawn += links
        matched += self._pair_off_matches()
        # Only a has-a arrow can be drawn twice and mean two things.
        self._drawn = [a for a in self._drawn if relation_kind(a) in HAS_A or not self._holds(a)]
        # One arrow may stand for several attributes, unless its label picks out one of them.
        unmatched = {(a.source, a.target, a.kind) for a in self._drawn}
        for arrow, _, relation in matched:
            if (arrow.source, arrow.target, arrow.kind) not in unmatched:
                for way, other in list(self._candidates(arrow)):
                    is_meant = _is_role(arrow, other) or not _is_role(arrow, relation)
                    if is_meant and wholly(way, other):
                        self._coded.pop(other, None)

    def _pair_off_matches(self) -> list[tuple[Arrow, Arrow, Relation]]:
        wholly = self._agree.wholly
        return [
            *self._pair_off(lambda a, r: wholly(a, r) and _is_role(a, r) and _same_count(a, r)),
            *self._pair_off(lambda a, r: wholly(a, r) and _same_count(a, r)),
            *self._pair_off(lambda a, r: wholly(a, r) and _is_role(a, r)),
            *self._pair_off(wholly),
        ]

    def _holds(self, arrow: Arrow) -> bool:
        relations = self._pairing.relations_at(self._pairing.keys[arrow.source])
        return any(self._agree.wholly(way, r) for way in _readings(arrow) for r in relations)

    def _is_implied(self, arrow: Arrow, joined: set[tuple[Box, Box]]) -> bool:
        """To have or to be a Dice is also to use one, and diagrams of code show only the former."""
        if arrow.kind not in WEAK:
            return False
        return any((way.source, way.target) in joined for way in _readings(arrow)) or any(
            self._agree.in_ends(way, relation) and self._agree.is_drawn_as_attribute(relation)
            for way, relation in self._candidates(arrow)
        )

    def _is_reversed(self, arrow: Arrow, relation: Relation) -> bool:
        is_alike = relation.kind != "dependency" or arrow.kind == "dependency"
        return is_alike and self._agree.in_ends(arrow.reversed(), relation)

    def _differing(
        self, part: Part, say: Callable[[Arrow, Relation], str], fit: Fit
    ) -> Iterator[Finding]:
        pairs = [*self._pair_off(lambda a, r: _is_role(a, r) and fit(a, r)), *self._pair_off(fit)]
        for arrow, way, relation in pairs:
            is_count = part == "multiplicity"
            said = (
                (way.multiplicity, relation.multiplicity) if is_count else (way.kind, relation.kind)
            )
            sentence = say(way, relation)
            difference = Difference("different", part, _ends(way), sentence, relation.role, *said)
            yield Finding(difference, arrow, None if is_count else relation)

    def _pair_off(self, fit: Fit) -> list[tuple[Arrow, Arrow, Relation]]:
        """Take out each arrow that fits a relation. Return it, the way it was read, and that."""
        pairs, left_over = [], []
        for arrow in self._drawn:
            if found := next((pair for pair in self._candidates(arrow) if fit(*pair)), None):
                pairs.append((arrow, *found))
                del self._coded[found[1]]
            else:
                left_over.append(arrow)
        self._drawn = left_over
        return pairs

    def _candidates(self, arrow: Arrow) -> Iterator[tuple[Arrow, Relation]]:
        for way in _readings(arrow):
            for end in (way.source, way.target):
                relations = self._pairing.relations_at(self._pairing.keys[end])
                yield from ((way, relation) for relation in relations if relation in self._coded)

    def _untyped_attributes(self, arrow: Arrow) -> list[Attribute]:
        """Beginners write `self.dice = dice`, which does not say what class the dice is."""
        if arrow.kind not in (*HAS_A, "link"):
            return []
        key = self._pairing.keys[arrow.source]
        roles = {r.role for r in self._pairing.relations_at(key) if r.source == key}
        attributes = self._pairing.code.classes[key].attributes
        return [each for each in attributes if each.name not in roles and each.type in UNTYPED]


def _readings(arrow: Arrow) -> list[Arrow]:
    """A link has no direction, so it may be read either way."""
    return [arrow, arrow.reversed()] if arrow.kind in LINKS else [arrow]


def _strongly(fit: Fit) -> Fit:
    return lambda arrow, relation: relation.kind != "dependency" and fit(arrow, relation)


def _is_role(arrow: Arrow, relation: Relation) -> bool:
    return arrow.label.removeprefix("+") == relation.role


def _same_count(arrow: Arrow, relation: Relation) -> bool:
    return arrow.multiplicity == relation.multiplicity


def _attribute(relation: Relation) -> tuple[str, str | None, str]:
    return relation.source, relation.role, relation.target


def _ends(arrow: Arrow) -> tuple[str, str]:
    return arrow.source.name, arrow.target.name
