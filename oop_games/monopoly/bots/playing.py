"""Letting a bot decide. Its thinking is part of the action, so undo takes that back too."""

from dataclasses import dataclass

from oop_games.core import Action, BrokenRule, IllegalAction
from oop_games.monopoly import events
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.bots.bot import Bot
from oop_games.monopoly.bots.view import View

MOST_MOVES = 2000  # in one turn, by all bots together


@dataclass(frozen=True)
class BotMove(Action):
    """The bot that has to decide makes one move."""

    def check(self, game: BaseGame) -> None:
        if game.state.player.bot is None:
            raise IllegalAction(f"{game.state.player} is not a bot.")

    def apply(self, game: BaseGame) -> None:
        view, turn = View(game), game.turn
        bot = view.me.bot
        turn.count_bot_move()
        bot.reason = ""
        action = bot.choose(view)
        _require_legal(action, bot, view)
        if turn.bot_moves > MOST_MOVES:
            raise BrokenRule(f"{view.me} never ends the turn. Its last choice was: {action}.")
        if bot.reason:
            game.announce(events.Explained(view.me.name, bot.reason))
        action.apply(game)

    def __str__(self) -> str:
        return "Let the bot move"


@dataclass(frozen=True)
class BotTurn(BotMove):
    """Bots move until the turn ends or a person has to decide."""

    def apply(self, game: BaseGame) -> None:
        turn = game.turn
        while game.turn is turn and game.state.player.bot is not None and not game.state.is_final:
            super().apply(game)

    def __str__(self) -> str:
        return "Let the bots play the turn"


def advice(bot: Bot, game: BaseGame) -> tuple[Action, str]:
    """What this bot would do in the deciding player's place, and why. Nothing changes."""
    if game.is_over():
        raise IllegalAction("The game is over.")
    with game.history.rehearsal():
        view, bot.reason = View(game), ""
        action = bot.choose(view)
        _require_legal(action, bot, view)
        return action, bot.reason


def _require_legal(action: Action, bot: Bot, view: View) -> None:
    refusal = view.why_not(action)
    if refusal is None:
        return
    if not isinstance(action, Action):
        refusal = "It must return a move, such as Roll(). Is a `return` or a () missing?"
    raise BrokenRule(f"{type(bot).__name__}, playing as {view.me}, chose {action}. {refusal}")
