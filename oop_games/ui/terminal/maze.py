"""The maze adventure in a terminal."""

from contextlib import suppress
from functools import partial

from oop_games.core import Action
from oop_games.maze import MazeGame
from oop_games.maze.events import LevelStarted
from oop_games.maze.language.parser import Parser, Question
from oop_games.maze.views import room_view
from oop_games.ui.maze_menu import MazeMenu
from oop_games.ui.terminal.terminal import ALREADY_OVER, Quit, Terminal, status_line


class MazeTerminal(Terminal):
    """Each line is a command, such as "take the key"."""

    command = "maze"

    def play(self, game: MazeGame, menu: MazeMenu) -> None:
        """Play until the game ends or the players quit. The menu keeps the score."""
        if game.is_over():
            self.say(ALREADY_OVER)
        else:
            self.say(LevelStarted(game.level.number, game.level.title), room_view(game))
            self.say("Type help for the commands.", *menu.take_notices())
            try:
                self._take_turns(game, menu)
            finally:  # Ctrl+C is a way of quitting too
                is_kept = menu.quit(game)
            if is_kept:
                self.say("Choose Continue in the menu to go on from here.")
        self.say(*menu.take_notices())
        score = game.score
        parts = f"{score.points} points + {score.bonus} bonus, in {game.turns} turns"
        self.say(f"Final score: {score.total} ({parts})")

    def _take_turns(self, game: MazeGame, menu: MazeMenu) -> None:
        obey = partial(self._obey, game, menu, Parser(game))
        with suppress(Quit):  # which leads back to the menu, if the game was started there
            while not game.is_over():
                turn = f"\n{game.hero}, your turn." if len(game.party.players) > 1 else ""
                self.take_order(f"\n[{status_line(game)}]{turn}", obey)

    def _obey(self, game: MazeGame, menu: MazeMenu, parser: Parser, line: str) -> None:
        meaning = parser.parse(line)
        if isinstance(meaning, Action):
            self.say(*game.play(meaning))
        elif isinstance(meaning, Question):
            self.say(meaning)
        elif meaning.name == "undo":
            game.undo()
            self.say("Undone", room_view(game))
        elif meaning.name == "save":
            self.save(game, meaning.argument)
            menu.keep(game)
        else:
            raise Quit
        self.say(*menu.take_notices())
