"""Saved games: versioned JSON that holds a game's state, its dice and its log."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from oop_games.core import Game, Message, OopGamesError
from oop_games.files.text import decode
from oop_games.files.writing import write_atomically
from oop_games.storage.documents import (
    read_document,
    require_known_version,
    require_replaceable,
    trying_to,
)
from oop_games.storage.errors import StorageError
from oop_games.storage.packing import Packer
from oop_games.storage.records import KINDS
from oop_games.storage.unpacking import GAME, Unpacker

FORMAT = "oop-games save"
VERSION = 2
MAX_MEGABYTES = 20


class SaveFile(BaseModel):
    """`opening` has the entries that were different before the first move, for a new game."""

    model_config = ConfigDict(strict=True)

    format: str = FORMAT
    version: int
    undo_allowed: bool
    log: list[str]
    entries: dict[str, dict[str, Any]]
    opening: dict[str, dict[str, Any]]
    summary: str = ""  # only an autosave has one


def save_game(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game to a file. An earlier save is replaced, but no other kind of file is."""
    if not isinstance(game, Game):
        raise StorageError("Give the game first and then the file: save_game(game, 'mine.json').")
    if not game.saveable:
        name = type(game).__name__
        raise StorageError(f"To save a {name}, write `saveable = True` in its class.")
    with trying_to("save to", path) as file:
        require_replaceable(file, _read)
        save = _pack(game)
        _unpack(save)  # better to hear now that it will not load than after closing the game
        write_atomically(file, json.dumps(save.model_dump(exclude={"summary"}), indent=1) + "\n")


def load_game(path: str | os.PathLike[str], *, into: Game | None = None) -> Game:
    """Read a saved game. With `into`, that game becomes the saved one, and Undo takes it back."""
    with trying_to("load", path) as file:
        save = _read(file)
        if into is None:
            return _unpack(save)
        with into.history.step():
            return _unpack(save, into)


def write_autosave(game: Game, path: Path) -> None:
    """Write a save with its scoreboard in words, unless it would not load again."""
    save = _pack(game)
    save.summary = ", ".join(f"{label}: {value}" for label, value in game.status().items())
    with trying_to("save to", path):
        _unpack(save)
        write_atomically(path, json.dumps(save.model_dump()))


def delete_save(path: Path) -> None:
    """Delete a save. One that is damaged, or is from a newer oop-games, is left as it is."""
    with suppress(OSError, OopGamesError):
        _read(path)
        path.unlink()


def describe_save(path: Path, kind: type[Game]) -> str | None:
    """When a save was made and how things stood, or None if it is no save of this kind of game."""
    try:
        save = _read(path)
        game = save.entries[GAME]
        name = str(game.get("yours") or KINDS[game["kind"]][0].__name__).rpartition(".")[2]
        when = time.strftime("%d %b, %H:%M:%S", time.localtime(path.stat().st_mtime))
    except (OSError, OopGamesError, KeyError, TypeError):
        return None
    return " · ".join(filter(None, [when, save.summary])) if name == kind.__name__ else None


def _pack(game: Game) -> SaveFile:
    packer = Packer(game)
    entries = packer.pack()
    with game.history.rehearsal():
        game.history.restart()
        opening = {n: entry for n, entry in packer.pack().items() if entry != entries.get(n)}
    return SaveFile(
        version=packer.version,
        undo_allowed=game.history.undo_allowed,
        log=[str(event) for event in game.events],
        entries=entries,
        opening=opening,
    )


def _unpack(save: SaveFile, into: Game | None = None) -> Game:
    try:
        unpacker = Unpacker(save.entries | save.opening)
        if into is not None:
            unpacker.fill(save.entries | save.opening)
            unpacker.fill(save.entries)
            unpacker.reuse(into)
        game = unpacker.game
        unpacker.fill(save.entries | save.opening)
        game.history.mark_opening()
        unpacker.fill(save.entries)
    except StorageError:
        raise
    except Exception as error:  # whatever tripped us, the cause is what the file holds
        raise _damaged(error) from error
    game.events = [Message(sentence) for sentence in save.log]
    if into is None:
        game.history.undo_allowed = save.undo_allowed
    return game


def _read(path: Path) -> SaveFile:
    data = read_document(path, "a saved game", MAX_MEGABYTES)
    try:
        content = json.loads(decode(data))
    except (ValueError, RecursionError) as error:
        if path.suffix.lower() == ".toml":
            raise StorageError("It is not a saved game. Open a maze under Customize.") from error
        raise StorageError(f"It is damaged, or is not a saved game: {error}.") from error
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise StorageError("It is not a saved game.")
    version = content.get("version")
    if type(version) is not int or version < 1:
        raise StorageError("It is damaged: it has no version number.")
    require_known_version(version, VERSION)
    try:
        return SaveFile.model_validate(content)
    except ValidationError as error:
        raise _damaged(error) from error


def _damaged(error: Exception) -> StorageError:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc'][:1]))}: {first['msg']}"
    elif isinstance(error, KeyError):
        cause = f"{error} is missing or unknown"
    else:
        cause = str(error)
    return StorageError(f"Something in it is wrong: {cause.rstrip('.')}.")
