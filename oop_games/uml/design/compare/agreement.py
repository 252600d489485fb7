"""When an arrow of the design and a relation in the code say the same thing."""

from oop_games.uml.classes.model import HAS_A, IS_A, Relation
from oop_games.uml.design.compare.members import spellings
from oop_games.uml.design.compare.pairing import Pairing
from oop_games.uml.design.model import Arrow
from oop_games.uml.design.names import members_by_name
from oop_games.uml.design.types import names_in


class Agreement:
    """Questions about one arrow and one relation, given which box is which class."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self._keys = pairing.keys
        self._boxes = {key: box for box, key in pairing.keys.items()}

    def wholly(self, arrow: Arrow, relation: Relation) -> bool:
        """Do they agree in all that the arrow states?"""
        return self.but_for_count(arrow, relation) and self.in_count(arrow, relation)

    def but_for_count(self, arrow: Arrow, relation: Relation) -> bool:
        """Do they agree in their ends and their kind?"""
        return self.in_ends(arrow, relation) and self.in_kind(arrow, relation)

    def in_ends(self, arrow: Arrow, relation: Relation) -> bool:
        """Do they run from the same class to the same class?"""
        ends = self._keys[arrow.source], self._keys[arrow.target]
        return ends == (relation.source, relation.target)

    def in_kind(self, arrow: Arrow, relation: Relation) -> bool:
        """Code cannot express every distinction that UML can, and those make no difference."""
        kinds = {arrow.kind, relation.kind}
        stereotype = self._pairing.code.classes[relation.target].stereotype
        if arrow.kind == "composition" and stereotype == "enumeration":
            return relation.kind in HAS_A  # nobody makes the members of an enumeration
        if kinds == {"association", "aggregation"}:
            # In code these differ only in how many are held, so a stated count settles it.
            return arrow.multiplicity is not None or self.is_drawn_as_attribute(relation)
        if kinds == set(IS_A):
            # In code these differ only in what the parent is, so a stated stereotype settles it.
            is_implied = stereotype == "interface" and self._pairing.design.is_realized(
                arrow.target
            )
            return arrow.target.stereotype is not None or is_implied
        if arrow.kind == "link":
            return relation.kind in HAS_A
        return len(kinds) == 1 or kinds == {"dashed link", "dependency"}

    def in_count(self, arrow: Arrow, relation: Relation) -> bool:
        """Two attributes that hold one Team each may be drawn as one arrow with a 2 on it."""
        counts = {arrow.multiplicity, relation.multiplicity}
        if None in counts or len(counts) == 1:
            return True
        line = relation.kind, relation.source, relation.target
        others = self._pairing.relations_at(relation.source)
        return arrow.multiplicity == "*" and sum(_line(r) == line for r in others) > 1

    def in_family(self, arrow: Arrow, relation: Relation) -> bool:
        """Is it the same arrow, but with one end moved to a wrong parent or a near relative?"""
        source, target = self._keys[arrow.source], self._keys[arrow.target]
        if relation.kind == "dependency" or not self.in_kind(arrow, relation):
            return False
        if source == relation.source:
            return relation.kind in IS_A or self._are_related(target, relation.target)
        is_shared = relation.kind in HAS_A and target == relation.target
        return is_shared and self._are_related(source, relation.source)

    def by_inheritance(self, arrow: Arrow) -> bool:
        """Does the class inherit what the arrow says that it has, or uses?"""
        return arrow.kind not in IS_A and any(
            (relation.source, relation.target) == (ancestor, self._keys[arrow.target])
            and self.in_kind(arrow, relation)
            and self.in_count(arrow, relation)
            for ancestor in self._pairing.lineage(self._keys[arrow.source])[1:]
            for relation in self._pairing.relations_at(ancestor)
        )

    def is_drawn_as_attribute(self, relation: Relation) -> bool:
        """In UML, `referee: Referee` in a box means the same as an arrow to Referee."""
        held = self._boxes.get(relation.target)
        called = {held.id, held.name.rpartition(".")[2]} if held else set()
        return any(
            relation.role in spellings(name, member) and called & names_in(member.type)
            for key in self._pairing.lineage(relation.source)
            if key in self._boxes
            for name, member in members_by_name(self._boxes[key]).items()
        )

    def _are_related(self, one: str, other: str) -> bool:
        return one in self._pairing.lineage(other) or other in self._pairing.lineage(one)


def _line(relation: Relation) -> tuple[str, str, str]:
    return relation.kind, relation.source, relation.target
