"""A button for each thing that is possible now."""

from html import escape

from oop_games import maze
from oop_games.core import Action
from oop_games.introspection.origin import is_yours
from oop_games.maze.verbs.own import OwnVerb
from oop_games.maze.world.grid import DOWN

ARROWS = {"north": "↑", "west": "←", "east": "→", "south": "↓"}
# These go behind a button of their own, so that nobody insults a merchant by a slip.
DRAWERS: dict[str, tuple[type[Action], ...]] = {
    "Buy": (maze.Buy,),
    "Sell": (maze.Sell,),
    "More": (maze.Give, maze.Drop, maze.Leave, maze.Provoke),
}
URGENT = (maze.Strike, maze.Block, maze.Unlock, maze.Go)


def choices_html(actions: list[Action], open_drawer: str) -> str:
    """The compass, the usual actions, and the drawers that hold the rest."""
    steps = {a.way: a for a in actions if type(a) is maze.Go and a.way != DOWN}
    drawers: dict[str, list[Action]] = {name: [] for name in ["", *DRAWERS]}
    for action in actions:
        if action not in steps.values():
            drawers[_drawer_of(action)].append(action)
    buttons = [_button(action) for action in drawers.pop("")]
    buttons += [
        f'<button class="og-drawer" data-click="drawer:{name}" '
        f'aria-expanded="{str(name == open_drawer).lower()}">{name}…</button>'
        for name, inside in drawers.items()
        if inside
    ]
    inside = "".join(map(_button, drawers.get(open_drawer, [])))
    compass = "".join(
        f'<button style="grid-area:{way}" aria-label="Go {way}" title="Go {way}" '
        f'data-click="way:{way}"{"" if way in steps else " disabled"}>{arrow}</button>'
        for way, arrow in ARROWS.items()
    )
    return (
        f'<section class="og-choices" aria-label="Choices"><div class="og-compass">{compass}</div>'
        f'<div class="og-offers">{"".join(buttons)}<div>{inside}</div></div></section>'
    )


def _drawer_of(action: Action) -> str:
    if type(action) is maze.Strike and action.target.is_player:
        return "More"
    return next((name for name, kinds in DRAWERS.items() if type(action) in kinds), "")


def _button(action: Action) -> str:
    look = "og-urgent" if isinstance(action, URGENT) else ""
    look = "og-home-made" if is_yours(type(action)) or isinstance(action, OwnVerb) else look
    # By its words and not its position, so that a click on an old picture does nothing else.
    label = escape(str(action))
    return f'<button class="{look}" data-click="do:{label}">{label}</button>'
