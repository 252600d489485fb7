"""What an expression gives: which classes, in which collections, and who made them."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from oop_games.uml.classes.read.annotations import COLLECTIONS, MAPPINGS, holdings_of
from oop_games.uml.classes.read.held import (
    ABSENT,
    FIELD,
    ITEM,
    KEY,
    VALUE,
    Held,
    Holdings,
    borrowed,
    collections_in,
    either,
    inside,
    present,
    taken,
)
from oop_games.uml.classes.read.names import (
    Definition,
    Function,
    Library,
    Meaning,
    Scope,
    Variable,
    member_of,
    unaliased,
)
from oop_games.uml.classes.read.stereotypes import is_enumeration

REGROUPS = COLLECTIONS | {"sorted", "reversed", "sample", "choices", "iter", "islice"}
PICKS = {"choice", "next", "min", "max", "heappop"}
COPIES = {"copy", "deepcopy", "replace", "proxy"}
PICKING_METHODS = {"pop": ITEM + VALUE, "popleft": ITEM, "get": ITEM + VALUE, "setdefault": VALUE}


class Evaluator(ABC):
    """Evaluates the expressions of one function or class body, in terms of classes alone."""

    def __init__(self, scope: Scope, owner: Definition | None) -> None:
        self.scope = scope
        self.owner = owner
        self.locals: dict[str, Holdings] = {}
        self.self_names: set[str] = set()
        self.class_names: set[str] = set()

    @abstractmethod
    def assign(self, target: ast.expr, holdings: Holdings, value: ast.expr | None = None) -> None:
        """Note that the target now holds this."""

    @abstractmethod
    def attribute(self, name: str) -> Holdings:
        """What `self.name` is so far known to hold."""

    @abstractmethod
    def result(self, source: Function | Variable) -> Holdings:
        """What a function returns, or what a variable outside this function holds."""

    def meaning(self, node: ast.expr) -> Meaning:
        """What is being called. `self.Cell`, `cls` and `type(self)` are understood too."""
        if isinstance(node, ast.Name):
            if node.id in self.class_names:
                return self.owner
            return self.scope.origin(node)
        if isinstance(node, ast.Attribute):
            if self.is_self(node.value):
                is_class = node.attr == "__class__"
                return self.owner if is_class else unaliased(member_of(self.owner, node.attr))
            return unaliased(member_of(self.meaning(node.value), node.attr))
        if isinstance(node, ast.Call) and len(node.args) == 1 and self.is_self(node.args[0]):
            return self.owner if self.meaning(node.func) == Library("builtins.type") else None
        return self.meaning(node.value) if isinstance(node, ast.Subscript) else None

    def constructed_by(self, callee: ast.expr) -> Definition | None:
        """The class that a call names and constructs, as `Deck()` and `Deck.shuffled()` do."""
        if isinstance(callee, ast.Name) and callee.id in self.class_names:
            return None
        found = self.meaning(callee)
        if isinstance(found, Function) and found.scope.owner and isinstance(callee, ast.Attribute):
            found = self.meaning(callee.value)
            is_other = isinstance(found, Definition) and found is not self.owner
            if not is_other or (found, True, "") not in self.product(callee):
                return None
        is_named = not isinstance(callee, ast.Call) and getattr(callee, "attr", "") != "__class__"
        return (
            found
            if isinstance(found, Definition) and is_named and not is_enumeration(found)
            else None
        )

    def is_self(self, node: ast.expr) -> bool:
        """Is this the object that the method was called on, whatever it is called?"""
        return isinstance(node, ast.Name) and node.id in self.self_names

    def value(self, node: ast.expr | None) -> Holdings:
        """What the expression may give."""
        match node:
            case ast.Constant():
                return (ABSENT,) if node.value is None else ()
            case ast.Name() if node.id in self.locals:
                return self.locals[node.id]
            case ast.Name() if self.is_self(node):
                return (Held(self.owner),)
            case ast.Call():
                return self._call(node)
            case ast.Attribute() if self.is_self(node.value):
                return borrowed(self.attribute(node.attr))
            case ast.Name() | ast.Attribute():
                return self._shared(node)
            case ast.List() | ast.Set():
                return inside(either(*map(self.value, node.elts)))
            case ast.Tuple():
                return inside(either(*map(self.value, node.elts)), FIELD)
            case ast.Dict():
                return either(*map(self._entry, node.keys, node.values))
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self._comprehension(node)
            case ast.Starred():
                return taken(self.value(node.value))
            case ast.Subscript(slice=ast.Slice()):
                return collections_in(self.value(node.value))
            case ast.Subscript():
                return taken(self.value(node.value), ITEM + VALUE)
            case ast.BinOp():
                return collections_in(either(self.value(node.left), self.value(node.right)))
            case ast.BoolOp(op=ast.Or(), values=[*tried, last]):
                return either(*(present(self.value(part)) for part in tried), self.value(last))
            case ast.BoolOp():
                return (*self.value(node.values[-1]), ABSENT)
            case ast.IfExp():
                with self.checked(node.test):
                    return either(self.value(node.body), self.value(node.orelse))
            case ast.NamedExpr():
                self.assign(node.target, self.value(node.value))
                return self.value(node.target)
            case ast.Await():
                return self.value(node.value)
        return ()

    @contextmanager
    def checked(self, test: ast.expr) -> Iterator[None]:
        """After `if dice is None`, no branch stores a `dice` that is None."""
        name = tested_name(test)
        if name not in self.locals:
            yield
            return
        before = self.locals[name]
        self.locals[name] = narrowed = present(before)
        yield
        if self.locals.get(name) is narrowed:
            self.locals[name] = before

    def _shared(self, node: ast.Name | ast.Attribute) -> Holdings:
        """A constant of a module or of a class, such as `Suit.CUPS`."""
        if isinstance(node, ast.Name):
            found = self.scope.resolve(node)
        else:
            holder = self.meaning(node.value)
            found = member_of(holder, node.attr)
            if isinstance(found, Variable) and isinstance(holder, Definition):  # noqa: SIM102
                if is_enumeration(holder):
                    return (Held(holder),)
        return borrowed(self.result(found)) if isinstance(found, Variable) else ()

    def _entry(self, key: ast.expr | None, value: ast.expr) -> Holdings:
        if key is None:
            return collections_in(self.value(value))
        return inside(self.value(key), KEY) + inside(self.value(value), VALUE)

    def _comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> Holdings:
        around = dict(self.locals)
        for loop in node.generators:
            self.loop(loop.target, loop.iter)
        if isinstance(node, ast.DictComp):
            holdings = self._entry(node.key, node.value)
        else:
            holdings = inside(self.value(node.elt))
        self.locals = around
        return holdings

    def loop(self, target: ast.expr, over: ast.expr) -> None:
        """Note what the variables of a `for` hold."""
        match target, over:
            case ast.Tuple([count, item]), ast.Call(ast.Name("enumerate"), [items, *_]):
                self.assign(count, ())
                self.loop(item, items)
            case ast.Tuple(parts), ast.Call(ast.Name("zip"), lists) if len(parts) == len(lists):
                for part, items in zip(parts, lists, strict=True):
                    self.loop(part, items)
            case ast.Tuple([key, item]), ast.Call(ast.Attribute(mapping, "items")):
                self.assign(key, taken(self.value(mapping), KEY))
                self.assign(item, taken(self.value(mapping), VALUE))
            case _:
                self.assign(target, self._items(over))

    def _items(self, node: ast.expr) -> Holdings:
        found = self.meaning(node) if isinstance(node, ast.Name | ast.Attribute) else None
        if isinstance(found, Definition) and is_enumeration(found):
            return (Held(found),)
        return taken(self.value(node))

    def _call(self, node: ast.Call) -> Holdings:
        callee = self.meaning(node.func)
        if isinstance(callee, Library):
            return self._library_call(callee.name.lower(), node)
        if isinstance(callee, Definition | Function):
            return self.product(node.func)
        if not isinstance(node.func, ast.Attribute):
            return ()
        receiver, method = self.value(node.func.value), node.func.attr
        if method in PICKING_METHODS and collections_in(receiver):
            may_miss = method == "get" and len(node.args) == 1
            return taken(receiver, PICKING_METHODS[method]) + ((ABSENT,) if may_miss else ())
        if method in ("values", "keys"):
            return inside(taken(receiver, VALUE if method == "values" else KEY))
        if method == "copy" and collections_in(receiver):
            return receiver
        methods = [member_of(held.cls, method) for held in receiver if not held.path]
        return either(*(borrowed(self.result(m)) for m in methods if isinstance(m, Function)))

    def product(self, factory: ast.expr) -> Holdings:
        """What calling this gives."""
        if isinstance(factory, ast.Lambda):
            return self.value(factory.body)
        if isinstance(factory, ast.Call) and factory.args:  # functools.partial(Dice, 6)
            return self.product(factory.args[0])
        callee = self.meaning(factory)
        if isinstance(callee, Definition):
            return (Held(callee, is_made=not is_enumeration(callee)),)
        if not isinstance(callee, Function):
            return ()
        result, home = self.result(callee), callee.scope.owner
        if callee.scope.kind == "function":
            return result
        named = self.meaning(factory.value) if isinstance(factory, ast.Attribute) else None
        if home and isinstance(named, Definition) and Held(home, True) in result:
            # `Deck.shuffled()` is another way to construct a Deck.
            return (Held(named, True), *(held for held in result if held == ABSENT))
        is_own = home is not None and self.owner is not None and home in self.owner.lineage()
        return result if is_own else borrowed(result)

    def _library_call(self, name: str, node: ast.Call) -> Holdings:
        options = {keyword.arg: keyword.value for keyword in node.keywords}
        first = node.args[0] if node.args else None
        if factory := options.get("default_factory") or options.get("factory"):
            return self._made_by(factory)
        if name in ("field", "ib", "attrib"):
            return self.value(options.get("default", first))
        if name in MAPPINGS:
            named = either(*(self.value(value) for key, value in options.items() if key))
            default = self.product(first) if first and name == "defaultdict" else ()
            given = collections_in(either(*map(self.value, node.args)))
            return given + inside(named + default, VALUE)
        if first is None:
            return ()
        if name == "factory":
            return self._made_by(first)
        if name == "map":
            return inside(self.product(first))
        if name == "cast":
            return holdings_of(first, self.scope)
        if name == "ref":
            return (*self.value(first), ABSENT)
        if name in REGROUPS or name == "filter":
            return inside(self._items(node.args[-1] if name == "filter" else first))
        if name in PICKS:
            return self._items(first)
        return self.value(first) if name in COPIES else ()

    def _made_by(self, factory: ast.expr) -> Holdings:
        """A field's factory works for the owner, wherever it is written."""
        callee = self.meaning(factory)
        is_plain_function = isinstance(callee, Function) and callee.scope.owner is None
        if isinstance(callee, Function) and is_plain_function:
            return self.result(callee)
        return self.product(factory)


def tested_name(test: ast.expr) -> str:
    """The variable in `x`, `not x`, `x is None` or `isinstance(x, ...)`, else an empty string."""
    match test:
        case ast.Name(name) | ast.NamedExpr(ast.Name(name)):
            return name
        case (
            ast.UnaryOp(ast.Not(), subject)
            | ast.Compare(subject, _, [ast.Constant(None)])
            | ast.Call(ast.Name("isinstance"), [subject, _])
        ):
            return tested_name(subject)
    return ""
