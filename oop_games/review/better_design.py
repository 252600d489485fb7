"""The classes that could take the place of a type switch."""

from oop_games.review.routines import Routine
from oop_games.uml.classes.model import ClassModel, Method, Relation, UmlClass
from oop_games.uml.classes.read.names import Definition


def with_polymorphism(
    caller: Routine,
    parent: Definition | None,
    kinds: list[Definition | str],
    method: str,
) -> ClassModel:
    """One class for each kind, each with the method, and a caller that knows only their parent."""
    model = ClassModel()
    top = parent.node.name if parent else "Parent"
    model.classes[top] = UmlClass(top, top, methods=[Method(method)])
    for kind in kinds:
        if kind is not parent:
            name = _class_name(kind, top) if isinstance(kind, str) else kind.node.name
            above = [] if isinstance(kind, str) else [c for c in kind.ancestors() if c in kinds]
            model.classes[name] = UmlClass(name, name, methods=[Method(method)])
            model.relations.append(
                Relation("inheritance", name, above[0].node.name if above else top)
            )
    if caller.owner and (user := caller.owner.node.name) not in model.classes:
        model.classes[user] = UmlClass(user, user, methods=[Method(caller.name)])
        model.relations.append(Relation("dependency", user, top))
    return model


def _class_name(label: str, parent: str) -> str:
    """The kind "king cobra" becomes `KingCobra`."""
    name = "".join(letter for letter in label.title() if letter.isalnum())
    if name in ("", parent):
        return f"Plain{parent}"
    return name if name.isidentifier() else parent + name
