"""Which ideas of object-oriented design a program really uses, and where."""

import ast
from collections import Counter
from collections.abc import Callable, Iterator

from oop_games.review.code import Code, family_line, is_ordinary
from oop_games.review.remarks import Evidence, at
from oop_games.review.routines import CONSTRUCTORS, Routine
from oop_games.review.rules.private_access import intrusions, is_private
from oop_games.review.wording import listed, named
from oop_games.uml.classes.model import HAS_A
from oop_games.uml.classes.read.names import Definition, Library
from oop_games.uml.classes.read.stereotypes import is_interface

# To inherit from something in these only says what sort of class it is.
MARKERS = ("builtins.object", "abc.", "enum.", "typing.", "typing_extensions.", "?")
NOT_POLYMORPHIC = (*CONSTRUCTORS, "__str__", "__repr__")
FINDING_CLASSES_BY_NAME = {"globals", "eval", "getattr", "__subclasses__", "__init_subclass__"}


def classes(code: Code) -> Iterator[Evidence]:
    """Each class of the program."""
    for cls in code.classes:
        yield _about(code, cls, f"{named(cls)} is a class.")


def relationships(code: Code) -> Iterator[Evidence]:
    """An attribute holds objects of another class of the program."""
    by_key = {key: cls for cls, key in code.keys.items()}
    held: dict[tuple[Definition, str], list[Definition]] = {}
    for arrow in code.model.relations:
        owner, part = by_key[arrow.source], by_key[arrow.target]
        if arrow.kind in HAS_A and arrow.role and owner in code.classes and part is not owner:
            held.setdefault((owner, arrow.role), []).append(part)
    for (owner, name), parts in held.items():
        message = f"`{owner.node.name}.{name}` holds objects of {listed(parts)}."
        yield _about(code, owner, message, code.attributes(owner).get(name))


def inheritance(code: Code) -> Iterator[Evidence]:
    """A class has a parent, other than one such as `ABC`, `Enum` or `Exception`."""
    for cls in code.classes:
        parents = [
            base.name if isinstance(base, Library) else base
            for base in cls.bases()
            if _is_a_real_parent(base, cls)
        ]
        if parents:
            yield _about(code, cls, f"{named(cls)} inherits from {listed(parents)}.")


def polymorphism(code: Code) -> Iterator[Evidence]:
    """One call can run different methods, depending on the object."""
    seen = set()
    inherited = [m for cls in code.classes for c in cls.ancestors() for m in code.methods(c)]
    routines = dict.fromkeys([*code.routines, *code.callers, *inherited])
    is_dynamic = any(map(_finds_classes_by_name, routines))
    counts = Counter(method.name for cls in code.keys for method in code.methods(cls))
    shared = {name for name in counts if counts[name] > 1 and name not in NOT_POLYMORPHIC}
    for routine in routines:
        for node in routine.find(ast.Attribute):
            if node.attr not in shared or not isinstance(node.ctx, ast.Load):
                continue
            owners = _definers(code, routine, node, is_dynamic)
            is_new = (node.attr, *owners) not in seen and routine.listing.lines
            if len(owners) > 1 and is_new and any(each in code.classes for each in owners):
                seen.add((node.attr, *owners))
                yield Evidence(
                    f"{routine} calls {named(node.attr)}, which runs the version in "
                    f"{listed(owners, 'or')}, depending on the object.",
                    at(routine.listing, node.lineno),
                )
    yield from _hooks(code)


def encapsulation(code: Code) -> Iterator[Evidence]:
    """A class has private attributes, and no other code reaches in for them."""
    exposed = {(each.declarer, each.name) for each in intrusions(code)}
    for cls in code.classes:
        private = {
            name: line
            for name, line in code.attributes(cls).items()
            if is_private(name) and code.declarer(cls, name) is cls and (cls, name) not in exposed
        }
        if private and code.methods(cls):
            message = f"{named(cls)} keeps {listed(private)} to itself."
            yield _about(code, cls, message, min(private.values()))


def interfaces(code: Code) -> Iterator[Evidence]:
    """There is a Protocol, or a class made only of abstract methods."""
    for cls in code.classes:
        methods = [method for each in family_line(cls) for method in code.methods(each)]
        has_values = any(code.program.facts[each].assignments for each in family_line(cls))
        if is_interface(cls):
            yield _about(code, cls, f"{named(cls)} is a `Protocol`.")
        elif code.methods(cls) and not has_values and all(m.is_abstract for m in methods):
            yield _about(code, cls, f"{named(cls)} is made only of abstract methods.")


CONCEPTS: list[Callable[[Code], Iterator[Evidence]]] = [
    *(classes, relationships, inheritance, polymorphism, encapsulation, interfaces)
]


def concepts_in(code: Code) -> dict[str, list[Evidence]]:
    """The evidence for each concept. There is none for a concept that is not used."""
    return {concept.__name__: list(concept(code)) for concept in CONCEPTS}


def _hooks(code: Code) -> Iterator[Evidence]:
    """Children of a library's class have a method that only the library can be calling."""
    having: dict[tuple[str, str], list[Definition]] = {}
    for cls in code.classes:
        for base in cls.bases():
            if isinstance(base, Library) and _is_a_real_parent(base, cls):
                for name in dict.fromkeys(m.name for m in code.methods(cls) if not m.is_special):
                    having.setdefault((base.dotted, name), []).append(cls)
    for (parent, name), owners in having.items():
        if len(owners) > 1 and not code.uses(name) and not parent.startswith("builtins."):
            message = f"{listed(owners)} each have their own {named(name)}, for a library to call."
            yield _about(code, owners[0], message)


def _is_a_real_parent(base: Definition | Library, cls: Definition) -> bool:
    """In a notebook, `class Dog(Dog)` only adds to a class."""
    if isinstance(base, Library):
        return not base.dotted.startswith(MARKERS) and is_ordinary(cls)
    return base.identity != cls.identity


def _definers(
    code: Code, routine: Routine, node: ast.Attribute, is_dynamic: bool
) -> list[Definition]:
    """The classes whose method `x.name` may be. A parent that is never made does not count."""
    possible, made = code.holders(routine, node), code.made
    for protocol in [*filter(is_interface, possible)]:  # which a class fits without inheriting
        names = [method.name for method in code.methods(protocol)]
        possible += [cls for cls in code.classes if all(code.method(cls, n) for n in names)]
    if is_dynamic:
        possible += [c for cls in possible for c in code.descendants(cls) if c not in made]
    if not made.isdisjoint(possible):
        possible = [cls for cls in possible if cls in made or not code.descendants(cls)]
    methods = (code.method(cls, node.attr) for cls in possible)
    real = (each for each in methods if each and "abstractmethod" not in each.decorators)
    return code.in_order({m.owner for m in real if m.owner and not is_interface(m.owner)})


def _finds_classes_by_name(routine: Routine) -> bool:
    names = [n.id for n in routine.find(ast.Name)] + [n.attr for n in routine.find(ast.Attribute)]
    return not FINDING_CLASSES_BY_NAME.isdisjoint([routine.name, *names])


def _about(code: Code, cls: Definition, message: str, line: int | None = None) -> Evidence:
    return Evidence(message, at(code.listing(cls), line or cls.node.lineno))
