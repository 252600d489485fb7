"""Comparing a run with a transcript: a terminal's text, with each typed line as <<this>>."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from oop_games.course.projects.running import Run
from oop_games.course.verdict import Mistake

CONTEXT_LINES = 4
MAX_WIDTH = 200


class Mismatch(Mistake):
    """A run differs from its transcript, after `matched` lines that were right."""

    def __init__(self, message: str, matched: int) -> None:
        super().__init__(message)
        self.matched = matched


@dataclass(frozen=True)
class Line:
    """A line that was printed, or one that was typed."""

    text: str
    is_typed: bool = False

    def __str__(self) -> str:
        text = self.text if len(self.text) <= MAX_WIDTH else self.text[:MAX_WIDTH] + "…"
        return f"<<{text}>>" if self.is_typed else text

    def matches(self, other: "Line") -> bool:
        """Letter case and spacing make no difference."""
        return self.is_typed == other.is_typed and _squeezed(self.text) == _squeezed(other.text)


def lines_of(transcript: str) -> list[Line]:
    """Its lines, with no blank ones. A prompt and what was typed after it are two."""
    lines = []
    for text in map(str.strip, re.split(r"\r\n|\r|\n", transcript)):
        is_typed = text.endswith(">>") and "<<" in text
        printed, _, typed = text[:-2].rpartition("<<") if is_typed else (text, "", "")
        lines += [Line(printed.strip())] if printed.strip() else []
        lines += [Line(typed, is_typed=True)] if is_typed else []
    return lines


def typed_in(transcript: str) -> list[str]:
    """What the person typed."""
    return [line.text for line in lines_of(transcript) if line.is_typed]


def expect_transcript(run: Run, expected: str, *, ignore: str | None = None) -> None:
    """A run is the expected one, and came to its end. If not, show the first line that differs.

    A printed line is skipped if the whole of it matches the regular expression `ignore`.
    """
    actual, wanted = (
        [line for line in lines_of(text) if line.is_typed or not _is_skipped(line, ignore)]
        for text in (run.transcript, expected)
    )
    for place, (got, line) in enumerate(zip_longest([*actual, None], wanted)):
        if got and line and got.matches(line):
            continue
        before = _context(actual[:place])
        if got is None and run.problem:
            raise Mismatch(f"{before}\n{run.problem}".strip(), place)
        if got or line:
            start = f"{before}\nNext, your program" if before else "At the start, your program"
            said = f"{start} should {_should(line)}\nInstead, it {_did(got)}"
            raise Mismatch(f"{said}\n{run.problem}" if run.was_stopped else said, place)


def _is_skipped(line: Line, pattern: str | None) -> bool:
    return bool(pattern and re.fullmatch(pattern, line.text))


def _context(lines: list[Line]) -> str:
    shown = [f"    {line}" for line in lines[-CONTEXT_LINES:] if line.text]
    return "\n".join(["All was right up to here:", *shown]) if shown else ""


def _should(line: Line | None) -> str:
    if line is None:
        return "end."
    return "wait for input." if line.is_typed else f"print:\n    {line}"


def _did(line: Line | None) -> str:
    if line is None:
        return "ended."
    return "waited for input." if line.is_typed else f"printed:\n    {line}"


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())
