"""The attributes and methods of one class, as its box lists them."""

import ast
import re
from collections.abc import Iterator

from oop_games.uml.classes.model import Attribute, Method
from oop_games.uml.classes.read.annotations import AnnotationReader, qualifiers, type_text
from oop_games.uml.classes.read.fields import fields_of
from oop_games.uml.classes.read.flow.expressions import Assignment
from oop_games.uml.classes.read.flow.program import Program
from oop_games.uml.classes.read.flow.values import objects_in
from oop_games.uml.classes.read.names import Definition, Function, FunctionNode
from oop_games.uml.classes.read.scanner import BRANCHING, WITH, blocks_of, paired, signature_scope
from oop_games.uml.classes.read.signatures import method_of, parameters_of, receiver_of
from oop_games.uml.classes.read.stereotypes import decorator_names, is_enumeration, marks_abstract

PROPERTIES = {"property", "abstractproperty", "cached_property", "setter", "getter", "deleter"}
CLASS_NAME = re.compile(r"[A-Z][a-z]\w*|list|dict|set|tuple|int|float|str|bool|deque|defaultdict")
LITERAL_TYPES: dict[type, str] = {
    **{ast.List: "list", ast.ListComp: "list", ast.Tuple: "tuple", ast.JoinedStr: "str"},
    **{ast.Dict: "dict", ast.DictComp: "dict", ast.Set: "set", ast.SetComp: "set"},
}


class Members:
    """Reads the `class` statements of one box. There are several if branches each define it."""

    def __init__(self, definitions: list[Definition], program: Program) -> None:
        self.declared: dict[str, Attribute] = {}
        self.methods: dict[str, Method] = {}
        self.properties: dict[str, Function] = {}
        self.assignments: dict[str, list[Assignment]] = {}
        self._signatures = AnnotationReader()
        self.mentioned = self._signatures.mentioned
        for cls in definitions:
            for name, assignments in program.facts[cls].assignments.items():
                self.assignments.setdefault(name, []).extend(assignments)
            self._read(cls, program)
        # The attributes that only the methods give.
        self.assigned = {
            name: Attribute(name, self._type_of(name), all(a.is_static for a in assignments))
            for name, assignments in self.assignments.items()
            if name not in self.declared and not is_dunder(name)
            if not all(each.is_in_body for each in assignments)
        }

    def _read(self, cls: Definition, program: Program) -> None:
        statements = list(_statements(cls.node.body))
        for node in statements:
            if isinstance(node, ast.Assign):
                for target in node.targets:
                    self._class_variable(cls, target, node.value)
            elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
                self._annotated(cls, node.target.id, node)
        for node in statements:
            if isinstance(node, FunctionNode):
                self._function(Function(node, cls.scope))
        fields = {field.name for field in fields_of(cls)}
        family = [self.assignments]
        family += (program.facts[each].assignments for each in program.descendants[cls])
        for name, attribute in self.declared.items():
            is_shared = all(each.is_static for made in family for each in made.get(name, ()))
            shown = None if is_enumeration(cls) and attribute.is_static else self._type_of(name)
            self.declared[name] = Attribute(
                name,
                attribute.type or shown,
                attribute.is_static and is_shared and name not in fields,
                attribute.is_abstract,
            )

    def _class_variable(self, cls: Definition, target: ast.expr, value: ast.expr | None) -> None:
        match target, value:
            case ast.Name("__slots__"), ast.expr() as slots:
                for name in _slot_names(slots):
                    self._declare(Attribute(name))
            case ast.Name("_ignore_" | "_order_"), _ if is_enumeration(cls):
                pass
            case ast.Name(name), ast.Call(ast.Name("property")):
                self._declare(Attribute(name))
            case ast.Name(name), _:
                self._declare(Attribute(name, is_static=True))
            case ast.Starred(inner), _:
                self._class_variable(cls, inner, value)
            case ast.Tuple() | ast.List() as parts, _:
                for part, part_value in paired(parts, value):
                    self._class_variable(cls, part, part_value)

    def _annotated(self, cls: Definition, name: str, node: ast.AnnAssign) -> None:
        marks, annotation = qualifiers(node.annotation, cls.scope)
        if name == "__slots__":
            self._class_variable(cls, node.target, node.value)
        elif marks & {"initvar", "kw_only"}:
            self._signatures.read(annotation, cls.scope)  # only passed to __init__
        else:
            is_static = "classvar" in marks or node.value is not None
            self._declare(Attribute(name, type_text(annotation), is_static))

    def _function(self, function: Function) -> None:
        node, scope = function.node, signature_scope(function)
        decorators = decorator_names(node, function.scope)
        for _, parameter, _ in parameters_of(node.args):
            if parameter.annotation and parameter.arg != receiver_of(function)[0]:
                self._signatures.read(parameter.annotation, scope)
        self._signatures.read(node.returns, scope)
        if decorators.isdisjoint(PROPERTIES):
            if "overload" not in decorators or node.name not in self.methods:
                self.methods[node.name] = method_of(function, decorators)
            return
        is_getter = decorators.isdisjoint({"setter", "deleter"})
        shown = type_text(node.returns) if is_getter else None
        self._declare(Attribute(node.name, shown, is_abstract=marks_abstract(decorators)))
        if is_getter:
            self.properties[node.name] = function

    def _declare(self, attribute: Attribute) -> None:
        if not is_dunder(attribute.name):
            self.declared.setdefault(attribute.name, attribute)

    def _type_of(self, name: str) -> str | None:
        """The annotation, or else the one type that all the assignments plainly show."""
        assignments = self.assignments.get(name, [])
        for assignment in assignments:
            if assignment.annotation:
                return type_text(assignment.annotation)
        types = dict.fromkeys(
            _plain_type(assignment) for assignment in assignments if assignment.value
        )
        known = [text for text in types if text != "None"]
        if len(known) > 1:  # `[]` and `[1, 2]` are both lists
            known = list({text and text.partition("[")[0] for text in known})
        if len(known) != 1 or known[0] is None:
            return None
        return f"{known[0]} | None" if "None" in types else known[0]


