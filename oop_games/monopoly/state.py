"""The State pattern. The game is always in one state: a decision that one player has to make.

One roll can lead to several decisions, so those that must wait are kept on an agenda.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, Self

from oop_games.core import Action, BrokenRule
from oop_games.core.guards import require_part
from oop_games.core.words import spaced
from oop_games.monopoly.moves import Move, moves_added

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player


class Step(ABC):
    """Something on the agenda that concerns one player."""

    def __init__(self, player: Player) -> None:
        self.player = player

    @abstractmethod
    def begin(self, game: BaseGame) -> TurnState | None:
        """Its time has come. Return the state to wait in, or None if nobody has to decide."""

    def owed_by(self, player: Player) -> int:
        """What this step is waiting for that player to pay."""
        return 0


class TurnState(Step):
    """A decision for `player`. A subclass lists in `choices` the kinds of move that it allows."""

    choices: ClassVar[tuple[type[Move], ...]] = ()
    is_between_moves: ClassVar[bool] = False
    is_jail: ClassVar[bool] = False
    is_final: ClassVar[bool] = False

    @classmethod
    def of(cls, game: BaseGame) -> Self:
        """The game's present state, which must be of this class."""
        if not isinstance(game.state, cls):
            raise BrokenRule(f"That move needs a {cls.__name__} state. {game.state}")
        return game.state

    def begin(self, game: BaseGame) -> TurnState | None:
        require_part(self, "state", ["player"], [])
        return self if not self.player.is_bankrupt and self.still_stands() else None

    def still_stands(self) -> bool:
        """Is there still something to decide, after whatever happened while this waited?"""
        return True

    def pause(self, game: BaseGame) -> None:
        """Arrange to come back to this decision."""
        game.schedule(self)

    def kinds_of_move(self, game: BaseGame) -> list[type[Move]]:
        """Its `choices`, and then the add-ons' extra moves."""
        kinds = dict.fromkeys([*self.choices, *moves_added(self, game)])
        return [kind for kind in kinds if kind.is_part_of(game.rules)]

    def actions(self, game: BaseGame) -> list[Action]:
        """The moves to show, whether or not they are allowed."""
        kinds = self.kinds_of_move(game)
        return [move for kind in kinds if not kind.needs_filling_in for move in kind.options(game)]

    def open_actions(self, game: BaseGame) -> list[type[Action]]:
        """The kinds of move that need filling in."""
        return [kind for kind in self.kinds_of_move(game) if kind.needs_filling_in]

    def ask(self, bot: Any, view: Any) -> Action:
        """Put this decision to a bot: any object with the method that this state calls."""
        move: Action = bot.pick(view, view.legal_actions())
        return move

    def __str__(self) -> str:
        """The decision, as a sentence."""
        return f"{self.player} must decide: {spaced(type(self).__name__).lower()}."


class Agenda:
    """The steps that are waiting. New ones keep their order, and go before the older ones."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._new = 0

    def add(self, step: Step) -> None:
        """Put a step behind those that were added since the last one was taken."""
        self.steps.insert(self._new, step)
        self._new += 1

    def take(self) -> Step:
        """Remove the first step and return it."""
        self._new = 0
        return self.steps.pop(0)
