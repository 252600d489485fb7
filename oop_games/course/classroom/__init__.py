"""What the instructor's notebook needs: a class's notebooks, and a tournament of its bots.

`entries` takes each bot out of its notebook, and a `contest` seats them. Each `match` is played in
a `worker` process, which a `referee` keeps, under a `clock`. `tamper_checks` catch a cheat.
"""

from oop_games.course.classroom.classroom import Classroom

__all__ = ["Classroom"]
