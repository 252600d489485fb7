"""A student's feedback, as one web page that needs no other file."""

from functools import cache
from html import escape
from importlib.resources import files

from oop_games.course.cards import card, listing, paragraph
from oop_games.course.catalogue import KEYS, open_lesson
from oop_games.course.grading.assignment import Assignment, ByHand
from oop_games.course.grading.hand_ins import Student
from oop_games.course.grading.results import DAYS_LATE, TOTAL, Mark, Result
from oop_games.course.projects.report import message_html
from oop_games.course.verdict import TONE_OF

# The cards take their colours from these variables, as they do from JupyterLab's.
STYLE = """
:root { color-scheme: light dark; --jp-layout-color0: #fff; --line: #d8d8d8; --soft: #606060; }
@media (prefers-color-scheme: dark) {
  :root {
    --jp-layout-color0: #111; --jp-success-color1: #66bb6a; --jp-error-color1: #ef6c69;
    --line: #3c3c3c; --soft: #b4b4b4;
  }
}
main > h1, main > h2 { overflow-wrap: anywhere; line-height: 1.25; }
main > h2 { display: flex; justify-content: space-between; margin: 2rem 0 0.5rem; }
main > h2 { font-size: 1.2rem; gap: 2rem; } h2 span:last-child { white-space: nowrap; }
main > h3 { font-size: 1rem; margin: 1.5rem 0 0.5rem; }
iframe { width: 100%; height: 90vh; border: 1px solid var(--line); border-radius: 4px; }
pre { overflow-wrap: anywhere; }
small { color: var(--soft); font-size: 13px; }
.og-card { break-inside: avoid; max-width: none !important; }
main > .og-review { margin-top: 1.5rem; }
"""
COUNTED = (
    "Attempts and hints were counted on your computer, and came here only in what you handed in. "
    "They cost no marks."
)


def web_page(title: str, body: str, style: str) -> str:
    """A whole page, under a heading."""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{_theme()}{STYLE}{style}</style>\n"
        f"<main>\n<h1>{escape(title)}</h1>\n{body}</main>\n</html>\n"
    )


def feedback_page(student: Student, results: list[Result]) -> str:
    """Each score, what each check and the instructor said, and the review of a program."""
    results = [r for r in results if r.marks or r.overrides or not (r.is_stray and r.is_graded)]
    body = "".join(_section(student, result) for result in results)
    body += f"<p><small>{COUNTED}</small></p>\n" if student.effort else ""
    title = f"Feedback for {student.full_name or student.name}"
    if not any(result.review for result in results):
        return web_page(title, body, "main { max-width: 48rem; }")
    from oop_games.uml.page import viewer_script  # which lets a marker zoom in on the diagram

    body += f"<script>{viewer_script()}</script>"
    return web_page(title, body, "")


def titles_in(result: Result) -> dict[str, str]:
    """A check that never ran has given no title, but a bundled lesson can be asked."""
    task = result.assignment
    is_bundled = isinstance(task, Assignment) and task.key in KEYS
    titles = open_lesson(task.key).exercises if task and is_bundled else {}
    return titles | {mark.exercise: mark.title for mark in result.marks if mark.title}


def sentence(note: str) -> str:
    """A note may start with the name of a file, which keeps its own letters."""
    is_word = note.partition(" ")[0].rstrip(",").isalpha()
    return f"{note[0].upper() if is_word else note[0]}{note[1:].rstrip('.')}."


@cache
def _theme() -> str:
    """The colours of a design review's page, since a review may be a part of this one."""
    return files("oop_games.review").joinpath("page.css").read_text("utf-8")


def _section(student: Student, result: Result) -> str:
    task = result.assignment
    heading = task.title if task else "No lesson"
    score = f"{result.score:g} of {result.max_score:g}" if result.has_score else "not graded"
    lines = [f"<h2><span>{escape(heading)}</span> <span>{score}</span></h2>"]
    if result.notes:
        lines.append(card("note", "Note", *(paragraph(sentence(note)) for note in result.notes)))
    marked = {mark.exercise for mark in result.marks}
    others = [
        TOTAL,
        DAYS_LATE,
        *(name for name in (task.points if task else ()) if name not in marked),
    ]
    if comments := [
        result.override(part).comment for part in others if result.override(part).comment
    ]:
        lines.append(card("note", "From your instructor", *map(paragraph, comments)))
    titles = titles_in(result)
    for mark in result.marks:
        effort = student.effort.get((task.key, mark.exercise)) if task else None
        lines.append(_exercise(result, mark, titles, str(effort or "")))
    if task and (result.marks or result.is_overridden):
        lines += [_by_hand(result, each) for each in task.by_hand]
    return "\n".join([*lines, result.review, ""])


def _exercise(result: Result, mark: Mark, titles: dict[str, str], effort: str) -> str:
    status = "Not passed" if mark.status == "not yet" else mark.status.capitalize()
    parts = [listing(mark.listing)] if mark.listing else []
    parts += [message_html(mark.message), _comment(result, mark.exercise)]
    parts += [f"<div><small>{effort}</small></div>"] if effort else []
    score = f"{result.given(mark.exercise, mark.score):g} of {mark.points:g}"
    heading = f"{status}: {titles.get(mark.exercise, mark.exercise)} ({score})"
    return card(TONE_OF[mark.status], heading, *parts)


def _by_hand(result: Result, row: ByHand) -> str:
    score = result.override(row.part).score
    marks = (
        f"not marked yet, out of {row.points:g}"
        if score is None
        else f"{score:g} of {row.points:g}"
    )
    guide = f"<div><small>{escape(row.description)}</small></div>" if row.description else ""
    heading = f"{row.title or row.name} ({marks})"
    return card("quiet" if score is None else "note", heading, guide, _comment(result, row.part))


def _comment(result: Result, part: str) -> str:
    comment = result.override(part).comment
    return paragraph(f"Your instructor: {comment}") if comment else ""
