"""The error that every reader and writer raises."""

from oop_games.core import OopGamesError


class DiagramError(OopGamesError):
    """A diagram cannot be made. The message says why, and what to try."""
