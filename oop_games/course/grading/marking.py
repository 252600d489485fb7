"""Marking one notebook."""

import re
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

from oop_games.course.grading.assignment import Assignment, Part
from oop_games.course.grading.hand_ins import HandIn
from oop_games.course.grading.kernel import Kernel, KernelLost, Report, kernel_in
from oop_games.course.grading.limits import Limits
from oop_games.course.grading.plan import PlannedCell, needed_by, plan_for
from oop_games.course.grading.recognition import WRITING
from oop_games.course.grading.results import Mark, Result
from oop_games.course.grading.shortening import after_line, shortened_cell
from oop_games.course.grading.submissions import write_files
from oop_games.course.verdict import Status
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import Cell
from oop_games.files.text import decode

MAX_RESTARTS = 10
MAX_EXAMPLE_LINES = 25
HIDDEN = "This did not pass your instructor's hidden tests."

# Errors that end a cell here, though it may have run to its end for the student.
CUT_SHORT = {
    "AskedForInput": "asked for input",
    "SystemExit": "called exit",
    "MemoryError": "ran out of memory",
    "TookTooLong": "timed out",
}
# Errors that say that something was on the student's computer, and is not on this one.
NOT_HERE = re.compile(
    r"(?m)^[\w.]*(ModuleNotFound|Import|FileNotFound|ADirectory|Permission|UnicodeDecode|URL|Tcl)"
    r"Error.*"
)


def mark(assignment: Assignment, hand_in: HandIn, limits: Limits) -> Result:
    """Run a notebook in a folder and a kernel of its own.

    A file that a cell writes may have been finished in an editor, so the better version counts.
    """
    result = _run(assignment, hand_in, limits)
    edited = tuple(_as_on_disk(cell, hand_in.modules) for cell in hand_in.cells)
    if edited == hand_in.cells or all(each.status == "passed" for each in result.marks):
        return result
    other = _run(assignment, replace(hand_in, cells=edited), limits)
    notes = [*other.notes, "the files that were handed in count, and not the cells that write them"]
    return replace(other, notes=notes) if other.score > result.score else result


def _as_on_disk(cell: Cell, files: Mapping[str, bytes]) -> Cell:
    magic, _, body = cell.source.partition("\n")
    writing = WRITING.fullmatch(magic.strip())
    try:
        text = decode(files[writing[1]]).replace("\r\n", "\n") if writing else body
    except (KeyError, UnreadableFile):
        return cell
    return cell if text.strip() == body.strip() else replace(cell, source=f"{magic}\n{text}")


def _run(assignment: Assignment, hand_in: HandIn, limits: Limits) -> Result:
    plan = plan_for(assignment, hand_in.cells)
    if not any(step.is_written for step in plan.steps):
        marks = [Mark(check.exercise, check.points, "not started") for check in assignment.checks]
        return Result(assignment, marks, [*plan.notes, "not started"])
    with tempfile.TemporaryDirectory(prefix="grade-", ignore_cleanup_errors=True) as name:
        left_out = _furnish(Path(name, "work"), assignment, hand_in)
        sitting = Sitting(plan.steps, Path(name), limits)
        marks = sitting.sit()
    if all(each.status == "not started" for each in marks):  # as in an older copy of the lesson
        sitting.notes.append("not started")
    is_short = any(each.status == "not yet" for each in marks)
    return Result(assignment, marks, plan.notes + sitting.notes + left_out[:3] * is_short)


def _furnish(folder: Path, assignment: Assignment, hand_in: HandIn) -> list[str]:
    """Lay out the files of the student's that may be needed, and then the instructor's."""
    folder.mkdir()
    left_out = write_files(folder, hand_in.modules)
    for name, path in assignment.files.items():
        if name.endswith(".py") and (folder / name[:-3]).is_dir():
            (folder / name[:-3] / "__init__.py").unlink(missing_ok=True)  # it would hide ours
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
    return left_out


