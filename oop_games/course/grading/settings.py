"""What a course's `nbgrader_config.py` calls."""

from typing import Any

from oop_games.course.environment import prefer_this_environment


def configure_nbgrader(config: Any) -> None:
    """Make nbgrader hand out starter code, put deleted checks back, and use this Python."""
    from nbgrader.converters import Autograde, GenerateAssignment

    from oop_games.course.grading.preprocessors import HandOutStarters, RestoreChecks

    for converter, setting, ours in [
        (GenerateAssignment, "preprocessors", HandOutStarters),
        (Autograde, "sanitize_preprocessors", RestoreChecks),
    ]:
        usual = converter.class_traits()[setting].default()
        config[converter.__name__][setting] = [ours if s is ours.__base__ else s for s in usual]
    config.OverwriteCells.add_missing_cells = True
    config.Execute.timeout = 60  # the slowest check stops an endless loop after 40 seconds
    prefer_this_environment()
