"""The error for files that cannot be read or written."""

from oop_games.core import OopGamesError


class StorageError(OopGamesError):
    """A file was refused. The message names it and says why, and the file is left as it was."""
