"""One picture of a design and its code, in which each difference is marked with its number."""

from copy import deepcopy
from dataclasses import replace

from oop_games.uml import style
from oop_games.uml.classes.looks import Look
from oop_games.uml.classes.model import Relation
from oop_games.uml.classes.write.picture import Picture
from oop_games.uml.design.compare.difference import Finding
from oop_games.uml.design.compare.pairing import Pairing
from oop_games.uml.design.model import Arrow, Box
from oop_games.uml.design.picture import Part, picture_of

MATCHING = Look(style.YOURS, style.YOURS_LINE, "matches")
LOOKS = {
    "missing": Look(style.WRONG, style.WRONG_LINE, "missing", is_dashed=True, is_heavy=True),
    "extra": Look("#e0e7ff", "#3538cd", "extra", is_heavy=True),
    "different": Look(style.LIT, style.LIT_LINE, "different", is_heavy=True),
    "remark": Look("#f3e8ff", "#7a3fb0", "remark"),
}
MEANINGS = {"missing": ": drawn, not in the code", "extra": ": in the code, not drawn"}
MAX_ADDED_ROWS = 8


def overlay(pairing: Pairing, findings: dict[str, Finding]) -> Picture:
    """The design, with whatever only the code has drawn on top of it."""
    design, boxes, findings = deepcopy((pairing.design, pairing.boxes, findings))
    paired = set(boxes.values())
    extra = {key: Box(key) for key in pairing.code.classes if key not in boxes}
    boxes |= extra
    looks: dict[Part, Look] = {}
    added = []
    for number, (difference, in_design, in_code, note, is_remark) in findings.items():
        look = LOOKS["remark" if is_remark else difference.kind]
        if isinstance(in_design, Box) and isinstance(in_code, list):
            for member in in_code[:MAX_ADDED_ROWS]:
                in_design.members.append(member)
                _mark(looks, (in_design, member), look, f"({number}) not drawn")
            if others := in_code[MAX_ADDED_ROWS:]:
                _mark(looks, in_design, look, f"({number}) names {len(others)} more")
        elif in_design is not None:
            _mark(looks, in_design, look, f"({number}) {note or look.note}")
        if isinstance(in_code, Relation):
            added.append(_arrow(in_code, boxes))
            _mark(looks, added[-1], look, f"({number}) {'in the code' if in_design else look.note}")
        elif isinstance(in_code, str):
            _mark(looks, boxes[in_code], look, f"({number}) {look.note}")
    for relation in pairing.required:
        if relation.kind != "dependency" and extra.keys() & {relation.source, relation.target}:
            added.append(_arrow(relation, boxes))
            looks[added[-1]] = LOOKS["extra"]
    for arrow in design.arrows:
        ends = (looks.get(end, MATCHING) for end in (arrow.source, arrow.target))
        is_stranded = any(look.is_dashed for look in ends)
        looks.setdefault(arrow, LOOKS["missing"] if is_stranded else replace(MATCHING, note=None))
    flawed = {part[0] for part in looks if isinstance(part, tuple)}
    for box in paired - flawed:
        looks.setdefault(box, MATCHING)
    kinds = {"remark" if each.is_remark else each.difference.kind for each in findings.values()}
    legend = [
        (look, kind + MEANINGS.get(kind, "")) for kind, look in LOOKS.items() if kind in kinds
    ]
    both = replace(design, boxes=[*design.boxes, *extra.values()], arrows=design.arrows + added)
    return picture_of(replace(both, notes=[]), looks, [(MATCHING, "matches (thin lines)"), *legend])


def _mark(looks: dict[Part, Look], part: Part, look: Look, note: str) -> None:
    """A class may be both misspelt and of another kind."""
    earlier = f"{looks[part].note}, " if part in looks else ""
    looks[part] = replace(look, note=earlier + note)


def _arrow(relation: Relation, boxes: dict[str, Box]) -> Arrow:
    ends = boxes[relation.source], boxes[relation.target]
    return Arrow(relation.kind, *ends, "", relation.multiplicity or "", relation.role or "")
