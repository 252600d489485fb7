"""Marking one program. The check and the review both run in a kernel, within its limits."""

import tempfile
from dataclasses import asdict, replace
from html import escape
from importlib import import_module
from pathlib import Path
from typing import Any

from oop_games.core import OopGamesError
from oop_games.course.grading.hand_ins import HandIn
from oop_games.course.grading.kernel import Kernel, KernelLost, kernel_in
from oop_games.course.grading.limits import Limits
from oop_games.course.grading.marking import HIDDEN, NOT_HERE
from oop_games.course.grading.programs import ProjectTask
from oop_games.course.grading.results import Mark, Result
from oop_games.course.grading.submissions import write_files

# A project keeps its parts to their own time and memory. This is what we need on top.
SPARE_SECONDS = 60
SPARE_MEGABYTES = 500


def mark_program(task: ProjectTask, hand_in: HandIn, limits: Limits) -> Result:
    """Check a program in a folder of its own."""
    seconds = SPARE_SECONDS + sum(part.seconds for part in task.project.parts)
    roomier = replace(limits, megabytes=limits.megabytes + SPARE_MEGABYTES)
    with tempfile.TemporaryDirectory(prefix="grade-", ignore_cleanup_errors=True) as name:
        Path(name, "work").mkdir()
        notes = [hand_in.note] * bool(hand_in.note)
        notes += write_files(Path(name, "work"), hand_in.modules, megabytes=50)
        try:
            with kernel_in(Path(name), roomier, "project_marking") as kernel:
                arguments = str(task.project.folder), limits.megabytes
                reply = kernel.call("project_marking:check_here", *arguments, seconds=seconds)
                report = _design_report(kernel, notes) if "stories.py" in task.starter else ""
        except KernelLost as reason:
            raise RuntimeError(f"the check {reason}") from None
    if "error" in reply:
        raise RuntimeError(reply["error"])
    hidden = {part.name for part in task.project.parts if part.hidden}
    marks = [Mark(**fields) for fields in reply["marks"]]
    marks = [_kept_secret(mark) if mark.exercise in hidden else mark for mark in marks]
    said = "\n".join(line.strip() for mark in marks for line in mark.message.splitlines())
    if missing := NOT_HERE.search(said):
        notes.append(f"it failed for lack of something here ({missing[0]})")
    return Result(task, marks, notes, review=reply["review"] + report, findings=reply["findings"])


def _design_report(kernel: Kernel, notes: list[str]) -> str:
    """A rubric may ask about the stories and the drawings. The marks do not wait on this."""
    try:
        page = kernel.call("project_marking:report_here", seconds=SPARE_SECONDS)
    except KernelLost as reason:
        notes.append(f"the design report {reason}")
        return ""
    page = page.replace("<title>", '<base href="about:srcdoc"><title>', 1)  # for its own links
    frame = f'<iframe sandbox="allow-scripts" title="Design report" srcdoc="{escape(page)}">'
    return f"<h3>The design report</h3>{frame}</iframe>" if page else ""


def _kept_secret(mark: Mark) -> Mark:
    """What a hidden part says may quote its test, so only the instructor reads it."""
    if mark.status == "not started":
        return replace(mark, message="This is tried once the work that it builds on is done.")
    if mark.status == "passed":
        return replace(mark, message="")
    return replace(mark, message=HIDDEN, hidden_test=" ".join(mark.message.split()))


def preload() -> None:
    """Import what a check and its review need."""
    for module in ("course.projects", "review.page"):
        import_module(f"oop_games.{module}")


def check_here(project: str, megabytes: int) -> dict[str, Any]:
    """In the kernel: check the program in the current folder."""
    from oop_games.course.projects import open_project

    try:
        report = open_project(project).check(".", marking=True, limits=Limits(0, megabytes))
    except OopGamesError as error:
        return {"error": str(error)}
    marks = [
        Mark(name, part.max_score, part.status, part.score, part.title, part.message)
        for name, part in report.parts.items()
    ]
    review = report.review
    return {
        "marks": [asdict(mark) for mark in marks],
        "review": "" if review is None else review._repr_html_(),
        "findings": [] if review is None else [finding.message for finding in review.findings],
    }


def report_here() -> str:
    """In the kernel: the page that `oop-games report` would write for the current folder."""
    from oop_games.course.design_report import DesignReport

    try:
        return DesignReport(".").to_html()
    except OopGamesError:
        return ""
