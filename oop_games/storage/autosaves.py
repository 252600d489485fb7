"""Games that are kept unasked. Each has a file of its own, so that none replaces another."""

from collections import Counter
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from oop_games.core import Game
from oop_games.files.paths import data_folder
from oop_games.storage.errors import StorageError

MOST_IN_A_PLACE = 10
MOST_IN_ALL = 300


class Autosaves:
    """The unfinished games of one place, such as a board in a notebook or a player's menu."""

    def __init__(self, place: str) -> None:
        self._folder = data_folder() / "autosaves"
        self._prefix = digest(place)

    def here(self) -> list[Path]:
        """This place's files, newest first."""
        return self._newest_first(f"{self._prefix}-*.json")

    def everywhere(self) -> list[Path]:
        """The files of all places, newest first."""
        return self._newest_first("*.json")

    def has(self, game: Game) -> bool:
        """Is this game kept here?"""
        return self._file(game.history.identity) in self.here()

    def adopt(self, save: Path) -> None:
        """Move a save here from somewhere else, if there is one."""
        with suppress(OSError):
            if save.is_file():
                self._folder.mkdir(exist_ok=True)
                save.rename(self._file(uuid4().hex))

    def keep(self, game: Game) -> None:
        """Write a game as it is now, and make room by removing the oldest."""
        from oop_games.storage.saves import delete_save, write_autosave

        write_autosave(game, self._file(game.history.identity))
        # The newest of a place always stays, because it is the one that Continue opens.
        seen: Counter[str] = Counter()
        for rank, path in enumerate(self.everywhere()):
            place = path.stem.partition("-")[0]
            seen[place] += 1
            if seen[place] > (MOST_IN_A_PLACE if rank < MOST_IN_ALL else 1):
                delete_save(path)

    def discard(self, game: Game) -> None:
        """Stop offering a game."""
        with suppress(OSError):
            self._file(game.history.identity).unlink()

    def load(self, path: Path, into: Game | None = None) -> Game:
        """Read any save. An autosave goes on as the same game, unless it would replace another."""
        from oop_games.storage.saves import load_game

        if not path.name:
            raise StorageError("Type a file name in the box first.")
        game = load_game(path, into=into)
        identity = path.stem.partition("-")[2]
        if path.parent == self._folder and not self._has_diverged(path, identity):
            game.history.identity = identity
        return game

    def _has_diverged(self, path: Path, identity: str) -> bool:
        """Does the newest copy of this game, or the copy in this place, differ from this one?"""
        copies = [copy for copy in self.everywhere() if copy.stem.endswith(identity)]
        rivals = [copy for copy in copies if copy in (copies[0], self._file(identity))]
        try:
            return any(rival.read_bytes() != path.read_bytes() for rival in rivals)
        except OSError:
            return True

    def _file(self, identity: str) -> Path:
        return self._folder / f"{self._prefix}-{identity}.json"

    def _newest_first(self, pattern: str) -> list[Path]:
        times = {}
        with suppress(OSError):
            for path in self._folder.glob(pattern):
                with suppress(OSError):  # another kernel may just have removed it
                    times[path] = path.stat().st_mtime_ns
        return sorted(times, key=times.__getitem__, reverse=True)


def digest(text: str) -> str:
    """A stand-in for text that may hold anything, as a file's name may not."""
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
