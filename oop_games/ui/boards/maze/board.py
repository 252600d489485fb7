"""The maze in the frame: it turns clicks, keys and typed lines into the game's own verbs."""

from collections.abc import Callable
from functools import partial

from oop_games.core import Action, Event
from oop_games.introspection.attempt import attempt
from oop_games.maze import Go, Help, MazeGame, Unlock
from oop_games.maze.language.parser import Parser, Question, Request
from oop_games.ui.boards.board import Board, Host, Keys
from oop_games.ui.boards.maze import art, cards
from oop_games.ui.boards.maze.choices import choices_html, drawer_html
from oop_games.ui.boards.maze.close_up import MazeCloseUp
from oop_games.ui.boards.maze.map import map_html
from oop_games.ui.boards.maze.panel import MazePanel
from oop_games.ui.boards.maze.records import recorder_of
from oop_games.ui.boards.maze.story import story_of
from oop_games.ui.boards.trail import Trail
from oop_games.ui.markup import note

ARROW_KEYS = {"arrowup": "north", "arrowdown": "south", "arrowleft": "west", "arrowright": "east"}
WAY_KEYS = ARROW_KEYS | {way[0]: way for way in ("north", "east", "south", "west", "down")}
COMMAND_KEYS = {"t": "take all", "o": "open", "a": "attack", "b": "block", "f": "flee", "h": "heal"}
HELP = "Help"  # a drawer that covers the picture, because the table is no part of the story

Meaning = Action | Question | Request


class MazeBoard(Board):
    """The map, the room, the choices and the party are one picture, so no widgets pile up."""

    style = "og-maze"
    story = staticmethod(story_of)
    game: MazeGame
    panel: MazePanel

    def __init__(self, game: MazeGame, host: Host) -> None:
        super().__init__(game, host)
        self.panel = MazePanel(self.typed)
        self.close_up = MazeCloseUp(game)
        self._trail = Trail(game.room)
        self._parser = Parser(game)
        recorder_of(game)  # from now on, its scores are entered
        self._notices: list[str] = []
        self._drawer = ""

    def html(self, news: list[Event]) -> str:
        game = self.game
        if self._trail.follow(game.room, news):
            self.panel.answer()
            if self._drawer != HELP and (game.room is not self._trail.came_from or game.enemies):
                self._drawer = ""
        if self._drawer == HELP and news:
            return cards.help_card(news, close=f"drawer:{HELP}")
        actions = [] if game.is_over() else game.actions()
        drawer = drawer_html(actions, self._drawer)
        self._drawer = self._drawer if drawer else ""
        is_same_level = self._trail.came_from in game.level.rooms.values()
        came_from = self._trail.came_from if is_same_level else game.room
        scene = drawer or map_html(game, came_from.place) + cards.room_card(game)
        choices = cards.ending_card(game) if game.is_over() else choices_html(actions, self._drawer)
        self._notices += recorder_of(game).take_notices()
        return (
            f'<div class="og-adventure {art.theme(game.builder)}">{scene}{cards.party_card(game)}'
            f"{choices}{''.join(map(note, self._notices))}</div>"
        )

    def has_control_for(self, kind: type[Action]) -> bool:
        return True

    def keys(self) -> Keys:
        keys: Keys = {}
        for key, way in WAY_KEYS.items():
            keys[key] = ("Go", partial(self.clicked, f"way:{way}"))
        for key, line in COMMAND_KEYS.items():
            keys[key] = (line.capitalize(), partial(self.typed, line))
        return keys | {"c": ("Command", self.panel.invite)}

    def clicked(self, target: str) -> None:
        kind, _, what = target.partition(":")
        if kind == "drawer":
            self._drawer = "" if self._drawer == what else what
            self.host.redraw()
        elif kind == "way":
            self._obey(lambda: self._step(what))
        else:
            gone = Question(f'"{what}" is no longer possible.')
            self._obey(lambda: next((a for a in self.game.actions() if str(a) == what), gone))

    def kept(self) -> None:
        recorder_of(self.game).keep_for_continue(self.game)

    def typed(self, line: str) -> None:
        """Do what a line in the command box says."""
        self._obey(lambda: self._parser.parse(line))

    def _step(self, way: str) -> Action:
        """Walking into a locked door with its key unlocks it."""
        door = self.game.room.doors.get(way)
        if door and self.game.why_not(Unlock(door)) is None:
            return Unlock(door)
        return Go(way)

    def _obey(self, read: Callable[[], Meaning]) -> None:
        def allowed() -> Meaning:
            meaning = read()
            refusal = self.game.why_not(meaning) if isinstance(meaning, Action) else None
            return Question(refusal) if refusal else meaning

        outcome = attempt(allowed)  # a student's verb is read and checked here
        meaning = outcome.value
        self.panel.answer()
        if outcome.failure:
            self.host.report(outcome.failure)
        elif isinstance(meaning, Question):
            self.panel.answer(meaning.text, meaning.suggestions)
        elif isinstance(meaning, Request):
            self._grant(meaning)
        elif meaning is not None:
            if isinstance(meaning, Help):
                self._drawer = HELP
            elif self._drawer == HELP:
                self._drawer = ""
            self.host.act(meaning)

    def _grant(self, request: Request) -> None:
        if request.name == "save":
            self.host.save(request.argument)
        elif request.name == "undo":
            self.host.undo()
        elif not self.host.go_to_menu():
            recorder_of(self.game).quit(self.game)
            self.host.redraw()
            self.panel.answer(f"Final score: {self.game.score.total}.")
