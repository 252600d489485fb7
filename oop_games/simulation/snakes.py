"""Many games of Snakes and Ladders."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cached_property

from oop_games.core import BrokenRule, Dice
from oop_games.introspection.failure import explain
from oop_games.introspection.watchdog import FAILURES
from oop_games.simulation.charts import Spread
from oop_games.simulation.estimates import mean_of
from oop_games.simulation.exact import ExactSnakes, exact_snakes
from oop_games.simulation.experiment import Experiment
from oop_games.simulation.plot import Plot
from oop_games.simulation.results import Results, table
from oop_games.simulation.totals import Totals
from oop_games.snakes import Floor, SnakesAndLadders

MOST_ROLLS = 10_000


class SnakesExperiment(Experiment):
    """Each game gets its own copy of `floors`, and a fair die with so many `faces`."""

    usual_games = 5000
    batch_size = 250

    def __init__(self, seed: int, *, floors: Sequence[Floor] = (), faces: int = 2) -> None:
        SnakesAndLadders("Player", floors=floors, dice=Dice(faces))  # refuses a wrong set-up
        super().__init__(seed, floors)
        self.floors = deepcopy(list(floors))
        self.faces = faces

    def play(self, number: int, totals: Totals) -> None:
        seed = self.seed_of(number)
        die = Dice(self.faces, seed=seed)
        game = SnakesAndLadders("Player", floors=deepcopy(self.floors), dice=die)
        game.history.enabled = False
        try:
            totals.count("rolls", self.watch(lambda: _rolls_to_finish(game)))
        except FAILURES as error:
            dice = f"Dice({self.faces}, seed={seed})"
            raise BrokenRule(f"The game with {dice} failed.\n{explain(error)}") from None
        totals.count("points", game.player.points)

    def results(self, totals: Totals, games_asked: int) -> "SnakesResults":
        return SnakesResults(self, totals, games_asked)


def _rolls_to_finish(game: SnakesAndLadders) -> int:
    for rolls in range(1, MOST_ROLLS + 1):
        game.take_turn()
        if game.is_over():
            return rolls
    raise BrokenRule(f"It was not over after {MOST_ROLLS:,} rolls. Can the top be reached?")


class SnakesResults(Results):
    """The mean `rolls` and `points` of a game, and in `scores` how often each score came up."""

    def __init__(self, experiment: SnakesExperiment, totals: Totals, games_asked: int) -> None:
        super().__init__("Snakes and Ladders", experiment.seed, totals, games_asked)
        self.rolls = mean_of(totals.tallies["rolls"])
        self.points = mean_of(totals.tallies["points"])
        self.scores = totals.tallies["points"]
        self._experiment = experiment

    @cached_property
    def exact(self) -> ExactSnakes | None:
        """The true means, or None if this tower cannot be solved."""
        try:
            return exact_snakes(floors=self._experiment.floors, faces=self._experiment.faces)
        except BrokenRule:
            return None

    def plot(self) -> Plot:
        """The spread of scores."""
        exact = self.exact.points if self.exact else None
        return Spread(f"Scores in {self.games:,} games", "Points", self.scores, exact).plot()

    def as_dict(self) -> dict[str, object]:
        return super().as_dict() | {
            "mean_rolls": self.rolls.value if self.games else None,
            "mean_points": self.points.value if self.games else None,
            "exact_rolls": self.exact.rolls if self.exact else None,
            "exact_points": self.exact.points if self.exact else None,
        }

    def _lines(self) -> list[str]:
        exact = self.exact
        return table(
            [
                ["Mean", "Simulated", "Exact"],
                ["Rolls", f"{self.rolls:.2f}", f"{exact.rolls:.2f}" if exact else "unknown"],
                ["Points", f"{self.points:.2f}", f"{exact.points:.2f}" if exact else "unknown"],
            ]
        )
