"""A student's progress, as the start notebook shows it."""

from collections.abc import Sequence
from datetime import datetime

from oop_games.course.cards import card, paragraph
from oop_games.course.progress import passed_on
from oop_games.course.records import RecordError
from oop_games.course.unit import Unit


class ProgressReport:
    """The passes so far. `print` it to get them as text."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self._time = datetime.now()
        self._problems: list[str] = []
        self._units = [(unit, self._passes_in(unit)) for unit in units]

    def __str__(self) -> str:
        lines = []
        for unit, passes in self._units:
            lines += [_heading(unit, passes), *(f"  {line}" for line in _lines(unit, passes))]
        return "\n".join([*lines, *self._problems])

    def __repr__(self) -> str:
        # A stored output would show somebody's old progress, so this form leaves it out.
        count = sum(len(unit.exercises) for unit, _ in self._units if not unit.is_project)
        return f"Run this cell to see which of the {count} exercises you have passed."

    def _repr_html_(self) -> str:
        cards = [
            card(
                "good" if len(passes) == len(unit.exercises) else "quiet",
                _heading(unit, passes),
                *(paragraph(f"\N{EM SPACE}{line}") for line in _lines(unit, passes)),
            )
            for unit, passes in self._units
        ]
        grid = "display:grid;grid-template-columns:repeat(auto-fill,minmax(21rem,1fr));gap:0 8px"
        problems = [card("note", "Not counted", paragraph(text)) for text in self._problems]
        dated = paragraph(f"As of {self._time:%A %d %B %Y, %H:%M}. Run this cell to update it.")
        return f'{dated}<div style="{grid}">{"".join(cards)}</div>{"".join(problems)}'

    def _passes_in(self, unit: Unit) -> list[str]:
        return [name for name in unit.exercises if self._passed(unit.key, name)]

    def _passed(self, key: str, name: str) -> bool:
        try:
            return passed_on(key, name) is not None
        except RecordError as error:
            self._problems.append(str(error))
            return False


def _heading(unit: Unit, passes: list[str]) -> str:
    return f"{unit.title}: {len(passes)} of {len(unit.exercises)}"


def _lines(unit: Unit, passes: list[str]) -> list[str]:
    lines = [f"✓ {t} (passed)" if n in passes else f"○ {t}" for n, t in unit.exercises.items()]
    return [f"Due {unit.deadline}", *lines] if unit.due else lines
