"""What each kind of chart shows: its words, figures and scales, however it is drawn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import NamedTuple

from oop_games.browser import IN_BROWSER
from oop_games.simulation.estimates import Estimate, mean_of
from oop_games.simulation.plot import Plot

INK, BAR, MARK = "#1f2933", "#8fb4e3", "#a85f00"
PALE_TO_DARK = ["#ffffcc", "#fed976", "#fd8d3c", "#e31a1c", "#800026"]
SIDE = 10  # steps from one corner of the board to the next


@dataclass(frozen=True)
class Chart:
    """Its `str()` says in a sentence what it shows."""

    title: str

    def plot(self) -> Plot:
        """Draw it. matplotlib is slow to load, and a browser does not have it."""
        if IN_BROWSER:
            from oop_games.simulation.charts import with_svg

            return with_svg.SvgPlot(with_svg.draw(self), str(self))
        from oop_games.simulation.charts import with_matplotlib

        return Plot(with_matplotlib.draw(self), str(self))


@dataclass(frozen=True)
class Rates(Chart):
    """A bar for each rate, with its interval."""

    rows: dict[str, Estimate]
    even_share: float | None = None

    x_label = "Share of games, with its 95% interval"
    even_label = "An even share"
    x_limits = (0.0, 1.1)  # with room for the figure beside a full bar

    def __str__(self) -> str:
        said = ", ".join(f"{name} {share.value:.0%}" for name, share in self.rows.items())
        return f"{self.title}: {said}."


@dataclass(frozen=True)
class Spread(Chart):
    """How often each value came up."""

    x_label: str
    tally: Counter[int]
    exact_mean: float | None

    y_label = "Share of games"

    def shares(self) -> dict[int, float]:
        """The height of each bar."""
        games = self.tally.total()
        return {value: times / games for value, times in self.tally.items()}

    def means(self) -> Iterator[tuple[str, float, str, str]]:
        """The label, place, colour and style of each upright line."""
        mean = mean_of(self.tally).value
        yield f"Simulated mean: {mean:.2f}", mean, INK, "solid"
        if self.exact_mean is not None:
            yield f"Exact mean: {self.exact_mean:.2f}", self.exact_mean, MARK, "dashed"

    def __str__(self) -> str:
        extent = f"from {min(self.tally, default=0)} to {max(self.tally, default=0)}"
        return f"{self.title}: {extent}, with a mean of {mean_of(self.tally).value:.2f}."


@dataclass(frozen=True)
class Fortunes(Chart):
    """A line for each player's net worth, round by round."""

    worths: dict[str, list[int]]

    x_label, y_label = "Round", "Net worth"
    styles = ("solid", "dashed", "dashdot", "dotted")  # so that lines differ by more than colour

    def __str__(self) -> str:
        said = ", ".join(f"{name} ${worth[-1]:,}" for name, worth in self.worths.items())
        return f"{self.title}. At the end: {said}."


class Tile(NamedTuple):
    """One square of a heat map. `x` and `y` count squares from the bottom left."""

    x: int
    y: int
    shade: float  # from 0 to 1
    name: list[str]  # in one or two lines
    share: str
    exact: str

    @property
    def ink(self) -> str:
        """A colour that can be read on it."""
        return "white" if self.shade > 0.62 else INK


@dataclass(frozen=True)
class HeatMap(Chart):
    """The board, with each square shaded by the share of rolls that end on it."""

    names: Sequence[str]
    shares: Sequence[float]
    exact: Sequence[float] | None

    def key(self) -> list[str]:
        """The lines that explain the figures."""
        brackets = ["In brackets: exact, for players who leave jail at once"] if self.exact else []
        return ["The share of all rolls", *brackets]

    def limits(self) -> tuple[float, float]:
        """Jail is so far ahead that a scale up to it would leave the other squares all alike."""
        ranked = sorted(self.shares)
        return ranked[len(ranked) // 10], max(ranked[-2], 1 / len(ranked))

    def tiles(self) -> Iterator[Tile]:
        """The squares, starting from Go."""
        low, high = self.limits()
        for position, (name, share) in enumerate(zip(self.names, self.shares, strict=True)):
            side, step = divmod(position, SIDE)
            x, y = [(SIDE - step, 0), (0, step), (step, SIDE), (SIDE, SIDE - step)][side]
            shade = min(1.0, max(0.0, (share - low) / (high - low))) if high > low else 0.0
            lines = wrap(name, 14, max_lines=2, placeholder="…")
            exact = f"({self.exact[position]:.2%})" if self.exact else ""
            yield Tile(x, y, shade, lines, f"{share:.2%}", exact)

    def __str__(self) -> str:
        busiest = sorted(zip(self.shares, self.names, strict=True), reverse=True)[:3]
        said = ", ".join(f"{name} {share:.1%}" for share, name in busiest)
        return f"A heat map of the board. Most rolls end on {said}."
