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

    def wholly(self, arrow: Arrow, relation: Relation) -> bool:
        """Do they agree in all that the arrow states?"""
        return self.but_for_count(arrow, relation) and self.in_count(arrow, relation)

    def but_for_count(self, arrow: Arrow, relation: Relation) -> bool:
        """Do they agree in their ends and their kind?"""
        return self.in_ends(arrow, relation) and self.in_kind(arrow, relation)

    def in_ends(self, arrow: Arrow, relation: Relation) -> bool:
        """Do they join the same classes? To have or to use an Apple is to have or use a Fruit."""
        if arrow.kind in IS_A or relation.kind in IS_A:
            return self.exactly_in_ends(arrow, relation)
        is_owner = self._keys[arrow.source] == relation.source
        return is_owner and arrow.target in self._pairing.kinds(relation.target)

    def exactly_in_ends(self, arrow: Arrow, relation: Relation) -> bool:
        """Do they run from the very same class to the very same class?"""
        ends = self._keys[arrow.source], self._keys[arrow.target]
        return ends == (relation.source, relation.target)

    def strongly_in_ends(self, arrow: Arrow, relation: Relation) -> bool:
        """Do they join the same classes, and by more than a dependency?"""
        return relation.kind != "dependency" and self.in_ends(arrow, relation)

    def in_reverse(self, arrow: Arrow, relation: Relation) -> bool:
        """Do they join the same classes, the other way round?"""
        is_alike = relation.kind != "dependency" or arrow.kind == "dependency"
        return is_alike and self.in_ends(arrow.reversed(), relation)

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
            is_realized = self._pairing.design.is_realized(arrow.target)
            return arrow.target.stereotype is not None or (
                is_realized and stereotype == "interface"
            )
        if arrow.kind == "link":
            return relation.kind in HAS_A
        return len(kinds) == 1 or kinds == {"dashed link", "dependency"}

    def in_count(self, arrow: Arrow, relation: Relation) -> bool:
        """The code may have several relations where one arrow is enough."""
        counts = {arrow.multiplicity, relation.multiplicity}
        if None in counts or len(counts) == 1:
            return True
        roles = [other.role for other in self._held(arrow, relation.source)]
        if arrow.multiplicity == "*":
            return len(set(roles)) > 1  # `home` and `away`, as one arrow with a 2 on it
        # In code, `Cat | Dog` is one or none of each. That makes exactly one Pet.
        owner = self._pairing.code.classes[relation.source]
        written = names_in(next((a.type for a in owner.attributes if a.name == relation.role), ""))
        is_optional = (
            written & {"None", "Optional"} if written else relation.role in owner.optional_parts
        )
        return counts == {"1", "0..1"} and roles.count(relation.role) > 1 and not is_optional

    def in_family(self, arrow: Arrow, relation: Relation) -> bool:
        """Is it the same arrow, but with one end moved to a wrong parent or a near relative?"""
        source, target = self._keys[arrow.source], self._keys[arrow.target]
        if relation.kind == "dependency" or not self.in_kind(arrow, relation):
            return False
        if source == relation.source:
            return relation.kind in IS_A or self._are_related(target, relation.target)
        is_shared = relation.kind in HAS_A and arrow.target in self._pairing.kinds(relation.target)
        return is_shared and self._are_related(source, relation.source)

    def by_inheritance(self, arrow: Arrow) -> list[Relation]:
        """The relations through which the class inherits what the arrow says it has, or uses."""
        ancestors = self._pairing.lineage(self._keys[arrow.source])[1:]
        inherited = (relation for key in ancestors for relation in self._held(arrow, key))
        return [r for r in inherited if arrow.kind not in IS_A and self.in_count(arrow, r)]

    def is_drawn_as_attribute(self, relation: Relation) -> bool:
        """In UML, `referee: Referee` in a box means the same as an arrow to Referee."""
        held = self._pairing.kinds(relation.target)
        called = {name for box in held for name in (box.id, box.name.rpartition(".")[2])}
        return any(
            relation.role in spellings(name, member) and called & names_in(member.type)
            for key in self._pairing.lineage(relation.source)
            if key in self._pairing.boxes
            for name, member in members_by_name(self._pairing.boxes[key]).items()
        )

    def _held(self, arrow: Arrow, key: str) -> list[Relation]:
        """The relations that would fit the arrow, but for its count, if it began at this class."""
        relations, kinds = self._pairing.relations_from(key), self._pairing.kinds
        return [r for r in relations if arrow.target in kinds(r.target) and self.in_kind(arrow, r)]

    def _are_related(self, one: str, other: str) -> bool:
        return one in self._pairing.lineage(other) or other in self._pairing.lineage(one)
