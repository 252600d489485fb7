"""A design, drawn as it was written."""

import os

from oop_games.uml.classes import ClassDiagram
from oop_games.uml.classes.model import HAS_A, Attribute, ClassModel, Method, Relation, UmlClass
from oop_games.uml.classes.write import words
from oop_games.uml.classes.write.picture import Picture
from oop_games.uml.design.model import Arrow, Design
from oop_games.uml.design.names import class_names, members_by_name
from oop_games.uml.design.picture import member_text, picture_of, title_of
from oop_games.uml.design.reader import read_design

VERBS = words.VERBS | {
    "aggregation": "has a collection of",
    "link": "is linked to",
    "dashed link": "is loosely linked to",
}


class DesignDiagram(ClassDiagram):
    """A class diagram that someone drew in Mermaid. `design_diagram` makes one."""

    def __init__(self, design: Design) -> None:
        super().__init__(_as_model(design), split=False)
        self._design = design

    def __str__(self) -> str:
        design = self._design
        count = len(design.boxes)
        lines = [f"Design of {count} {'class' if count == 1 else 'classes'}"]
        for box in design.boxes:
            lines.append(" ".join([title_of(box), *(f"({word})" for word in box.annotations)]))
            lines += [f"  {_phrase(arrow)}" for arrow in design.arrows if arrow.source is box]
            lines += [f"  {member_text(member)}" for member in box.members]
        for note in design.notes:
            about = f" on {title_of(note.about)}" if note.about else ""
            lines.append(f"Note{about}: {' '.join(note.text.split())}")
        return "\n".join(lines)

    def _picture(self) -> Picture:
        return picture_of(self._design, {})


def design_diagram(design: str | os.PathLike[str]) -> DesignDiagram:
    """Draw a Mermaid class diagram, given as text, as a .mmd file or in a Markdown fence."""
    return DesignDiagram(read_design(design))


def _as_model(design: Design) -> ClassModel:
    """Names become Python's, so `-lives` is `_lives`. A link runs from left to right."""
    keys = class_names(design)
    model = ClassModel()
    for box, key in keys.items():
        model.classes[key] = cls = UmlClass(key, key, box.namespace, box.stereotype)
        for name, member in members_by_name(box).items():
            marks = member.is_static, member.is_abstract
            if member.is_method:
                cls.methods.append(Method(name, member.parameters, member.type, *marks))
            else:
                cls.attributes.append(Attribute(name, member.type, *marks))
    for arrow in design.arrows:
        kind = arrow.relation_kind
        details = (arrow.multiplicity, arrow.label or None) if kind in HAS_A else ()
        model.relations.append(Relation(kind, keys[arrow.source], keys[arrow.target], *details))
    return model


def _phrase(arrow: Arrow) -> str:
    label = f"({arrow.label})" if arrow.label else ""
    parts = [VERBS[arrow.kind], arrow.target_count, title_of(arrow.target), label]
    return " ".join(filter(None, parts))
