"""Recording a move's calls, without those that its board finds tiresome."""

from oop_games.core import Game
from oop_games.core.reflection.origin import is_yours
from oop_games.uml.runtime.options import ClassFilter
from oop_games.uml.runtime.routines import Role, Routine
from oop_games.uml.sequence import SequenceDiagram
from oop_games.uml.sequence.recorder import Filters

MAX_CALLS = 300


class _Skipping(Filters):
    """Also hides methods by their names, but never a setter or one that the student wrote."""

    def show(self, routine: Routine, cls: type | None) -> bool:
        if routine.name in self.exclude.names and routine.role is not Role.SETTER:
            return routine.owner is not None and is_yours(routine.owner)
        return super().show(routine, cls)


def recording(game: Game, skips: list[type | str], *, plumbing: bool) -> SequenceDiagram:
    """A sequence diagram that is ready to record. With the plumbing, nothing is skipped."""
    exclude = ClassFilter("exclude", [] if plumbing else skips)
    filters = _Skipping(None, ClassFilter("focus", ()), exclude, plumbing, MAX_CALLS)
    return SequenceDiagram(filters, fold=True, names={"game": game}, actor="you")
