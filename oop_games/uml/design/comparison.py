"""A design compared with its code: as a picture, in sentences and in JSON."""

import json
import os
from dataclasses import asdict
from html import escape

from oop_games.uml.classes import ClassDiagram, class_diagram
from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.view import without
from oop_games.uml.design.compare.arrows import Arrows
from oop_games.uml.design.compare.members import member_findings
from oop_games.uml.design.compare.overlay import overlay
from oop_games.uml.design.compare.pairing import Pairing
from oop_games.uml.design.model import Design
from oop_games.uml.design.reader import read_design
from oop_games.uml.diagram import Diagram
from oop_games.uml.errors import DiagramError

# Keys may be added within a version. None is removed, renamed or given a new meaning.
JSON_VERSION = 1


class Comparison(Diagram):
    """Where a design and some code differ. `compare_design` makes one."""

    _kind = "comparison"
    _fixed_positions = True

    def __init__(self, design: Design, code: ClassModel) -> None:
        self._pairing = pairing = Pairing(design, code)
        findings = [*pairing.findings(), *Arrows(pairing).findings(), *member_findings(pairing)]
        differences = [each for each in findings if not each.is_remark]
        remarks = [each for each in findings if each.is_remark]
        self._findings = {f"{number}": each for number, each in enumerate(differences, 1)}
        self._findings |= {f"R{number}": each for number, each in enumerate(remarks, 1)}
        self.differences = [each.difference for each in differences]
        self.remarks = [each.difference for each in remarks]
        self.problems = code.problems

    @property
    def matches(self) -> bool:
        """Are there no differences? There may still be remarks."""
        return not self.differences

    def to_dot(self) -> str:
        return overlay(self._pairing, self._findings).to_dot()

    def to_json(self) -> str:
        content = {
            "version": JSON_VERSION,
            "matches": self.matches,
            "differences": [asdict(difference) for difference in self.differences],
            "remarks": [asdict(remark) for remark in self.remarks],
            "problems": self.problems,
        }
        return json.dumps(content, indent=2) + "\n"

    def __str__(self) -> str:
        numbered = [f"{number}. {each}" for number, each in enumerate(self.differences, 1)]
        return "\n".join([self._verdict(), *numbered, *self._remark_lines()])

    def _repr_html_(self) -> str:
        items = "".join(f"<li>{escape(str(each))}</li>" for each in self.differences)
        notes = "<br>".join(map(escape, [*self._remark_lines(), *self._warnings()]))
        verdict = f"<p><b>{self._verdict()}</b></p>"
        text = verdict + (items and f"<ol>{items}</ol>") + (notes and f"<p>{notes}</p>")
        return text + super()._repr_html_()

    def _dot_to_draw(self) -> str:
        return overlay(self._pairing, self._findings).to_placed_dot()

    def _verdict(self) -> str:
        if self.matches:
            return "The design and the code match."
        count = len(self.differences)
        return f"The design and the code differ in {count} {'place' if count == 1 else 'places'}:"

    def _remark_lines(self) -> list[str]:
        numbered = [f"R{number}. {each}" for number, each in enumerate(self.remarks, 1)]
        return ["Remarks, which do not count as differences:", *numbered] if numbered else []

    def _warnings(self) -> list[str]:
        return [f"Not read: {problem}" for problem in self.problems]


def compare_design(design: str | os.PathLike[str], *sources: object) -> Comparison:
    """Compare a Mermaid design with code: anything that `class_diagram` takes, or one diagram.

    Classes and arrows are compared both ways, and members and multiplicities where they are drawn.
    Test classes count only if they are drawn, or in a diagram that was made with `tests=True`.
    """
    drawn = read_design(design)
    if not sources:
        raise DiagramError("Give the code as well, as in compare_design(design, Dice, Player).")
    first, *others = sources
    code = first if type(first) is ClassDiagram and not others else class_diagram(*sources)
    names = {box.name.rpartition(".")[2] for box in drawn.boxes}
    undrawn_tests = {key for key in code.tests if key.rpartition(".")[2] not in names}
    return Comparison(drawn, without(code.model, undrawn_tests))
