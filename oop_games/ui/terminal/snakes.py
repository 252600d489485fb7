"""Snakes and Ladders in a terminal."""

from oop_games.core import Dice, OopGamesError
from oop_games.snakes import SnakesAndLadders
from oop_games.ui.terminal.terminal import Terminal

HELP = "Hit enter to roll, or type: undo, save FILE, quit"


class SnakesTerminal(Terminal):
    """Each line that is not a command rolls the die."""

    def new_game(self, dice: Dice) -> None:
        """Ask for a name, and then play."""
        name = self.ask_name()
        if name is not None:
            self.say("The game setup is ready")
            self._play(SnakesAndLadders(name, dice=dice))

    def resume(self, game: SnakesAndLadders) -> None:
        """Go on with a game that has been loaded."""
        self.show_status(game)
        if game.is_over():
            self.say("This game is already over")
        else:
            self._play(game)

    def _play(self, game: SnakesAndLadders) -> None:
        for answer in self.answers("Hit enter to roll the dice"):
            if answer.lower() == "quit":
                return
            try:
                self._obey(answer, game)
            except OopGamesError as refusal:
                self.say(refusal)
            if game.is_over():
                return

    def _obey(self, answer: str, game: SnakesAndLadders) -> None:
        command, _, argument = answer.partition(" ")
        match command.lower():
            case "undo":
                game.undo()
                self.show_status(game)
            case "save":
                self.save(game, argument)
            case "help" | "?":
                self.say(HELP)
            case _:
                self.say(*game.take_turn())
