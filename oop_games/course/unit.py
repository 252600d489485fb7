"""A lesson or a project, as a list of contents shows it."""

from dataclasses import dataclass
from datetime import datetime

from oop_games.course.lesson import Lesson


@dataclass(frozen=True)
class Unit:
    """An instructor lists it by its `name`, and its passes are recorded under its `key`."""

    name: str
    key: str
    title: str
    exercises: dict[str, str]
    points: float = 0
    due: datetime | None = None
    is_project: bool = False
    is_bundled: bool = True
    guide: str = ""

    @classmethod
    def of_lesson(cls, lesson: Lesson, name: str = "") -> "Unit":
        """Each exercise is worth a point."""
        title = f"{lesson.key} {lesson.title}"
        return cls(name, lesson.key, title, lesson.exercises, len(lesson.exercises))

    @property
    def folder(self) -> str:
        """Where a project goes within a student's folder."""
        return f"{self.name}-project"

    @property
    def page(self) -> str:
        """The file that a student opens first, by its path within their folder."""
        return f"{self.folder}/{self.guide}" if self.is_project else f"{self.name}.ipynb"

    @property
    def deadline(self) -> str:
        """When it is due, in words, or "" if it has no date."""
        return f"{self.due:%a %d %b %Y, %H:%M %Z}".strip() if self.due else ""
