"""The result of a class tournament."""

from collections.abc import Mapping
from textwrap import indent

from oop_games.core import OopGamesError
from oop_games.simulation.charts import Rates
from oop_games.simulation.estimates import share_of
from oop_games.simulation.plot import Plot
from oop_games.simulation.results import table

MOST_BARS = 20


class Ranking:
    """`win_rates` has the best student first. `problems` says why each other one is not there."""

    def __init__(self, wins: Mapping[str, int], games: int, problems: Mapping[str, str]) -> None:
        self._wins = dict(sorted(wins.items(), key=lambda entry: -entry[1]))
        self._games = games
        self.win_rates = {student: share_of(won, games) for student, won in self._wins.items()}
        self.problems = dict(problems)

    def plot(self) -> Plot:
        """The best twenty win rates, with error bars."""
        if not self.win_rates:
            raise OopGamesError("No bot could play, so there is nothing to plot.")
        best = dict(list(self.win_rates.items())[:MOST_BARS])
        which = f" for the best {len(best)}" if len(best) < len(self.win_rates) else ""
        return Rates(f"Wins in {self._games:,} games each{which}", best, even_share=1 / 4).plot()

    def __repr__(self) -> str:
        lines = self._ranked() if self._wins else ["No bot could play."]
        if self.problems:
            lines += ["", f"Not ranked: {len(self.problems)}"]
        for student, problem in self.problems.items():
            lines += [student, indent(problem, "    ")]
        return "\n".join(lines)

    def _ranked(self) -> list[str]:
        scores = list(self._wins.values())
        rows = [
            [str(scores.index(won) + 1), student, f"{won:,}", f"{self.win_rates[student]:.1%}"]
            for student, won in self._wins.items()
        ]
        heading = f"Each bot played {self._games:,} games. Ranges are 95% intervals."
        return [heading, *table([["Place", "Student", "Wins", "Win rate"], *rows])]
