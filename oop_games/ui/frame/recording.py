"""Recording a move's calls, without those that its board finds tiresome."""

from oop_games.core import Game
from oop_games.core.reflection.origin import is_yours
from oop_games.uml.runtime.options import ClassFilter
from oop_games.uml.runtime.routines import Role, Routine
from oop_games.uml.sequence import SequenceDiagram
from oop_games.uml.sequence.recorder import Filters

MAX_CALLS = 300


class _Skipping(Filters):
    """A name that is skipped does not hide a setter, or a method that the student wrote."""

    def show(self, routine: Routine, cls: type | None) -> bool:
        if routine.name in self.exclude.names:
            is_theirs = routine.owner is not None and is_yours(routine.owner)
            return is_theirs or routine.role is Role.SETTER
        return super().show(routine, cls)


def recording(game: Game, skips: list[type | str], *, plumbing: bool) -> SequenceDiagram:
    """A sequence diagram that is ready to record. With the plumbing, nothing is skipped."""
    exclude = ClassFilter("exclude", [] if plumbing else skips)
    filters = _Skipping(None, ClassFilter("focus", ()), exclude, plumbing, MAX_CALLS)
    return SequenceDiagram(filters, fold=True, names={"game": game}, actor="you")
