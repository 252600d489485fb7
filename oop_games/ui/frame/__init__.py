"""The frame around any game: board, controls, score, log and X-ray."""

from IPython.display import display

from oop_games.core import BrokenRule, Game
from oop_games.core.guards import require_part
from oop_games.core.words import with_article
from oop_games.ui.boards import LOBBIES
from oop_games.ui.frame.entrance import Entrance
from oop_games.ui.frame.frame import Frame

__all__ = ["play"]


def play(game: Game | str, *, xray: bool = False) -> None:
    """Show a game in the notebook, ready to play. With `xray=True` the X-ray starts open.

    Pass a game that you have made, or a name such as "snakes" to set one up by clicking.
    """
    view: Entrance | Frame
    if isinstance(game, str) and game.strip().lower() in LOBBIES:
        view = Entrance(LOBBIES[game.strip().lower()], xray)
    elif isinstance(game, Game | type):
        require_part(game, "game", ["events", "history"], ["play"])
        view = Frame(game, xray)
    else:
        given = repr(game) if isinstance(game, str) else with_article(type(game).__name__)
        names = ", ".join(f'"{name}"' for name in LOBBIES)
        raise BrokenRule(f"play() needs a game, or one of the names {names}, but got {given}.")
    display(view)  # type: ignore[no-untyped-call]
