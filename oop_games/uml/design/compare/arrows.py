"""Comparing arrows, both ways, from the best fit to the loosest."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from oop_games.uml.classes.model import HAS_A, IS_A, Attribute, Relation
from oop_games.uml.design.compare import sentences
from oop_games.uml.design.compare.agreement import Agreement
from oop_games.uml.design.compare.difference import Difference, Finding, Part
from oop_games.uml.design.compare.matching import Fit, Matching, Pair
from oop_games.uml.design.compare.pairing import Pairing
from oop_games.uml.design.compare.python_parents import lacking_parents
from oop_games.uml.design.model import Arrow
from oop_games.uml.design.names import role_of

UNTYPED = (None, "list", "set", "dict")


class Arrows:
    """What there is to say about the arrows of a design and the relations of its code."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self._agree = Agreement(pairing)
        self._left = Matching(pairing)

    def findings(self) -> Iterator[Finding]:
        """The arrows that are different, then those that are missing, then those that are extra."""
        agree = self._agree
        for pair in self._left.take_matches():
            yield from self._remarks(pair)
        yield from self._differing("multiplicity", sentences.other_count, agree.but_for_count)
        yield from self._differing("relation", sentences.other_kind, agree.strongly_in_ends)
        yield from self._differing("direction", sentences.other_direction, agree.in_reverse)
        yield from self._differing("relation", sentences.other_ends, agree.in_family)
        for arrow in list(self._left.drawn):
            if inherited := agree.by_inheritance(arrow):
                self._left.drawn.remove(arrow)
                yield from self._remarks(Pair(arrow, arrow, inherited))
        yield from self._differing("relation", sentences.other_kind, agree.in_ends)
        for arrow in self._left.drawn:
            yield self._missing(arrow)
        for relation in self._extra():
            ends, sentence = (relation.source, relation.target), sentences.extra(relation)
            said = relation.role, None, relation.kind
            yield Finding(Difference("extra", "relation", ends, sentence, *said), in_code=relation)
        yield from map(self._missing, lacking_parents(self._pairing))

    def _missing(self, arrow: Arrow) -> Finding:
        sentence = sentences.missing(arrow, self._untyped_attributes(arrow))
        difference = Difference("missing", "relation", _ends(arrow), sentence, drawn=arrow.kind)
        return Finding(difference, arrow)

    def _remarks(self, pair: Pair) -> Iterator[Finding]:
        """What an arrow that matches would otherwise hide."""
        arrow, way, relations = pair
        first, roles = relations[0], list(dict.fromkeys(r.role for r in relations if r.role))
        part: Part = "relation"
        drawn, coded = way.target.name, " and ".join(roles)
        name = role_of(way, is_many=first.multiplicity == "*")
        if roles and name and name.lstrip("_") not in [role.lstrip("_") for role in roles]:
            part, drawn, sentence = "label", way.label, sentences.other_label(way, coded)
        elif len(roles) > 1 and way.target_count != str(len(roles)):
            sentence = sentences.several(way, coded)
        elif roles and len(relations) == 1 and first.target != self._pairing.keys[way.target]:
            coded, sentence = first.target, sentences.other_ends(way, first)
        else:
            return
        remark = Difference("different", part, _ends(way), sentence, first.role, drawn, coded)
        yield Finding(remark, arrow, note=f'"{coded}" in the code', is_remark=True)

    def _differing(
        self, part: Part, say: Callable[[Arrow, Relation], str], fit: Fit
    ) -> Iterator[Finding]:
        for arrow, way, relations in self._left.take(fit):
            relation, is_count = self._as_one(relations)[0], part == "multiplicity"
            said = [each.multiplicity if is_count else each.kind for each in (way, relation)]
            sentence = say(way, relation)
            difference = Difference("different", part, _ends(way), sentence, relation.role, *said)
            if is_count:
                yield Finding(difference, arrow, note=f'"{relation.multiplicity}" in the code')
            else:
                yield Finding(difference, arrow, relation, note="drawn")

    def _extra(self) -> list[Relation]:
        pairing = self._pairing
        # The code's relations hold `floors` both as it is declared and as a picture shows it.
        seen = {
            (r.source, r.role, r.target) for r in pairing.relations if r not in self._left.coded
        }
        # An arrow to a missing parent is meant for its subclasses.
        lost = [a for a in pairing.design.arrows if a.target not in pairing.keys]
        meant = {(pairing.keys.get(a.source), a.target) for a in lost if a.kind not in IS_A}
        attributes = defaultdict(list)
        for r in pairing.required:
            is_seen = (r.source, r.role, r.target) in seen or r.target not in pairing.boxes
            is_meant = r.role and any((r.source, box) in meant for box in pairing.kinds(r.target))
            is_drawn = is_seen or is_meant or self._agree.is_drawn_as_attribute(r)
            if r.kind != "dependency" and not is_drawn:
                attributes[r.source, r.role or r].append(r)
        return [each for held in attributes.values() for each in self._as_one(held)]

    def _as_one(self, relations: list[Relation]) -> list[Relation]:
        """An attribute that holds apples and pears holds fruit, if they have such a parent."""
        first, *others = (self._pairing.lineage(each.target) for each in relations)
        shared = (key for key in first if key in self._pairing.boxes)
        key = next((key for key in shared if all(key in other for other in others)), None)
        return [replace(relations[0], target=key)] if key else relations

    def _untyped_attributes(self, arrow: Arrow) -> list[Attribute]:
        """After `self.dice = dice`, the dice is of no known class until some call passes one."""
        if arrow.kind not in (*HAS_A, "link"):
            return []
        key = self._pairing.keys[arrow.source]
        roles = {r.role for r in self._pairing.relations_from(key)}
        attributes = self._pairing.code.classes[key].attributes
        return [each for each in attributes if each.name not in roles and each.type in UNTYPED]


def _ends(arrow: Arrow) -> tuple[str, str]:
    return arrow.source.name, arrow.target.name
