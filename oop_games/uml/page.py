"""A diagram as HTML, for a notebook's output or a widget."""

import re
from base64 import b64encode
from collections.abc import Mapping
from html import escape

from oop_games.uml.diagram import Diagram
from oop_games.uml.errors import DiagramError

PIXELS_PER_POINT = 1.15
USUAL_SIZE = (520.0, 390.0)
# The tick box needs no script, so it also works in a widget and in an exported page.
STYLE = (
    "<style>"
    ".og-picture{container-type:inline-size;width:100%}"
    ".og-picture>div{overflow:auto;max-height:var(--og-picture-height,none)}"
    ".og-picture img{display:block;max-width:100%;height:auto;margin:0;border-radius:6px}"
    ".og-picture>label{display:flex;width:fit-content;margin-left:auto;gap:2px;cursor:pointer;"
    "align-items:center;font:12px/1.6 var(--jp-ui-font-family,sans-serif)}"
    ".og-picture:has(input:checked)>div{max-height:var(--og-picture-height,80vh)}"
    ".og-picture:has(input:checked) img{max-width:none}"
    "</style>"
)


def picture_html(diagram: Diagram) -> str:
    """The picture shrunk to fit, with a way to enlarge and scroll it when it had to shrink."""
    try:
        image, width, _ = image_of(diagram)
    except DiagramError as error:
        return refusal_html(error)
    fits = f"<style>@container (min-width:{width}px){{.og-fits-{width}{{display:none!important}}}}"
    return (
        f'{STYLE}{fits}</style><div class="og-picture">'
        f'<div tabindex="0">{image}</div>'
        f'<label class="og-fits-{width}"><input type="checkbox">Enlarge</label></div>'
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


def image_of(diagram: Diagram) -> tuple[str, int, int]:
    """The bare `<img>`, with its width and height in pixels."""
    svg = diagram.to_svg()
    width, height = (round(side * PIXELS_PER_POINT) for side in size_of(svg))
    image = f'<img src="{data_url(svg)}" width="{width}" alt="{escape(str(diagram))}">'
    return image, width, height


def refusal_html(error: DiagramError) -> str:
    """What stands in the place of a picture that cannot be drawn."""
    return f'<p role="alert">{escape(str(error))}</p>'


def size_of(svg: str) -> tuple[float, float]:
    """The width and height, in points, of a picture that Graphviz drew."""
    match = re.search(r'<svg width="([\d.]+)pt" height="([\d.]+)pt"', svg)
    return (float(match[1]), float(match[2])) if match else USUAL_SIZE


def data_url(svg: str) -> str:
    """An untrusted notebook loses inline SVG, but keeps an image that holds its own data."""
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
