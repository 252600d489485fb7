"""A button for each thing that is possible now."""

from collections import defaultdict
from html import escape

from oop_games import maze
from oop_games.core import Action
from oop_games.introspection.origin import is_yours
from oop_games.maze.verbs.own import OwnVerb
from oop_games.maze.verbs.trading import Trade
from oop_games.maze.world.grid import DOWN

ARROWS = {"north": "↑", "west": "←", "east": "→", "south": "↓"}
# These go behind a button of their own, so that nobody insults a merchant by a slip.
DRAWERS: dict[type[Action], str] = {
    maze.Buy: "Buy",
    maze.Sell: "Sell",
    maze.Give: "Give",
    maze.Drop: "More",
    maze.Leave: "More",
    maze.Provoke: "More",
}
URGENT = (maze.Strike, maze.Block, maze.Unlock, maze.Go)


def choices_html(actions: list[Action], open_drawer: str) -> str:
    """The compass, the usual actions, and a button for each drawer that holds the rest."""
    steps = {a.way: a for a in actions if type(a) is maze.Go and a.way != DOWN}
    others = [action for action in actions if action not in steps.values()]
    buttons = [_button(action, str(action)) for action in others if not _drawer_of(action)]
    buttons += [
        f'<button data-click="drawer:{name}" '
        f'aria-expanded="{str(name == open_drawer).lower()}">{name}…</button>'
        for name in dict.fromkeys(map(_drawer_of, others))
        if name
    ]
    compass = "".join(
        f'<button style="grid-area:{way}" aria-label="Go {way}" title="Go {way}" '
        f'data-click="way:{way}"{"" if way in steps else " disabled"}>{arrow}</button>'
        for way, arrow in ARROWS.items()
    )
    return (
        f'<section class="og-choices" aria-label="Choices"><div class="og-compass">{compass}</div>'
        f'<div class="og-offers">{"".join(buttons)}</div></section>'
    )


def drawer_html(actions: list[Action], name: str) -> str:
    """All that is in a drawer, with a row for each partner in a trade, or "" if it is empty."""
    rows: dict[str, str] = defaultdict(str)
    for action in actions:
        if name and _drawer_of(action) == name:
            heading, words = "", str(action)
            if isinstance(action, Trade):
                heading = f"{name} {'from' if name == 'Buy' else 'to'} {action.partner.name}"
                item = action.item if name == "Buy" else action.item.name
                words = f"{item} for {action.price()}" if action.price() else str(item)
            rows[heading and f"<b>{escape(heading)}</b>"] += _button(action, words)
    inside = "".join(f'<div class="og-offers">{head}{row}</div>' for head, row in rows.items())
    return inside and f'<section class="og-drawer" aria-label="{name}">{inside}</section>'


def _drawer_of(action: Action) -> str:
    if type(action) is maze.Strike and action.target.is_player:
        return "More"
    return DRAWERS.get(type(action), "")


def _button(action: Action, words: str) -> str:
    look = "og-urgent" if isinstance(action, URGENT) else ""
    look = "og-home-made" if is_yours(type(action)) or isinstance(action, OwnVerb) else look
    # By its words and not its position, so that a click on an old picture does nothing else.
    label = escape(str(action))
    return (
        f'<button class="{look}" aria-label="{label}" data-click="do:{label}">'
        f"{escape(words)}</button>"
    )
