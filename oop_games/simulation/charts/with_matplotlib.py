"""Drawing charts with matplotlib. It is slow to load, so import this module on first use."""

from functools import singledispatch
from itertools import cycle

from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from oop_games.simulation.charts import Fortunes, HeatMap, Rates, Spread
from oop_games.simulation.charts.kinds import BAR, INK, MARK, PALE_TO_DARK, SIDE, Chart, Tile

SHADES = LinearSegmentedColormap.from_list("heat", PALE_TO_DARK)


@singledispatch
def draw(chart: Chart) -> Figure:
    """Each kind of chart has its function below."""
    raise NotImplementedError


@draw.register
def _rates(chart: Rates) -> Figure:
    figure, axes = _titled(chart, height=1.4 + 0.45 * len(chart.rows))
    places, shares = range(len(chart.rows)), list(chart.rows.values())
    errors = [[s.value - s.low for s in shares], [s.high - s.value for s in shares]]
    axes.barh(places, [s.value for s in shares], xerr=errors, color=BAR, ecolor=INK, capsize=4)
    axes.set_yticks(places, [_literal(name) for name in chart.rows])
    for place, share in enumerate(shares):
        axes.text(share.high + 0.015, place, f"{share.value:.0%}", va="center")
    if chart.even_share is not None:
        axes.axvline(chart.even_share, color=MARK, linestyle=":", label=chart.even_label)
        figure.legend(loc="outside lower right", frameon=False)
    axes.set(xlim=chart.x_limits, xlabel=chart.x_label)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.invert_yaxis()
    return figure


@draw.register
def _spread(chart: Spread) -> Figure:
    figure, axes = _titled(chart)
    shares = chart.shares()
    axes.bar(list(shares), list(shares.values()), color=BAR)
    for label, mean, colour, style in chart.means():
        axes.axvline(mean, color=colour, linestyle=style, label=label)
    axes.set(xlabel=chart.x_label, ylabel=chart.y_label)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(frameon=False)
    return figure


@draw.register
def _fortunes(chart: Fortunes) -> Figure:
    figure, axes = _titled(chart)
    for (name, worth), style in zip(chart.worths.items(), cycle(chart.styles)):
        axes.plot(worth, linestyle=style, label=_literal(name))
    axes.set(xlabel=chart.x_label, ylabel=chart.y_label, ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(StrMethodFormatter("${x:,.0f}"))
    axes.legend(frameon=False)
    return figure


@draw.register
def _heat_map(chart: HeatMap) -> Figure:
    figure = Figure(figsize=(9.5, 9.5), facecolor="white")
    axes = figure.add_axes((0.01, 0.01, 0.98, 0.98), xlim=(0, SIDE + 1), ylim=(0, SIDE + 1))
    axes.set_axis_off()
    for tile in chart.tiles():
        _draw_tile(axes, tile)
    axes.text(5.5, 6.4, chart.title, ha="center", size=20, color=INK)
    axes.text(5.5, 5.7, "\n".join(chart.key()), ha="center", size=11, color=INK)
    scale = ScalarMappable(Normalize(*chart.limits()), SHADES)
    bar = figure.add_axes((0.3, 0.44, 0.4, 0.025))
    percent = PercentFormatter(1, decimals=1)
    figure.colorbar(scale, bar, orientation="horizontal", format=percent, extend="both")
    return figure


def _draw_tile(axes: Axes, tile: Tile) -> None:
    axes.add_patch(Rectangle(tile[:2], 1, 1, facecolor=SHADES(tile.shade), edgecolor="white"))
    for text, height, size, weight in [
        (_literal("\n".join(tile.name)), 0.74, 7.5, "normal"),
        (tile.share, 0.38, 10, "bold"),
        (tile.exact, 0.15, 7.5, "normal"),
    ]:
        x, y = tile.x + 0.5, tile.y + height
        axes.text(x, y, text, ha="center", va="center", size=size, weight=weight, color=tile.ink)


def _titled(chart: Chart, height: float = 3.8) -> tuple[Figure, Axes]:
    # A figure of its own, so that pyplot's windows and global state are left alone.
    figure = Figure(figsize=(7.5, height), layout="constrained", facecolor="white")
    axes = figure.add_subplot()
    axes.set_title(chart.title, loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _literal(text: str) -> str:
    """matplotlib would read what lies between two dollar signs as a formula."""
    return text.replace("$", r"\$")