class Sitting:
    """Runs a plan. When a cell takes the kernel down, a new kernel carries on without it.

    A check runs at its place in the lesson. Until it passes, it also runs after each other cell
    of the student's that changes something that it depends on.
    """

    def __init__(self, steps: list[PlannedCell], folder: Path, limits: Limits) -> None:
        self.notes: list[str] = []
        self._steps = steps
        self._folder = folder
        self._limits = limits
        self._checks = {s: needed_by(s.names.used, steps) for s in steps if s.role == "check"}
        self._marks: dict[PlannedCell, Mark] = {}
        self._errors: dict[PlannedCell, Report] = {}
        self._history: list[tuple[str, str]] = []
        self._undefined = {n for s in steps if s.role != "check" for n in s.names.defined}
        self._reached: set[PlannedCell] = set()
        self._just_tried: set[PlannedCell] = set()
        self._kernel: Kernel | None = None
        self._cleanup = ExitStack()
        self._restarts = 0

    def sit(self) -> list[Mark]:
        """The mark of each check, in order."""
        with self._cleanup:
            for step in self._steps:
                if step.role == "check":
                    self._reached.add(step)
                    self._check(step)
                else:
                    self._take(step)
            # In their own kernel, the student may have run a later cell first.
            for step, report in list(self._errors.items()):
                if report.error == "NameError" and any(map(self._is_open, self._checks)):
                    self._take(step)
        return [self._explained(check) for check in self._checks]

    def _take(self, step: PlannedCell) -> None:
        self._errors.pop(step, None)
        source, is_skipping = step.source, False
        while source.strip():
            report, _ = self._run(step, source)
            if report.error and step.is_written:
                self._errors.setdefault(step, report)
            if report.error in (*CUT_SHORT, "KernelLost"):
                source = shortened_cell(source)
                continue
            self._history.append((source, step.role))
            if missing := step.is_written and NOT_HERE.search(report.listing):
                self._note(f"line {report.line} of {step.place} was skipped ({missing[0]})")
            # After `from google.colab import drive`, the lines that use `drive` fail in their turn.
            is_skipping = bool(missing) or (is_skipping and bool(report.error))
            source = after_line(source, report.line) if is_skipping else ""
        self._undefined -= step.names.defined
        self._just_tried.clear()
        for check, needs in self._checks.items():
            is_ready = step.role == "own" and not check.names.used & self._undefined
            is_affected = step.is_written and step.names.defined & needs
            if is_affected and (is_ready or check in self._reached):
                self._check(check)

    def _check(self, check: PlannedCell) -> None:
        if check in self._just_tried or not self._is_open(check):
            return
        assert check.part
        report, score = self._run(check, check.source)
        self._just_tried.add(check)
        if check.names.defined and report.error != "KernelLost":
            self._history.append((check.source, "check"))
        if missing := NOT_HERE.search(report.listing):
            self._note(f"{check.place} failed for lack of something here ({missing[0]})")
        new, old = _mark_from(check.part, report, score), self._marks.get(check)
        if old is None or _merit(new) >= _merit(old):
            self._marks[check] = new

    def _is_open(self, check: PlannedCell) -> bool:
        return check not in self._marks or self._marks[check].status != "passed"

    def _run(self, step: PlannedCell, source: str) -> tuple[Report, float]:
        if self._restarts > MAX_RESTARTS:
            self._note(f"given up after {MAX_RESTARTS} restarts")
            return Report("KernelLost", "Too many cells had to be stopped before this one."), 0
        try:
            kernel = self._kernel or self._start()
            report, score = kernel.run(source, step.role, step.part.points if step.part else 0)
        except KernelLost as reason:
            self._cleanup.close()
            self._kernel = None
            self._restarts += 1
            if self._limits.cancelled.is_set():
                raise
            self._note(f"{step.place} {reason}")
            return Report("KernelLost", f"Your code {reason}."), 0
        if report.restored:
            self._note(f"changes to the game were undone for the checks: {report.restored}")
        if report.error in CUT_SHORT:
            self._note(f"{step.place} {CUT_SHORT[report.error]}")
        elif report.error and step.role == "given":
            self._note(f"{step.place}, which is the lesson's own, failed with {report.error}")
        return report, score

    def _start(self) -> Kernel:
        self._kernel = self._cleanup.enter_context(kernel_in(self._folder, self._limits))
        for earlier in list(self._history):
            try:
                self._kernel.run(*earlier)
            except KernelLost:
                self._history.remove(earlier)
                raise
        return self._kernel

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def _explained(self, check: PlannedCell) -> Mark:
        """If an answer's cell failed, that says more than the check's "is not defined"."""
        mark = self._marks[check]
        if mark.status == "not yet":
            mark = replace(mark, answer=self._answer_to(check))
        if mark.status == "passed" or mark.title or "NameError" not in mark.listing:
            return mark
        for step, report in reversed(self._errors.items()):
            is_its_cell = step.part is not None and step.part.cell.grade_id == mark.exercise
            if is_its_cell or step.names.defined & check.names.used:
                return replace(mark, message=report.message, listing=report.listing)
        lack = mark.listing.splitlines()[-1].removeprefix("NameError: ")
        return replace(mark, message=f"Your answer was not found: {lack}.", listing="")

    def _answer_to(self, check: PlannedCell) -> str:
        """The start of the student's last cell that defines what a check looks at."""
        cells = [s for s in self._steps if s.is_written and s.names.defined & check.names.used]
        lines = cells[-1].source.strip().split("\n") if cells else []
        return "\n".join(lines[:MAX_EXAMPLE_LINES] + ["..."] * (len(lines) > MAX_EXAMPLE_LINES))


def _mark_from(check: Part, report: Report, score: float) -> Mark:
    made = partial(Mark, check.exercise, check.points)
    if not report.error:
        status: Status = "passed" if score == check.points else "not yet"
        message = report.message if status == "passed" else "This earned only part of the marks."
        return made(status, score, report.title, message)
    lines = check.cell.source.split("\n")
    shown = next((n for n, line in enumerate(lines) if "BEGIN HIDDEN TESTS" in line), None)
    # Anything from the first hidden line on could quote a hidden test, even an error's message.
    if shown is not None and report.error != "KernelLost" and not 0 < report.line <= shown:
        test = "".join(lines[report.line - 1 : report.line]).strip() or report.error
        return made("not yet", 0, report.title, HIDDEN, hidden_test=test)
    if not report.is_started:
        return made("not started", 0, report.title)
    return made("not yet", 0, report.title, report.message, report.listing)


def _merit(mark: Mark) -> tuple[float, bool, bool]:
    return mark.score, mark.status == "passed", mark.status != "not started"
