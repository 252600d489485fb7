"""A review as HTML: the evidence, the diagram, the findings and the code."""

import re
from dataclasses import replace
from html import escape
from importlib.resources import files
from textwrap import dedent

from oop_games.review.code import Code, family_line
from oop_games.review.remarks import Evidence, Excerpt, Finding
from oop_games.review.wording import NOTHING_FOUND, WHY_NOT, count_of_findings, place, title_of
from oop_games.ui.source_view import THEME, source_html
from oop_games.uml import style
from oop_games.uml.classes.diagram import ClassDiagram
from oop_games.uml.classes.looks import Look
from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.view import without
from oop_games.uml.page import viewer_script

MOST_EXCERPTS = 3  # open under one finding; any others are folded
MOST_HIGHLIGHTED = 800  # lines of the whole code. More would make the page slow and large.
# Without the data attribute, JupyterLab would take Enter for itself.
SUMMARY = '<summary data-lm-suppress-shortcuts="true">'


def fragment(code: Code, concepts: dict[str, list[Evidence]], findings: list[Finding]) -> str:
    """For a notebook's output, or a part of another page. It brings its own style sheet."""
    heading = count_of_findings(len(findings)) if findings else NOTHING_FOUND
    parts = [
        *(f'<p role="alert">Not read: {escape(problem)}</p>' for problem in code.model.problems),
        "<h3>What the program uses</h3>",
        *(_concept(code, name, evidence) for name, evidence in concepts.items()),
        _diagram(code, findings),
        f"<h3>{heading}</h3>" if code.classes or findings else "",
        *(_finding(code, number, each) for number, each in enumerate(findings, start=1)),
        _whole_code(code, findings),
    ]
    body = "".join(parts).replace(THEME, "")
    return f'{THEME}<style>{_sheet("fragment")}</style><div class="og-review">{body}</div>'


def whole_page(body: str) -> str:
    """A file of its own, which follows the reader's light or dark theme."""
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Design review</title><style>{_sheet('page')}</style></head>\n"
        f"<body><main><h1>Design review</h1>{body}</main>\n"
        f"<script>{viewer_script()}</script></body></html>\n"
    )


def _concept(code: Code, name: str, evidence: list[Evidence]) -> str:
    """The first piece of evidence shows, and the rest is folded under it."""
    label = f"<b>{'✓' if evidence else '○'} {name.capitalize()}</b> "
    if not evidence:
        return f'<div class="og-concept og-unused">{label}<div>{_prose(WHY_NOT[name])}</div></div>'
    first, *rest = (
        f'{_prose(each.message)} <span class="og-where">{_where(code, each.excerpts[0])}</span>'
        for each in evidence
    )
    if rest:
        first = (
            f'<details>{SUMMARY}{first} <span class="og-more">and {len(rest)} more</span></summary>'
            f"{''.join(f'<div>{each}</div>' for each in rest)}</details>"
        )
    return f'<div class="og-concept">{label}<div>{first}</div></div>'


def _diagram(code: Code, findings: list[Finding]) -> str:
    """A class with findings is coloured, and has their numbers and titles under its name."""
    notes: dict[str, list[str]] = {}
    for number, finding in enumerate(findings, start=1):
        if finding.owner:
            notes.setdefault(code.keys[finding.owner], []).append(f"{title_of(finding)} ({number})")
    looks = {
        key: Look(style.WRONG, style.WRONG_LINE, ", ".join(each), is_heavy=True)
        for key, each in notes.items()
    }
    shown = {code.keys.get(each) for cls in code.classes for each in family_line(cls)}
    shown |= {arrow.target for arrow in code.model.relations if arrow.source in shown}
    model = replace(without(code.model, code.model.classes.keys() - shown), problems=[])
    if not model.classes:
        return ""
    return f"<h3>Its classes</h3>{ClassDiagram(model, looks=looks)._repr_html_()}"


def _finding(code: Code, number: int, finding: Finding) -> str:
    excerpts = [_excerpt(code, each) for each in finding.excerpts]
    if folded := excerpts[MOST_EXCERPTS:]:
        summary = f"{SUMMARY}{len(folded)} more like this</summary>"
        excerpts[MOST_EXCERPTS:] = [f"<details>{summary}{''.join(folded)}</details>"]
    title = title_of(finding).capitalize()
    if finding.class_name:
        title += f" in <code>{escape(finding.class_name)}</code>"
    return (
        f'<div class="og-finding"><h4>{number}. {title}</h4><p>{_prose(finding.message)}</p>'
        f'<div class="og-sides"><div>{"".join(excerpts)}</div>'
        f"{_better(finding.better_design) if finding.better_design else ''}</div></div>"
    )


def _better(design: ClassModel) -> str:
    look = Look(style.YOURS, style.YOURS_LINE)
    users = {arrow.source for arrow in design.relations if arrow.kind == "dependency"}
    diagram = ClassDiagram(design, looks=dict.fromkeys(design.classes.keys() - users, look))
    return f'<div><div class="og-where">A design with no switch</div>{diagram._repr_html_()}</div>'


def _excerpt(code: Code, excerpt: Excerpt) -> str:
    pieces: list[str] = []
    for run in excerpt.runs():
        first = excerpt.listing.cell_and_line(run.start)[1]
        text = dedent("\n".join(excerpt.listing.lines[run.start - 1 : run.stop - 1]))
        marked = [line - run.start + first for line in excerpt.lines]
        pieces.append(
            source_html(text, first, marked, caption="" if pieces else place(code, excerpt))
        )
    return "".join(pieces)


def _whole_code(code: Code, findings: list[Finding]) -> str:
    """Each Python file, folded. A notebook's cells are better read in the notebook."""
    shown = [each for each in code.files if any(each.lines) and not each.cells]
    is_long = sum(len(each.lines) for each in shown) > MOST_HIGHLIGHTED
    excerpts = [each for finding in findings for each in finding.excerpts]
    parts = ["<h3>The code</h3>"] if shown else []
    for listing in shown:
        marked = {line for each in excerpts if each.listing is listing for line in each.lines}
        html = (
            _plain(listing.lines) if is_long else source_html("\n".join(listing.lines), 1, marked)
        )
        name = escape(code.short_names[listing.file])
        parts.append(f"<details>{SUMMARY}{name}</summary>{html}</details>")
    return "".join(parts)


def _plain(lines: list[str]) -> str:
    text = "\n".join(f"{number:>5}  {line}" for number, line in enumerate(lines, start=1))
    return f'<div class="og-source" tabindex="0"><pre>{escape(text)}</pre></div>'


def _prose(message: str) -> str:
    return re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(message))


def _where(code: Code, excerpt: Excerpt) -> str:
    return escape(place(code, excerpt))


def _sheet(name: str) -> str:
    return files("oop_games.review").joinpath(f"{name}.css").read_text(encoding="utf-8")
