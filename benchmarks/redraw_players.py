"""What redraw.py clicks in each game. Every run plays the same games in the same way."""

import json
from random import Random

from oop_games.maze import Explorer, Go, MazeGame, Take, Use

UNDO, NEW_GAME = (".og-controls button", "Undo"), (".og-controls button", "New game")
UNDO_SHARE = 0.04


class Player:
    """`set_up` makes `game` in the notebook, and `click_once` makes exactly one click on it."""

    def __init__(self):
        self.chance = Random(1)

    def sometimes(self, share, *targets):
        return targets if self.chance.random() < share else ()


class SnakesPlayer(Player):
    """Rolls, takes a few rolls back, and starts again at the top."""

    title = "Snakes and Ladders"
    set_up = (
        "from oop_games.snakes import Dice, SnakesAndLadders\n"
        "game = SnakesAndLadders('Ada', dice=Dice(2, seed=1))"
    )

    def click_once(self, click):
        click(*self.sometimes(UNDO_SHARE, UNDO), (".og-action", "Roll"), NEW_GAME)


class MonopolyPlayer(Player):
    """Plays all four seats: buys, bids, opens the deeds, mortgages and reads squares."""

    title = "Monopoly"
    set_up = (
        "from oop_games.monopoly import Monopoly\n"
        "game = Monopoly(['Ada', 'Ben', 'Cleo', 'Dev'], rules='classic', seed=1)"
    )

    def click_once(self, click):
        decision, form = ".og-m-decision .og-m-row button", ".og-m-form button"
        square = f".og-m-square[data-click='{self.chance.randrange(40)}']:not(.og-m-chosen)"
        click(
            *self.sometimes(UNDO_SHARE, UNDO),
            *self.sometimes(0.03, (square, "")),
            *self.sometimes(0.05, (".og-m-tabs button[aria-pressed=false]", "Deeds")),
            *self.sometimes(0.7, (form, "Build"), (form, "Unmortgage"), (form, "Mortgage")),
            *self.sometimes(0.2, (decision, "Decline")),
            *self.sometimes(0.4, (decision, "Drop out")),
            (f"{decision}.og-m-main", ""),
            (form, "Sell"),
            (form, "Mortgage"),
            (".og-m-danger", ""),
            (decision, ""),
            NEW_GAME,
        )


class MazePlayer(Player):
    """Does what the explorer does in a twin of the game: walks, fights, trades and goes down."""

    title = "Maze"
    set_up = "from oop_games.maze import MazeGame\ngame = MazeGame('Ada', seed=3)"

    def __init__(self):
        super().__init__()
        self.twin, self.explorer = MazeGame("Ada", seed=3), Explorer()

    def click_once(self, click):
        if self.twin.is_over():
            click(NEW_GAME)
            self.twin.restart()
            self.explorer = Explorer()
        elif self.twin.history.why_no_undo() is None and self.sometimes(UNDO_SHARE, UNDO):
            click(UNDO)
            self.twin.undo()
        else:
            self._play(self.explorer.choose(self.twin), click)

    def _play(self, action, click):
        offered = self.twin.actions()
        if action not in offered:  # it could only be typed, so take or wear the thing instead
            item = getattr(action, "item", None)
            stand_ins = (other for other in offered if isinstance(other, Take | Use))
            action = next(other for other in stand_ins if item in (None, other.item))
        action = next(other for other in offered if str(other) == str(action))  # as the board does
        is_step = isinstance(action, Go) and action.way != "down"
        spot = f"way:{action.way}" if is_step else f"do:{action}"
        button = (f"button[data-click={json.dumps(spot, ensure_ascii=False)}]", "")
        drawer = (".og-offers [aria-expanded=false]", type(action).__name__)
        other_drawer = (".og-offers [aria-expanded=true]", "")  # it may cover the button
        if click(button, drawer, other_drawer) is button:
            self.twin.play(action)


PLAYERS = {"snakes": SnakesPlayer, "monopoly": MonopolyPlayer, "maze": MazePlayer}
