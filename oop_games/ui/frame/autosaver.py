"""Keeping the game on a board, a moment after each move so that no click waits for the disk.

A cell's moves are kept only once a move has been made on the board, so that Run All does not
displace the game on offer. If a game has gone further elsewhere, the older copy goes on as a
separate game. A game that ends is removed.
"""

import asyncio
import atexit
import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from IPython.core.getipython import get_ipython

from oop_games.core import Game
from oop_games.introspection.attempt import attempt
from oop_games.storage.autosaves import Autosaves

DELAY_SECONDS = 0.5
LONGEST_DELAY_SECONDS = 3  # while quick moves keep putting the write off

_waiting: set["Autosaver"] = set()
_boards_shown: Counter[object] = Counter()  # by each run of a cell


class Autosaver:
    """Calls `on_kept` after each write, and `on_trouble` the first time that one fails."""

    def __init__(
        self,
        game: Game,
        kept: Autosaves,
        on_kept: Callable[[], None],
        on_trouble: Callable[[str], None],
    ) -> None:
        self._game, self._kept, self._on_kept, self._on_trouble = game, kept, on_kept, on_trouble
        self.is_in_use = self._has_failed = False
        self._timer: asyncio.TimerHandle | None = None
        self._deadline = 0.0

    def keep_soon(self) -> None:
        """Write the game when the moves pause, or at once where there is no event loop."""
        if not self._game.saveable:
            return
        is_first_move, self.is_in_use = self not in _waiting, True
        _waiting.add(self)
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            self.keep_now()
            return
        if is_first_move:
            self._deadline = loop.time() + LONGEST_DELAY_SECONDS
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_at(min(loop.time() + DELAY_SECONDS, self._deadline), self.keep_now)

    def keep_now(self) -> None:
        """Make the write that is waiting, if there is one."""
        failure = attempt(self._write).failure if self in _waiting else None
        if failure and not self._has_failed:
            self._has_failed = True
            self._on_trouble(f"You can play on, but this game is not being kept. {failure.message}")

    def _write(self) -> None:
        if self in _waiting:  # unless another of the kernel's threads was here first
            try:
                if self._game.history.has_begun and not self._game.is_over():
                    self._kept.keep(self._game)
                    self._on_kept()
                else:
                    self._kept.discard(self._game)
            finally:
                _waiting.discard(self)


def autosaves_of_cell() -> Autosaves:
    """Those of the board that is being made: known by its notebook, cell and place in that cell."""
    shell = get_ipython()
    cell = getattr(shell, "parent_header", {}).get("metadata", {}).get("cellId")
    if shell is not None:
        _boards_shown[shell.execution_count] += 1
        shell.events.register("pre_run_cell", _keep_all)  # IPython keeps it only once
    board = _boards_shown[getattr(shell, "execution_count", None)]
    return Autosaves(f"{os.environ.get('JPY_SESSION_NAME') or Path.cwd()} {cell} {board}")


@atexit.register
def _keep_all(_cell: object = None) -> None:
    for autosaver in list(_waiting):
        autosaver.keep_now()
