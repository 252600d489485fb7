"""Diagrams as one HTML file that needs nothing else, and can be zoomed and searched."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

from oop_games.uml.diagram import Diagram
from oop_games.uml.page import viewer_script


def standalone_page(title: str, sections: Mapping[str, Diagram], warnings: Iterable[str]) -> str:
    """The page. Its policy lets its own script run, and forbids every request."""
    page, style, script = (
        files("oop_games.uml").joinpath(f"standalone.{suffix}").read_text(encoding="utf-8")
        for suffix in ("html", "css", "js")
    )
    script = viewer_script() + script
    return Template(page).substitute(
        title=escape(title),
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        warnings="".join(f"<p>{escape(warning)}</p>" for warning in warnings),
        sections="\n".join(_section(*each) for each in sections.items()),
    )


def _section(title: str, diagram: Diagram) -> str:
    svg = diagram.to_svg()
    return (
        f'<section tabindex="-1"><h2>{escape(title)}</h2>'
        f"<details><summary>In words</summary><pre>{escape(str(diagram))}</pre></details>"
        f'<div class="og-picture">{svg[svg.index("<svg") :]}</div></section>'
    )
