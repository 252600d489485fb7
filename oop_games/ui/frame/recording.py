"""Recording a move's calls, for the X-ray."""

from typing import Self

from oop_games.core import Game
from oop_games.introspection.origin import is_yours
from oop_games.uml.runtime.options import Classes, ClassFilter
from oop_games.uml.runtime.routines import Role, Routine, RoutineFinder
from oop_games.uml.sequence import SequenceDiagram
from oop_games.uml.sequence.layout import Layout
from oop_games.uml.sequence.narrow import WIDTH, NarrowLayout
from oop_games.uml.sequence.recorder import Filters

MAX_CALLS = 300


class _Skipping(Filters):
    """Our getters are skipped too. A skipped name does not hide a method that the student wrote."""

    def excludes(self, routine: Routine, cls: type | None) -> bool:
        if routine.name in self.exclude.names or (routine.role is Role.GETTER and self.exclude):
            return not (routine.owner and is_yours(routine.owner))
        return routine.is_library or super().excludes(routine, cls)


class Recording(SequenceDiagram):
    """It has to fit beside a board, and its reader has no options to change."""

    def __init__(self, game: Game, skips: Classes, plumbing: bool, finder: RoutineFinder) -> None:
        focus, exclude = ClassFilter("focus", ()), ClassFilter("exclude", () if plumbing else skips)
        filters = _Skipping(None, focus, exclude, plumbing, MAX_CALLS, finder)
        super().__init__(filters, fold=True, names={"game": game}, actor="you")
        self.has_plumbing = plumbing

    def arranged(self) -> Self:
        """Ready to be drawn. Most moves are never looked at, so that work waits until now."""
        if self._roots:
            super()._arrange({})
        return self

    def _arrange(self, visible: dict[str, object]) -> None:
        return

    def _note(self, fact: str, advice: str) -> str:
        return fact

    def _layout(self) -> Layout:
        usual = super()._layout()
        fits = max(usual.x.values()) <= WIDTH
        return usual if fits else NarrowLayout(self._lifelines, self._messages)
