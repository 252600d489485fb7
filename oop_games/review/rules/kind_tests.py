"""The ways of asking an object what kind it is, which `type_switch` looks for."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from oop_games.review.routines import Routine
from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.names import Definition, Namespace, Variable
from oop_games.uml.classes.read.scanner import if_chain
from oop_games.uml.classes.read.stereotypes import is_enumeration

Kind = Definition | str  # a class, or a word that stands for one


class KindTest(NamedTuple):
    """Is `subject` one of these `kinds`? With a `tag`, that attribute is asked, not the class."""

    subject: str
    kinds: list[Kind]
    tag: ast.Attribute | None = None


class Branch(NamedTuple):
    """The code that is chosen when a test passes, and the `else` of a plain `if`."""

    test: KindTest
    line: int
    body: list[ast.stmt]
    otherwise: list[ast.stmt]


def branches_in(routine: Routine) -> Iterator[Branch]:
    """Each `if`, `case` or entry of a table that is chosen by an object's kind."""
    for statement in routine.find(ast.If):
        is_plain = len(if_chain(statement)) == 1 and type(statement.test) is not ast.BoolOp
        for test in _tests_in(routine, statement.test):
            yield Branch(test, statement.lineno, statement.body, statement.orelse * is_plain)
        match statement.test:
            case ast.UnaryOp(ast.Not(), opposite) if is_plain and statement.orelse:
                for test in _tests_in(routine, opposite):
                    yield Branch(test, statement.lineno, statement.orelse, statement.body)
    for choice in routine.find(ast.IfExp):
        for test in _tests_in(routine, choice.test):
            yield Branch(test, choice.lineno, [ast.Return(choice.body)], [])
    for match in routine.find(ast.Match):
        for case in match.cases:
            for test in _tests_of_pattern(routine, match.subject, case.pattern):
                yield Branch(test, case.pattern.lineno, case.body, [])
    for line, table, key in _lookups(routine):
        for kind, value in zip(table.keys, table.values, strict=True):
            for test in _comparison(routine, key, [kind]) if kind else ():
                if not test.tag:
                    yield Branch(test, line, [ast.Return(value)], [])


def label_of(routine: Routine, node: ast.expr | None) -> str | None:
    """The word that a string, a member of an enumeration or a named constant stands for."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.Name(name) if name.isupper() and isinstance(routine.meaning(node), Variable):
            return name
        case ast.Attribute(holder, name):
            home = routine.meaning(holder)
            is_member = isinstance(home, Definition) and is_enumeration(home)
            is_ours = routine.is_self(holder) or isinstance(home, Definition | Namespace)
            return name if is_member or (is_ours and name.isupper()) else None
    return None


def _tests_in(routine: Routine, test: ast.expr) -> Iterator[KindTest]:
    match routine.unaliased(test):
        case ast.BoolOp(_, parts):
            for part in parts:
                yield from _tests_in(routine, part) if type(part) is not ast.Name else ()
        case ast.Call(ast.Name("isinstance"), [subject, kinds]):
            yield from _of_class(routine, subject, _alternatives(kinds))
        case ast.Call(ast.Name("issubclass"), [asked, kinds]):
            yield from _comparison(routine, asked, _alternatives(kinds))
        case ast.Compare(left, [ast.Eq() | ast.Is()], [right]):
            yield from _comparison(routine, left, [right])
            yield from _comparison(routine, right, [left])
        case ast.Compare(left, [ast.In()], [right]):
            yield from _comparison(routine, left, _alternatives(right))


def _tests_of_pattern(
    routine: Routine, subject: ast.expr, pattern: ast.pattern
) -> Iterator[KindTest]:
    match pattern:
        case ast.MatchOr(patterns):
            for each in patterns:
                yield from _tests_of_pattern(routine, subject, each)
        case ast.MatchAs(ast.pattern() as inner):
            yield from _tests_of_pattern(routine, subject, inner)
        case ast.MatchClass(kind):
            yield from _of_class(routine, subject, [kind])
        case ast.MatchValue(value):
            yield from _comparison(routine, subject, [value])


def _comparison(routine: Routine, asked: ast.expr, values: list[ast.expr]) -> Iterator[KindTest]:
    labels: list[Kind] = [x for value in values if (x := label_of(routine, value))]
    match asked := routine.unaliased(asked):
        case ast.Call(ast.Attribute(inner, "lower" | "upper" | "casefold" | "strip")):
            yield from _comparison(routine, inner, values)
        case ast.Call(ast.Name("type"), [subject]) | ast.Attribute(subject, "__class__"):
            yield from _of_class(routine, subject, values)
        case ast.Attribute(inner, "__name__" | "__qualname__") if labels:
            match routine.unaliased(inner):
                case ast.Call(ast.Name("type"), [subject]) | ast.Attribute(subject, "__class__"):
                    yield KindTest(code_text(subject), labels)
        case (ast.Attribute() as tag) | ast.Call(ast.Attribute() as tag, []) if labels:
            yield KindTest(code_text(tag.value), labels, tag)


def _of_class(routine: Routine, subject: ast.expr, kinds: list[ast.expr]) -> Iterator[KindTest]:
    meanings = map(routine.meaning, kinds)
    if classes := [each for each in meanings if isinstance(each, Definition)]:
        yield KindTest(code_text(subject), [*classes])


def _lookups(routine: Routine) -> Iterator[tuple[int, ast.Dict, ast.expr]]:
    """Each `table[type(x)]` and `table.get(type(x))`, where the routine itself has the table."""
    found = [(node.value, node.slice) for node in routine.find(ast.Subscript)]
    for call in routine.find(ast.Call):
        if isinstance(call.func, ast.Attribute) and call.func.attr == "get" and call.args:
            found.append((call.func.value, call.args[0]))
    for holder, key in found:
        if isinstance(table := routine.unaliased(holder), ast.Dict):
            yield key.lineno, table, key


def _alternatives(kinds: ast.expr) -> list[ast.expr]:
    match kinds:
        case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
            return parts
        case ast.BinOp(left, ast.BitOr(), right):
            return [*_alternatives(left), right]
    return [kinds]
