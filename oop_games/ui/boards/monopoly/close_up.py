"""What the X-ray shows of Monopoly. All of it at once would be too small to read."""

from oop_games.introspection.origin import is_ours
from oop_games.monopoly import Board, Bundle, Deck, Dice, Group, Monopoly, Rules, View
from oop_games.monopoly.state import Agenda
from oop_games.ui.boards.close_up import CloseUp
from oop_games.uml.objects import ObjectDiagram, object_diagram

BOOKKEEPING = ["of", "is_over", "active_players", "still_stands", "can_pay", "pause", "roll_die"]
BOOKKEEPING += ["place_on", "use_roll", "count_move", "count_landing", "count_bot_move", "exchange"]
BOOKKEEPING += ["extra_moves", "note_roll", "kinds_of_move", "_waits_for_bot"]
# A bot asks these of every deed on the board before it makes one move.
SURVEYING = ["rent", "_rent_with", "charges", "worth", "net_worth", "raisable"]
UNSEEN: list[type | str] = [Agenda, Board, Deck, Dice, Group, Rules]
UNSEEN += ["landings", "rents", "turns_played", "bot_moves", "offers", "moves"]
MAX_BOXES = 12


class MonopolyCloseUp(CloseUp):
    """The game, its players, and what is nearest to them. What changes is brought into view."""

    game: Monopoly

    def skips(self) -> list[type | str]:
        skipped: list[type | str] = [Agenda, Group, View, *BOOKKEEPING]
        bot = self.game.state.player.bot
        if bot is not None:
            skipped += [Bundle, "Appraiser", "actions", "open_actions", *SURVEYING]
            ours = filter(is_ours, type(bot).__mro__)
            skipped += [name for cls in ours for name in vars(cls) if name[0] == "_" != name[1]]
        return skipped

    def objects(self, *extra: object) -> ObjectDiagram:
        return object_diagram(*extra, game=self.game, exclude=UNSEEN, limit=MAX_BOXES)
