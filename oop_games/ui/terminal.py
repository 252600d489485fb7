"""Snakes and Ladders in a terminal."""

from collections.abc import Iterator
from typing import TextIO

from oop_games.core import Dice, OopGamesError
from oop_games.snakes import SnakesAndLadders

HELP = "Hit enter to roll, or type: undo, save FILE, quit"


class Terminal:
    """Reads lines and prints events. It returns quietly when the input ends."""

    def __init__(self, keyboard: TextIO, screen: TextIO) -> None:
        self._keyboard = keyboard
        self._screen = screen

    def new_game(self, dice: Dice) -> None:
        """Ask for a name, and then play."""
        name = next(filter(None, self._answers("Enter the player name and hit enter")), None)
        if name is not None:
            self._say("The game setup is ready")
            self._play(SnakesAndLadders(name, dice=dice))

    def resume(self, game: SnakesAndLadders) -> None:
        """Go on with a game that has been loaded."""
        self._say(_standing(game))
        if game.is_over():
            self._say("This game is already over")
        else:
            self._play(game)

    def _play(self, game: SnakesAndLadders) -> None:
        for answer in self._answers("Hit enter to roll the dice"):
            if answer.lower() == "quit":
                return
            try:
                self._obey(answer, game)
            except OopGamesError as refusal:
                self._say(refusal)
            if game.is_over():
                return

    def _obey(self, answer: str, game: SnakesAndLadders) -> None:
        command, _, argument = answer.partition(" ")
        match command.lower():
            case "undo":
                game.undo()
                self._say(_standing(game))
            case "save":
                from oop_games.storage.saves import save_game

                path = argument.strip().strip("\"'") or "snakes-and-ladders.json"
                save_game(game, path)
                self._say(f"Saved to {path}")
            case "help" | "?":
                self._say(HELP)
            case _:
                for event in game.take_turn():
                    self._say(event)

    def _answers(self, prompt: str) -> Iterator[str]:
        while True:
            self._say(prompt)
            line = self._keyboard.readline()
            if not line:
                return
            # Some Windows shells put a byte-order mark before piped text.
            yield line.removeprefix("\ufeff").strip()

    def _say(self, sentence: object) -> None:
        print(sentence, file=self._screen, flush=True)


def _standing(game: SnakesAndLadders) -> str:
    return ", ".join(f"{label}: {value}" for label, value in game.status().items())
