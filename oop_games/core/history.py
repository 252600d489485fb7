"""Going back in time: undo, a new game, and the clean-up after a move that failed."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core.errors import IllegalAction
from oop_games.core.snapshot import Snapshot

if TYPE_CHECKING:
    from oop_games.core.game import Game

MAX_UNDO = 500


@dataclass(frozen=True)
class Moment:
    """A game as it once was. Its log only ever grows, so the log's length is enough."""

    state: Snapshot
    log_length: int
    opening: "Snapshot | None"


class History:
    """The earlier moments of one game. Set `undo_allowed` to False for a fair match."""

    def __init__(self, game: "Game") -> None:
        self.undo_allowed = True
        self._game = game
        self._moments: deque[Moment] = deque(maxlen=MAX_UNDO)
        self._opening: Snapshot | None = None
        self._in_step = False

    @contextmanager
    def step(self) -> Iterator[None]:
        """Treat the changes in a `with` block as one step: it happens whole or not at all."""
        before = self._now()
        inside_another, self._in_step = self._in_step, True
        self._opening = self._opening or before.state
        try:
            yield
        except BaseException:
            self._return_to(before)
            raise
        finally:
            self._in_step = inside_another
        if not inside_another:
            self._moments.append(before)

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Take back whatever a `with` block changes, as if it had never run."""
        before = self._now()
        inside_another, self._in_step = self._in_step, True
        try:
            yield
        finally:
            self._in_step = inside_another
            self._return_to(before)

    def why_no_undo(self) -> str | None:
        """The reason that `undo` would be refused, or None if it would work."""
        if not self.undo_allowed:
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
            self._opening = None

    def mark_opening(self) -> None:
        """Make the present the moment that `restart` goes back to."""
        self._opening = self._now().state

    def _now(self) -> Moment:
        log = self._game.events
        return Moment(Snapshot(self._game, skip=[self, log]), len(log), self._opening)

    def _return_to(self, moment: Moment) -> None:
        moment.state.restore()
        del self._game.events[moment.log_length :]
        self._opening = moment.opening
