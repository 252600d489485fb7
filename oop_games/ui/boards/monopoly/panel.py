"""The controls beside the board."""

from collections.abc import Callable
from functools import partial
from html import escape

from oop_games.core import Action
from oop_games.introspection.attempt import attempt
from oop_games.monopoly import (
    Bot,
    Cheat,
    CounterOffer,
    FacingRent,
    GoBankrupt,
    InDebt,
    Monopoly,
    OfferTrade,
    PlayCard,
    advice,
)
from oop_games.monopoly.bots import BOTS
from oop_games.ui.boards.board import Host
from oop_games.ui.boards.monopoly import art
from oop_games.ui.boards.monopoly.cheats import write_cheats
from oop_games.ui.boards.monopoly.decision import write_decision
from oop_games.ui.boards.monopoly.desk import Desk
from oop_games.ui.boards.monopoly.estate import write_cards, write_deeds
from oop_games.ui.boards.monopoly.pace import PACES, USUAL_PACE, Pacer
from oop_games.ui.boards.monopoly.sheet import Sheet
from oop_games.ui.boards.monopoly.trade import write_trade

ADVISER = "planner"
FORMS: dict[str, Callable[[Desk], None]] = {
    "Deeds": write_deeds,
    "Trade": write_trade,
    "Counter": write_trade,
    "Cards": write_cards,
    "Cheats": write_cheats,
}


