"""The view that any game gets."""

from base64 import b64encode
from html import escape
from typing import Any

from oop_games.core import Event


class Board:
    """Shows what the game says of itself: its `_repr_svg_` if it has one, else its `__str__`."""

    def __init__(self, game: Any) -> None:
        self.game = game

    def html(self, news: list[Event]) -> str:
        """Draw the game as it is now. `news` is what the last action announced."""
        text = escape(self._description())
        if hasattr(self.game, "_repr_svg_"):
            picture = b64encode(self.game._repr_svg_().encode()).decode()
            return f'<img class="og-own" src="data:image/svg+xml;base64,{picture}" alt="{text}">'
        return f'<pre class="og-text-board">{text}</pre>'

    def _description(self) -> str:
        """The board in words."""
        if not any("__str__" in vars(cls) for cls in type(self.game).__mro__[:-1]):
            return f"Give {type(self.game).__name__} a __str__ method,\nand it will show here."
        return str(self.game)
