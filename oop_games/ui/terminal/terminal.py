"""Lines in and lines out, and the commands that every game understands."""

import io
import sys
from collections.abc import Iterator
from typing import Self, TextIO

from oop_games.core import Game
from oop_games.storage.files import usual_filename


class Terminal:
    """Reads lines and prints sentences. It never echoes, and stops asking when the input ends."""

    def __init__(self, keyboard: TextIO, screen: TextIO) -> None:
        self._keyboard = keyboard
        self._screen = screen

    @classmethod
    def standard(cls) -> Self:
        """The terminal that this program runs in."""
        # A name that its encoding cannot carry is no reason to stop the game.
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        return cls(sys.stdin, sys.stdout)

    def say(self, *sentences: object) -> None:
        """Print each sentence on a line of its own."""
        for sentence in sentences:
            print(sentence, file=self._screen, flush=True)

    def answers(self, prompt: str) -> Iterator[str]:
        """Ask again and again, for as long as there is input."""
        while True:
            self.say(prompt)
            line = self._keyboard.readline()
            if not line:
                return
            # Some Windows shells put a byte-order mark before piped text.
            yield line.removeprefix("\ufeff").strip()

    def ask_name(self) -> str | None:
        """A name that is not blank, or None if the input ends first."""
        return next(filter(None, self.answers("Enter the player name and hit enter")), None)

    def save(self, game: Game, typed: str) -> None:
        """Save to the file whose name was typed, or to the game's usual one."""
        from oop_games.storage.saves import save_game

        path = typed.strip().strip("\"'") or usual_filename(game)
        save_game(game, path)
        self.say(f"Saved to {path}")

    def show_status(self, game: Game) -> None:
        """Print the scoreboard on one line."""
        self.say(", ".join(f"{label}: {value}" for label, value in game.status().items()))