class MonopolyPanel:
    """The pending decision, the bots' controls, and one form, which opens over the board."""

    def __init__(self, game: Monopoly, host: Host) -> None:
        self._game = game
        self._host = host
        self.pacer = Pacer(game, host)
        self.sheet = Sheet(self.refresh, on_shown=self.pacer.wake)
        self._desk = Desk(self.sheet, game, self.play)
        self.open_form = ""
        self._hint = ""
        self.spoken = ""  # for a screen reader, which the frame tells only of moves
        self._advised: Action | None = None
        self._to_confirm: Action | None = None
        self._seen: dict[str, object] = {}

    @property
    def is_confirming(self) -> bool:
        """Is a player being asked whether they are sure?"""
        return self._to_confirm is not None

    def play(self, action: Action) -> None:
        """Make a person's move, unless it is not allowed or must be confirmed first."""
        reason = self._game.why_not(action)
        if reason is not None:
            self._show_hint(reason)
        elif isinstance(action, GoBankrupt) and self._to_confirm is None:
            self._to_confirm = action
        else:
            if self.open_form == "Cheats" and not isinstance(action, Cheat):
                self.open_form = ""  # or it would hide what the move leads to
            self._host.act(action)

    def write(self) -> None:
        """Bring the sheet up to date."""
        self._notice_changes()
        sheet = self.sheet
        with sheet.rewriting(wants_receipt=self.pacer.is_bots_go):
            if self._game.is_over():
                sheet.text("The game is over. Choose New game to play again.", "og-m-decision")
                return
            with sheet.box("og-m-stack"):
                if any(player.bot is not None for player in self._game.active_players()):
                    self._write_bot_controls()  # on top, so that Pause does not move about
                self._write_decision()
                offered = self._write_tabs()
                self._write_hint()
            if self.open_form in offered:
                with sheet.box(f"og-m-form og-m-{self.open_form.lower()}"):
                    FORMS[self.open_form](self._desk)

    def refresh(self) -> None:
        """Rewrite the sheet alone, after a click that may not have changed the game."""
        if attempt(self.write).failure:
            self._host.redraw()  # which shows the error

    def _has_changed(self, what: str, now: object) -> bool:
        before, self._seen[what] = self._seen.get(what), now
        return before != now

    def _notice_changes(self) -> None:
        """Clear away whatever belonged to an earlier moment."""
        game, state = self._game, self._game.state
        if self._has_changed("moment", (state, len(game.events))):
            self._show_hint("")
            self._to_confirm = None
            self.sheet.forget("now")
        if self._has_changed("holdings", (game.turn, [deed.owner for deed in game.board.deeds])):
            self.sheet.forget("trade")
        if self._has_changed("decision", (state, state.player)) and self.open_form != "Cheats":
            self.open_form = self._helpful_form()

    def _helpful_form(self) -> str:
        game, state = self._game, self._game.state
        if isinstance(state, InDebt):
            return "Deeds"
        has_card = any(game.why_not(PlayCard(card)) is None for card in state.player.hand)
        return "Cards" if has_card and (state.is_jail or isinstance(state, FacingRent)) else ""

    def _write_decision(self) -> None:
        game, sheet, player = self._game, self.sheet, self._game.state.player
        with sheet.box(f"og-m-decision {art.seat_look(player, game)}"):
            with sheet.box("og-m-heading"):
                sheet.markup(f"{art.badge(player, game)}<b>{escape(player.name)}</b>")
                sheet.text(f"${player.cash:,}")
                if player.bot is None:
                    sheet.button("Advice", self._advise, full_name="Ask a bot for advice")
            if player.bot is not None:
                sheet.text(game.state)
            elif self._to_confirm is not None:
                self._write_confirmation(self._to_confirm)
            else:
                write_decision(self._desk)

    def _write_confirmation(self, action: Action) -> None:
        self.sheet.text(f"This puts {self._game.state.player} out of the game. Are you sure?")
        with self.sheet.box("og-m-row"):
            self.sheet.button("No, go back", partial(setattr, self, "_to_confirm", None))
            self._desk.move(action, "Yes, go bankrupt", look="og-m-danger")

    def _write_bot_controls(self) -> None:
        pacer = self.pacer
        with self.sheet.box("og-m-row og-m-tight og-m-bots"):
            pacer.seconds = self.sheet.choice("pace", "Bots", PACES, USUAL_PACE)
            look = "og-m-main" if pacer.is_paused and pacer.is_bots_go else ""
            self.sheet.button("Resume" if pacer.is_paused else "Pause", pacer.toggle, look=look)
            reason = None if pacer.is_bots_go else "No bot has to decide now."
            self.sheet.button("Step", pacer.step, why_not=reason)

    def _write_tabs(self) -> list[str]:
        game, kinds = self._game, self._game.open_actions()
        is_person = game.state.player.bot is None
        offered = {
            "Deeds": is_person,
            "Trade": OfferTrade in kinds,
            "Counter": CounterOffer in kinds,
            "Cards": is_person and bool(game.rules.cards or game.state.player.hand),
            "Cheats": game.rules.cheats,
        }
        names = list(filter(offered.get, FORMS))
        hand = len(game.state.player.hand)
        with self.sheet.box("og-m-row og-m-tabs"):
            for name in names:
                label = f"{name} ({hand})" if name == "Cards" and hand else name
                show = partial(setattr, self, "open_form", "" if name == self.open_form else name)
                self.sheet.button(label, show, is_on=name == self.open_form)
        return names

    def _show_hint(self, words: str, advised: Action | None = None) -> None:
        self._hint = self.spoken = words
        self._advised = advised

    def _write_hint(self) -> None:
        with self.sheet.box("og-m-hint"):
            if self._hint:
                self.sheet.text(self._hint)
            if self._advised is not None:
                self._desk.move(self._advised, "Do that")
        spoken = escape(self.spoken)
        self.sheet.markup(f'<div class="og-unseen" aria-live="polite">{spoken}</div>')

    def _advise(self) -> None:
        bot = BOTS.get(ADVISER, Bot)()
        outcome = attempt(lambda: advice(bot, self._game))
        if outcome.value is not None:
            move, reason = outcome.value
            self._show_hint(f"{bot} would choose: {move}. {reason}", move)
        elif outcome.failure is not None:
            self._show_hint(f"{bot} has no advice. {outcome.failure.message}")
