"""The contents of the course that comes with the package."""

from functools import cache

from oop_games.course.catalogue import KEYS, bundled_lesson
from oop_games.course.folder import bundled_lessons
from oop_games.course.projects import Project, open_project
from oop_games.course.projects.project import BRIEF
from oop_games.course.unit import Unit

PROJECT_AFTER = {"05d": "snakes", "10b": "monopoly", "14": "maze"}


@cache
def bundled_units() -> tuple[Unit, ...]:
    """Every lesson and project, in teaching order."""
    units = []
    for key in KEYS:
        (notebook,) = bundled_lessons().glob(f"{key}_*.ipynb")
        units.append(Unit.of_lesson(bundled_lesson(key), notebook.stem))
        if key in PROJECT_AFTER:
            units.append(project_unit(open_project(PROJECT_AFTER[key])))
    return tuple(units)


def find_bundled(name: str) -> Unit | None:
    """The bundled unit with this name or number."""
    spellings = {s: u for u in bundled_units() for s in (u.name, u.key, u.key.removeprefix("0"))}
    return spellings.get(name)


def project_unit(project: Project) -> Unit:
    """A project's parts take the place of exercises."""
    return Unit(
        name=project.name,
        key=f"project-{project.name}",
        title=f"Project: {project.title}",
        exercises={part.name: part.title for part in project.parts if not part.hidden},
        points=project.max_score + sum(criterion.points for criterion in project.rubric),
        is_project=True,
        guide=project.guide or BRIEF,
    )
