"""What every simulation reports."""

from abc import ABC, abstractmethod

from oop_games.simulation.plot import Plot
from oop_games.simulation.totals import Totals


class Results(ABC):
    """`games` is how many were played, which after an interruption is fewer than were asked."""

    def __init__(self, title: str, seed: int, totals: Totals, games_asked: int) -> None:
        self.seed = seed
        self.games = totals.games
        self.is_complete = totals.games == games_asked
        self._title = title
        self._games_asked = games_asked

    @abstractmethod
    def plot(self) -> Plot:
        """The main result as a picture."""

    @abstractmethod
    def _lines(self) -> list[str]:
        """The findings, in words."""

    def as_dict(self) -> dict[str, object]:
        """The figures as plain data, which is what `oop-games simulate --json` prints."""
        return {"games": self.games, "seed": self.seed}

    def __repr__(self) -> str:
        games = f"{self.games:,} game{'' if self.games == 1 else 's'}"
        heading = [f"{self._title}: {games}, seed {self.seed}. Ranges are 95% intervals."]
        if not self.is_complete:
            heading.append(f"The run stopped early: {self._games_asked:,} were asked for.")
        return "\n".join(heading + (self._lines() if self.games else []))


def table(rows: list[list[str]]) -> list[str]:
    """Lines of text in which the columns line up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
