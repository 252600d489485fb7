"""What each class of a skeleton holds and does."""

from dataclasses import dataclass, replace
from functools import cached_property

from oop_games.uml.classes.model import HAS_A, Parameter
from oop_games.uml.design.model import Arrow, Box, Design, Member
from oop_games.uml.design.names import (
    identifier,
    members_by_name,
    plural,
    role_of,
    snake_case,
    unused,
)
from oop_games.uml.design.skeletons.hierarchy import Hierarchy
from oop_games.uml.design.skeletons.signatures import constant, for_one_value, python_parameters
from oop_games.uml.design.types import names_in, python_type


@dataclass(frozen=True)
class Field:
    """An attribute to write. If its owner makes what it holds, `part` is the class of that."""

    name: str
    type: str | None
    default: str | None = None
    is_static: bool = False
    part: Box | None = None

    @property
    def is_many(self) -> bool:
        """Does it hold a list?"""
        return (self.type or "").startswith("list[")


class Plan:
    """One class. Plans are made parents first, so that each can look at its ancestors' plans."""

    def __init__(
        self, box: Box, design: Design, hierarchy: Hierarchy, plans: dict[Box, "Plan"]
    ) -> None:
        self.box = box
        self.name = hierarchy.names[box]
        self.kind = hierarchy.kinds[box]
        self.parents = [plans[parent] for parent in hierarchy.parents[box]]
        self.ancestors = [plans[ancestor] for ancestor in hierarchy.ancestors[box]]
        self.fields: dict[str, Field] = {}
        self.routines: dict[str, Member] = {}  # methods, and the properties that stand for `x*`
        self._names, self._kinds = hierarchy.names, hierarchy.kinds
        self._types = hierarchy.types | {name: name for name in hierarchy.type_variables(box)}
        self._add_members(is_parent=any(box in each for each in hierarchy.parents.values()))
        self._unclaimed = [f for f in self.fields.values() if not f.is_static and not f.default]
        arrows = [a for a in design.arrows if a.source is box and a.target in hierarchy.kinds]
        for arrow in arrows:
            if arrow.relation_kind in HAS_A:
                self._add_part(arrow)
        for arrow in arrows:
            if arrow.relation_kind == "dependency":
                self._add_use(self._names[arrow.target])
        self._settle_abstract_methods()

    @property
    def constructor(self) -> list[Parameter]:
        """What it takes to make one of these."""
        if "__init__" in self.routines:
            return [p for p in self.routines["__init__"].parameters if "*" not in p.name]
        return self._needs

    @property
    def assigned(self) -> list[Field]:
        """The attributes that `__init__` sets. The others are declared in the class's body."""
        if self.kind not in (None, "abstract"):
            return []
        return [f for f in self._new_fields if f.part or f.default or self._is_passed_in(f)]

    def parameter_for(self, field: Field) -> str:
        """The `_lives` of a plain class is passed in as `lives`."""
        public = field.name.lstrip("_")
        is_free = public == identifier(public) and public not in self.fields
        return public if is_free and self.kind != "dataclass" else field.name

    def free_name(self, name: str) -> str:
        """A name like this one that the class neither has nor inherits, and that hides no class."""
        plans = [self, *self.ancestors]
        members = {taken for plan in plans for taken in (*plan.fields, *plan.routines)}
        return unused(name, members.union(self._names.values()))

    @property
    def _new_fields(self) -> list[Field]:
        """What each object holds, apart from what is only drawn again from an ancestor."""
        inherited = {name for ancestor in self.ancestors for name in ancestor.fields}
        return [f for f in self.fields.values() if not f.is_static and f.name not in inherited]

    def _is_passed_in(self, field: Field) -> bool:
        """A drawn constructor may lack the parameter, or have one that would give another arrow."""
        for parameter in self.constructor:
            if parameter.name == self.parameter_for(field):
                named = names_in(parameter.type) | names_in(field.type)
                is_same = parameter.type == field.type and parameter.default != "None"
                return is_same or named.isdisjoint(self._names.values())
        return False

    @cached_property
    def _needs(self) -> list[Parameter]:
        if self.kind == "interface":
            return []
        if self.kind == "dataclass":
            plans = [p for p in (*reversed(self.ancestors), self) if p.kind == "dataclass"]
            fields = [f for plan in plans for f in plan.fields.values()]
            inherited = []
        else:
            fields = [field for field in self._new_fields if not field.part]
            inherited = [p for parent in self.parents for p in parent.constructor]
        needed = (field for field in fields if not field.is_static and not field.default)
        own = [Parameter(self.parameter_for(field), field.type) for field in needed]
        return list({p.name: Parameter(p.name, p.type) for p in (*inherited, *own)}.values())

    def _add_members(self, is_parent: bool) -> None:
        for name, member in members_by_name(self.box).items():
            type_ = python_type(member.type, self._types)
            overrides = not member.is_static and any(name in a.routines for a in self.ancestors)
            if member.is_method or member.is_abstract or overrides:
                parameters = python_parameters(member.parameters, self._types)
                if name == "__init__" and self.kind == "enumeration":
                    parameters = for_one_value(parameters)
                self.routines[name] = replace(member, type=type_, parameters=parameters)
            else:
                # In a dataclass, no field of a subclass could follow one that has a default.
                is_blocking = self.kind == "dataclass" and is_parent and not member.is_static
                default = None if is_blocking else constant(member.default)
                self.fields[name] = Field(name, type_, default, member.is_static)

    def _add_part(self, arrow: Arrow) -> None:
        target = self._names[arrow.target]
        count = arrow.multiplicity or ("*" if arrow.kind == "aggregation" else None)
        claimed = next((f for f in self._unclaimed if self._stands_for(f, arrow, count)), None)
        if claimed:
            self._unclaimed.remove(claimed)
            count = count or _count_of(claimed.type, target)
        name = claimed.name if claimed else self.free_name(_role(arrow, target, count))
        type_ = {"*": f"list[{target}]", "0..1": f"{target} | None"}.get(count or "", target)
        is_made = arrow.kind == "composition" and self._kinds[arrow.target] != "enumeration"
        self.fields[name] = Field(name, type_, part=arrow.target if is_made else None)

    def _stands_for(self, field: Field, arrow: Arrow, count: str | None) -> bool:
        """Is the attribute in the box just this arrow, drawn a second time?"""
        target = self._names[arrow.target]
        if any(field.name in plan.fields for plan in self.ancestors):
            return False
        if field.type is None:
            return self.kind != "enumeration" and field.name.lstrip("_") == _role(
                arrow, target, count
            )
        held = names_in(field.type) - {"list", "None"}
        return held == {target} and (count is None or (count == "*") == field.is_many)

    def _add_use(self, target: str) -> None:
        """A dependency shows in code as a method that names the other class."""
        types = [field.type for field in self.fields.values()]
        for routine in self.routines.values():
            types += [routine.type, *(parameter.type for parameter in routine.parameters)]
        if not any(target in names_in(type_) for type_ in types):
            name = self.free_name(f"use_{snake_case(target)}")
            parameter = Parameter(snake_case(target), target)
            self.routines[name] = Member(name, is_method=True, type="None", parameters=(parameter,))

    def _settle_abstract_methods(self) -> None:
        """A concrete class fills in what it inherits. An abstract one must leave something open."""
        is_open: dict[str, Member | None] = {}
        for plan in reversed(self.ancestors):
            for name, routine in plan.routines.items():
                is_open[name] = routine if routine.is_abstract or plan.kind == "interface" else None
        owed = {n: r for n, r in is_open.items() if r and n not in {*self.routines, *self.fields}}
        if self.kind not in ("abstract", "interface"):
            self.routines |= {name: replace(r, is_abstract=False) for name, r in owed.items()}
        elif self.kind == "abstract" and not any(
            routine.is_abstract and name != "__init__"
            for name, routine in (self.routines | owed).items()
        ):
            plain = (n for n, r in self.routines.items() if not r.is_static and n != "__init__")
            name = next(plain, self.free_name("describe"))
            routine = self.routines.get(name, Member(name, is_method=True, type="str"))
            self.routines[name] = replace(routine, is_abstract=True)


def _count_of(type_: str | None, target: str) -> str:
    return "1" if type_ in (None, target) else "*" if "[" in str(type_) else "0..1"


def _role(arrow: Arrow, target: str, count: str | None) -> str:
    usual = (
        identifier(plural(snake_case(target).rstrip("_"))) if count == "*" else snake_case(target)
    )
    return role_of(arrow, is_many=count == "*") or usual
