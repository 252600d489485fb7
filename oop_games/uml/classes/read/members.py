"""The attributes and methods of one class, what the attributes hold, and what the methods use."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property

from oop_games.uml.classes.model import Attribute, Method
from oop_games.uml.classes.read.annotations import (
    AnnotationReader,
    holdings_of,
    qualifiers,
    type_text,
)
from oop_games.uml.classes.read.bodies import Body
from oop_games.uml.classes.read.calls import calls_in
from oop_games.uml.classes.read.findings import Findings, Store
from oop_games.uml.classes.read.held import Holdings, borrowed, either, present
from oop_games.uml.classes.read.names import Definition, Function, FunctionNode, Library
from oop_games.uml.classes.read.scanner import BRANCHING, WITH, blocks_of, paired, signature_scope
from oop_games.uml.classes.read.signatures import method_of, parameters_of, receiver_of
from oop_games.uml.classes.read.stereotypes import decorator_names, is_enumeration, marks_abstract

PROPERTIES = {"property", "abstractproperty", "cached_property", "setter", "getter", "deleter"}
FIELD_MAKERS = {"dataclass", "define", "frozen", "s", "NamedTuple", "TypedDict", "BaseModel"}
CLASS_NAME = re.compile(r"[A-Z][a-z]\w*|list|dict|set|tuple|int|float|str|bool|deque|defaultdict")
LITERAL_TYPES: dict[type, str] = {
    **{ast.List: "list", ast.ListComp: "list", ast.Tuple: "tuple", ast.JoinedStr: "str"},
    **{ast.Dict: "dict", ast.DictComp: "dict", ast.Set: "set", ast.SetComp: "set"},
}


class Members:
    """Reads the `class` statements of one box. There are several if branches each define it."""

    def __init__(self, definitions: list[Definition], results: dict[object, Holdings]) -> None:
        self.findings = Findings(results=results)
        self.declared: dict[str, Attribute] = {}
        self.methods: dict[str, Method] = {}
        self.computed: dict[str, Holdings] = {}
        self._signatures = AnnotationReader()
        self.used = self._signatures.mentioned
        self._stands_for: dict[str, str] = {}
        for cls in definitions:
            self._read(cls)

    @cached_property
    def assigned(self) -> dict[str, Attribute]:
        """The attributes that only the methods give."""
        return {
            name: Attribute(name, self._type_of(name), all(s.is_static for s in assignments))
            for name, stores in self.findings.stores.items()
            if name not in self.declared and not _is_dunder(name)
            if (assignments := [store for store in stores if not store.depth])
        }

    def holdings(self) -> dict[str, Holdings]:
        """What each attribute holds. A property and the attribute behind it count as one."""
        held: dict[str, Holdings] = {}
        for name in self.findings.stores:
            if not _is_dunder(name):
                home = self._stands_for.get(name, name)
                held[home] = either(held.get(home, ()), self.findings.holdings(name))
        return held

    def _read(self, cls: Definition) -> None:
        statements = list(_statements(cls.node.body))
        makers = decorator_names(cls.node, cls.outer)
        makers |= {base.name for base in cls.lineage() if isinstance(base, Library)}
        for node in statements:
            if isinstance(node, ast.Assign):
                for target in node.targets:
                    self._class_variable(cls, target, node.value)
            elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
                self._field(cls, node.target.id, node, not makers.isdisjoint(FIELD_MAKERS))
        functions = [Function(n, cls.scope) for n in statements if isinstance(n, FunctionNode)]
        for function in sorted(functions, key=lambda each: each.node.name != "__init__"):
            self._follow(cls, function)
        for function in functions:
            self._function(cls, function)
        for name, attribute in self.declared.items():
            is_shared = all(store.is_static or store.depth for store in self._stores(name))
            shown = None if is_enumeration(cls) and attribute.is_static else self._type_of(name)
            self.declared[name] = Attribute(
                name,
                attribute.type or shown,
                attribute.is_static and is_shared,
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
                held = Body(cls.scope, cls, self.findings).value(value)
                # In an enumeration, `ACE_HIGH = ACE` is a second name and no part.
                if not is_enumeration(cls) or not isinstance(value, ast.Name):
                    self.findings.add(Store(name, held, 0, value, None, is_static=True))
            case ast.Starred(inner), _:
                self._class_variable(cls, inner, value)
            case ast.Tuple() | ast.List() as parts, _:
                for part, part_value in paired(parts, value):
                    self._class_variable(cls, part, part_value)

    def _field(self, cls: Definition, name: str, node: ast.AnnAssign, has_fields: bool) -> None:
        marks, annotation = qualifiers(node.annotation, cls.scope)
        if name == "__slots__":
            self._class_variable(cls, node.target, node.value)
        elif marks & {"initvar", "kw_only"}:
            self._signatures.read(annotation, cls.scope)  # only passed to __init__
        else:
            is_static = "classvar" in marks or (node.value is not None and not has_fields)
            self._declare(Attribute(name, type_text(annotation), is_static))
            held = holdings_of(annotation, cls.scope)
            held = either(held, Body(cls.scope, cls, self.findings).value(node.value))
            self.findings.add(Store(name, held, 0, node.value, annotation, is_static=True))

    def _function(self, cls: Definition, function: Function) -> None:
        node = function.node
        decorators = decorator_names(node, cls.scope)
        returned = self._signatures.read(node.returns, signature_scope(function))
        if decorators.isdisjoint(PROPERTIES):
            if "overload" not in decorators or node.name not in self.methods:
                self.methods[node.name] = method_of(function, decorators)
            return
        is_abstract = marks_abstract(decorators)
        if decorators & {"setter", "deleter"}:
            self._declare(Attribute(node.name, is_abstract=is_abstract))
            return
        self._declare(Attribute(node.name, type_text(node.returns), is_abstract=is_abstract))
        result = Body(cls.scope, cls, self.findings).result(function)
        if "cached_property" in decorators:
            self.findings.add(Store(node.name, either(returned, result)))
            return
        # What a property builds anew on each call, nobody holds.
        fresh = {held.cls for held in result if held.is_made}
        self.computed[node.name] = borrowed(tuple(h for h in returned if h.cls not in fresh))
        match node.body[-1]:
            case ast.Return(ast.Attribute(ast.Name(), behind)) if behind in self.findings.stores:
                self._stands_for[node.name] = behind

    def _follow(self, cls: Definition, function: Function) -> None:
        """Note what a method takes, stores and constructs."""
        receiver, _ = receiver_of(function)
        for _, parameter, _ in parameters_of(function.node.args):
            if parameter.annotation and parameter.arg != receiver:
                self._signatures.read(parameter.annotation, signature_scope(function))
        callees, may_store = calls_in(function.node, (receiver, cls.node.name))
        if not callees and not may_store:
            return
        body = Body.entering(function, self.findings)
        if may_store:
            body.run_function(function)
        for callee in callees:
            if made := body.constructed_by(callee):
                self.used[made] = None

    def _declare(self, attribute: Attribute) -> None:
        if not _is_dunder(attribute.name):
            self.declared.setdefault(attribute.name, attribute)

    def _stores(self, name: str) -> list[Store]:
        return self.findings.stores.get(name, [])

    def _type_of(self, name: str) -> str | None:
        """The annotation, or else the one type that all the assignments plainly show."""
        assignments = [store for store in self._stores(name) if not store.depth]
        for store in assignments:
            if store.annotation:
                return type_text(store.annotation)
        types = dict.fromkeys(_plain_type(store) for store in assignments if store.value)
        known = [text for text in types if text != "None"]
        if len(known) != 1 or known[0] is None:
            return None
        return f"{known[0]} | None" if "None" in types else known[0]


def _plain_type(store: Store) -> str | None:
    if isinstance(store.value, ast.Constant):
        return "None" if store.value.value is None else type(store.value.value).__name__
    match store.value:
        case ast.UnaryOp(ast.USub(), ast.Constant(number)):
            return type(number).__name__
        case ast.Call(ast.Name(name)) if not store.holdings and CLASS_NAME.fullmatch(name):
            return name
    held = present(store.holdings)
    only = held[0].cls.node.name if len({h.cls for h in held}) == 1 and held[0].cls else None
    literal = LITERAL_TYPES.get(type(store.value))
    if literal in ("list", "set") and only and len(held[0].path) == 1:
        return f"{literal}[{only}]"
    return literal or (only if only and not held[0].path else None)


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


def _is_dunder(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")
