"""Pairing off the arrows of a design with the relations of its code."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from oop_games.uml.classes.model import HAS_A, IS_A, Relation
from oop_games.uml.design.compare.agreement import Agreement
from oop_games.uml.design.compare.pairing import Pairing
from oop_games.uml.design.model import Arrow, Box
from oop_games.uml.design.names import role_of

Fit = Callable[[Arrow, Relation], bool]
LINKS = ("link", "dashed link")
WEAK = ("dependency", "dashed link")


class Pair(NamedTuple):
    """An arrow, the way round that it was read, and the relations that it stands for."""

    arrow: Arrow
    way: Arrow
    relations: list[Relation]


class Matching:
    """`drawn` and `coded` are the arrows and the relations that are not yet accounted for."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self._agree = Agreement(pairing)
        # An arrow to a missing or an extra class is part of that mistake, and not another.
        keys, boxes = pairing.keys, pairing.boxes
        self.drawn = [a for a in pairing.design.arrows if a.source in keys and a.target in keys]
        self.drawn.sort(key=lambda arrow: arrow.multiplicity is None)
        self.coded = {
            r
            for r in pairing.relations
            if r.source in boxes and (r.target in boxes or r.kind not in IS_A)
        }

    def take_matches(self) -> list[Pair]:
        """Take out each arrow that the code bears out."""
        kinds, keys, agree = self._pairing.kinds, self._pairing.keys, self._agree
        strong = (way for a in self.drawn if a.kind not in WEAK for way in _readings(a))
        joined = {(way.source, kind) for way in strong for kind in kinds(keys[way.target])}
        self.drawn = [arrow for arrow in self.drawn if not self._is_implied(arrow, joined)]
        pairs = self.take(agree.wholly)
        # Only a has-a arrow can be drawn twice and mean two things.
        self.drawn = [a for a in self.drawn if a.relation_kind in HAS_A or not self._holds(a)]
        # One arrow may stand for several attributes, unless its label picks out one of them.
        for arrow, _, relations in pairs:
            for way, other in self._candidates(arrow):
                if agree.wholly(way, other) and not _is_role(arrow, relations[0]):
                    self._add(other, relations, unless=agree.in_ends)
        return pairs

    def take(self, fit: Fit) -> list[Pair]:
        """Take out each arrow that fits a relation, and that relation. The closest go first."""
        options = [(a, way, r) for a in self.drawn for way, r in self._candidates(a) if fit(way, r)]
        pairs: dict[Arrow, Pair] = {}
        taken = set()
        for arrow, way, relation in sorted(options, key=lambda each: self._looseness(*each[1:])):
            attribute = relation.source, relation.role or relation, way.target
            if arrow not in pairs and relation in self.coded and attribute not in taken:
                pairs[arrow] = Pair(arrow, way, [relation])
                taken.add(attribute)
                self.coded.remove(relation)
        self.drawn = [arrow for arrow in self.drawn if arrow not in pairs]
        # An arrow to Fruit that stands for the apples in a list stands for its pears too.
        for arrow, way, relations in pairs.values():
            first, kinds = relations[0], self._pairing.kinds
            held = way.target if way.target in kinds(first.target) else way.source
            for _, other in self._candidates(arrow):
                is_same = first.role and (other.source, other.role) == (first.source, first.role)
                if is_same and held in kinds(other.target):
                    self._add(other, relations, unless=self._agree.exactly_in_ends)
        return list(pairs.values())

    def _add(self, relation: Relation, relations: list[Relation], unless: Fit) -> None:
        """Give an arrow one more relation, unless an arrow that has none yet may be meant."""
        if not any(unless(arrow, relation) for arrow in self.drawn):
            relations.append(relation)
            self.coded.remove(relation)

    def _looseness(self, arrow: Arrow, relation: Relation) -> tuple[bool, ...]:
        """A link fits any has-a relation, and an arrow to Fruit fits any fruit, so those wait."""
        is_role, is_count = _is_role(arrow, relation), arrow.multiplicity == relation.multiplicity
        is_exact = is_role or self._agree.exactly_in_ends(arrow, relation)
        return arrow.kind in LINKS, not is_exact, not is_count, not is_role

    def _holds(self, arrow: Arrow) -> bool:
        relations = self._pairing.relations_from
        ways = ((way, self._pairing.keys[way.source]) for way in _readings(arrow))
        return any(self._agree.wholly(way, r) for way, key in ways for r in relations(key))

    def _is_implied(self, arrow: Arrow, joined: set[tuple[Box, Box]]) -> bool:
        """To have or to be a Dice is also to use one, and diagrams of code show only the former."""
        if arrow.kind not in WEAK:
            return False
        return any((way.source, way.target) in joined for way in _readings(arrow)) or any(
            self._agree.in_ends(way, relation) and self._agree.is_drawn_as_attribute(relation)
            for way, relation in self._candidates(arrow)
        )

    def _candidates(self, arrow: Arrow) -> Iterator[tuple[Arrow, Relation]]:
        for way in _readings(arrow):
            for end in (way.source, way.target):
                relations = self._pairing.relations_at(self._pairing.keys[end])
                yield from ((way, relation) for relation in relations if relation in self.coded)


def _readings(arrow: Arrow) -> list[Arrow]:
    """A link has no direction, so it may be read either way."""
    return [arrow, arrow.reversed()] if arrow.kind in LINKS else [arrow]


def _is_role(arrow: Arrow, relation: Relation) -> bool:
    return (role_of(arrow, is_many=True) or arrow.label) == relation.role
