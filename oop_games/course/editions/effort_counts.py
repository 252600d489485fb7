"""The attempts and hints that go with a student's work, for `course.grading.effort` to read."""

import json
from collections.abc import Iterable

from oop_games.course.editions.contents import find_bundled
from oop_games.course.grading.effort import VERSION
from oop_games.course.progress import effort_on
from oop_games.course.unit import Unit
from oop_games.files.notebooks import Json, as_cell

HINTS_OPENED = "oop_games_hints"  # our JupyterLab extension notes this in a check's cell

Counts = dict[str, dict[str, dict[str, int]]]  # by lesson, then exercise, then kind


def counts_for(unit: Unit, notebooks: Iterable[Json]) -> Counts:
    """One lesson's counts, from the data folder and from the student's copies of the lesson."""
    effort = {name: effort_on(unit.key, name) for name in unit.exercises}
    for cell in (c for notebook in notebooks for c in notebook["cells"] if isinstance(c, dict)):
        counts = effort.get(as_cell(cell).grade_id.removesuffix("_check"))
        if counts and isinstance(seen := cell["metadata"].get(HINTS_OPENED), int):
            counts["hints"] = max(counts["hints"], seen)
    # Grading knows a lesson's key only if the notebook spells it out, as the bundled ones do.
    return {unit.key if find_bundled(unit.name) else unit.name: effort}


def counts_file(counts: Counts) -> bytes:
    """What `hand-in.json` holds."""
    return json.dumps({"version": VERSION, "effort": counts}, indent=1).encode()
