"""The frame's buttons, and the keys that stand for them."""

from collections.abc import Callable

import ipywidgets as widgets

from oop_games.core import Action, Game
from oop_games.storage.files import usual_filename


class Controls:
    """A button for each action that the game offers, and the buttons that every game has."""

    def __init__(self, game: Game, on_action: Callable[[Action], None], xray: bool) -> None:
        self._game = game
        self._on_action = on_action
        self._actions: list[Action] = []
        self._buttons: list[widgets.Button] = []  # reused, so that widgets do not pile up
        self._action_row = widgets.HBox()
        self.undo = widgets.Button(description="Undo", icon="undo")
        self.new_game = widgets.Button(description="New game", icon="refresh")
        self.xray = widgets.ToggleButton(xray, description="X-ray", icon="eye")
        self.save = widgets.Button(description="Save", tooltip="Save the game to this file")
        self.load = widgets.Button(description="Load", tooltip="Load the game from this file")
        self.filename = widgets.Text(usual_filename(game), placeholder="File name")
        groups = [self._action_row, widgets.HBox([self.undo, self.new_game, self.xray])]
        if game.saveable:
            groups.append(widgets.HBox([self.filename, self.save, self.load]).add_class("og-file"))
        self.widget = widgets.HBox(groups).add_class("og-controls")

    def update(self) -> list[str]:
        """Offer the game's present actions, and return the reasons why any is switched off."""
        self._actions = list(self._game.actions())
        while len(self._buttons) < len(self._actions):
            self._buttons.append(self._action_button(len(self._buttons)))
        reasons = [self._game.why_not(action) for action in self._actions]
        for button, action, reason in zip(self._buttons, self._actions, reasons, strict=False):
            button.description = str(action)
            _switch(button, reason)
        self._action_row.children = self._buttons[: len(self._actions)]
        _switch(self.undo, self._game.history.why_no_undo())
        if self._game.is_over():
            return []
        return [f"{a}: {why}" for a, why in zip(self._actions, reasons, strict=True) if why]

    def keys(self) -> dict[str, widgets.Button]:
        """An action's key is its first letter if that is free, and otherwise its number."""
        fixed = {"u": self.undo, "n": self.new_game, "x": self.xray}
        keys: dict[str, widgets.Button] = {}
        for number, button in enumerate(self._action_row.children[:9], 1):
            letter = button.description[:1].lower()
            is_free = "a" <= letter <= "z" and letter not in keys | fixed
            keys[letter if is_free else str(number)] = button
        return keys | fixed

    def press(self, key: str) -> None:
        """Do what a key stands for. A number always means the action in that place."""
        numbered = {str(n): button for n, button in enumerate(self._action_row.children, 1)}
        button = (numbered | self.keys()).get(key)
        if key == "x":
            self.xray.value = not self.xray.value
        elif button is not None and not button.disabled:
            button.click()

    def _action_button(self, place: int) -> widgets.Button:
        def clicked(button: widgets.Button) -> None:
            # A quick second click can arrive after the first has ended the game.
            if not button.disabled and place < len(self._actions):
                self._on_action(self._actions[place])

        button = widgets.Button().add_class("og-action")
        button.on_click(clicked)
        return button


def _switch(button: widgets.Button, reason: str | None) -> None:
    button.disabled = reason is not None
    button.tooltip = reason or button.description
