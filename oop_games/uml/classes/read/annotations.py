"""What an annotation says that a variable holds, and how to show it."""

import ast
import warnings
from functools import lru_cache

from oop_games.uml.classes.read.held import (
    ABSENT,
    ITEM,
    KEY,
    PLACES,
    VALUE,
    Held,
    Holdings,
    either,
    inside,
)
from oop_games.uml.classes.read.names import END, Definition, Library, Meaning, Scope, Variable

QUALIFIERS = {"annotated", "classvar", "final", "initvar", "required", "notrequired", "readonly"}
WRAPPERS = QUALIFIERS | {"mapped"}
OPTIONALS = {"optional", "ref", "referencetype"}
MAPPINGS = {
    *("dict", "defaultdict", "ordereddict", "counter", "chainmap", "userdict", "mapping"),
    *("mutablemapping", "mappingproxytype", "weakkeydictionary", "weakvaluedictionary"),
}
COLLECTIONS = {
    *("list", "set", "frozenset", "tuple", "deque", "userlist", "weakset", "abstractset"),
    *("sequence", "mutablesequence", "mutableset", "collection", "container", "reversible"),
    *("iterable", "iterator", "generator", "asynciterable", "asynciterator", "asyncgenerator"),
    *("queue", "lifoqueue", "priorityqueue", "simplequeue", "keysview", "valuesview", "cycle"),
}
PLAIN = {"int", "float", "complex", "bool", "str", "bytes", "literal"}
SELF = (Library("typing.Self"), Library("typing_extensions.Self"))
POSTPONED = Library("__future__.annotations")
BEING_READ, WITHIN_ITSELF = "being read", "within itself"
MAX_TEXT = 200


def holdings_of(node: ast.expr | None, scope: Scope) -> Holdings:
    """What a variable with this annotation holds."""
    return AnnotationReader().read(node, scope)


def settles(node: ast.expr | None, scope: Scope) -> bool:
    """Does the annotation say all that a diagram needs? A bare `list` or `Any` leaves it open."""
    if node is None:
        return False
    return any(held.cls for held in holdings_of(node, scope)) or _is_plain(node, scope)


def _is_plain(node: ast.expr, scope: Scope) -> bool:
    match node:
        case ast.Constant(str(text)):
            return _is_plain(unquoted(text) or ast.Constant(None), scope)
        case ast.Subscript(outer, inner):
            return library_name(outer, scope) in PLAIN or _is_plain(inner, scope)
        case ast.BinOp(left, _, right):
            return _is_plain(left, scope) and _is_plain(right, scope)
        case ast.Tuple(parts):
            return all(_is_plain(part, scope) for part in parts)
    return isinstance(node, ast.Constant) or library_name(node, scope) in PLAIN


class AnnotationReader:
    """Reads annotations. `mentioned` gathers every class that they name, held or not."""

    def __init__(self) -> None:
        self.mentioned: dict[Definition, None] = {}

    def read(self, node: ast.expr | None, scope: Scope) -> Holdings:
        """What a variable with this annotation holds."""
        if node is None:
            return ()
        if node not in scope.annotations:
            scope.annotations[node] = BEING_READ
            reader = AnnotationReader()
            found = reader._read(node, scope)
            if scope.annotations[node] == WITHIN_ITSELF:  # `Tree = Leaf | list["Tree"]`
                found = either(found, inside(found))
            scope.annotations[node] = found, reader.mentioned
        if scope.annotations[node] in (BEING_READ, WITHIN_ITSELF):
            scope.annotations[node] = WITHIN_ITSELF
            return ()
        holdings: Holdings = scope.annotations[node][0]
        self.mentioned |= scope.annotations[node][1]
        return holdings

    def _read(self, node: ast.expr, scope: Scope) -> Holdings:
        if isinstance(node, ast.Name | ast.Attribute):
            meaning = _as_type(node, scope)
            return _own_class(scope) if meaning in SELF else self._named(meaning)
        if isinstance(node, ast.Constant):
            if isinstance(node.value, str):
                return self.read(unquoted(node.value), scope)
            return (ABSENT,) if node.value is None else ()
        if isinstance(node, ast.Subscript):
            return self._subscripted(node, scope)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            return self._union([node.left, node.right], scope)
        if isinstance(node, ast.List):  # the parameters of a Callable
            self._union(node.elts, scope)
        return ()

    def _named(self, meaning: Meaning) -> Holdings:
        if isinstance(meaning, Definition):
            self.mentioned[meaning] = None
            return (Held(meaning),)
        if not isinstance(meaning, Variable) or meaning.value is None:
            return ()
        return self.read(_aliased_type(meaning.value, meaning.scope), meaning.scope)

    def _subscripted(self, node: ast.Subscript, scope: Scope) -> Holdings:
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        name = library_name(node.value, scope)
        if name == "literal" or not parts:
            return ()
        if name in WRAPPERS:
            return self.read(parts[0], scope)
        if name == "union":
            return self._union(parts, scope)
        first, *others = (self.read(part, scope) for part in parts)
        if name in OPTIONALS:
            return (*first, ABSENT)
        if name in MAPPINGS:
            return inside(first, KEY) + inside(either(*others), VALUE)
        if name == "tuple" and others and not isinstance(parts[-1], ast.Constant):
            places = zip(PLACES, (first, *others), strict=False)
            return either(*(inside(held, place) for place, held in places))
        if name == "tuple":
            return inside(either(first, *others), ITEM)
        if name in COLLECTIONS:
            return inside(first)
        meaning = _as_type(node.value, scope)
        if isinstance(meaning, Variable) and isinstance(meaning.value, ast.Subscript | ast.BinOp):
            return self._generic_alias(meaning, either(first, *others))
        return self._named(meaning)

    def _generic_alias(self, alias: Variable, arguments: Holdings) -> Holdings:
        """With `Grid = list[list[T]]`, a `Grid[Tile]` is a collection of tiles."""
        own = self._named(alias)
        outer = alias.value.value if isinstance(alias.value, ast.Subscript) else None
        name = library_name(outer, alias.scope) if outer else "union"
        if name in COLLECTIONS or name in MAPPINGS:
            return own + inside(arguments)
        return own + arguments if name in {"union", *OPTIONALS, *WRAPPERS} else own

    def _union(self, parts: list[ast.expr], scope: Scope) -> Holdings:
        choices = [self.read(part, scope) for part in parts]
        return either(*choices, [ABSENT] if len(set(choices)) > 1 else [])


