"""Going back in time: undo, a new game, and the clean-up after a move that failed."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING
from uuid import uuid4

from oop_games.core.errors import IllegalAction
from oop_games.introspection.snapshot import Snapshot

if TYPE_CHECKING:
    from oop_games.core.game import Game

MAX_UNDO = 500
NOT_STATE = ("events", "history", "audience")  # what a game keeps beside its state


@dataclass(frozen=True)
class Moment:
    """A game as it once was. Its log only ever grows, so the log's length is enough."""

    state: Snapshot
    log_length: int
    opening: "Snapshot | None"
    identity: str


class History:
    """The earlier moments of one game.

    Set `undo_allowed` to False for a fair match. Set `enabled` to False for a simulation, which
    is then much faster, but has no undo and leaves a move that fails half made.
    """

    def __init__(self, game: "Game") -> None:
        self.enabled = True
        self.undo_allowed = True
        self._game = game
        self._moments: deque[Moment] = deque(maxlen=MAX_UNDO)
        self._opening: Snapshot | None = None
        self.in_step = False
        self.identity = uuid4().hex  # tells this game from the one before New game or Load

    @property
    def has_begun(self) -> bool:
        """Has anything been played or loaded since the game was made, or begun again?"""
        return self._opening is not None or not self.enabled

    @contextmanager
    def step(self) -> Iterator[None]:
        """Treat the changes in a `with` block as one step: it happens whole or not at all."""
        before = self._now() if self.enabled else None
        inside_another, self.in_step = self.in_step, True
        if before and not self._opening:
            self._opening = before.state
        try:
            yield
        except BaseException:
            if before:
                self._return_to(before)
            raise
        finally:
            self.in_step = inside_another
        if before and not inside_another:
            self._moments.append(before)

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Take back whatever a `with` block changes, as if it had never run."""
        before = self._now()
        inside_another, self.in_step = self.in_step, True
        try:
            yield
        finally:
            self.in_step = inside_another
            self._return_to(before)

    def why_no_undo(self) -> str | None:
        """The reason that `undo` would be refused, or None if it would work."""
        if not (self.enabled and self.undo_allowed):
            return "Undo is switched off for this game."
        if not self._moments:
            return "There is nothing to undo."
        return None

    def undo(self) -> None:
        """Go back one step. The dice go back too, so the same roll will come again."""
        reason = self.why_no_undo()
        if reason is not None:
            raise IllegalAction(reason)
        self._return_to(self._moments.pop())

    def restart(self) -> None:
        """Go back to before the first step, but let the dice roll on. This can be undone."""
        opening = self._opening
        if opening is None:
            return
        with self.step():
            opening.restore(rewind_random=False)
            self._game.events = []
            self._opening, self.identity = None, uuid4().hex

    def mark_opening(self) -> None:
        """Make the present the start of another game, which `restart` goes back to."""
        self._opening, self.identity = self.snapshot(), uuid4().hex

    def snapshot(self) -> Snapshot:
        """The game's state as it is now, without its log, its history or its audience."""
        return Snapshot(self._game, skip=[getattr(self._game, name) for name in NOT_STATE])

    def before_last_step(self) -> Snapshot | None:
        """The state that `undo` would go back to, if there is one."""
        return self._moments[-1].state if self._moments else None

    def _now(self) -> Moment:
        return Moment(self.snapshot(), len(self._game.events), self._opening, self.identity)

    def _return_to(self, moment: Moment) -> None:
        moment.state.restore()
        del self._game.events[moment.log_length :]
        self._opening, self.identity = moment.opening, moment.identity
