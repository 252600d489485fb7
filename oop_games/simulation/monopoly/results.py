"""What came of many games of Monopoly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oop_games.core import BrokenRule
from oop_games.core.guards import require_whole_number
from oop_games.monopoly.board import SIZE
from oop_games.simulation.charts import Fortunes, HeatMap, Rates
from oop_games.simulation.estimates import mean_of, share_of
from oop_games.simulation.exact import exact_landings
from oop_games.simulation.plot import Plot
from oop_games.simulation.results import Results, table
from oop_games.simulation.totals import Totals

if TYPE_CHECKING:
    from oop_games.simulation.monopoly.experiment import MonopolyExperiment


class MonopolyResults(Results):
    """`wins` and `played` are in the order of `bots`.

    `finished` and `rounds` cover every game that the rules ended, even by a round limit of their
    own. A game that the simulation's `max_rounds` cuts off has no winner.
    """

    def __init__(self, experiment: MonopolyExperiment, totals: Totals, games_asked: int) -> None:
        super().__init__("Monopoly", experiment.seed, totals, games_asked)
        tallies, places = totals.tallies, range(len(experiment.bots))
        self.bots = list(experiment.bots)
        self.wins = [tallies["wins"][place] for place in places]
        self.played = [tallies["played"][place] for place in places]
        self.win_rates = dict(zip(self.bots, map(share_of, self.wins, self.played), strict=True))
        self.finished = tallies["rounds"].total()
        self.rounds = mean_of(tallies["rounds"])
        self.turns = tallies["turns"].total()
        self.landings = [tallies["landings"][position] for position in range(SIZE)]
        self.faults = [experiment.investigate(mishap) for mishap in totals.faults]
        self._failures = {self.bots[place]: times for place, times in tallies["faults"].items()}
        self._played_out = tallies["rounds to the last bankruptcy"]
        self._experiment = experiment

    def plot(self) -> Plot:
        """Each bot's win rate, with error bars."""
        rows = {name: self.win_rates[name] for name in self._order()}
        even_share = 1 / len(self._experiment.lineup(0))
        return Rates(f"Wins in {self.games:,} games", rows, even_share).plot()

    def plot_landings(self) -> Plot:
        """A heat map of where rolls ended, with the exact shares beside the simulated ones."""
        set_up, rolls = self._experiment, max(1, sum(self.landings))
        try:
            exact = exact_landings(rules=set_up.rules, squares=set_up.squares, cards=set_up.cards)
        except BrokenRule:
            exact = None
        if set_up.add_ons:  # they can move a token in ways that the exact answer does not try
            exact = None
        names = [square.name for square in set_up.new_game(0).board]
        shares = [count / rolls for count in self.landings]
        return HeatMap("Where rolls end", names, shares, exact).plot()

    def plot_net_worth(self, game: int = 0) -> Plot:
        """Each player's net worth through one of the games. The first is number 0."""
        require_whole_number(game, "The number of the game")
        if not 0 <= game < self.games:
            raise BrokenRule(f"There is no game {game}: they go from 0 to {self.games - 1}.")
        return Fortunes(f"Net worth in game {game}", self._experiment.net_worths(game)).plot()

    def as_dict(self) -> dict[str, object]:
        return super().as_dict() | {
            "bots": self.bots,
            "finished": self.finished,
            "turns": self.turns,
            "wins": self.wins,
            "landings": self.landings,
            "faults": sum(self._failures.values()),
        }

    def _order(self) -> list[str]:
        return self.bots

    def _lines(self) -> list[str]:
        wins = map("{:,} of {:,}".format, self.wins, self.played)
        rows = {
            name: [name, won, f"{self.win_rates[name]:.1%}"]
            for name, won in zip(self.bots, wins, strict=True)
        }
        lines = table([["Bot", "Wins", "Win rate"], *(rows[name] for name in self._order())])
        return lines + self._ending_lines() + self._fault_lines()

    def _ending_lines(self) -> list[str]:
        played_out, limit = self._played_out.total(), self._experiment.max_rounds
        lines = [f"Finished, with one player left: {share_of(played_out, self.games):.1%}"]
        if played_out > 1:
            lines.append(f"Rounds in a finished game: {mean_of(self._played_out):.0f}")
        stopped = {
            "and decided on net worth": self.finished - played_out,
            "with no winner": self.games - self.finished - sum(self._failures.values()),
        }
        return lines + [
            f"Stopped after {limit:,} rounds, {how}: {share_of(count, self.games):.1%}"
            for how, count in stopped.items()
            if count > 0
        ]

    def _fault_lines(self) -> list[str]:
        lines = []
        for bot, times in sorted(self._failures.items()):
            theirs = [fault for fault in self.faults if fault.bot == bot]
            fault = theirs[-1] if theirs[-1].hung else theirs[0]
            lines += [
                f"\nGames that ended in a fault of {bot}, with no winner: {times:,}.",
                str(fault),
                f"To open that game: play(results.faults[{self.faults.index(fault)}].replay())",
            ]
        return lines


class Standings(MonopolyResults):
    """The results of a tournament, which are shown with the best bot first."""

    def _order(self) -> list[str]:
        return sorted(self.bots, key=lambda name: -self.win_rates[name].value)
