"""What the maze's menu does. The terminal and the widget only put a face on it.

A score is recorded after each level, at the end and on quitting. If the database cannot be used,
the game says so once and goes on. A custom maze, or a game quit before its first turn, does not
displace the one that Continue offers. A `MazeGame` alone writes nothing.
"""

from collections.abc import Sequence
from uuid import uuid4

from oop_games.core import BrokenRule, Event, IllegalAction
from oop_games.files.paths import data_folder
from oop_games.maze import Hero, MazeGame, Plan
from oop_games.maze.building.locations import builder_for
from oop_games.maze.building.plan import LEVELS
from oop_games.maze.events import Ended, LevelFinished
from oop_games.storage import StorageError
from oop_games.storage.autosaves import Autosaves, digest
from oop_games.storage.scores import ScoreRow, ScoreTable

CHOICES = ("New game", "Continue", "Choose location", "High scores", "Customize", "Quit")


class MazeMenu:
    """One player's choices, and the record of their games.

    Trouble with a file never stops a game: it becomes a notice, for `take_notices` to hand over.
    """

    def __init__(self, name: str, *, seed: int | None = None, feeds_continue: bool = True) -> None:
        self.name = Hero(name).name
        self.seed = seed
        self.location = "dungeon"
        self.hero = "warrior"
        self.attack_mode = False
        self.sudden_death = False
        self._scores = ScoreTable()
        self._followed: list[MazeGame] = []
        self._feeds_continue = feeds_continue  # a game that a cell makes is kept for that cell
        self._kept.adopt(data_folder() / "continue" / f"maze-{digest(self.name.casefold())}.json")
        self._notices: list[str] = []
        self._told = 0

    def choose_location(self, location: str) -> None:
        """Set where new games take place."""
        self.location = builder_for(location).location

    def unlocked_levels(self) -> list[int]:
        """The levels of the chosen location that this player may start from."""
        try:
            deepest = self._scores.unlocked(self.name, self.location)
        except StorageError as error:
            self._warn(error)
            deepest = 1
        return list(range(1, min(deepest, LEVELS) + 1))

    def new_game(
        self, *, level: int = 1, others: Sequence[Hero | str] = (), plan: Plan | None = None
    ) -> MazeGame:
        """Start a game with `others` as further players. A `plan` brings its own hero and place."""
        if level != 1 and level not in self.unlocked_levels():
            raise IllegalAction(f"{self.name} has not unlocked level {level} yet.")
        game = MazeGame(
            [self.name if plan else Hero(self.name, self.hero), *others],
            builder=builder_for(plan.location if plan else self.location),
            plan=plan,
            level=level,
            seed=self.seed,
            attack_mode=self.attack_mode,
            sudden_death=self.sudden_death,
        )
        game.run = uuid4().hex
        self.unlocked_levels()  # so that the player hears now if scores cannot be kept
        return self.follow(game)

    def can_continue(self) -> bool:
        """Has this player left a game unfinished?"""
        return bool(self._kept.here())

    def continue_game(self) -> MazeGame:
        """Go on with the unfinished game that this player played last."""
        if not self.can_continue():
            raise IllegalAction(f"{self.name} has no game to continue.")
        game = self._kept.load(path := self._kept.here()[0])
        if not isinstance(game, MazeGame):
            raise BrokenRule(f"{path} holds a game of {game.title()}.")
        return self.follow(game)

    def follow(self, game: MazeGame) -> MazeGame:
        """Record a game after each level and at its end, wherever the game came from."""

        def hear(event: Event) -> None:
            if isinstance(event, Ended | LevelFinished):
                self.keep(game)

        if game not in self._followed:
            self._followed.append(game)
            game.audience.add(hear)
        return game

    def keep(self, game: MazeGame) -> None:
        """Record the score so far, and make this the point that Continue goes on from."""
        self._record(game, "playing")

    def quit(self, game: MazeGame) -> bool:
        """Record the score so far, and say whether Continue will bring this game back."""
        self._record(game, "quit")
        return self._kept.has(game) and not game.is_over()

    def keep_for_continue(self, game: MazeGame) -> None:
        """A game that is lost goes on from where it was last kept."""
        # A glance at a new game, or a trial of a custom maze, must not displace a real one.
        is_trial = (game.is_custom or not game.turns) and not self._kept.has(game)
        if game.is_won:
            self._kept.discard(game)
        elif self._feeds_continue and not game.is_over() and not (is_trial and self.can_continue()):
            try:
                self._kept.keep(game)
            except StorageError as error:
                self._notify(f"This game could not be kept for Continue. {error}")

    def high_scores(self, limit: int = 10) -> list[ScoreRow]:
        """The best games of all players. It raises StorageError if they cannot be read."""
        return self._scores.best(limit)

    def take_notices(self) -> list[str]:
        """What the player has not yet been told."""
        news, self._told = self._notices[self._told :], len(self._notices)
        return news

    @property
    def _kept(self) -> Autosaves:
        return Autosaves(f"maze {self.name.casefold()}")

    def _record(self, game: MazeGame, outcome: str) -> None:
        # A custom maze can give any points that its maker likes, so they compare with nobody's.
        if game.score.total > 0 and not game.is_custom:
            self._enter_score(game, outcome)
        self.keep_for_continue(game)

    def _enter_score(self, game: MazeGame, outcome: str) -> None:
        names = tuple(hero.name for hero in game.party.heroes)
        location = game.builder.location
        if game.is_over():
            outcome = "won" if game.is_won else "lost"
        # A game that was made in code has no run of its own, so its set-up stands for one.
        run = game.run or f"{names[0]}, {location}, seed {game.seed}"
        score = (game.score.points, game.score.bonus, game.turns)
        row = ScoreRow(run, " & ".join(names), location, game.level.number, *score, outcome)
        living = tuple(hero.name for hero in game.party.heroes if hero.life)
        try:
            self._scores.record(row, unlock_for=living)
        except StorageError as error:
            self._warn(error)

    def _warn(self, error: StorageError) -> None:
        self._notify(f"{error} You can play on, but scores will not be kept.")

    def _notify(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)
