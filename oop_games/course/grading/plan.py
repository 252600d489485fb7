"""Choosing what to run for one handed-in notebook, and in what order.

The lesson supplies the order, its locked cells and its checks. The student supplies the rest.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from oop_games.course.grading.assignment import Assignment, Part
from oop_games.course.grading.sources import squeezed
from oop_games.files.notebooks import Cell
from oop_games.introspection.cell_names import CellNames, names_in

# An unchanged example that calls one of these is there to be looked at.
FOR_SHOW = {"lesson", "display", "object_bench", "play", "show_source", "tournament"}


@dataclass(eq=False)
class PlannedCell:
    """A cell to run. `part` is None for a cell that the student added."""

    source: str
    part: Part | None = None
    is_written: bool = False

    @property
    def role(self) -> str:
        """The role of its part, or "own"."""
        return self.part.role if self.part else "own"

    @property
    def place(self) -> str:
        """What a note calls it."""
        if self.part and self.role == "check":
            return f"the check of {self.part.exercise}"
        if self.part and self.role == "answer":
            return f"the answer to {self.part.cell.grade_id}"
        first_line = self.source.strip().partition("\n")[0]
        return f"the cell that starts `{first_line[:40]}`"

    @property
    def names(self) -> CellNames:
        """What it defines and uses."""
        return names_in(self.source)


@dataclass(frozen=True)
class Plan:
    """The steps, and what was odd about the notebook."""

    steps: list[PlannedCell]
    notes: list[str]


def plan_for(assignment: Assignment, cells: Sequence[Cell]) -> Plan:
    """Lay a student's cells over the lesson."""
    parts = assignment.parts
    found, copied = _match(parts, cells)
    stock = {squeezed(part.cell.source) for part in parts} | {""}
    # A student's own cell follows the last cell above it that belongs to the lesson.
    following: dict[int, list[PlannedCell]] = defaultdict(list)
    first_code = next(index for index, part in enumerate(parts) if part.role != "text")
    anchor = setup = first_code if parts[first_code].role == "given" else -1
    index_of = {number: index for index, number in found.items()}
    for number, cell in enumerate(cells):
        if number in index_of:
            anchor = max(setup, _past_checks(parts, index_of[number]))
        elif cell.is_code and squeezed(cell.source) not in stock:
            following[anchor].append(PlannedCell(cell.source, is_written=True))

    steps = following[-1]
    for index, part in enumerate(parts):
        theirs = cells[found[index]] if index in found else None
        steps += _steps_for(part, theirs, steps) + following[index]
    missing = [part for index, part in enumerate(parts) if index not in found]
    notes = [f"the cell {name} was copied or split" for name in copied]
    return Plan(_without_idle_examples(steps, missing), notes)


def needed_by(names: Iterable[str], steps: Sequence[PlannedCell]) -> set[str]:
    """These names, and all that the cells which define them use in turn."""
    needed, size = set(names), -1
    while size != len(needed):
        size = len(needed)
        needed.update(*(step.names.used for step in steps if step.names.defined & needed))
    return needed


def _match(parts: Sequence[Part], cells: Sequence[Cell]) -> tuple[dict[int, int], list[str]]:
    """Pair each part with a cell: by its label, or else its id, or else its text."""
    found: dict[int, int] = {}
    copied = []
    for index, part in enumerate(parts):
        if label := part.cell.grade_id:
            labelled = [n for n, cell in enumerate(cells) if cell.grade_id == label]
            same_id = [n for n, cell in enumerate(cells) if cell.id and cell.id == part.cell.id]
            same_id = [n for n in same_id if cells[n].grade_id in ("", label)]
            if same_id or labelled:
                found[index] = (same_id or labelled)[0]
            if len(labelled) > 1:
                copied.append(label)
    spare = defaultdict(list)
    for number, cell in enumerate(cells):
        if number not in found.values():
            spare[squeezed(cell.source)].append(number)
    for index, part in enumerate(parts):
        if index not in found and (same := spare[squeezed(part.cell.source)]):
            found[index] = same.pop(0)
    return found, copied


def _past_checks(parts: Sequence[Part], index: int) -> int:
    """An answer is checked before the experiments under it can disturb it."""
    while index + 1 < len(parts) and parts[index + 1].role == "check":
        index += 1
    return index


def _steps_for(part: Part, theirs: Cell | None, before: list[PlannedCell]) -> list[PlannedCell]:
    is_changed = theirs is not None and squeezed(theirs.source) != squeezed(part.cell.source)
    original = PlannedCell(part.cell.source, part)
    if part.role == "text":
        return []
    if part.role == "check":
        return [original]
    if theirs and is_changed and part.role == "given":
        # Students add their imports to the first cell. What the lesson defines there still wins.
        return [PlannedCell(theirs.source, is_written=True), original]
    if theirs and is_changed:
        return [PlannedCell(theirs.source, part, is_written=True)]
    if part.role == "answer":
        own = {name for step in before if step.is_written for name in step.names.defined}
        is_superseded = original.names.defined and original.names.defined <= own
        return [original] if theirs and not is_superseded else []
    return [original]


def _without_idle_examples(steps: list[PlannedCell], missing: list[Part]) -> list[PlannedCell]:
    """Leave out the games and diagrams that no answer and no check depends on."""
    written = {name for step in steps if step.is_written for name in step.names.defined}
    steps = [
        s for s in steps if not (_is_example(s) and s.part in missing and s.names.defined & written)
    ]
    examples = [step for step in steps if _is_example(step)]
    used = [name for step in steps if not _is_example(step) for name in step.names.used]
    needed = needed_by(used, steps) & {name for step in examples for name in step.names.defined}
    answers = {name for step in steps if step.role == "answer" for name in step.names.defined}

    def is_idle(example: PlannedCell) -> bool:
        names = example.names
        is_for_show = any(n in FOR_SHOW or n in answers or "diagram" in n for n in names.used)
        return is_for_show and not needed & (names.defined | names.used)

    return [step for step in steps if not (_is_example(step) and is_idle(step))]


def _is_example(step: PlannedCell) -> bool:
    return step.role == "example" and not step.is_written
