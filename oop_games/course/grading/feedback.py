"""A student's feedback, as one web page that needs no other file."""

from html import escape

from oop_games.course.cards import card, listing, paragraph
from oop_games.course.catalogue import KEYS, open_lesson
from oop_games.course.grading.results import Mark, Result
from oop_games.course.verdict import TONE_OF

# The cards take their colours from these variables, as they do from JupyterLab's.
STYLE = """
:root { color-scheme: light dark; --jp-layout-color0: #fff; }
@media (prefers-color-scheme: dark) {
  :root {
    --jp-layout-color0: #111; --jp-cell-editor-background: #242424; --jp-content-font-color1: #eee;
  }
}
body { font: 16px/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; }
h1, h2 { overflow-wrap: anywhere; line-height: 1.25; }
h2 { display: flex; justify-content: space-between; gap: 2rem; margin: 2rem 0 0.5rem; }
h2 { font-size: 1.15rem; } h2 span:last-child { white-space: nowrap; }
pre { overflow-wrap: anywhere; }
.og-card { break-inside: avoid; }
"""


def feedback_page(student: str, results: list[Result]) -> str:
    """Each lesson's score, and what each check said."""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>Feedback for {escape(student)}</title>\n<style>{STYLE}</style>\n"
        f"<h1>Feedback for {escape(student)}</h1>\n{''.join(map(_section, results))}</html>\n"
    )


def _section(result: Result) -> str:
    heading = result.assignment.title if result.assignment else "No lesson"
    # A check that never ran has given no title, but a bundled lesson can be asked.
    key = result.lesson.partition("_")[0]
    titles = open_lesson(key).exercises if key in KEYS else {}
    score = f"{result.score:g} of {result.max_score:g}" if result.is_graded else "not graded"
    lines = [f"<h2><span>{escape(heading)}</span> <span>{score}</span></h2>"]
    if result.notes:
        lines.append(card("note", "Note", *(paragraph(_sentence(note)) for note in result.notes)))
    return "\n".join([*lines, *(_exercise(mark, titles) for mark in result.marks), ""])


def _exercise(mark: Mark, titles: dict[str, str]) -> str:
    status = "Not passed" if mark.status == "not yet" else mark.status.capitalize()
    name = mark.title or titles.get(mark.check.exercise, mark.check.exercise)
    parts = [listing(mark.listing)] if mark.listing else []
    parts += [paragraph(mark.message)] if mark.message else []
    heading = f"{status}: {name} ({mark.score:g} of {mark.check.points:g})"
    return card(TONE_OF[mark.status], heading, *parts)


def _sentence(note: str) -> str:
    """A note may start with the name of a file, which keeps its own letters."""
    is_word = note.partition(" ")[0].isalpha()
    return f"{note[0].upper() if is_word else note[0]}{note[1:].rstrip('.')}."
