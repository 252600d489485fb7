"""Just enough SVG for a chart: text, boxes and lines, and a pair of axes to place them on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from unicodedata import category, east_asian_width
from xml.etree.ElementTree import Element, SubElement, tostring

from oop_games.simulation.charts.kinds import INK

FONT_SIZE = 13
MARGIN = 12
DASHES = {"solid": "none", "dashed": "7 3", "dashdot": "10 3 2 3", "dotted": "2 3"}
MOST_TICKS = 8
NOT_IN_XML = ("Cc", "Cs", "Cn")  # Unicode's control codes, surrogates and unassigned codes

Point = tuple[float, float]  # in pixels from the top left


class Canvas:
    """A white page, which reads well in either theme."""

    def __init__(self, width: float, height: float) -> None:
        size = {"width": f"{width:.0f}", "height": f"{height:.0f}"}
        font = {"font-family": "Helvetica, Arial, sans-serif", "font-size": str(FONT_SIZE)}
        self._svg = Element("svg", size | font, xmlns="http://www.w3.org/2000/svg")
        self.box((0, 0), (width, height), "white")

    def box(self, top_left: Point, bottom_right: Point, fill: str) -> None:
        """A filled rectangle."""
        (x, y), (right, bottom) = top_left, bottom_right
        self._add("rect", x=x, y=y, width=right - x, height=bottom - y, fill=fill)

    def line(
        self, points: Iterable[Point], colour: str = INK, style: str = "solid", width: float = 2
    ) -> None:
        """A line through the points."""
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        look = {"stroke": colour, "stroke_width": width, "stroke_dasharray": DASHES[style]}
        self._add("polyline", points=path, fill="none", **look)

    def text(self, at: Point, words: str, anchor: str = "middle", **look: object) -> None:
        """One line of text, with its start, middle or end at the point."""
        look = {"fill": INK, "dy": "0.35em", "text_anchor": anchor} | look
        printable = "".join(" " if category(each) in NOT_IN_XML else each for each in words)
        self._add("text", x=at[0], y=at[1], **look).text = printable

    def legend(self, at: Point, lines: Iterable[tuple[str, str, str]]) -> None:
        """The label, colour and style of some lines, one under another."""
        for row, (label, colour, style) in enumerate(lines):
            x, y = at[0], at[1] + 20 * row
            self.line([(x, y), (x + 28, y)], colour, style)
            self.text((x + 36, y), label, "start")

    def _add(self, tag: str, **attributes: object) -> Element:
        written = {
            name.replace("_", "-"): f"{value:.1f}" if isinstance(value, float) else str(value)
            for name, value in attributes.items()
        }
        return SubElement(self._svg, tag, written)

    def __str__(self) -> str:
        return tostring(self._svg, encoding="unicode")


@dataclass(frozen=True)
class Scale:
    """The values from `low` to `high`, laid along the pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        along = (value - self.low) / ((self.high - self.low) or 1)
        return self.start + along * (self.end - self.start)

    def ticks(self, smallest_step: float) -> list[float]:
        """A few round values within it."""
        rough = max(smallest_step, (self.high - self.low) / MOST_TICKS)
        power = 10.0 ** floor(log10(rough))
        step = next(times * power for times in (1, 2, 5, 10) if times * power >= rough)
        return [n * step for n in range(ceil(self.low / step), floor(self.high / step) + 1)]


class Axes(Canvas):
    """A page with a title and two axes. `left` and `right` are the room for words at its sides."""

    TOP, BOTTOM, WIDTH = 36, 52, 540

    def __init__(
        self, title: str, x: Point, y: Point, *, height: float, left: float, right: float
    ) -> None:
        super().__init__(left + self.WIDTH + right, self.TOP + height + self.BOTTOM)
        self.x = Scale(*x, left, left + self.WIDTH)
        self.y = Scale(*y, self.TOP + height, self.TOP)
        self.text((left, 18), title, "start", font_size=16)

    def upright(self, value: float, colour: str, style: str) -> None:
        """A line from the bottom to the top."""
        self.line([(self.x(value), self.y.start), (self.x(value), self.y.end)], colour, style)

    def x_axis(self, label: str, form: str, smallest_step: float) -> None:
        """`form` writes each value, as "{:.0%}" does."""
        x, bottom = self.x, self.y.start
        self.line([(x.start, bottom), (x.end, bottom)], width=1)
        for value in x.ticks(smallest_step):
            self.line([(x(value), bottom), (x(value), bottom + 5)], width=1)
            self.text((x(value), bottom + 16), form.format(value))
        self.text(((x.start + x.end) / 2, bottom + 36), label)

    def y_axis(self, label: str, ticks: Sequence[tuple[float, str]]) -> None:
        """Each tick is a value and its words."""
        y, left = self.y, self.x.start
        self.line([(left, y.start), (left, y.end)], width=1)
        for value, words in ticks:
            self.line([(left - 5, y(value)), (left, y(value))], width=1)
            self.text((left - 9, y(value)), words, "end")
        self.text((-(y.start + y.end) / 2, MARGIN), label, transform="rotate(-90)")


def room_for(texts: Iterable[str]) -> float:
    """The pixels that the longest needs, guessed generously, because the font is the reader's."""

    def width(letter: str) -> float:
        is_wide = letter.isupper() or letter in "mw@%" or east_asian_width(letter) in "WF"
        return FONT_SIZE * (1.0 if is_wide else 0.58)

    return max((sum(map(width, text)) for text in texts), default=0)
