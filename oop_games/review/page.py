"""A review as HTML: the diagram, the evidence, the findings and their code."""

from html import escape

from oop_games.review.code import Code
from oop_games.review.remarks import Evidence, Finding
from oop_games.uml.classes.diagram import ClassDiagram


def fragment(code: Code, concepts: dict[str, list[Evidence]], findings: list[Finding]) -> str:
    """For a notebook's output, or a part of another page."""
    remarks = [*(each for found in concepts.values() for each in found), *findings]
    picture = ClassDiagram(code.model)._repr_html_() if code.classes else ""
    return picture + "".join(f"<p>{escape(each.message)}</p>" for each in remarks)


def whole_page(body: str) -> str:
    """A file of its own."""
    return f'<!doctype html><meta charset="utf-8"><title>Design review</title>{body}'
