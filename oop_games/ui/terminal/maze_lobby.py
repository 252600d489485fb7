"""The maze's menu in a terminal: the questions that come before a game."""

import os
from collections.abc import Sequence

from oop_games.core import OopGamesError
from oop_games.files.paths import typed_path
from oop_games.maze import Hero, generate_plan
from oop_games.maze.building.locations import locations
from oop_games.maze.language.naming import words_of
from oop_games.maze.world.heroes import HEROES
from oop_games.storage.mazes import load_maze, save_maze
from oop_games.ui.maze_menu import CHOICES, MazeMenu
from oop_games.ui.score_table import table_text
from oop_games.ui.terminal.maze import MazeTerminal
from oop_games.ui.terminal.terminal import unquoted

CUSTOMIZE = (
    "A maze is a text file that you can edit; the customizer in JupyterLab draws one for you.\n"
    "Type the name of a maze file to play it. A new name makes a maze for you to edit."
)
REPLACING = "From its first turn, a new game takes the place of the one under Continue."
PARTY_SIZES = ("One", "Two", "Three", "Four")


class MazeLobby:
    """Offers the menu, and has the terminal play each game that is started from it."""

    def __init__(self, terminal: MazeTerminal, menu: MazeMenu) -> None:
        self._terminal = terminal
        self._menu = menu

    def run(self) -> None:
        """Offer the menu until the player quits."""
        doings = (self._new_game, self._continue, self._locate, self._high_scores, self._customize)
        while (choice := self._choose(f"Menu ({self._menu.location})", CHOICES)) < len(doings):
            try:
                doings[choice]()
            except OopGamesError as refusal:
                self._terminal.say(refusal)
            self._terminal.say(*self._menu.take_notices())

    def _new_game(self) -> None:
        menu = self._menu
        if menu.can_continue():
            self._terminal.say(REPLACING)
        menu.hero = self._choose_hero("Choose a hero", menu.hero)
        others = self._other_players(menu.name)
        fight, death = "may players fight each other?", "does a monster that walks in end the game?"
        menu.attack_mode = self._agrees(f"Attack mode: {fight}", menu.attack_mode)
        menu.sudden_death = self._agrees(f"Sudden death: {death}", menu.sudden_death)
        levels = menu.unlocked_levels()
        start = self._choose("Start from", [f"Level {n}" for n in levels]) if levels[1:] else 0
        self._terminal.play(menu.new_game(level=levels[start], others=others), menu)

    def _choose_hero(self, title: str, usual: str = "warrior") -> str:
        kinds = list(HEROES)
        labels = [f"{kind.capitalize()}: {HEROES[kind].description}" for kind in kinds]
        return kinds[self._choose(title, labels, kinds.index(usual))]

    def _other_players(self, first: str) -> list[Hero]:
        others: list[Hero] = []
        wanted = self._choose("How many players are at this keyboard?", PARTY_SIZES)
        while len(others) < wanted:
            typed = self._terminal.ask(f"Enter the name of player {len(others) + 2}")
            taken = [first.casefold(), *(hero.name.casefold() for hero in others)]
            if not typed or Hero(typed).name.casefold() in taken:
                self._terminal.say("Each player needs a name of their own.")
            else:
                others.append(Hero(typed, self._choose_hero(f"Choose a hero for {typed}")))
        return others

    def _continue(self) -> None:
        self._terminal.play(self._menu.continue_game(), self._menu)

    def _locate(self) -> None:
        menu = self._menu
        names = list(locations())
        labels = [name.capitalize() for name in names]
        menu.choose_location(names[self._choose("Location", labels, names.index(menu.location))])

    def _high_scores(self) -> None:
        self._terminal.say(table_text(self._menu.high_scores()))

    def _customize(self) -> None:
        menu = self._menu
        typed = unquoted(self._terminal.ask(CUSTOMIZE))
        if not typed or words_of(typed) in (["back"], ["cancel"]):
            return
        path = str(typed_path(typed))
        if not os.path.lexists(path) and not path.lower().endswith(".toml"):
            path += ".toml"
        if os.path.lexists(path):
            self._terminal.play(menu.new_game(plan=load_maze(path)), menu)
            return
        plan = generate_plan(menu.seed or 0)
        plan.title, plan.location = "My maze", menu.location
        save_maze(plan, path)
        self._terminal.say(f"Wrote {path}. Edit it, and then choose Customize again to play it.")

    def _choose(self, title: str, options: Sequence[str], usual: int = 0) -> int:
        """Take an option's number or some of its words. An empty line takes the usual one."""
        prompt = "\n".join([title, *(f"  {n}. {option}" for n, option in enumerate(options, 1))])
        names = [[str(n), *words_of(text.partition(":")[0])] for n, text in enumerate(options, 1)]
        while True:
            line = self._terminal.ask(prompt)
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
            self._terminal.say(f"Type a number from 1 to {len(options)}.")

    def _agrees(self, question: str, usual: bool) -> bool:
        return self._choose(question, ["No", "Yes"], int(usual)) == 1
