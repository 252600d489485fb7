"""The ways in which things go wrong."""


class OopGamesError(Exception):
    """The parent of our errors. Its message is written for the person who will read it."""

    def _render_traceback_(self) -> list[str]:
        """Jupyter shows this in place of a long traceback through our code."""
        from oop_games.introspection.failure import explain

        failure = explain(self)
        return [*map(str, failure.lines), f"{type(self).__name__}: {failure.message}"]


class IllegalAction(OopGamesError):
    """The rules do not allow this action now. Nothing has changed."""


class BrokenRule(OopGamesError):
    """A part of a game, such as a floor or a die, is not something that the game can work with."""
