"""Snakes and Ladders in a terminal."""

from functools import partial

from oop_games.snakes import SnakesAndLadders
from oop_games.ui.terminal.terminal import ALREADY_OVER, Terminal, first_word, status_line

HELP = "Hit enter to roll, or type: status, undo, save FILE, help, quit"


class SnakesTerminal(Terminal):
    """Each line that is not a command rolls the die."""

    command = "snakes"

    def play(self, game: SnakesAndLadders) -> None:
        """Play until the game ends or the player quits."""
        self.say(status_line(game) if game.events else "The game setup is ready")
        if game.is_over():
            self.say(ALREADY_OVER)
        while not game.is_over():
            self.take_order("Hit enter to roll the dice", partial(self._obey, game))

    def _obey(self, game: SnakesAndLadders, line: str) -> None:
        word, rest = first_word(line)
        match word:
            case "help" | "?":
                self.say(HELP)
            case "status":
                self.say(status_line(game))
            case "undo":
                game.undo()
                self.say("Undone", status_line(game))
            case "save":
                self.save(game, rest)
            case _:
                self.say(*game.take_turn())
