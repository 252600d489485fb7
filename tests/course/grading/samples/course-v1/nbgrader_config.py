"""Settings for an oop-games course, version 1. Run nbgrader from this folder."""

from oop_games.course import configure_nbgrader

c = get_config()  # noqa: F821
c.CourseDirectory.course_id = "oop-games"

# Students get the starter code, deleted checks are put back, and the kernel is this Python.
configure_nbgrader(c)
