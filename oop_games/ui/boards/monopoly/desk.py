"""What each of the panel's forms writes on."""

from collections.abc import Callable

from oop_games.core import Action
from oop_games.monopoly import Monopoly
from oop_games.ui.boards.monopoly.sheet import Sheet


class Desk:
    """A sheet and a game, with buttons that play moves."""

    def __init__(self, sheet: Sheet, game: Monopoly, play: Callable[[Action], None]) -> None:
        self.sheet = sheet
        self.game = game
        self._play = play

    def move(
        self, action: Action, label: str = "", *, look: str = "", full_name: str = ""
    ) -> str | None:
        """Add a button for a move, and return the reason if it is switched off."""
        reason = self.game.why_not(action)
        self.sheet.button(
            label or str(action),
            lambda: self._play(action),
            why_not=reason,
            look=look,
            full_name=full_name,
            # So that a late click cannot answer for the next player.
            scope=f"{self.game.state.player}: ",
        )
        return reason

    def submit(self, action: Action, label: str) -> None:
        """End a form with its button, and with the reason if it is not ready."""
        with self.sheet.box("og-m-submit"):
            self.explain(self.move(action, label, look="og-m-main"))

    def explain(self, reason: str | None) -> None:
        """Say why something is switched off, if it is."""
        if reason:
            self.sheet.text(reason, "og-m-why")


def whole(number: int | None) -> int:
    """A number for the rules to judge. What is no whole number becomes one that they refuse."""
    return -1 if number is None else number
