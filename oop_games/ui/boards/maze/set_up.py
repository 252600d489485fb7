"""The form for a new game: who plays, by which rules, and where."""

from collections.abc import Callable
from functools import partial
from html import escape

import ipywidgets as widgets

from oop_games.maze import Hero, MazeBuilder
from oop_games.maze.building.locations import builder_for, locations
from oop_games.maze.building.plan import LEVELS
from oop_games.maze.world.heroes import HEROES
from oop_games.maze.world.party import MAX_PLAYERS
from oop_games.ui.boards.lobby import USUAL_NAME
from oop_games.ui.boards.maze import art
from oop_games.ui.maze_menu import MazeMenu
from oop_games.ui.widget_support import switch, switch_class, text_box

KINDS = [(f"{hero.symbol} {kind.capitalize()}", kind) for kind, hero in HEROES.items()]


class SetUp:
    """The controls, in groups that the menu's pages share."""

    def __init__(self, on_change: Callable[[], None], on_level: Callable[[int], None]) -> None:
        # Continue is switched on and off as this name is typed.
        self.name = widgets.Text(description="Your name", placeholder=USUAL_NAME)
        self.name.add_class("og-field")
        self._hero = widgets.ToggleButtons(options=KINDS, description="Hero")
        self._talent = widgets.HTML().add_class("og-talent")
        self._others = [
            (
                text_box(description=f"Player {number}", placeholder="Nobody"),
                widgets.Dropdown(options=KINDS, description="as"),
            )
            for number in range(2, MAX_PLAYERS + 1)
        ]
        self._attack_mode = _tick("Attack mode: players may fight each other")
        self._sudden_death = _tick("Sudden death: a monster that walks in ends the game")
        self._location = widgets.ToggleButtons(options=_locations(), description="Location")
        self.level = widgets.Dropdown(options=[("Level 1", 1)], description="Start from")
        self._cards = {number: widgets.Button() for number in range(1, LEVELS + 1)}
        for number, card in self._cards.items():
            card.on_click(partial(lambda level, _: on_level(level), number))
        self.levels = widgets.HBox(list(self._cards.values()))
        self.levels.add_class("og-levels").add_class("og-map")
        rows = [_row(self._hero, self._talent), *(_row(*other) for other in self._others)]
        self.party = widgets.VBox([*rows, self._attack_mode, self._sudden_death])
        self.place = widgets.VBox([_row(self._location), _row(self.level)])
        for control in (self.name, self._hero, self._location):
            control.observe(lambda _change: on_change(), "value")

    def menu(self) -> MazeMenu:
        """A menu that holds these choices."""
        menu = MazeMenu(self.name.value.strip() or USUAL_NAME)
        menu.hero = self._hero.value
        menu.attack_mode, menu.sudden_death = self._attack_mode.value, self._sudden_death.value
        menu.choose_location(self._location.value)
        return menu

    def others(self) -> list[Hero]:
        """The further players whose names have been typed."""
        return [Hero(name.value, kind.value) for name, kind in self._others if name.value.strip()]

    def refresh(self) -> list[str]:
        """Offer the levels that this player has unlocked, and return any trouble in finding out."""
        _offer(self._location, _locations())
        menu = self.menu()
        builder, unlocked = builder_for(menu.location), menu.unlocked_levels()
        _offer(self.level, [(f"Level {n}: {_title(builder, n)}", n) for n in unlocked])
        self._talent.value = escape(HEROES[menu.hero].description)
        for n, card in self._cards.items():
            reason = None if n in unlocked else f"Finish level {n - 1} to open"
            card.description = f"Level {n}\n{_title(builder, n)}\n{reason or '▶ Start here'}"
            switch(card, reason)
        for style in (*art.THEMES.values(), art.PLAIN):
            switch_class(self.levels, style, style == art.theme(builder))
        return menu.take_notices()


def _title(builder: MazeBuilder, level: int) -> str:
    return str(builder.titles[min(level, len(builder.titles)) - 1]) if builder.titles else ""


def _locations() -> list[tuple[str, str]]:
    return [(name.capitalize(), name) for name in locations()]


def _offer(control: widgets.Widget, options: list[tuple[str, str]] | list[tuple[str, int]]) -> None:
    """Change the options, and keep the choice if it is still among them."""
    if list(control.options) != options:
        chosen, control.options = control.value, options
        control.value = chosen if chosen in [value for _, value in options] else options[0][1]


def _tick(description: str) -> widgets.Checkbox:
    return widgets.Checkbox(description=description)


def _row(*controls: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(controls).add_class("og-row")
