"""Puts the customizer's parts together, and turns each click or key into an edit."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path
from random import Random

import ipywidgets as widgets

from oop_games.files.paths import typed_path
from oop_games.introspection.attempt import attempt
from oop_games.maze import Plan, generate_plan, obstacles
from oop_games.maze.world.grid import STEPS, neighbours
from oop_games.storage.mazes import load_maze, save_maze
from oop_games.ui import markup
from oop_games.ui.boards.board import Keys
from oop_games.ui.boards.maze.board import ARROW_KEYS
from oop_games.ui.customizer.draft import Draft, first_plan
from oop_games.ui.customizer.grid import grid_html, spoken
from oop_games.ui.customizer.inspector import Inspector
from oop_games.ui.customizer.preview import Preview
from oop_games.ui.customizer.verdict import verdict_html
from oop_games.ui.file_box import FileBox
from oop_games.ui.frame.board_widget import BoardWidget
from oop_games.ui.widget_support import switch

USUAL_FILE = "my-maze.toml"
WELCOME = "Click a square to add a room, and a wall between two rooms to add a door."


class Paper(BoardWidget):
    """A board widget with the customizer's styles as well."""

    _css = BoardWidget._css + Path(__file__).with_name("customizer.css").read_text(encoding="utf-8")


class Customizer:
    """Edits a plan, and hands it to `play` once nothing blocks it."""

    def __init__(
        self, play: Callable[[Plan], None], plan: Plan | None = None, path: Path | None = None
    ) -> None:
        self.draft = draft = Draft(first_plan() if plan is None else plan)
        # The file that Save may replace without asking, and the maze that belongs in it.
        self._own_file = (path, draft.identity)
        self._judged: tuple[Plan, list[str]] | None = None
        self._inspector = Inspector(draft, self._edit)
        self._notices, self._verdict = widgets.HTML(), widgets.HTML()
        self._play = self._button("Play", lambda: play(draft.plan)).add_class("og-action")
        self._undo = self._button("Undo", draft.undo, icon="undo")
        self._redo = self._button("Redo", draft.redo, icon="repeat")
        fresh = [self._button("Clear", self._clear), self._button("Surprise me", self._surprise)]
        files = [self._button("Save", self._save), self._button("Open", self._open)]
        self._file = FileBox(str(path or USUAL_FILE), *files)
        groups = [widgets.HBox([self._play, self._undo, self._redo]), widgets.HBox(fresh)]
        bar = widgets.HBox([*groups, self._file.widget])

        self._shortcuts = keys = self._keys()
        self.paper = Paper(on_key=self._pressed, on_click=self._clicked)
        self.paper.shortcuts = list(keys)
        left = widgets.VBox([self.paper, self._verdict, self._notices])
        body = widgets.Box([left, self._inspector.widget]).add_class("og-workbench")
        legend = widgets.HTML(markup.key_help({key: label for key, (label, _) in keys.items()}))
        self.widget = widgets.VBox([bar.add_class("og-controls"), body, legend])
        self.widget.add_class("og-customizer")
        self._do(lambda: WELCOME)

    def tell(self, sentence: str) -> None:
        """Show a note under the grid until the next click."""
        self._do(lambda: sentence)

    def _keys(self) -> Keys:
        draft = self.draft

        def edit(work: Callable[..., object], *arguments: object) -> Callable[[], None]:
            return partial(self._edit, partial(work, *arguments))

        def step(way: str) -> None:
            draft.move_to(neighbours(draft.cursor)[way])

        keys: Keys = {key: ("Move", edit(step, way)) for key, way in ARROW_KEYS.items()}
        keys["enter"] = ("Add a room", edit(draft.build))
        for way in STEPS:
            keys[way[0]] = ("Door", edit(lambda way: draft.toggle_door(draft.cursor, way), way))
        return keys | {
            "i": ("Entrance", edit(draft.mark, "entrance")),
            "o": ("Exit", edit(draft.mark, "exit")),
            "delete": ("Remove", edit(draft.demolish)),
            "backspace": ("Remove", edit(draft.demolish)),
            "u": ("Undo", self._undo.click),
            "r": ("Redo", self._redo.click),
            "p": ("Play", self._play.click),
        }

    def _pressed(self, key: str) -> None:
        self._shortcuts[key][1]()

    def _clicked(self, target: str) -> None:
        what, _, where = target.partition(":")
        column, row = map(int, where.split(","))

        def square() -> None:
            self.draft.move_to((column, row))
            self.draft.build()

        self._edit(
            square if what == "square" else lambda: self.draft.toggle_door((column, row), what)
        )

    def _clear(self) -> str:
        return self._replace(first_plan(), "Cleared.")

    def _surprise(self) -> str:
        old = self.draft.plan
        plan = generate_plan(Random().randrange(10**6), old.level)
        plan.title, plan.location, plan.hero = old.title, old.location, old.hero
        return self._replace(plan, "Here is a maze to start from.")

    def _open(self) -> str:
        path = Path(self._file.name())
        return self._replace(load_maze(path), f"Opened {path}.", path)

    def _replace(self, plan: Plan, done: str, path: Path | None = None) -> str:
        with self.draft.edit():
            self.draft.replace(plan)
        self._own_file = (path, self.draft.identity)
        return f"{done} Undo brings the last maze back."

    def _save(self) -> str:
        path = Path(self._file.name())
        is_ours = self._own_file == (path, self.draft.identity)
        self._own_file = (path, self.draft.identity)
        if typed_path(path).exists() and not is_ours:
            return f"There is already a {path}. Click Save again to replace it, or change the name."
        save_maze(self.draft.plan, path)
        return f"Saved to {path}."

    def _button(self, label: str, work: Callable[[], str | None], icon: str = "") -> widgets.Button:
        button = widgets.Button(description=label, icon=icon)
        button.on_click(lambda _: self._do(work))
        return button

    def _edit(self, work: Callable[[], object]) -> None:
        def step() -> None:
            with self.draft.edit():
                work()

        self._do(step)

    def _do(self, work: Callable[[], str | None]) -> None:
        """Do one thing, show what it says or what went wrong, and draw."""
        outcome = attempt(work, seconds=30)  # Play may have to wait for the score database
        drawn = attempt(self._draw)
        failure = outcome.failure or drawn.failure
        note = markup.note(outcome.value) if outcome.value else ""
        self._notices.value = markup.problem(failure, "") if failure else note
        self.paper.say(f"{outcome.value or ''} {spoken(self.draft)}".strip())

    def _draw(self) -> None:
        draft = self.draft
        switch(self._undo, None if draft.past else "There is nothing to undo.")
        switch(self._redo, None if draft.future else "There is nothing to redo.")
        problems = obstacles(draft.plan)
        switch(self._play, problems[0] if problems else None)
        preview = Preview(draft.plan)
        self.paper.picture = grid_html(draft, preview)
        self._inspector.draw(preview)
        # This comes last, so that the picture does not wait for the trial.
        if (draft.plan, problems) != self._judged:
            self._verdict.value = verdict_html(draft.plan, problems)
            self._judged = (deepcopy(draft.plan), problems)
