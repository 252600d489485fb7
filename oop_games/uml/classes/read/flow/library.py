"""What the built-in collections, the standard library and sprite groups do with objects."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from oop_games.uml.classes.read.annotations import COLLECTIONS, MAPPINGS, holdings_of
from oop_games.uml.classes.read.flow.cells import NONE, NOTHING, Cell, Constant
from oop_games.uml.classes.read.flow.containers import SPRITE_GROUPS
from oop_games.uml.classes.read.flow.routines import Arguments
from oop_games.uml.classes.read.flow.values import Instance, Super, declared, key_of, within
from oop_games.uml.classes.read.names import Function

if TYPE_CHECKING:
    from oop_games.uml.classes.read.flow.expressions import Evaluator

REGROUPS = COLLECTIONS | {"sorted", "reversed", "sample", "choices", "iter", "islice", "array"}


class LibraryCall:
    """One call of something whose source is not read."""

    def __init__(self, body: Evaluator, node: ast.Call, arguments: Arguments) -> None:
        self.body = body
        self.node = node
        self.arguments = arguments
        self.containers = body.containers

    def of_function(self, name: str) -> Cell:
        """What the function gives. A `List` and a `list` are one."""
        body, items, name = self.body, self.containers.items, name.lower()
        given, named = self.arguments.positional, self.arguments.named
        first, second, third = (*given, NOTHING, NOTHING, NOTHING)[:3]
        if "key" in named:
            self._result(named["key"], items(first))
        if name in REGROUPS:
            return body.collection(items(first))
        if name in MAPPINGS:
            return self._mapping(name == "defaultdict")
        if name in SPRITE_GROUPS:
            return body.collection(body.either(*map(self._objects, given)))
        match name:
            case "super" if body.owner:
                return Constant(Super(body.owner))
            case "type":
                return body.program.attribute(first, "__class__")
            case "choice" | "next" | "heappop":
                return body.either(items(first), second)
            case "min" | "max":
                return body.either(*given) if len(given) > 1 else items(first)
            case "copy" | "deepcopy" | "replace" | "proxy":
                return body.either(first.where(lambda v: type(v) is Instance), body.copy(first))
            case "enumerate":
                return body.collection(body.record([NOTHING, items(first)]))
            case "zip" | "zip_longest" | "product":
                return body.collection(body.record(map(items, given)))
            case "combinations" | "permutations" | "pairwise":
                return body.collection(body.collection(items(first)))
            case "chain":
                return body.collection(items(body.either(*given, items(self.arguments.star))))
            case "from_iterable":
                return body.collection(items(items(first)))
            case "sum" if len(given) == 2:
                return body.copy(body.either(items(first), second))
            case "map":
                return body.collection(self._result(first, *map(items, given[1:])))
            case "filter":
                self._result(first, items(second))
                return body.collection(items(second))
            case "fromkeys":
                return body.collection(second, items(first))
            case "spritecollide":
                return body.collection(items(second))
            case "spritecollideany":
                return body.either(items(second), NONE)
            case "shuffle":
                self.containers.put(first, self.containers.look_up(first))
            case "heappush" | "insort":
                self.containers.put(first, second)
            case "partial":
                self._result(first, *given[1:], **named)
                return first if len(given) < 2 else first.where(lambda v: type(v) is not tuple)
            case "ref":
                return body.either(first, NONE)
            case "cast" if given:
                return declared(body.program.work, holdings_of(self.node.args[0], body.scope))
            case "field" | "ib" | "attrib" | "factory":
                return self._field(name == "factory")
            case "getattr" if isinstance(attribute := self._key(1), str):
                return body.either(body.program.attribute(first, attribute), third)
            case "setattr" | "__setattr__" if isinstance(attribute := self._key(1), str):
                if attribute.isidentifier() and len(given) == 3:
                    holder, _, value = self.node.args[:3]
                    body.assign(ast.Attribute(holder, attribute), third, value)
            case "__init__":
                self._join_groups(given[1:])
        return NOTHING

    def of_method(self, holders: Cell, callee: ast.Attribute) -> Cell:
        """What the method gives, where it is called on a collection."""
        body, containers = self.body, self.containers
        given, named = self.arguments.positional, self.arguments.named
        match callee.attr:
            case "append" | "appendleft" | "put" | "put_nowait" if given:
                body.fill(callee.value, holders, given[0])
            case "add":
                body.fill(callee.value, holders, body.either(*given))
            case "insert" if given:
                containers.put(holders, given[-1])
            case "extend" | "extendleft" | "update":
                others = body.either(*given)
                values = body.either(containers.look_up(others), *named.values())
                body.fill(callee.value, holders, values, keys=containers.keys(others))
            case "setdefault" if len(given) == 2:
                body.fill(callee.value, holders, given[1], self._key(0), given[0])
                return containers.look_up(holders, self._key(0))
            case "get" if given:
                missing = given[1] if given[1:] else NONE
                is_lookup = holders.gather(
                    lambda v: missing if containers.as_collection(v) else NOTHING
                )
                return body.either(containers.look_up(holders, self._key(0)), is_lookup)
            case "pop" | "popleft" | "get" | "get_nowait":
                key = self._key(0)  # a list's items move up, so an index says nothing
                return containers.look_up(holders, key if isinstance(key, str) else None)
            case "values" | "sprites":
                return body.collection(containers.look_up(holders))
            case "keys":
                return body.collection(containers.keys(holders))
            case "items" | "popitem":
                pair = body.record([containers.keys(holders), containers.look_up(holders)])
                return body.collection(pair) if callee.attr == "items" else pair
            case "copy" | "union" | "difference" | "intersection":
                return body.copy(body.either(holders, *(given if callee.attr == "union" else ())))
            case "sort" | "reverse":
                containers.put(holders, containers.look_up(holders))
            case "__init__":
                self._join_groups(given)
        return NOTHING

    def _result(self, callees: Cell, *given: Cell, **named: Cell) -> Cell:
        return self.body.program.call(callees, Arguments(list(given), named, self.body.owner))

    def _key(self, index: int) -> int | str | None:
        return key_of(self.node.args[index]) if index < len(self.node.args) else None

    def _objects(self, cell: Cell) -> Cell:
        return within(self.body.program.work, cell).where(lambda v: type(v) is Instance)

    def _mapping(self, has_factory: bool) -> Cell:
        body, containers, given = self.body, self.containers, self.arguments.positional
        result = body.collection(keys=NOTHING)
        for name, cell in self.arguments.named.items():
            containers.put(result, cell, name)
        if has_factory and given:
            made = self._result(given[0])
            containers.put(result, body.collection() if made is NOTHING else made)
        for cell in given[has_factory:]:
            mappings = cell.where(containers.is_mapping)
            pairs = containers.items(cell.where(lambda v: not containers.is_mapping(v)))
            containers.put(result, containers.look_up(mappings), keys=containers.keys(mappings))
            containers.put(result, containers.look_up(pairs, 1), keys=containers.look_up(pairs, 0))
        return result

    def _field(self, is_factory: bool) -> Cell:
        """A field's factory works for the owner, wherever it is written."""
        options = {keyword.arg: keyword.value for keyword in self.node.keywords}
        first = self.node.args[0] if self.node.args else None
        factory = options.get("default_factory") or options.get("factory")
        factory = factory or (first if is_factory else None)
        if factory is None:
            return self.body.value(options.get("default", first))
        meaning = self.body.meaning(factory)
        if isinstance(meaning, Function) and meaning.scope.owner is None:
            return self._result(self.body.own_reading(meaning))
        return self.body.value(ast.Call(factory, [], []))

    def _join_groups(self, groups: list[Cell]) -> None:
        """A pygame sprite adds itself to the groups that its parent's `__init__` is given."""
        owner, work = self.body.owner, self.body.program.work
        if (
            owner
            and self.body.this
            and any(getattr(b, "name", "") == "Sprite" for b in owner.bases())
        ):
            given = within(work, self.body.either(*groups, self.arguments.star))
            self.containers.put(given, self.body.this)
