"""A student's progress, as the start notebook shows it."""

from collections.abc import Sequence
from datetime import datetime

from oop_games.course.cards import card, paragraph
from oop_games.course.lesson import Lesson
from oop_games.course.progress import passed_on
from oop_games.course.records import RecordError


class ProgressReport:
    """The passes so far. `print` it to get them as text."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._time = datetime.now()
        self._problems: list[str] = []
        self._lessons = {
            lesson: [
                (title, self._passed(lesson, name)) for name, title in lesson.exercises.items()
            ]
            for lesson in lessons
        }

    def __str__(self) -> str:
        lines = []
        for lesson, exercises in self._lessons.items():
            lines += [self._heading(lesson), *(f"  {_line(*each)}" for each in exercises)]
        return "\n".join([*lines, *self._problems])

    def __repr__(self) -> str:
        # A stored output would show somebody's old progress, so this form leaves it out.
        count = sum(map(len, self._lessons.values()))
        return f"Run this cell to see which of the {count} exercises you have passed."

    def _repr_html_(self) -> str:
        cards = [
            card(
                "good" if all(passed for _, passed in exercises) else "quiet",
                self._heading(lesson),
                *(paragraph(f"\N{EM SPACE}{_line(*each)}") for each in exercises),
            )
            for lesson, exercises in self._lessons.items()
        ]
        grid = "display:grid;grid-template-columns:repeat(auto-fill,minmax(21rem,1fr));gap:0 8px"
        problems = [card("note", "Not counted", paragraph(text)) for text in self._problems]
        dated = paragraph(f"As of {self._time:%A %d %B %Y, %H:%M}. Run this cell to update it.")
        return f'{dated}<div style="{grid}">{"".join(cards)}</div>{"".join(problems)}'

    def _heading(self, lesson: Lesson) -> str:
        ticks = [passed for _, passed in self._lessons[lesson]]
        return f"{lesson.key} {lesson.title}: {sum(ticks)} of {len(ticks)}"

    def _passed(self, lesson: Lesson, name: str) -> bool:
        try:
            return passed_on(lesson.key, name) is not None
        except RecordError as error:
            self._problems.append(str(error))
            return False


def _line(title: str, passed: bool) -> str:
    return f"✓ {title} (passed)" if passed else f"○ {title}"
