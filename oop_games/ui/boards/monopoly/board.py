"""Monopoly in the frame: the picture, the panel and the keys."""

from functools import partial

from oop_games.core import Action, Event
from oop_games.introspection.attempt import attempt
from oop_games.monopoly import (
    AcceptTrade,
    Bid,
    CounterOffer,
    DropOut,
    GoBankrupt,
    Monopoly,
    OfferTrade,
    Player,
    Travel,
)
from oop_games.monopoly.addons.cheats import CHEATS
from oop_games.monopoly.board import SIZE
from oop_games.ui.boards.board import Board, Host, Keys
from oop_games.ui.boards.monopoly.centre import draw_centre
from oop_games.ui.boards.monopoly.close_up import MonopolyCloseUp
from oop_games.ui.boards.monopoly.decision import main_moves
from oop_games.ui.boards.monopoly.layout import HEIGHT, WIDTH
from oop_games.ui.boards.monopoly.panel import MonopolyPanel
from oop_games.ui.boards.monopoly.squares import describe, draw_square
from oop_games.ui.boards.monopoly.tokens import draw_tokens, route
from oop_games.ui.boards.trail import Trail

WITH_FORMS = (Bid, OfferTrade, CounterOffer, *CHEATS)
FRAMES_KEYS = "unx"
# Somebody who is tapping Enter through a turn must not do these by accident.
WEIGHTY = (AcceptTrade, DropOut, GoBankrupt)


class MonopolyBoard(Board):
    """The forty squares, with the players and the latest news in the middle."""

    style = "og-monopoly"
    game: Monopoly

    def __init__(self, game: Monopoly, host: Host) -> None:
        super().__init__(game, host)
        self.controls = MonopolyPanel(game, host)
        self.panel = self.controls.sheet
        self.close_up = MonopolyCloseUp(game)
        self._trail = Trail(self._positions())
        self._chosen: int | None = None

    def html(self, news: list[Event]) -> str:
        game = self.game
        if self._trail.follow(self._positions(), news) and game.state.player.bot is None:
            self._chosen = None  # make way for what the decision is about
        routes = {p: route(p, self._trail.came_from.get(p, p.position), news) for p in game.players}
        squares = [draw_square(s, game, is_chosen=s.position == self._chosen) for s in game.board]
        chosen = None if self._chosen is None else game.board[self._chosen]
        return (
            f'<div class="og-m-table"><svg class="og-m-ring" viewBox="0 0 {WIDTH} {HEIGHT}">'
            f"{''.join(squares)}{draw_tokens(game, routes)}</svg>"
            f"{draw_centre(game, chosen)}</div>"
        )

    def update_panel(self) -> None:
        self.controls.pacer.is_away = False
        self.controls.write()

    def has_control_for(self, kind: type[Action]) -> bool:
        return kind in WITH_FORMS or kind not in self.game.open_actions()

    def keys(self) -> Keys:
        keys = self._move_keys()
        if any(player.bot is not None for player in self.game.active_players()):
            keys["."] = ("Pause", self.controls.pacer.toggle)
        return keys | {
            "arrowleft": ("Squares", partial(self._look_along, -1)),
            "arrowright": ("Squares", partial(self._look_along, 1)),
            "escape": ("Close", partial(self._look_at, None)),
        }

    def clicked(self, target: str) -> None:
        position = int(target) if target.isdecimal() else None
        self._look_at(None if position == self._chosen else position)

    def undo(self) -> None:
        """Go back to a person's last decision, or the bots would only do it all again."""
        game, pacer = self.game, self.controls.pacer
        pacer.cancel()
        has_people = any(player.bot is None for player in game.active_players())
        game.undo()
        while has_people and pacer.is_bots_go and game.history.why_no_undo() is None:
            game.undo()
        pacer.is_paused = pacer.is_paused or pacer.is_bots_go

    def leave(self) -> None:
        self.controls.pacer.is_away = True
        self.controls.pacer.cancel()

    def _positions(self) -> dict[Player, int]:
        return {player: player.position for player in self.game.players}

    def _move_keys(self) -> Keys:
        if self.game.state.player.bot is not None:
            return {}
        moves = main_moves(self.game)
        keys: Keys = {}
        if moves and not isinstance(moves[0], WEIGHTY):
            keys["enter"] = (str(moves[0]), partial(self._play, moves[0]))
        for move in moves:
            letter = str(move)[:1].lower()
            if "a" <= letter <= "z" and letter not in FRAMES_KEYS and not isinstance(move, Travel):
                keys.setdefault(letter, (str(move), partial(self._play, move)))
        return keys

    def _play(self, move: Action) -> None:
        if not (isinstance(move, GoBankrupt) and self.controls.is_confirming):
            self.controls.play(move)
            self.controls.refresh()

    def _look_along(self, step: int) -> None:
        is_open = self._chosen is not None
        start = self.game.state.player.position if self._chosen is None else self._chosen
        self._look_at((start + step * is_open) % SIZE)

    def _look_at(self, position: int | None) -> None:
        self._chosen = position
        self.controls.open_form = ""  # it would cover the deed card
        if position is not None:
            self.controls.spoken = attempt(partial(describe, self.game.board[position])).value or ""
        self.host.redraw()
