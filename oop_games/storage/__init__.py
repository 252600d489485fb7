"""What is kept on disk. Every format carries a version number."""

from oop_games.storage.errors import StorageError

__all__ = ["StorageError"]
