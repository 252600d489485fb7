"""The design report as a web page."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from string import Template

import mistune

from oop_games.core import OopGamesError
from oop_games.course.cards import TONES, Tone, listing, paragraph
from oop_games.course.design_report.report import DesignReport
from oop_games.course.design_report.stories import Played
from oop_games.course.projects.report import message_html
from oop_games.course.verdict import Mistake
from oop_games.uml import Diagram
from oop_games.uml.page import picture_html

Content = tuple[Tone, str, str]  # how it stands, that in a few words, and its HTML


@dataclass(frozen=True)
class Section:
    """One part of the report."""

    title: str
    tone: Tone
    summary: str
    html: str

    @property
    def mark(self) -> str:
        """A sign that says the same as its colour."""
        return TONES[self.tone][0]


def sections(report: DesignReport) -> list[Section]:
    """Every part, in the order in which a design is made."""
    parts: dict[str, Callable[[DesignReport], Content]] = {
        "Stories": _stories,
        "Use cases": _use_cases,
        "Domain model": _domain,
        "Class model": _class_model,
        "Sequence diagram": _sequence,
        "Tests": _tests,
        "Notes": _notes,
        "Design review": _review,
    }
    found = []
    for title, content in parts.items():
        try:
            found.append(Section(title, *content(report)))
        except OopGamesError as error:
            why = str(error).replace(f"{report.folder}{os.sep}", "")
            brief = why.replace("`", "") if "\n" not in why else "It has an error. See its section."
            found.append(Section(title, "bad", brief, message_html(why)))
    return found


def whole_page(report: DesignReport) -> str:
    """The page. Its policy forbids every script and every request."""
    parts = dict(enumerate(sections(report), 1))
    return Template(files(__package__).joinpath("page.html").read_text("utf-8")).substitute(
        title=escape(report.title),
        contents="".join(
            f'<tr><td>{_mark(each.tone)}</td><th><a href="#part-{number}">{each.title}</a></th>'
            f"<td>{escape(each.summary)}</td></tr>"
            for number, each in parts.items()
        ),
        sections="\n".join(
            f'<section id="part-{number}"><h2>{number}. {each.title}</h2>{each.html}</section>'
            for number, each in parts.items()
        ),
    )


def _stories(report: DesignReport) -> Content:
    stories = report.stories
    if not stories:
        raise Mistake("`STORIES` in stories.py is empty.")
    running = sum(not played.problem for played in stories)
    summary = f"{running} of {_count(len(stories), 'scenario')} ran to the end"
    return _tone(running == len(stories)), summary, "".join(map(_story, stories))


def _story(played: Played) -> str:
    code = f"<details><summary>Scenario</summary>{listing(played.code)}</details>"
    return _row(
        _tone(not played.problem),
        f"<b>{escape(str(played.story.name))}</b>{paragraph(played.story.story.strip())}"
        f"{message_html(played.problem)}{code if played.code else ''}",
    )


def _use_cases(report: DesignReport) -> Content:
    picture = _picture(report.use_cases)
    actors = dict.fromkeys(actor for played in report.stories for actor in played.story.actors)
    summary = f"{_count(len(report.stories), 'use case')} for {', '.join(actors) or 'no actor'}"
    return _tone(bool(actors)), summary, picture


def _domain(report: DesignReport) -> Content:
    model = report.domain.model
    summary = f"{_count(len(model.classes), 'thing')} and {_count(len(model.relations), 'line')}"
    return "good", summary, _picture(report.domain)


def _class_model(report: DesignReport) -> Content:
    drawing = _picture(report.design)
    if not report.review.concepts["classes"]:
        return "bad", "drawn, but the code has no classes yet", drawing
    comparison = report.comparison
    if comparison.matches:
        remarks = _list([str(remark) for remark in comparison.remarks])
        folded = f"<details><summary>What the drawing leaves out</summary>{remarks}</details>"
        html = f"<p>The drawing and the code agree.</p>{drawing}"
        return "good", "agrees with the code", html + folded * bool(comparison.remarks)
    summary = f"differs from the code in {_count(len(comparison.differences), 'place')}"
    return "bad", summary, comparison._repr_html_()


def _sequence(report: DesignReport) -> Content:
    classes = [cls.__name__ for cls in report.sequence.classes]
    if not classes:
        raise Mistake("`sequence()` in stories.py records no calls.")
    html = f"<p>It was recorded while the code ran.</p>{_picture(report.sequence)}"
    return "good", f"calls to {', '.join(classes)}", html


def _tests(report: DesignReport) -> Content:
    tests = report.tests
    passing = sum(not problem for problem in tests.problems.values())
    methods = _count(len(tests.noticed) + len(tests.missed), "broken method")
    noticed = f"notice {len(tests.noticed)} of {methods}"
    rows = "".join(
        _row(_tone(not problem), f"{escape(_in_words(name))}{message_html(problem)}", "test")
        for name, problem in tests.problems.items()
    )
    strength = f"<p>Each method was made to do nothing in turn, and the tests {noticed}.</p>"
    missed = paragraph(f"Not noticed: {', '.join(f'`{name}`' for name in tests.missed)}.")
    summary = f"{passing} of {len(tests.problems)} pass, and they {noticed}"
    tone = _tone(passing == len(tests.problems) and len(tests.noticed) > len(tests.missed))
    return tone, summary, strength + missed * bool(tests.missed) + rows


def _in_words(test: str) -> str:
    return test.rpartition("::")[2].removeprefix("test_").replace("_", " ")


def _notes(report: DesignReport) -> Content:
    markdown = mistune.create_markdown(escape=True, plugins=["table"])
    html = f'<div class="notes">{markdown(report.notes)}</div>'
    return "note", _count(len(report.notes.split()), "word"), html


def _review(report: DesignReport) -> Content:
    findings = report.review.findings
    if not (findings or report.review.concepts["classes"] or report.review.problems):
        raise Mistake("There are no classes to review.")
    summary = _count(len(findings), "finding") if findings else "nothing to raise"
    if report.review.problems:
        return "bad", "some of the code could not be read", report.review._repr_html_()
    return "note" if findings else "good", summary, report.review._repr_html_()


def _picture(diagram: Diagram) -> str:
    return f"<figure>{picture_html(diagram)}</figure>"


def _row(tone: Tone, html: str, kind: str = "story") -> str:
    return f'<div class="row {kind}">{_mark(tone)}<div>{html}</div></div>'


def _mark(tone: Tone) -> str:
    mark, colour = TONES[tone]
    return f'<b style="color:{colour}">{mark}</b>'


def _list(sentences: list[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(each)}</li>' for each in sentences)}</ul>"


def _tone(is_good: bool) -> Tone:
    return "good" if is_good else "bad"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
