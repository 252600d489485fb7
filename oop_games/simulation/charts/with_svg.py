"""Drawing charts where there is no matplotlib."""

from base64 import b64encode
from functools import singledispatch
from html import escape
from itertools import cycle
from typing import NoReturn

from oop_games.core import BrokenRule
from oop_games.simulation.charts import Fortunes, HeatMap, Rates, Spread
from oop_games.simulation.charts.canvas import MARGIN, Axes, Canvas, Scale, room_for
from oop_games.simulation.charts.kinds import BAR, MARK, PALE_TO_DARK, SIDE, Chart
from oop_games.simulation.plot import Plot

COLOURS = ["#1f77b4", "#ff7f0e", "#2ca02c", "#d62728", "#9467bd", "#8c564b", "#e377c2", "#7f7f7f"]
HEIGHT, ROW, TILE, LEGEND = 250, 40, 78, 60  # in pixels


class SvgPlot(Plot):
    """It is shown as an `<img>`, which a notebook keeps even when it is not trusted."""

    def __init__(self, canvas: Canvas, description: str) -> None:
        self._svg = str(canvas).encode()
        self._description = description

    @property
    def figure(self) -> NoReturn:  # type: ignore[override]
        """There is none."""
        raise BrokenRule("A browser has no matplotlib, so a plot has no `figure` to change here.")

    def _drawn_as(self, image_format: str) -> bytes:
        if image_format != "svg":
            raise BrokenRule(f"A browser cannot draw a plot as {image_format}. Save it as svg.")
        return self._svg

    def _repr_html_(self) -> str:
        address = f"data:image/svg+xml;base64,{b64encode(self._svg).decode()}"
        return f'<img src="{address}" alt="{escape(self._description)}">'

    _repr_png_ = None  # type: ignore[assignment]


@singledispatch
def draw(chart: Chart) -> Canvas:
    """Each kind of chart has its function below."""
    raise NotImplementedError


@draw.register
def _rates(chart: Rates) -> Canvas:
    count, left = len(chart.rows), room_for(chart.rows) + 2 * MARGIN
    rows = (count - 0.4, -0.6)
    axes = Axes(chart.title, chart.x_limits, rows, height=ROW * count, left=left, right=MARGIN)
    x, y = axes.x, axes.y
    for row, share in enumerate(chart.rows.values()):
        axes.box((x(0), y(row - 0.4)), (x(share.value), y(row + 0.4)), BAR)
        axes.line([(x(share.low), y(row)), (x(share.high), y(row))])
        for end in (share.low, share.high):
            axes.line([(x(end), y(row) - 5), (x(end), y(row) + 5)], width=1)
    if chart.even_share is not None:
        axes.upright(chart.even_share, MARK, "dotted")
        axes.legend((x.end - 128, y.start + 36), [(chart.even_label, MARK, "dotted")])
    for row, share in enumerate(chart.rows.values()):
        halo = {"stroke": "white", "stroke_width": 6, "paint_order": "stroke"}
        axes.text((x(share.high) + 8, y(row)), f"{share.value:.0%}", "start", **halo)
    axes.x_axis(chart.x_label, "{:.0%}", 0.01)
    axes.y_axis("", list(enumerate(chart.rows)))
    return axes


@draw.register
def _spread(chart: Spread) -> Canvas:
    shares, means = chart.shares(), list(chart.means() if chart.tally else [])
    values = [*shares, *(mean for _, mean, _, _ in means)] or [0]
    across, up = (min(values) - 1, max(values) + 1), (0, 1.05 * max(shares.values(), default=1))
    right = LEGEND + room_for(label for label, *_ in means)
    axes = Axes(chart.title, across, up, height=HEIGHT, left=70, right=right)
    x, y = axes.x, axes.y
    for value, share in shares.items():
        half = max(0.5, x(value + 0.4) - x(value))
        axes.box((x(value) - half, y(share)), (x(value) + half, y(0)), BAR)
    for _, mean, colour, style in means:
        axes.upright(mean, colour, style)
    axes.legend((x.end + MARGIN, y.end), [(said, ink, style) for said, _, ink, style in means])
    axes.x_axis(chart.x_label, "{:.0f}", 1)
    axes.y_axis(chart.y_label, [(tick, f"{tick:.0%}") for tick in y.ticks(0.01)])
    return axes


@draw.register
def _fortunes(chart: Fortunes) -> Canvas:
    rounds = max(map(len, chart.worths.values())) - 1
    top = 1.05 * max(map(max, chart.worths.values()))
    left, right = room_for([f"${top:,.0f}"]) + 40, room_for(chart.worths) + LEGEND
    axes = Axes(chart.title, (0, rounds), (0, top), height=HEIGHT, left=left, right=right)
    x, y = axes.x, axes.y
    lines = list(zip(chart.worths, cycle(COLOURS), cycle(chart.styles)))
    for name, colour, style in lines:
        points = [(x(number), y(max(0, worth))) for number, worth in enumerate(chart.worths[name])]
        axes.line(points, colour, style)
    axes.legend((x.end + MARGIN, y.end), lines)
    axes.x_axis(chart.x_label, "{:,.0f}", 1)
    axes.y_axis(chart.y_label, [(tick, f"${tick:,.0f}") for tick in y.ticks(1)])
    return axes


@draw.register
def _heat_map(chart: HeatMap) -> Canvas:
    size = TILE * (SIDE + 1)
    canvas, middle = Canvas(size, size), size / 2
    for tile in chart.tiles():
        left, top = tile.x * TILE, (SIDE - tile.y) * TILE
        canvas.box((left + 1, top + 1), (left + TILE - 1, top + TILE - 1), _colour(tile.shade))
        centre = left + TILE / 2
        for row, words in enumerate(tile.name):
            y = top + 27 - 6 * len(tile.name) + 12 * row
            canvas.text((centre, y), words, fill=tile.ink, font_size=10)
        canvas.text((centre, top + 47), tile.share, fill=tile.ink, font_weight="bold")
        canvas.text((centre, top + 64), tile.exact, fill=tile.ink, font_size=10)
    canvas.text((middle, middle - 70), chart.title, font_size=25)
    for row, words in enumerate(chart.key()):
        canvas.text((middle, middle - 36 + 20 * row), words, font_size=14)
    scale = Scale(*chart.limits(), middle - 160, middle + 160)
    for step in range(80):
        x = scale.start + 4 * step
        canvas.box((x, middle + 20), (x + 5, middle + 40), _colour(step / 79))
    for tick in scale.ticks(0.001):
        canvas.line([(scale(tick), middle + 40), (scale(tick), middle + 45)], width=1)
        canvas.text((scale(tick), middle + 56), f"{tick:.1%}")
    return canvas


def _colour(shade: float) -> str:
    """A mix of the two nearest colours of the scale."""
    place = shade * (len(PALE_TO_DARK) - 1)
    first = min(int(place), len(PALE_TO_DARK) - 2)
    pale, dark = (bytes.fromhex(colour[1:]) for colour in PALE_TO_DARK[first : first + 2])
    mixed = (round(a + (b - a) * (place - first)) for a, b in zip(pale, dark, strict=True))
    return f"#{bytes(mixed).hex()}"
