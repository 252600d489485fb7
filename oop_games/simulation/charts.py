"""Drawing results with matplotlib. It is slow to load, so import this module on first use."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from textwrap import fill

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from oop_games.simulation.estimates import Estimate, mean_of
from oop_games.simulation.plot import Plot

INK, BAR, MARK = "#1f2933", "#8fb4e3", "#a85f00"
LINES = ["-", "--", "-.", ":"]  # so that lines differ by more than their colour
SIDE = 10  # steps from one corner of the board to the next


def rates(title: str, rows: dict[str, Estimate], even_share: float | None = None) -> Plot:
    """A bar for each rate, with its interval."""
    figure, axes = _chart(title, height=1.4 + 0.45 * len(rows))
    places, shares = range(len(rows)), list(rows.values())
    errors = [[s.value - s.low for s in shares], [s.high - s.value for s in shares]]
    axes.barh(places, [s.value for s in shares], xerr=errors, color=BAR, ecolor=INK, capsize=4)
    axes.set_yticks(places, [_literal(name) for name in rows])
    for place, share in enumerate(shares):
        axes.text(share.high + 0.015, place, f"{share.value:.0%}", va="center")
    if even_share is not None:
        axes.axvline(even_share, color=MARK, linestyle=":", label="An even share")
        figure.legend(loc="outside lower right", frameon=False)
    axes.set(xlim=(0, 1.1), xlabel="Share of games, with its 95% interval")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.invert_yaxis()
    said = ", ".join(f"{name} {share.value:.0%}" for name, share in rows.items())
    return Plot(figure, f"{title}: {said}.")


def spread(title: str, measure: str, tally: Counter[int], exact_mean: float | None) -> Plot:
    """How often each value came up."""
    figure, axes = _chart(title)
    games, mean = tally.total(), mean_of(tally).value
    axes.bar(list(tally), [times / games for times in tally.values()], color=BAR)
    axes.axvline(mean, color=INK, label=f"Simulated mean: {mean:.2f}")
    if exact_mean is not None:
        axes.axvline(exact_mean, color=MARK, linestyle="--", label=f"Exact mean: {exact_mean:.2f}")
    axes.set(xlabel=measure, ylabel="Share of games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(frameon=False)
    extent = f"from {min(tally, default=0)} to {max(tally, default=0)}"
    return Plot(figure, f"{title}: {extent}, with a mean of {mean:.2f}.")


def fortunes(title: str, worths: dict[str, list[int]]) -> Plot:
    """A line for each player's net worth, round by round."""
    figure, axes = _chart(title)
    for (name, worth), line in zip(worths.items(), cycle(LINES)):
        axes.plot(worth, linestyle=line, label=_literal(name))
    axes.set(xlabel="Round", ylabel="Net worth", ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(StrMethodFormatter("${x:,.0f}"))
    axes.legend(frameon=False)
    said = ", ".join(f"{name} ${worth[-1]:,}" for name, worth in worths.items())
    return Plot(figure, f"{title}. At the end: {said}.")


def heat_map(names: Sequence[str], shares: Sequence[float], exact: Sequence[float] | None) -> Plot:
    """The board, with each square shaded by the share of rolls that end on it."""
    figure = Figure(figsize=(9.5, 9.5), facecolor="white")
    axes = figure.add_axes((0.01, 0.01, 0.98, 0.98), xlim=(0, SIDE + 1), ylim=(0, SIDE + 1))
    axes.set_axis_off()
    # Jail is so far ahead that a scale up to it would leave the other squares all alike.
    ranked = sorted(shares)
    low, high = ranked[len(ranked) // 10], max(ranked[-2], 1 / len(ranked))
    scale = ScalarMappable(Normalize(low, high), colormaps["YlOrRd"])
    for position, (name, share) in enumerate(zip(names, shares, strict=True)):
        shade = (share - low) / (high - low) if high > low else 0.0
        beside = "" if exact is None else f"({exact[position]:.2%})"
        _draw_square(axes, position, shade, [name, f"{share:.2%}", beside])
    key = "" if exact is None else "\nIn brackets: exact, for players who leave jail at once"
    axes.text(5.5, 6.4, "Where rolls end", ha="center", size=20, color=INK)
    axes.text(5.5, 5.7, f"The share of all rolls{key}", ha="center", size=11, color=INK)
    bar = figure.add_axes((0.3, 0.44, 0.4, 0.025))
    percent = PercentFormatter(1, decimals=1)
    figure.colorbar(scale, bar, orientation="horizontal", format=percent, extend="both")
    busiest = sorted(zip(shares, names, strict=True), reverse=True)[:3]
    said = ", ".join(f"{name} {share:.1%}" for share, name in busiest)
    return Plot(figure, f"A heat map of the board. Most rolls end on {said}.")


def _draw_square(axes: Axes, position: int, shade: float, texts: list[str]) -> None:
    side, step = divmod(position, SIDE)
    x, y = [(SIDE - step, 0), (0, step), (step, SIDE), (SIDE, SIDE - step)][side]
    axes.add_patch(Rectangle((x, y), 1, 1, facecolor=colormaps["YlOrRd"](shade), edgecolor="white"))
    ink = "white" if shade > 0.62 else INK
    name, share, beside = texts
    label = _literal(fill(name, 14, max_lines=2, placeholder="…"))
    axes.text(x + 0.5, y + 0.74, label, ha="center", va="center", size=7.5, color=ink)
    axes.text(x + 0.5, y + 0.38, share, ha="center", va="center", size=10, weight="bold", color=ink)
    axes.text(x + 0.5, y + 0.15, beside, ha="center", va="center", size=7.5, color=ink)


def _chart(title: str, height: float = 3.8) -> tuple[Figure, Axes]:
    # A figure of its own, so that pyplot's windows and global state are left alone.
    figure = Figure(figsize=(7.5, height), layout="constrained", facecolor="white")
    axes = figure.add_subplot()
    axes.set_title(title, loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _literal(text: str) -> str:
    """matplotlib would read what lies between two dollar signs as a formula."""
    return text.replace("$", r"\$")
