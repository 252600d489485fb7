"""Offering the games that can be loaded, in a lobby or in the frame."""

import os
from collections.abc import Callable
from pathlib import Path

from oop_games.core import Game
from oop_games.files.paths import typed_path
from oop_games.storage.autosaves import Autosaves
from oop_games.ui.frame.prompt import Prompt


class SavePicker:
    """Hands the chosen file to `load`, with its name if a player gave it one."""

    def __init__(
        self, kind: type[Game], kept: Autosaves, prompt: Prompt, load: Callable[[Path, str], None]
    ) -> None:
        self._kind, self._kept, self._prompt, self._load = kind, kept, prompt, load

    def offer_the_last(self, playing: Game | None = None) -> None:
        """Offer the game that was last played here, if it is not the one that is being played."""
        last = next(iter(self._kept.here()), None)
        if last and not _holds(last, playing) and (words := self._describe(last)):
            answers = {"Continue": lambda: self._load(last, ""), "No, thanks": None}
            self._prompt.offer(f"You left a game here: {words}", answers)

    def choose(self, typed: str, playing: Game | None = None) -> None:
        """Load the file whose name was typed, or ask which if there are others."""
        saves = {
            f"{path.name} · {words}": (path, path.name)
            for path in sorted(Path().glob("*.json"))
            if path.name != typed and (words := self._describe(path))
        }
        for path in self._kept.here() + self._kept.everywhere():
            if not _holds(path, playing) and (words := self._describe(path)):
                saves.setdefault(f"Kept {words}", (path, ""))
        named = typed_path(typed)
        if not saves:
            return self._load(named, typed)
        question = f"There is no {typed}. Load another?" if typed else "Load which game?"
        if os.path.isfile(named):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            question = "Load which game?"
            saves = {f"{typed} · {self._describe(named) or '?'}": (named, typed)} | saves
        options, choice = list(saves.items()), self._prompt.choice
        return self._prompt.ask(question, "Open", lambda: self._load(*choice.value), options)

    def _describe(self, path: Path) -> str | None:
        from oop_games.storage.saves import describe_save

        return describe_save(path, self._kind)


def _holds(autosave: Path, game: Game | None) -> bool:
    return game is not None and autosave.stem.endswith(game.history.identity)
