"""A design review: the concepts that a program uses, and the faults that a tutor would raise.

review("snakes/")      files, folders and notebooks, which are read and never run
review(Game, Floor)    live classes, with their families and their parts
review()               every class that you have defined in this notebook
"""

import sys
from types import ModuleType

from oop_games.review.concepts import concepts_in
from oop_games.review.reading import read_code
from oop_games.review.remarks import Evidence, Finding
from oop_games.review.result import Review
from oop_games.review.rules import findings_in
from oop_games.uml.classes.sources import collector_paused

__all__ = ["Evidence", "Finding", "Review", "review"]


@collector_paused()
def review(*sources: object) -> Review:
    """Review files, folders, notebooks or live classes; or, given nothing, this notebook's."""
    code = read_code(sources)
    return Review(findings_in(code), concepts_in(code), code)


class CallablePackage(ModuleType):
    """`from oop_games import review` gives this package, so calling it calls the function."""

    __call__ = staticmethod(review)


sys.modules[__name__].__class__ = CallablePackage
