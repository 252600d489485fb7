"""The object bench: make objects and call their methods by clicking, and see the Python for it."""

import sys

from oop_games.core import OopGamesError
from oop_games.ui.bench.class_palette import ClassPalette
from oop_games.ui.bench.widget import Bench
from oop_games.uml.runtime.values import brief

__all__ = ["object_bench"]


def object_bench(*classes: type) -> Bench:
    """Open a bench for these classes. With none, it offers those that you have written."""
    for cls in classes:
        if not isinstance(cls, type):
            raise OopGamesError(
                f"object_bench takes classes, not {brief(cls)}. Give each name with no quotes "
                "and no brackets, as in object_bench(Dice, Player)."
            )
    return Bench(ClassPalette(classes, notebook=sys._getframe(1).f_globals))
