"""One page for the instructor: who is stuck, on what, and the mistakes that many have made."""

from collections.abc import Mapping
from html import escape
from urllib.parse import quote

from oop_games.course.cards import TONES, card, listing, paragraph
from oop_games.course.grading.feedback import sentence, titles_in, web_page
from oop_games.course.grading.hand_ins import Student, Task
from oop_games.course.grading.mistakes import CommonMistake, common_mistakes, message_of
from oop_games.course.grading.results import ClassResults, Mark, Result
from oop_games.course.projects.report import message_html
from oop_games.course.verdict import TONE_OF

MISTAKES_SHOWN = 3
SHORT_MESSAGE = 110
STYLE = """
main { max-width: 80rem; }
main, table, thead, thead tr { background: inherit; }
table { border-collapse: collapse; width: 100%; font-size: 14px; line-height: 1.35; }
th, td { text-align: left; vertical-align: top; padding: 6px 10px; }
th, td { border-bottom: 1px solid var(--line); overflow-wrap: break-word; }
thead th { position: sticky; top: 0; background: inherit; vertical-align: bottom; }
tbody th { font-weight: 500; width: 11rem; } th small { font-weight: 400; }
td.score { white-space: nowrap; width: 1%; }
td.bad { background: color-mix(in srgb, #d32f2f 9%, transparent); }
td.bad, td.review { min-width: 9rem; overflow-wrap: anywhere; }
td div, td details { font-size: 13px; } summary { cursor: pointer; }
td summary { list-style: none; } td details[open] summary { display: none; }
.mistakes { display: grid; grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr)); }
.mistakes { gap: 4px 12px; } .mistakes pre { max-height: 15em; overflow: auto; }
"""
ABOUT = (
    "Those who failed the most checks come first. A name leads to that student's page. "
    "Attempts and hints appear for work that was packed by oop-games hand-in."
)


def class_page(results: ClassResults, pages: Mapping[Student, str]) -> str:
    """A table of students by exercises for each lesson. `pages` has the path of each one's page."""
    mistakes = common_mistakes(results)
    sections = [f"<p><small>{ABOUT}</small></p>"]
    for column in zip(*results.values(), strict=True):
        if task := column[0].assignment:
            rows = dict(zip(results, column, strict=True))
            ours = [each for each in mistakes if each.lesson == task.name][:MISTAKES_SHOWN]
            sections.append(_section(task, rows, ours, pages))
    return web_page("Who is stuck", "\n".join(sections), STYLE)


def _section(
    task: Task,
    rows: dict[Student, Result],
    mistakes: list[CommonMistake],
    pages: Mapping[Student, str],
) -> str:
    marked = [result for result in rows.values() if result.marks]
    titles = {name: name for name in task.points}
    for result in marked:
        titles |= titles_in(result)
    heads = ""
    for name in task.points:
        passes = sum(m.exercise == name and m.status == "passed" for r in marked for m in r.marks)
        heads += (
            f"<th>{escape(titles[name])}<br><small>{passes} of {len(marked)} passed</small></th>"
        )
    has_reviews = any(result.review for result in marked)
    heads += "<th>Design review</th>" * has_reviews
    tally = f"{len(marked)} of {len(rows)} marked"
    lines = [f"<h2><span>{escape(task.title)}</span> <span>{tally}</span></h2>"]
    if mistakes:
        cards = "".join(_mistake(each, titles[each.exercise]) for each in mistakes)
        lines.append(f'<h3>The commonest mistakes</h3><div class="mistakes">{cards}</div>')
    lines.append(
        f"<h3>Students</h3><table><thead><tr><th>Student</th><th>Score</th>{heads}</tr></thead>"
    )
    for student in sorted(rows, key=lambda student: _need(rows[student])):
        lines.append(_row(student, rows[student], task, pages.get(student), has_reviews))
    return "\n".join([*lines, "</table>"])


def _need(result: Result) -> tuple[bool, int, float]:
    return not result.marks, -sum(m.status == "not yet" for m in result.marks), result.score


def _row(student: Student, result: Result, task: Task, page: str | None, has_reviews: bool) -> str:
    name = escape(student.full_name or student.name)
    name = f'<a href="{quote(page)}">{name}</a>' if page else name
    notes = escape(" ".join(sentence(n) for n in result.notes if not n.startswith("points left")))
    score = f"{result.score:g} of {result.max_score:g}"
    score = score if result.has_score and (result.marks or result.is_overridden) else ""
    if result.marks:
        name += f"<br><small>{notes}</small>" if notes else ""
        efforts = [student.effort.get((task.key, mark.exercise)) for mark in result.marks]
        cells = "".join(_cell(m, str(e or "")) for m, e in zip(result.marks, efforts, strict=True))
        cells += _findings(result) if has_reviews else ""
    else:
        cells = f'<td colspan="{len(task.points) + has_reviews}"><small>{notes}</small></td>'
    return f'<tr><th>{name}</th><td class="score">{score}</td>{cells}</tr>'


def _cell(mark: Mark, effort: str) -> str:
    tone = TONE_OF[mark.status]
    sign, colour = TONES[tone]
    words = {"passed": "", "not yet": f"{mark.score:g} of {mark.points:g}" * bool(mark.score)}
    said = ", ".join(filter(None, [words.get(mark.status, mark.status), effort]))
    message = _folded(message_of(mark), _in_full(mark)) if mark.status == "not yet" else ""
    return (
        f'<td class="{tone}"><b style="color:{colour}" title="{mark.status}">{sign}</b> '
        f"<small>{said}</small>{message}</td>"
    )


def _findings(result: Result) -> str:
    count = len(result.findings)
    said = f"{count or 'no'} finding{'s' * (count != 1)}" if result.review else ""
    findings = _folded(" ".join(result.findings), "".join(map(paragraph, result.findings)))
    return f'<td class="review"><small style="white-space:nowrap">{said}</small>{findings}</td>'


def _in_full(mark: Mark) -> str:
    has_listing = "\n    " in mark.message and not mark.hidden_test
    return message_html(mark.message) if has_listing else paragraph(message_of(mark))


def _folded(message: str, in_full: str) -> str:
    if len(message) <= SHORT_MESSAGE:
        return paragraph(message)
    start = message[:SHORT_MESSAGE].rpartition(" ")[0] or message[:SHORT_MESSAGE]
    start += "`" * (start.count("`") % 2)
    return f"<details><summary>{paragraph(f'{start} …')}</summary>{in_full}</details>"


def _mistake(mistake: CommonMistake, title: str) -> str:
    count = len(mistake.students)
    parts = [_in_full(mistake.example)]
    if mistake.example.answer:
        parts += ["<div><small>For example:</small></div>", listing(mistake.example.answer)]
    who = escape(", ".join(mistake.students))
    parts.append(f"<details><summary><small>Their names</small></summary>{who}</details>")
    return card("bad", f"{count} student{'s' * (count != 1)}: {title}", *parts)
