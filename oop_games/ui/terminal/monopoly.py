"""Monopoly in a terminal."""

from difflib import get_close_matches
from functools import partial

from oop_games.core import Action, IllegalAction
from oop_games.monopoly import GoBankrupt, Monopoly
from oop_games.ui.terminal import monopoly_reports as reports
from oop_games.ui.terminal.monopoly_forms import Cancelled, Forms
from oop_games.ui.terminal.monopoly_menu import Entry, menu
from oop_games.ui.terminal.terminal import ALREADY_OVER, Terminal, first_word

COMMANDS = ["players", "board", "look", "undo", "save", "help", "quit"]
HELP = (
    "Type a number or its word. You may add the rest, as in: bid 120, build baltic.",
    "At any time: players, board, look SQUARE, undo, save FILE, help, quit",
)
BOT_ROUNDS = 1000


class MonopolyTerminal(Terminal):
    """Shows a menu for each decision. Nothing happens until an answer is understood."""

    command = "monopoly"

    def play(self, game: Monopoly) -> None:
        """Play until the game ends or the players quit."""
        self.say(*HELP, *reports.players(game))
        if game.is_over():
            self.say(ALREADY_OVER)
            return
        while True:
            self._let_bots_play(game)
            if game.is_over():
                self.say(*reports.players(game))
                return
            entries = menu(game)
            self.take_order(reports.prompt(game, entries), partial(self._obey, game, entries))

    def _let_bots_play(self, game: Monopoly) -> None:
        stop = game.round + BOT_ROUNDS
        while game.state.player.bot is not None and not game.is_over():
            if game.round >= stop:
                self.say(f"The bots have played {BOT_ROUNDS} rounds, and nobody has won")
                return
            # With nobody left to undo a move, remembering each one would only be slow.
            game.history.enabled = any(player.bot is None for player in game.active_players())
            try:
                self.say(*game.play_bots(rounds=1))
            finally:
                game.history.enabled = True

    def _obey(self, game: Monopoly, entries: list[Entry], line: str) -> None:
        word, as_typed = first_word(line)
        rest = " ".join(as_typed.split())
        match word:
            case "":
                self.say(HELP[0])
            case "help" | "?":
                self.say(*HELP, *reports.explanations(entries))
            case "players" | "status":
                self.say(*reports.players(game))
            case "board":
                self.say(*reports.board(game))
            case "look":
                self.say(*reports.square(Forms(self, game).square(rest), game))
            case "undo":
                self._undo(game)
            case "save":
                self.save(game, as_typed)
            case _:
                action = Forms(self, game).action(_entry_for(word, entries), rest)
                self._make(action, game)

    def _make(self, action: Action, game: Monopoly) -> None:
        if isinstance(action, GoBankrupt) and game.why_not(action) is None:
            question = f"This puts {game.state.player} out of the game. Type yes to go bankrupt"
            if self.ask(question).lower() != "yes":
                raise Cancelled
        self.say(*game.play(action))

    def _undo(self, game: Monopoly) -> None:
        """Go back to a person's last decision, or the bots would only do it all again."""
        game.undo()
        while game.state.player.bot is not None and game.history.why_no_undo() is None:
            game.undo()
        self.say("Undone")


def _entry_for(word: str, entries: list[Entry]) -> Entry:
    by_number = {str(number): entry for number, entry in enumerate(entries, 1)}
    by_word = {entry.word: entry for entry in entries}
    entry = by_number.get(word) or by_word.get(word)
    if entry is None:
        near = get_close_matches(word, [*by_word, *COMMANDS], n=1)
        advice = f"Did you mean {near[0]}?" if near else "Type a number or a word from the menu."
        raise IllegalAction(f"{word[:40]!r} is not a choice now. {advice}")
    if entry.refusal is not None:
        raise IllegalAction(entry.refusal)
    return entry
