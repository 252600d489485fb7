"""The frame around any game: board, controls, score, log and X-ray."""

from IPython.display import display

from oop_games.core import BrokenRule, Game
from oop_games.core.guards import require_part
from oop_games.ui.frame.frame import Frame

__all__ = ["play"]


def play(game: Game, *, xray: bool = False) -> None:
    """Show a game in the notebook, ready to play. With `xray=True` the X-ray starts open."""
    if not isinstance(game, Game | type):
        raise BrokenRule(
            f"play() needs a game, not {type(game).__name__}. "
            'Try play(SnakesAndLadders("Your name")).'
        )
    require_part(game, "game", ["events", "history"], ["play"])
    display(Frame(game, xray=xray))  # type: ignore[no-untyped-call]
