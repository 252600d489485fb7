"""The maze adventure in a terminal."""

import os
from collections.abc import Sequence

from oop_games.core import Action, OopGamesError
from oop_games.core.paths import typed_path
from oop_games.maze import Hero, MazeGame, Parser, Question, generate_plan, locations
from oop_games.maze.events import LevelStarted
from oop_games.maze.verbs.naming import words_of
from oop_games.maze.views import room_view
from oop_games.maze.world.heroes import HEROES
from oop_games.storage.mazes import load_maze, save_maze
from oop_games.storage.scores import table_text
from oop_games.ui.maze_menu import CHOICES, MazeMenu
from oop_games.ui.terminal.terminal import Terminal

CUSTOMIZE = (
    "A maze is a text file that you can edit; the customizer in JupyterLab draws one for you.\n"
    "Type the name of a maze file to play it. A new name makes a maze for you to edit."
)
LOADING = "To go on from that file: oop-games play maze --load FILE"
PARTY_SIZES = ("One", "Two", "Three", "Four")
QUITTING = (["quit"], ["q"], ["exit"])


class InputEnded(Exception):
    """The lines have run out, or the player typed quit, so every menu closes."""


class MazeTerminal(Terminal):
    """A menu, and then a command on each line."""

    def run_menu(self, menu: MazeMenu) -> None:
        """Offer the menu until the player quits."""
        doings = (self._new_game, self._continue, self._locate, self._high_scores, self._customize)
        try:
            while (choice := self._choose(f"Menu ({menu.location})", CHOICES)) < len(doings):
                try:
                    doings[choice](menu)
                except OopGamesError as refusal:
                    self.say(refusal)
                self.say(*menu.take_notices())
        except InputEnded:
            return

    def play(self, game: MazeGame, menu: MazeMenu) -> None:
        """Play until the game ends, the player quits or the input runs out."""
        if game.is_over():
            self.say("This game is already over")
        else:
            self.say(LevelStarted(game.level.number, game.level.title), room_view(game))
            self.say("Type help for the commands.", *menu.take_notices())
            try:
                self._take_turns(game, menu)
            finally:  # Ctrl+C is a way of quitting too
                is_kept = menu.quit(game)
            self.say(*(["Choose Continue in the menu to go on from here."] if is_kept else []))
        self.say(*menu.take_notices())
        score = game.score
        parts = f"{score.points} points + {score.bonus} bonus, in {game.turns} turns"
        self.say(f"Final score: {score.total} ({parts})")

    def _take_turns(self, game: MazeGame, menu: MazeMenu) -> None:
        parser = Parser(game)
        while not game.is_over():
            status = ", ".join(f"{label}: {value}" for label, value in game.status().items())
            turn = f"\n{game.hero}, your turn." if len(game.party.players) > 1 else ""
            line = next(self.answers(f"\n[{status}]{turn}"), "quit")
            meaning = parser.parse(line)
            try:
                if isinstance(meaning, Action):
                    self.say(*game.play(meaning), *menu.take_notices())
                elif isinstance(meaning, Question):
                    self.say(meaning)
                elif meaning.name == "save":
                    self.save(game, meaning.argument)
                    menu.keep(game)
                    self.say(LOADING, *menu.take_notices())
                elif meaning.name == "undo":
                    game.undo()
                    self.say(room_view(game))
                else:
                    return
            except OopGamesError as refusal:
                self.say(refusal)

    def _new_game(self, menu: MazeMenu) -> None:
        if menu.can_continue():
            self.say("From its first turn, a new game takes the place of the one under Continue.")
        menu.hero = self._choose_hero("Choose a hero", menu.hero)
        others = self._other_players(menu.name)
        fight, death = "may players fight each other?", "does a monster that walks in end the game?"
        menu.attack_mode = self._agrees(f"Attack mode: {fight}", menu.attack_mode)
        menu.sudden_death = self._agrees(f"Sudden death: {death}", menu.sudden_death)
        levels = menu.unlocked_levels()
        start = self._choose("Start from", [f"Level {n}" for n in levels]) if levels[1:] else 0
        self.play(menu.new_game(level=levels[start], others=others), menu)

    def _choose_hero(self, title: str, usual: str = "warrior") -> str:
        kinds = list(HEROES)
        labels = [f"{kind.capitalize()}: {HEROES[kind].description}" for kind in kinds]
        return kinds[self._choose(title, labels, kinds.index(usual))]

    def _other_players(self, first: str) -> list[Hero]:
        others: list[Hero] = []
        wanted = self._choose("How many players are at this keyboard?", PARTY_SIZES)
        while len(others) < wanted:
            typed = self._line(f"Enter the name of player {len(others) + 2}")
            taken = [first.casefold(), *(hero.name.casefold() for hero in others)]
            if not typed or Hero(typed).name.casefold() in taken:
                self.say("Each player needs a name of their own.")
            else:
                others.append(Hero(typed, self._choose_hero(f"Choose a hero for {typed}")))
        return others

    def _continue(self, menu: MazeMenu) -> None:
        self.play(menu.continue_game(), menu)

    def _locate(self, menu: MazeMenu) -> None:
        names = list(locations())
        labels = [name.capitalize() for name in names]
        menu.choose_location(names[self._choose("Location", labels, names.index(menu.location))])

    def _high_scores(self, menu: MazeMenu) -> None:
        self.say(table_text(menu.high_scores()))

    def _customize(self, menu: MazeMenu) -> None:
        typed = self._line(CUSTOMIZE).strip("\"'")
        if not typed or words_of(typed) in (["back"], *QUITTING):
            return
        path = str(typed_path(typed))
        if not os.path.lexists(path) and not path.lower().endswith(".toml"):
            path += ".toml"
        if os.path.lexists(path):
            self.play(menu.new_game(plan=load_maze(path)), menu)
            return
        plan = generate_plan(menu.seed or 0)
        plan.title, plan.location = "My maze", menu.location
        save_maze(plan, path)
        self.say(f"Wrote {path}. Edit it, and then choose Customize again to play it.")

    def _choose(self, title: str, options: Sequence[str], usual: int = 0) -> int:
        """Take an option's number or some of its words. An empty line takes the usual one."""
        prompt = "\n".join([title, *(f"  {n}. {option}" for n, option in enumerate(options, 1))])
        names = [[str(n), *words_of(text.partition(":")[0])] for n, text in enumerate(options, 1)]
        while True:
            line = self._line(prompt)
            if not line:
                return usual
            typed = words_of(line)
            fitting = [
                index
                for index, name in enumerate(names)
                if all(any(word.startswith(start) for word in name) for start in typed)
            ]
            if len(fitting) == 1:
                return fitting[0]
            if typed in QUITTING:
                raise InputEnded
            self.say(f"Type a number from 1 to {len(options)}.")

    def _agrees(self, question: str, usual: bool) -> bool:
        return self._choose(question, ["No", "Yes"], int(usual)) == 1

    def _line(self, prompt: str) -> str:
        line = next(self.answers(prompt), None)
        if line is None:
            raise InputEnded
        return line
