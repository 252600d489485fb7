"""A design, drawn as it was written."""

import os

from oop_games.uml.classes import ClassDiagram
from oop_games.uml.classes.write.picture import Picture
from oop_games.uml.design.as_model import as_model
from oop_games.uml.design.model import Arrow, ArrowKind, Design
from oop_games.uml.design.picture import member_text, picture_of, title_of
from oop_games.uml.design.reader import read_design

VERBS: dict[ArrowKind, str] = {
    "inheritance": "is a kind of",
    "realization": "implements",
    "composition": "owns",
    "aggregation": "has a collection of",
    "association": "has",
    "dependency": "uses",
    "link": "is linked to",
    "dashed link": "is loosely linked to",
}


class DesignDiagram(ClassDiagram):
    """A class diagram that someone drew in Mermaid. `design_diagram` makes one."""

    def __init__(self, design: Design) -> None:
        super().__init__(as_model(design), split=False)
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


def _phrase(arrow: Arrow) -> str:
    label = f"({arrow.label})" if arrow.label else ""
    words = [VERBS[arrow.kind], arrow.target_count, title_of(arrow.target), label]
    return " ".join(filter(None, words))
