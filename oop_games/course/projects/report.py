"""The marks for a project, as text, as JSON and as a card."""

import json
import re
from dataclasses import dataclass
from html import escape
from itertools import groupby
from textwrap import dedent, fill
from typing import TYPE_CHECKING

from oop_games.course.cards import TONES, card, folded_hints, listing, paragraph
from oop_games.course.projects.results import PartResult, tidy
from oop_games.course.verdict import TONE_OF

if TYPE_CHECKING:
    from oop_games.review import Review

VERSION = 1
WIDTH = 88
LISTING = "    "  # a line of a message that begins so is shown as it is
LINE = "1px solid var(--jp-border-color2,#e0e0e0)"


@dataclass(frozen=True, repr=False)
class ProjectReport:
    """What one check of a project found. The `review` is None until there is some code."""

    title: str
    parts: dict[str, PartResult]
    max_score: float
    review: "Review | None"
    _notes: tuple[str, ...] = ()

    @property
    def score(self) -> float:
        """The sum of the parts' scores, up to the most that the project gives."""
        return tidy(min(self.max_score, sum(part.score for part in self.parts.values())))

    @property
    def passed(self) -> bool:
        """Are these full marks? A part that is worth no points must pass as well."""
        free = [part for part in self.parts.values() if not part.max_score]
        return self.score == self.max_score and all(part.status != "not yet" for part in free)

    @property
    def next_step(self) -> str:
        """What the student should do now."""
        for status in () if self.passed else ("not yet", "not started"):
            for part in self.parts.values():
                if part.status == status:
                    return f"Work on “{part.title}”. Then save your files, and check again."
        if self.review and self.review.findings:
            return "Read the design review. It costs no marks, but a marker sees it too."
        return "Every check passes. Read your code as a marker would, then type: oop-games hand-in"

    def to_json(self) -> str:
        """For other programs."""
        fields = ("title", "passed", "score", "max_score", "message")
        parts = {n: {f: getattr(part, f) for f in fields} for n, part in self.parts.items()}
        marks = {"version": VERSION, "score": self.score, "max_score": self.max_score}
        review = json.loads(self.review.to_json()) if self.review is not None else None
        return json.dumps(
            marks | {"parts": parts, "next": self.next_step, "review": review}, indent=2
        )

    def marks_html(self) -> str:
        """The card of marks, without the review."""
        rows = [_row(part, message) for part, message in self._rows()]
        is_begun = any(part.status != "not started" for part in self.parts.values())
        return card(
            "good" if self.passed else "note" if is_begun else "quiet",
            self._heading(),
            _bar(self.score / self.max_score if self.max_score else self.passed),
            *rows,
            f'<div style="border-top:{LINE};padding-top:6px"><b>Next:</b> '
            f"{escape(self.next_step)}</div>",
            *map(paragraph, self._notes),
        )

    def __str__(self) -> str:
        review = f"\n\n{self.review}" if self._has_review() else ""
        return f"{self!r}{review}"

    def __repr__(self) -> str:
        blocks = [self._heading(), ""]
        for part, message in self._rows():
            heading = f"{TONES[TONE_OF[part.status]][0]} {part.title}: {_marks(part)}"
            if _is_aside(part, message):
                heading, message = f"{heading}. {message}", ""
            blocks.append(f"{heading}\n{_wrapped(message, '    ')}".rstrip())
        ending = "\n".join([f"Next: {self.next_step}", *self._notes])
        return "\n".join([*blocks, "", _wrapped(ending)])

    def _repr_html_(self) -> str:
        review = self.review._repr_html_() if self.review is not None and self._has_review() else ""
        return self.marks_html() + (review and f'<div style="margin-top:20px">{review}</div>')

    def _has_review(self) -> bool:
        """There is nothing to say about a starter that has no classes yet."""
        review = self.review
        return review is not None and any([review.concepts["classes"], review.findings])

    def _heading(self) -> str:
        return f"{self.title}: {self.score:g} of {self.max_score:g}"

    def _rows(self) -> list[tuple[PartResult, str]]:
        """Each part with its message. One crash may fail many parts, and is told only once."""
        rows, first = [], dict[str, PartResult]()
        for part in self.parts.values():
            earlier = first.setdefault(part.message, part)
            is_repeat = earlier is not part and not part.passed and len(part.message) > 60
            rows.append(
                (part, f"See above, under “{earlier.title}”." if is_repeat else part.message)
            )
        return rows


def _marks(part: PartResult) -> str:
    return f"{part.score:g} of {part.max_score:g}" if part.max_score else part.status


def _is_aside(part: PartResult, message: str) -> bool:
    """A few words on a part that was left out go beside its title, as there may be many such."""
    return part.status == "not started" and 0 < len(message) <= 25 and "\n" not in message


def _wrapped(message: str, margin: str = "") -> str:
    return "\n".join(
        margin + line
        if line.startswith(LISTING)
        else fill(line, WIDTH, initial_indent=margin, subsequent_indent=margin)
        for line in message.splitlines()
    )


def _bar(share: float) -> str:
    return (
        '<div style="height:6px;border-radius:3px;margin:6px 0 10px;overflow:hidden;'
        'background:var(--jp-layout-color3,#bdbdbd)">'
        f'<div style="height:6px;width:{share:.0%};background:{TONES["good"][1]}"></div></div>'
    )


def _row(part: PartResult, message: str) -> str:
    mark, colour = TONES[TONE_OF[part.status]]
    hints = folded_hints(part.hints) if part.status == "not yet" else ""
    title = f"<b>{escape(part.title)}</b>"
    if _is_aside(part, message):
        title, message = f"{escape(part.title)}. <i>{escape(message)}</i>", ""
    return (
        f'<div style="display:flex;gap:8px;padding:6px 0;border-top:{LINE}">'
        f'<b style="flex:none;width:1em;color:{colour}" title="{part.status}">{mark}</b>'
        '<div style="flex:1;min-width:0"><div style="display:flex;gap:12px">'
        f'<span style="flex:1">{title}</span>'
        f'<span style="white-space:nowrap">{_marks(part)}</span></div>'
        f"{message_html(message)}{hints}</div></div>"
    )


def message_html(message: str) -> str:
    runs = groupby(re.findall(".+", message), lambda line: line.startswith(LISTING))
    return "".join(
        listing(dedent("\n".join(lines))) if is_listing else "".join(map(paragraph, lines))
        for is_listing, lines in runs
    )
