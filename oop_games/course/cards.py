"""The look of the course's feedback: small cards that follow JupyterLab's theme."""

import re
from collections.abc import Sequence
from html import escape
from typing import Literal

Tone = Literal["good", "bad", "quiet", "note"]

# Each tone has a mark as well as a colour.
TONES: dict[Tone, tuple[str, str]] = {
    "good": ("✓", "var(--jp-success-color1,#388e3c)"),
    "bad": ("✗", "var(--jp-error-color1,#d32f2f)"),
    "quiet": ("○", "var(--jp-border-color0,#9e9e9e)"),
    "note": ("→", "var(--jp-brand-color1,#1976d2)"),
}
CODE_FONT = "font-family:var(--jp-code-font-family,monospace);font-size:13px"


def card(tone: Tone, heading: str, *parts: str) -> str:
    """A box with a heading in plain text, and parts that are HTML already."""
    mark, colour = TONES[tone]
    # Without the second class, JupyterLab sets the words between two prices as a formula.
    return (
        '<div class="og-card mathjax_ignore" '
        f'style="border-left:4px solid {colour};border-radius:4px;'
        "padding:8px 12px;margin:4px 0;max-width:46rem;line-height:1.5;font-size:14px;"
        'background:var(--jp-cell-editor-background,#f5f5f5);color:var(--jp-content-font-color1,#111)">'
        f"<b>{mark} {escape(heading)}</b>{''.join(parts)}</div>"
    )


def paragraph(text: str) -> str:
    """Plain text as HTML, in which `backticks` mark code."""
    style = "margin-top:4px;white-space:pre-wrap;overflow-wrap:anywhere"
    return f'<div style="{style}">{_inline(text)}</div>'


def listing(code: str) -> str:
    """Lines of code or of output, kept exactly as they are."""
    return (
        f'<pre style="{CODE_FONT};margin:4px 0;padding:6px 8px;line-height:1.4;word-break:normal;'
        f'white-space:pre-wrap;background:var(--jp-layout-color0,#fff)">{escape(code)}</pre>'
    )


def annotated_listing(code: str) -> str:
    """Lines of code, with the `  # remark` at the end of each in a column of its own."""
    cells = []
    for line in code.splitlines():
        statement, _, remark = line.rpartition("  # ") if "  # " in line else (line, "", "")
        width = "" if remark else ";grid-column:span 2"
        hang = len(statement) - len(statement.lstrip(" 0123456789")) + 4  # for a line that wraps
        style = f"white-space:pre-wrap;padding-left:{hang}ch;text-indent:-{hang}ch{width}"
        cells.append(f'<div style="{style}">{escape(statement)}</div>')
        if remark:
            colour = "color:var(--jp-content-font-color2,#616161)"
            cells.append(f'<div style="{colour}">{escape(remark)}</div>')
    return (
        f'<div style="{CODE_FONT};margin:4px 0;padding:6px 8px;line-height:1.4;display:grid;'
        "grid-template-columns:fit-content(62%) 1fr;gap:2px 20px;overflow-wrap:anywhere;"
        f'background:var(--jp-layout-color0,#fff)">{"".join(cells)}</div>'
    )


def folded_hints(hints: Sequence[str]) -> str:
    """Hints folded one inside the other, so that opening one offers the next."""
    html = ""
    for number, hint in reversed(list(enumerate(hints, 1))):
        # Without the data attribute, JupyterLab would take Enter for itself.
        html = (
            '<details style="margin-top:4px">'
            '<summary style="cursor:pointer" data-lm-suppress-shortcuts="true">'
            f"Hint {number} of {len(hints)}</summary>{paragraph(hint)}{html}</details>"
        )
    return html


def _inline(text: str) -> str:
    style = f"{CODE_FONT};padding:0 3px;white-space:pre-wrap;background:var(--jp-layout-color0)"
    return re.sub(r"`([^`]+)`", rf'<code style="{style}">\1</code>', escape(text))


class Note:
    """A heading and a few sentences, as a card in a notebook and as text elsewhere."""

    def __init__(self, heading: str, text: str, code: str = "") -> None:
        self._heading = heading
        self._text = text
        self._code = code

    def __repr__(self) -> str:
        return f"{self._heading}: {self._text}\n{self._code}".rstrip()

    def _repr_html_(self) -> str:
        code = listing(self._code) if self._code else ""
        return card("note", self._heading, paragraph(self._text), code)
