"""The frame's buttons, and the keys that stand for them."""

import ipywidgets as widgets

from oop_games.core import Action, Game
from oop_games.storage.documents import usual_filename
from oop_games.ui.boards.board import Board, Keys
from oop_games.ui.file_box import FileBox
from oop_games.ui.frame.forms import form_for
from oop_games.ui.widget_support import switch


class Controls:
    """A button for each action that the board has none for, and those that every game has."""

    def __init__(self, board: Board, xray: bool, has_menu: bool) -> None:
        self._board = board
        self._game: Game = board.game
        self._actions: list[Action] = []
        # Buttons and forms are used again, so that widgets do not pile up.
        self._buttons: list[widgets.Button] = []
        self._forms: dict[type[Action], widgets.HBox] = {}
        self._action_row = widgets.HBox().add_class("og-actions")
        self.undo = widgets.Button(description="Undo", icon="undo")
        self.new_game = widgets.Button(description="New game", icon="refresh")
        self.xray = widgets.ToggleButton(xray, description="X-ray", icon="eye")
        self.menu = widgets.Button(description="Menu", icon="bars")
        self.save = widgets.Button(description="Save", tooltip="Save the game to this file")
        self.load = widgets.Button(description="Load", tooltip="Load the game from this file")
        self.file = FileBox(usual_filename(self._game), self.save, self.load)
        shared = [self.undo, self.new_game, self.xray, *([self.menu] if has_menu else [])]
        groups = [self._action_row, widgets.HBox(shared)]
        if self._game.saveable:
            groups.append(self.file.widget)
        self.widget = widgets.HBox(groups).add_class("og-controls")

    def update(self) -> list[str]:
        """Offer the game's present actions, and return the reasons why any is switched off."""
        game, on_board = self._game, self._board.has_control_for
        self._actions = [action for action in game.actions() if not on_board(type(action))]
        while len(self._buttons) < len(self._actions):
            self._buttons.append(self._action_button(len(self._buttons)))
        reasons = [game.why_not(action) for action in self._actions]
        for button, action, reason in zip(self._buttons, self._actions, reasons, strict=False):
            button.description = str(action)
            switch(button, reason)
        kinds = [] if game.is_over() else [k for k in game.open_actions() if not on_board(k)]
        self._action_row.children = [*self._buttons[: len(self._actions)], *map(self._form, kinds)]
        switch(self.undo, game.history.why_no_undo())
        if game.is_over():
            return []
        return [f"{a}: {why}" for a, why in zip(self._actions, reasons, strict=True) if why]

    def keys(self) -> Keys:
        """An action's key is its first letter if that is free, and otherwise its number."""
        fixed: Keys = {
            "u": ("Undo", lambda: self.undo.disabled or self.undo.click()),
            "n": ("New game", self.new_game.click),
            "x": ("X-ray", lambda: self.xray.set_trait("value", not self.xray.value)),
        }
        keys = self._board.keys()
        for number, button in enumerate(self._buttons[: len(self._actions)][:9], 1):
            letter = button.description[:1].lower()
            is_free = "a" <= letter <= "z" and letter not in keys | fixed
            keys[letter if is_free else str(number)] = (button.description, button.click)
        return keys | {key: meaning for key, meaning in fixed.items() if key not in keys}

    def press(self, key: str) -> None:
        """Do what a key stands for. Enter stands for the first action that has a button here."""
        keys = self.keys()
        if key in keys:
            keys[key][1]()
        elif key == "enter" and self._actions:
            self._buttons[0].click()

    def spares(self) -> list[widgets.Widget]:
        """The widgets that may be out of sight."""
        return [*self._buttons, *self._forms.values(), self.menu, self.file.widget]

    def _action_button(self, place: int) -> widgets.Button:
        def clicked(button: widgets.Button) -> None:
            # A quick second click can arrive after the first has ended the game.
            if not button.disabled and place < len(self._actions):
                self._board.host.act(self._actions[place])

        button = widgets.Button().add_class("og-action")
        button.on_click(clicked)
        return button

    def _form(self, kind: type[Action]) -> widgets.HBox:
        if kind not in self._forms:
            self._forms[kind] = form_for(kind, self._board.host.act)
        return self._forms[kind]
