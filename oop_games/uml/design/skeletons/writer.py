"""The text of a skeleton."""

import os
import textwrap

from oop_games.uml.classes.model import Parameter
from oop_games.uml.design.model import Box, Design, Member
from oop_games.uml.design.names import snake_case, unused
from oop_games.uml.design.reader import read_design
from oop_games.uml.design.skeletons.hierarchy import Hierarchy
from oop_games.uml.design.skeletons.plan import Field, Plan
from oop_games.uml.design.skeletons.signatures import bracketed, indented, parameter_code
from oop_games.uml.design.types import names_in

IMPORTS = {
    "abc": ("ABC", "abstractmethod"),
    "dataclasses": ("dataclass",),
    "enum": ("Enum", "auto"),
    "typing": ("ClassVar", "Generic", "Protocol", "TypeVar"),
}
HOOKS = ("__init_subclass__", "__post_init__")  # Python calls these itself, so they must not raise
DOCSTRING_WIDTH = 76

Lines = list[str]


class PythonText(str):
    """A string that a notebook shows as it is, with no quotes and no `\\n`."""

    def __repr__(self) -> str:
        return self.rstrip()


def skeleton(design: str | os.PathLike[str]) -> str:
    """Python classes that match a Mermaid design, with the methods left for you to write."""
    return PythonText(_Writer(read_design(design)).text())


