"""Letting the bots move, slowly enough to follow."""

import asyncio

from oop_games.monopoly import BotMove, Monopoly
from oop_games.ui.boards.board import Host

PACES = {"Slow": 2.2, "Steady": 1.1, "Quick": 0.4, "Flat out": 0.01}  # seconds for each move
USUAL_PACE = "Steady"


class Pacer:
    """Plays one bot move each time that the page says it has shown the last one.

    So the bots never run ahead of the picture, and they stop when nobody is looking.
    """

    def __init__(self, game: Monopoly, host: Host) -> None:
        self._game = game
        self._host = host
        self._task: asyncio.Task[None] | None = None
        self.seconds = PACES[USUAL_PACE]
        self.is_paused = False
        self.is_away = False

    @property
    def is_bots_go(self) -> bool:
        """Does a bot have to decide now?"""
        return self._game.state.player.bot is not None and not self._game.is_over()

    def wake(self) -> None:
        """The page is up to date, so begin the wait before the next move."""
        if self._task is None and self.is_bots_go and not (self.is_paused or self.is_away):
            self._task = asyncio.get_running_loop().create_task(self._move_soon())

    def toggle(self) -> None:
        """Pause, or go on."""
        self.cancel()
        self.is_paused = not self.is_paused
        self._host.redraw()

    def step(self) -> None:
        """Make one move now, and then wait."""
        if self.is_bots_go:
            self.cancel()
            self.is_paused = True
            self._host.act(BotMove())

    def cancel(self) -> None:
        """Drop the move that is being waited for."""
        if self._task is not None:
            # Jupyter may run cells and clicks on different threads.
            self._task.get_loop().call_soon_threadsafe(self._task.cancel)
            self._task = None

    async def _move_soon(self) -> None:
        await asyncio.sleep(self.seconds)
        if self._task is not asyncio.current_task():
            return
        self._task = None
        if self.is_bots_go and not self._host.act(BotMove()):
            self.is_paused = True
            self._host.redraw()