def _plain_type(assignment: Assignment) -> str | None:
    if isinstance(assignment.value, ast.Constant):
        return "None" if assignment.value.value is None else type(assignment.value.value).__name__
    held = objects_in(assignment.cell)
    match assignment.value:
        case ast.UnaryOp(ast.USub(), ast.Constant(number)):
            return type(number).__name__
        case ast.Call(ast.Name("len")):
            return "int"
        case ast.List([ast.Constant(int() | float() | str() as first), _, *_] as parts) if not held:
            if all(type(getattr(each, "value", None)) is type(first) for each in parts):
                return f"list[{type(first).__name__}]"
        case ast.Call(ast.Name(name)) if not held and CLASS_NAME.fullmatch(name):
            return name
    depth = len(held[0][1]) if held else 0
    only = held[0][0].cls.node.name if len({each.cls for each, _ in held}) == 1 else None
    literal = LITERAL_TYPES.get(type(assignment.value))
    if literal in ("list", "set") and only and depth == 1:
        return f"{literal}[{only}]"
    return literal or (None if depth else only)


def _statements(block: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in block:
        if isinstance(node, BRANCHING + WITH):
            for inner in blocks_of(node):
                yield from _statements(inner)
        else:
            yield node


def _slot_names(slots: ast.expr) -> list[str]:
    match slots:
        case ast.Constant(str(name)):
            return [name]
        case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
            return [name for part in parts for name in _slot_names(part)]
        case ast.Dict(keys):
            return [name for key in keys if key for name in _slot_names(key)]
        case ast.BinOp(left, ast.Add(), right):
            return _slot_names(left) + _slot_names(right)
        case ast.Call(ast.Attribute(ast.Constant(str(names)), "split"), []):
            return names.split()
    return []


def is_dunder(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")
