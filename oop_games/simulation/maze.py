"""Many runs of the maze's explorer."""

from oop_games.core import BrokenRule
from oop_games.introspection.failure import explain
from oop_games.introspection.watchdog import FAILURES
from oop_games.maze import Explorer, MazeGame
from oop_games.maze.building.locations import builder_for
from oop_games.maze.building.plan import LEVELS
from oop_games.simulation.charts import Rates
from oop_games.simulation.estimates import share_of
from oop_games.simulation.experiment import Experiment
from oop_games.simulation.plot import Plot
from oop_games.simulation.results import Results, table
from oop_games.simulation.totals import Totals


class MazeExperiment(Experiment):
    """Each maze is played twice: with harmless monsters, and then with real fights."""

    usual_games = 50
    batch_size = 1

    def __init__(self, seed: int, *, theme: str = "dungeon") -> None:
        if not isinstance(theme, str):
            raise BrokenRule(f'Give the theme by name, as in theme="dungeon", not {theme!r}.')
        builder = builder_for(theme)
        super().__init__(seed, [builder])
        self.builder = type(builder)

    def play(self, number: int, totals: Totals) -> None:
        seed = self.seed_of(number)
        try:
            totals.count("harmless", self.watch(lambda: self._levels_finished(seed, True)))
            totals.count("real", self.watch(lambda: self._levels_finished(seed, False)))
        except FAILURES as error:
            raise BrokenRule(f"The maze with seed {seed} failed.\n{explain(error)}") from None

    def results(self, totals: Totals, games_asked: int) -> "MazeResults":
        return MazeResults(self.seed, totals, games_asked)

    def _levels_finished(self, seed: int, harmless: bool) -> int:
        game = MazeGame("Explorer", builder=self.builder(), seed=seed, harmless=harmless)
        game.history.enabled = False
        try:
            Explorer().play(game)
        except BrokenRule:
            if self.has_your_code:
                raise
            # The explorer has given up. That is a finding: the game counts as not solved.
        return game.level.number - (not game.is_won)


class MazeResults(Results):
    """How many games were `solved` with harmless monsters, and `survived` with real ones."""

    def __init__(self, seed: int, totals: Totals, games_asked: int) -> None:
        super().__init__("The maze", seed, totals, games_asked)
        finished = totals.tallies["real"]
        self.solved = totals.tallies["harmless"][LEVELS]
        self.survived = finished[LEVELS]
        got_past = [sum(finished[n] for n in range(last, LEVELS + 1)) for last in range(LEVELS + 1)]
        self._got_past = got_past
        # Of the games that reached a level, the share that finished it.
        self.survival = {n: share_of(got_past[n], got_past[n - 1]) for n in range(1, LEVELS + 1)}

    def plot(self) -> Plot:
        """The chance of surviving each level."""
        rows = {f"Level {level}": rate for level, rate in self.survival.items()}
        return Rates("Survival, among those who reach a level", rows).plot()

    def as_dict(self) -> dict[str, object]:
        return super().as_dict() | {
            "solved": self.solved,
            "survived": self.survived,
            "survived_by_level": self._got_past[1:],
        }

    def _lines(self) -> list[str]:
        levels = [
            [str(level), f"{self._got_past[level - 1]:,}", f"{rate:.0%}"]
            for level, rate in self.survival.items()
            if self._got_past[level - 1]
        ]
        return [
            f"Solved, with harmless monsters: {self.solved:,} of {self.games:,}",
            f"Survived real fights: {share_of(self.survived, self.games):.0%}",
            *table([["Level", "Reached it", "Survived it"], *levels]),
        ]