class _Writer:
    """Writes each class as a list of blocks, with an empty line between one and the next."""

    def __init__(self, design: Design) -> None:
        self._design = design
        self._hierarchy = Hierarchy(design)
        self._plans: dict[Box, Plan] = {}
        for box in self._hierarchy.order:
            self._plans[box] = Plan(box, design, self._hierarchy, self._plans)
        self._set_up: dict[Plan, set[Plan]] = {}
        self._used: set[str] = set()
        self._variables: set[str] = set()
        # With two parents to set up, `super()` would not always lead to the one that is meant.
        self._can_use_super = all(len(_to_set_up(plan)) < 2 for plan in self._plans.values())

    def text(self) -> str:
        classes = ["\n".join(self._class(plan)) for plan in self._plans.values()]
        imports = [
            f"from {module} import {', '.join(used)}"
            for module, names in IMPORTS.items()
            if (used := [name for name in names if name in self._used])
        ]
        variables = [f'{name} = TypeVar("{name}")' for name in sorted(self._variables)]
        top = [self._docstring(None), ["from __future__ import annotations"], imports, variables]
        return "\n\n\n".join(["\n".join(_spaced(top)), *classes]) + "\n"

    def _class(self, plan: Plan) -> Lines:
        bases = list(self._hierarchy.bases[plan.box])
        self._used.update(bases)
        if plan.kind != "enumeration" and (variables := self._hierarchy.type_variables(plan.box)):
            self._variables.update(variables)
            self._used |= {"Generic", "TypeVar"}
            bases.append(f"Generic[{', '.join(variables)}]")
        heading = [f"class {plan.name}({', '.join(bases)}):" if bases else f"class {plan.name}:"]
        if plan.kind == "dataclass":
            # A field that is drawn again may inherit a default, and then nothing could follow it.
            restates = any(plan.fields.keys() & {*a.fields, *a.routines} for a in plan.ancestors)
            heading.insert(0, self._decorator("dataclass") + "(kw_only=True)" * restates)
        assigned = plan.assigned
        declared = [field for field in plan.fields.values() if field not in assigned]
        routines = sorted(plan.routines.items(), key=lambda item: item[0] != "__init__")
        blocks = [
            self._docstring(plan.box),
            [self._declaration(f, plan) for f in sorted(declared, key=lambda f: bool(f.default))],
            self._init(plan),
            *(self._routine(name, routine, plan) for name, routine in routines),
            *self._makers(plan, assigned),
        ]
        return heading + indented(_spaced(blocks) or ["pass"])

    def _declaration(self, field: Field, plan: Plan) -> str:
        if plan.kind == "enumeration" and field.type is None and field.name[0] != "_":
            self._used |= set() if field.default else {"auto"}
            return f"{field.name} = {field.default or 'auto()'}"
        annotation = field.type or "object"
        if field.is_static:
            self._used.add("ClassVar")
            annotation = f"ClassVar[{annotation}]"
        default = f" = {field.default}" if field.default else ""
        return f"{field.name}: {annotation}{default}"

    def _init(self, plan: Plan) -> Lines:
        is_wanted = plan.kind in (None, "abstract") and "__init__" not in plan.routines
        if not is_wanted or not (plan.assigned or len(_to_set_up(plan)) > 1):
            return []
        parameters = ["self", *map(parameter_code, plan.constructor)]
        return _def("__init__", parameters, "None", self._init_body(plan))

    def _init_body(self, plan: Plan) -> Lines:
        """Set the parents up first, and then the class's own attributes."""
        body = []
        for parent in _to_set_up(plan) if plan.kind in (None, "abstract") else []:
            body += self._parent_call(plan, parent)
        return body + [self._assignment(field, plan) for field in plan.assigned]

    def _parent_call(self, plan: Plan, parent: Plan) -> Lines:
        """A drawn constructor may not take all that its parent's needs."""
        given = {each.name for each in plan.constructor}
        needed = [p.name for p in parent.constructor if p.name in given or not p.default]
        arguments = [f"{name}={name if name in given else '...'}" for name in needed]
        advice = [] if given.issuperset(needed) else ["# Put a value in place of each `...`."]
        if self._can_use_super:
            return advice + bracketed("super().__init__(", arguments, ")", depth=2)
        return advice + bracketed(f"{parent.name}.__init__(", ["self", *arguments], ")", depth=2)

    def _assignment(self, field: Field, plan: Plan) -> str:
        if self._is_made_at_once(field, plan):
            return f"self.{field.name} = {field.type}()"
        value = field.default or plan.parameter_for(field)
        if field.part:
            value = "[]" if field.is_many else "None" if "None" in names_in(field.type) else ""
        is_typed_already = Parameter(value, field.type) in plan.constructor
        annotation = f": {field.type}" if field.type and not is_typed_already else ""
        return f"self.{field.name}{annotation}{value and f' = {value}'}"

    def _is_made_at_once(self, field: Field, owner: Plan) -> bool:
        """Can `__init__` make this part? Not if that needs arguments, or would never end."""
        if field.part is None or field.type != self._plans[field.part].name:
            return False
        part = self._plans[field.part]
        if part.constructor or part.kind in ("abstract", "interface"):
            return False
        return owner not in self._set_up_with(part)

    def _set_up_with(self, plan: Plan) -> set[Plan]:
        """The classes whose `__init__` may run when one of these is made."""
        if plan not in self._set_up:
            found, waiting = {plan}, [plan]
            for each in waiting:
                parts = (f.part for f in each.fields.values() if f.part and not f.is_many)
                more = {*each.parents, *map(self._plans.__getitem__, parts)} - found
                found |= more
                waiting += more
            self._set_up[plan] = found
        return self._set_up[plan]

    def _makers(self, plan: Plan, assigned: list[Field]) -> list[Lines]:
        """To own a part is to make it. What `__init__` does not make, a method does."""
        makers, taken = [], set[str]()
        for field in plan.fields.values():
            if field.part and not (field in assigned and self._is_made_at_once(field, plan)):
                part = self._plans[field.part]
                wanted = (
                    f"add_{snake_case(part.name)}"
                    if field.is_many
                    else f"make_{field.name.strip('_')}"
                )
                name = plan.free_name(unused(wanted, taken))
                taken.add(name)
                store = f"self.{field.name}.append(" if field.is_many else f"self.{field.name} = "
                arguments = [f"{each.name}={each.name}" for each in part.constructor]
                body = bracketed(f"{store}{part.name}(", arguments, ")" * (1 + field.is_many), 2)
                if part.kind in ("abstract", "interface"):
                    body.insert(0, f"# Choose which kind of {part.name} to make.")
                makers.append(
                    _def(name, ["self", *map(parameter_code, part.constructor)], "None", body)
                )
        return makers

    def _routine(self, name: str, routine: Member, plan: Plan) -> Lines:
        is_static = routine.is_static and routine.is_method
        wanted = {"property": not routine.is_method, "staticmethod": is_static}
        wanted["abstractmethod"] = routine.is_abstract
        decorators = [self._decorator(each) for each, is_wanted in wanted.items() if is_wanted]
        parameters = [*([] if is_static else ["self"]), *map(parameter_code, routine.parameters)]
        is_promise = routine.is_abstract or plan.kind == "interface"
        body = [] if is_promise else ["pass" if name in HOOKS else "raise NotImplementedError"]
        if name == "__init__":
            body = self._init_body(plan) or ["pass"]
        return decorators + _def(name, parameters, routine.type, body)

    def _decorator(self, name: str) -> str:
        self._used.add(name)
        return f"@{name}"

    def _docstring(self, box: Box | None) -> Lines:
        """Notes become docstrings."""
        notes = " ".join(note.text for note in self._design.notes if note.about is box)
        text = "".join(c if c.isprintable() else " " for c in notes).replace('"', "'")
        lines = [line.replace("\\", "\\\\") for line in textwrap.wrap(text, DOCSTRING_WIDTH)]
        if len(lines) <= 1:
            return [f'"""{line.strip()}"""' for line in lines]
        return [f'"""{lines[0].strip()}', *lines[1:], '"""']


def _to_set_up(plan: Plan) -> list[Plan]:
    """The parents that have an `__init__` to call."""
    return [p for p in plan.parents if any(map(_has_init, (p, *p.ancestors)))]


def _has_init(plan: Plan) -> bool:
    is_written = "__init__" in plan.routines or bool(plan.assigned)
    return plan.kind == "dataclass" or (is_written and plan.kind != "interface")


def _def(name: str, parameters: list[str], returns: str | None, body: Lines) -> Lines:
    end = (f") -> {returns}:" if returns else "):") + ("" if body else " ...")
    return bracketed(f"def {name}(", parameters, end, depth=1) + indented(body)


def _spaced(blocks: list[Lines]) -> Lines:
    return [line for block in blocks if block for line in ("", *block)][1:]
