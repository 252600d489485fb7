"""Recording a move's calls, for the X-ray."""

from oop_games.core import Game
from oop_games.introspection.origin import is_yours
from oop_games.uml.runtime.options import ClassFilter
from oop_games.uml.runtime.routines import Role, Routine
from oop_games.uml.sequence import SequenceDiagram
from oop_games.uml.sequence.layout import Layout
from oop_games.uml.sequence.narrow import WIDTH, NarrowLayout
from oop_games.uml.sequence.recorder import Filters

MAX_CALLS = 300
OPAQUE = ("oop_games.storage.",)  # a move that saves the game makes 70,000 calls in there


class _Skipping(Filters):
    """A name that is skipped does not hide a setter, or a method that the student wrote."""

    def show(self, routine: Routine, cls: type | None) -> bool:
        if routine.name in self.exclude.names:
            is_theirs = routine.owner is not None and is_yours(routine.owner)
            return is_theirs or routine.role is Role.SETTER
        return super().show(routine, cls)


class _Move(SequenceDiagram):
    """It has to fit beside a board, and its reader has no options to change."""

    def _note(self, fact: str, advice: str) -> str:
        return fact

    def _layout(self) -> Layout:
        usual = super()._layout()
        fits = max(usual.x.values()) <= WIDTH
        return usual if fits else NarrowLayout(self._lifelines, self._messages)


def recording(game: Game, skips: list[type | str], *, plumbing: bool) -> SequenceDiagram:
    """A sequence diagram that is ready to record. With the plumbing, nothing is skipped."""
    exclude = ClassFilter("exclude", [] if plumbing else skips)
    filters = _Skipping(None, ClassFilter("focus", ()), exclude, plumbing, MAX_CALLS, OPAQUE)
    return _Move(filters, fold=True, names={"game": game}, actor="you")
