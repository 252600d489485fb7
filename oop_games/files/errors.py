"""What goes wrong with a file."""

from oop_games.core import OopGamesError


class UnreadableFile(OopGamesError):
    """A file is not read. The message follows its name, as in "is empty"."""
