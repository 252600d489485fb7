"""A diagram as HTML, for a notebook's output or a widget. viewer.js adds the controls."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape
from importlib.resources import files

from oop_games.uml.diagram import Diagram
from oop_games.uml.errors import DiagramError

PIXELS_PER_POINT = 1.15
# It lives where JupyterLab serves it, since an untrusted notebook may bring no script of its own.
VIEWER = "ui/jupyterlab/extensions/oop-games/viewer.js"


@dataclass(frozen=True)
class Spot:
    """A node of a picture that can be clicked. `node` is its name in the DOT."""

    node: str
    words: str
    is_wanted: bool = False  # the viewer scrolls to it
    is_pinned: bool = False  # it stays at the top as the rest scrolls
    is_chosen: bool = False


def picture_html(diagram: Diagram, spots: Iterable[Spot] = (), caption: str = "") -> str:
    """The picture as an image, with a button over each spot."""
    try:
        svg = diagram.to_svg()
    except DiagramError as error:
        return refusal_html(error)
    width = round(size_of(svg)[0] * PIXELS_PER_POINT)
    return (
        f'<div class="og-picture"><img src="{data_url(svg)}" width="{width}" '
        f'style="max-width:100%;height:auto" alt="{escape(str(diagram))}">'
        + (f'<p slot="caption">{escape(caption)}</p>' if caption else "")
        + f"{''.join(_button(spot, svg) for spot in spots)}</div>"
    )


def overview_html(overview: Diagram, parts: Mapping[str, Diagram]) -> str:
    """The overview, and each part folded under its title."""
    # Without the data attribute, JupyterLab would take Enter for itself.
    summary = '<summary style="cursor:pointer" data-lm-suppress-shortcuts="true">'
    folded = "".join(
        f"<details>{summary}Part {escape(title)}</summary>{picture_html(part)}</details>"
        for title, part in parts.items()
    )
    notice = "<p>This is too large for one picture. Open its parts under the overview.</p>"
    return notice + picture_html(overview) + folded


def refusal_html(error: DiagramError) -> str:
    """What stands in the place of a picture that cannot be drawn."""
    return f'<p role="alert">{escape(str(error))}</p>'


def viewer_script() -> str:
    """The script that makes a viewer of each picture on a page. Running it twice does no harm."""
    return files("oop_games").joinpath(VIEWER).read_text(encoding="utf-8")


def size_of(svg: str) -> tuple[float, float]:
    """The width and height, in points, of a picture that Graphviz drew."""
    width, height = re.findall(r'<svg width="([\d.]+)pt" height="([\d.]+)pt"', svg)[0]
    return float(width), float(height)


def data_url(svg: str) -> str:
    """An untrusted notebook loses inline SVG, but keeps an image that holds its own data."""
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _button(spot: Spot, svg: str) -> str:
    """It covers the corners that Graphviz drew for the node, at any zoom."""
    drawn = svg.partition(f"<title>{spot.node}</title>")[2].partition("</g>")[0]
    points = " ".join(re.findall(r'<polygon [^>]*points="([^"]*)"', drawn)).split()
    origin = re.search(r"translate\((\S+) (\S+)\)", svg)
    if not points or origin is None:
        return ""
    xs, ys = (
        [(float(point.split(",")[axis]) + float(origin[axis + 1])) / side for point in points]
        for axis, side in enumerate(size_of(svg))
    )
    box = {"left": min(xs), "top": min(ys), "width": max(xs) - min(xs), "height": max(ys) - min(ys)}
    marks = {"wanted": spot.is_wanted, "pinned": spot.is_pinned, "chosen": spot.is_chosen}
    return (
        f'<button class="og-spot{"".join(f" og-{mark}" for mark in marks if marks[mark])}" '
        f'data-click="{spot.node}" aria-label="{escape(spot.words)}" '
        f'style="{";".join(f"{edge}:{share:.3%}" for edge, share in box.items())}"></button>'
    )