def library_name(node: ast.expr, scope: Scope) -> str:
    """The lower-case name of something from a library, so that `List` and `list` are one."""
    meaning = _as_type(node, scope)
    if isinstance(meaning, Variable) and isinstance(meaning.value, ast.Name | ast.Attribute):
        meaning = meaning.scope.origin(meaning.value)
    if meaning is None and isinstance(node, ast.Name):
        return node.id.lower()  # the import was forgotten, or is in a cell that cannot be read
    return meaning.name.lower() if isinstance(meaning, Library) else ""


def qualifiers(node: ast.expr | None, scope: Scope) -> tuple[set[str], ast.expr | None]:
    """Split `ClassVar[int]` and its like into the wrappers and the type within."""
    found = set()
    while node is not None:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node = unquoted(node.value)
            continue
        name = library_name(node.value if isinstance(node, ast.Subscript) else node, scope)
        if name not in QUALIFIERS and name != "kw_only":
            break
        found.add(name)
        node = node.slice if isinstance(node, ast.Subscript) else None
        if isinstance(node, ast.Tuple):
            node = node.elts[0] if node.elts else None
    return found, node


def type_text(node: ast.expr | None) -> str | None:
    """An annotation as a box shows it: without the quotes around names that are defined later."""
    if node is None:
        return None
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return type_text(unquoted(node.value)) or code_text(node)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
        return f"{type_text(node.left)} | {type_text(node.right)}"
    if isinstance(node, ast.Subscript) and not code_text(node.value).endswith("Literal"):
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        if code_text(node.value).endswith("Annotated") and parts:
            return type_text(parts[0])
        return f"{code_text(node.value)}[{', '.join(str(type_text(p)) for p in parts) or '()'}]"
    return code_text(node)


def code_text(node: ast.expr) -> str:
    """An expression as source. The common kinds skip `ast.unparse`, which is slow."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return f"{node.value.id}.{node.attr}"
    try:
        if isinstance(node, ast.Constant):
            text = "..." if node.value is ... else repr(node.value)
        else:
            text = ast.unparse(node)
    except ValueError:  # a number with thousands of digits
        return "..."
    return text if len(text) <= MAX_TEXT else "..."


@lru_cache(maxsize=4096)
def unquoted(text: str) -> ast.expr | None:
    """An annotation that was written as a string. Its names are looked up as late as can be."""
    try:
        with warnings.catch_warnings(action="ignore"):
            node = ast.parse(f"({text}\n)", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    for part in ast.walk(node):
        if isinstance(part, ast.Name):
            part.lineno, part.col_offset = END
    return node


def _as_type(node: ast.expr, scope: Scope) -> Meaning:
    """In a class with a method called `list`, the annotation `list[Card]` still means a list."""
    meaning = _postponed_class(node, scope) or scope.resolve(node)
    if scope.kind == "class" and scope.parent and not isinstance(meaning, Definition | Library):
        is_alias = isinstance(meaning, Variable) and isinstance(
            meaning.value, ast.Name | ast.Attribute | ast.Subscript | ast.BinOp
        )
        if not is_alias and isinstance(node, ast.Name):
            return scope.parent.resolve(node)
    return meaning


def _postponed_class(node: ast.expr, scope: Scope) -> Definition | None:
    """After `from __future__ import annotations`, a class further down hides an earlier name."""
    # The aliases of a module are read here too, and those are never postponed.
    if scope.kind == "module" or not isinstance(node, ast.Name):
        return None
    final = scope.lookup(node.id)
    if isinstance(final, Definition) and scope.lookup("annotations") == POSTPONED:
        return final
    return None


def _own_class(scope: Scope) -> Holdings:
    """What `Self` stands for."""
    if scope.owner:
        return (Held(scope.owner),)
    return _own_class(scope.parent) if scope.parent else ()


def _aliased_type(value: ast.expr, scope: Scope) -> ast.expr:
    """`NewType("Trump", Card)` is a Card."""
    if isinstance(value, ast.Call) and len(value.args) == 2:
        is_alias = library_name(value.func, scope) in ("newtype", "typealiastype")
        return value.args[1] if is_alias else value
    return value
