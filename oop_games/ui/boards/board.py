"""The view that any game gets, and the parent of each game's own."""

from collections.abc import Callable
from html import escape
from typing import Any, Protocol

import ipywidgets as widgets

from oop_games.core import Action, Event
from oop_games.introspection.failure import Failure
from oop_games.ui.boards.close_up import CloseUp
from oop_games.uml.page import data_url

Keys = dict[str, tuple[str, Callable[[], object]]]  # for each key, a label and what it does


class Host(Protocol):
    """What a board may ask of the frame around it."""

    def act(self, action: Action | Callable[[], Action]) -> bool:
        """Play an action, or the one that a function chooses. Say whether that went well."""

    def tell(self, sentence: str) -> None:
        """Show a note above the board until the next click."""

    def redraw(self) -> None:
        """Draw everything again."""

    def report(self, failure: Failure) -> None:
        """Show an error that came up before anything was played."""

    def undo(self) -> None:
        """Do what the Undo button does."""

    def save(self, filename: str = "") -> None:
        """Do what the Save button does, with this name in its box if one is given."""

    def go_to_menu(self) -> bool:
        """Do what the Menu button does, and say whether there is one."""


class Board:
    """Shows what the game says of itself: its `_repr_svg_` if it has one, else its `__str__`."""

    style = "og-plain"  # a class on the frame, for the board's style sheet

    def __init__(self, game: Any, host: Host) -> None:
        self.game = game
        self.host = host
        self.panel: widgets.Widget | None = None  # controls of its own, shown beside the picture
        self.close_up = CloseUp(game)

    def html(self, news: list[Event]) -> str:
        """Draw the game as it is now. `news` is what the last action announced."""
        text = escape(description := self._description())
        if hasattr(self.game, "_repr_svg_"):
            return f'<img class="og-own" src="{data_url(self.game._repr_svg_())}" alt="{text}">'
        lines = description.expandtabs().splitlines() or [""]
        size = f"--og-columns:{max(map(len, lines))};--og-lines:{len(lines)}"
        return f'<div class="og-text-board" style="{size}"><pre>{text}</pre></div>'

    def story(self, event: Event) -> str:
        """An event's words in the log. With none, it is left out."""
        return str(event)

    def update_panel(self) -> None:
        """Bring the panel up to date."""

    def has_control_for(self, kind: type[Action]) -> bool:
        """Does the panel offer this kind of action? The frame offers all the others."""
        return False

    def keys(self) -> Keys:
        """Keys of its own, by the browser's name in lower case."""
        return {}

    def clicked(self, target: str) -> None:
        """Answer a click on the part of the picture that has this `data-click`."""

    def undo(self) -> None:
        """What the Undo button does."""
        self.game.undo()

    def kept(self) -> None:
        """The frame has just kept the game, as it does after every move."""

    def leave(self) -> None:
        """The frame is going off the page, so stop whatever runs by itself."""

    def _description(self) -> str:
        if not any("__str__" in vars(cls) for cls in type(self.game).__mro__[:-1]):
            return f"Give {type(self.game).__name__} a __str__ method,\nand it will show here."
        return str(self.game)
