"""Lines in and lines out, and what the terminals of all the games have in common."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self, TextIO

from oop_games.core import Game, OopGamesError
from oop_games.files.paths import typed_path
from oop_games.storage.documents import usual_filename
from oop_games.storage.errors import StorageError

QUITTING = ("quit", "exit")
CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
ALREADY_OVER = "This game is already over"


class Quit(Exception):
    """The player typed quit, or the input has ended."""


class Terminal:
    """Reads lines and prints sentences. It never echoes, and `quit` answers any question."""

    command = ""  # what follows `oop-games play` for this terminal's game

    def __init__(self, keyboard: TextIO, screen: TextIO) -> None:
        self._keyboard = keyboard
        self._screen = screen
        self._games: dict[Path, Game] = {}  # what each file was last loaded as, or saved from

    @classmethod
    @contextmanager
    def standard(cls) -> Iterator[Self]:
        """The terminal that this program runs in. Quitting, or Ctrl+C, ends the `with` block."""
        # A name that its encoding cannot carry is no reason to stop the game.
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        with suppress(Quit, KeyboardInterrupt):
            yield cls(sys.stdin, sys.stdout)

    def say(self, *sentences: object) -> None:
        """Print each sentence on a line of its own."""
        for sentence in sentences:
            # A name in somebody else's save must stay text, and give the terminal no orders.
            print(CONTROL_CODES.sub("", str(sentence)), file=self._screen, flush=True)

    def ask(self, prompt: str) -> str:
        """The player's next line."""
        self.say(prompt)
        line = self._keyboard.readline()
        # Some Windows shells put a byte-order mark before piped text.
        answer = line.removeprefix("\ufeff").strip()
        if not line or answer.lower() in QUITTING:
            raise Quit
        return answer

    def ask_name(self) -> str:
        """A name that is not blank."""
        while True:
            if name := self.ask("Enter the player name and hit enter"):
                return name

    def take_order(self, prompt: str, obey: Callable[[str], None]) -> None:
        """Ask for a line and obey it. If that is refused, say why."""
        line = self.ask(prompt)
        try:
            obey(line)
        except OopGamesError as refusal:
            self.say(refusal)

    def note_file(self, game: Game, file: Path) -> None:
        """This file holds this game, so saving there again needs no question."""
        self._games[file.absolute()] = game

    def save(self, game: Game, typed: str) -> None:
        """Save to the file whose name was typed, or to the game's usual one."""
        from oop_games.storage.saves import save_game

        path = unquoted(typed) or usual_filename(game)
        file = typed_path(path).absolute()
        replaces = self._games.get(file) is not game and os.path.lexists(file)
        # Lines from a pipe were written beforehand, so none of them is an answer.
        if replaces and self._keyboard.isatty():
            answer = self.ask(f"There is already a {path}. Type yes to replace it with this game")
            if answer.lower() not in ("y", "yes"):
                raise StorageError("Nothing was saved. To choose another name, type: save FILE")
        save_game(game, path)
        self.note_file(game, file)
        self.say(f"Saved to {path}")
        if replaces:
            self.say("It replaces the earlier file of that name")
        self.say(f'To go on: oop-games play {self.command} --load "{path}"')


def first_word(line: str) -> tuple[str, str]:
    """A line's first word in lower case, and the rest as it was typed."""
    word, *rest = line.split(maxsplit=1) or [""]
    return word.lower(), "".join(rest)


def unquoted(filename: str) -> str:
    """A file's name, without the quotes that a file manager puts round it."""
    return filename.strip().strip("\"'")


def status_line(game: Game) -> str:
    """The scoreboard on one line."""
    return ", ".join(f"{label}: {value}" for label, value in game.status().items())
