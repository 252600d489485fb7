"""What a class handed in, by student and by lesson. No student's code runs here."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.grading.assignment import Assignment
from oop_games.course.grading.effort import EFFORT_FILE, Effort, read_effort
from oop_games.course.grading.files import Entry, entries_of
from oop_games.course.grading.layout import Layout
from oop_games.course.grading.names import Names
from oop_games.course.grading.platforms import Upload
from oop_games.course.grading.programs import ProjectTask, programs_in, project_started_by
from oop_games.course.grading.recognition import Recogniser
from oop_games.course.grading.students import Owner, Share, laid_out, section_of, shares_by_owner
from oop_games.course.grading.submissions import Files, submissions_of
from oop_games.course.grading.tree import Node
from oop_games.course.grading.uploads import PAPERWORK, find_uploads
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import Cell, read_cells
from oop_games.files.paths import typed_path

MAX_NAMED = 5
MAX_CELLS = 2_000
MAX_SOURCE = 2_000_000
RESULTS = (".csv", "-class.html")  # of grading, which may be kept among the students' folders

Task = Assignment | ProjectTask
Warn = Callable[[str], object]


class NoNotebooks(OopGamesError):
    """A download holds programs, and no lesson."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} holds programs, and no notebook of a lesson. "
            "To mark them as a project, add --project with its name, as in --project snakes."
        )


@dataclass(frozen=True, eq=False)
class HandIn:
    """A file, or a program's folder. `modules` has the files that it may need, by their paths.

    `lesson` is "" if it is no lesson and no project, and `problem` says why it cannot be marked.
    """

    file: str
    lesson: str = ""
    cells: tuple[Cell, ...] = field(default=(), repr=False)
    problem: str = ""
    modules: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    upload: Upload | None = None
    note: str = ""


@dataclass(eq=False)
class Student:
    """A name that no other student has, and every file that this student handed in.

    One who `is_absent` is in the gradebook, and not in the download. Moodle tells the time and
    the lateness only in its gradebook, and Canvas the `full_name`.
    """

    name: str
    hand_ins: list[HandIn] = field(default_factory=list)
    has_namesake: bool = False
    id: str = ""
    uploads: list[Upload] = field(default_factory=list)
    effort: dict[tuple[str, str], Effort] = field(default_factory=dict)
    is_absent: bool = False
    handed_in_at: datetime | None = None
    days_late: int = 0
    full_name: str = ""

    def copies_of(self, lesson: str) -> list[HandIn]:
        """The readable notebooks of one lesson, or the programs of one project."""
        return [each for each in self.hand_ins if each.lesson == lesson and not each.problem]


def read_class(
    source: str | os.PathLike[str],
    tasks: Sequence[Task],
    warn: Warn = lambda doubt: None,
    layout: str = "",
) -> list[Student]:
    """The students in a folder of folders, or in a platform's download, sorted by name.

    `warn` is told of whatever may be a student, and was not taken for one.
    """
    path = typed_path(source)
    pile = Pile(path, tasks, warn)
    guess = Layout(pile.names, "" if path.is_dir() else path.stem)
    if layout:
        found = list(laid_out(pile.root, layout))
    elif guess.is_one_students(pile.root):
        return [pile.student(Owner(pile.names.owner(path.resolve().name)), [Share(pile.root)])]
    else:
        section = cache(lambda group: section_of(pile.root, group, pile.names))
        found = [Share(node, section(node.path[:-1])) for node in guess.students_in(pile.root)]
    theirs = [share for share in found if share.node.is_folder or share.node.is_work]
    loose = [share.node for share in found if not (share.node.is_folder or share.node.is_work)]
    if not theirs and any(node.name.endswith(".py") for node in loose):
        raise NoNotebooks(path)
    if not theirs:
        raise OopGamesError(f"{path} holds no notebooks and no students' folders.")
    skipped = ["/".join(node.path) for node in loose if node.name not in PAPERWORK]
    if skipped := [name for name in skipped if not name.lower().endswith(RESULTS)]:
        warn(f"These are in no student's folder, and were skipped: {some_of(skipped)}.")
    owned = shares_by_owner(theirs, pile.names)
    for owner, node in ((o, s.node) for o in owned for s in owned[o] if not (s.upload or layout)):
        rivals = max((guess.rivals(each.children.values()) for each in node.walk()), key=len)
        if len(rivals) > 1:
            warn(
                f"{owner} is taken for one student, but has the same lesson in "
                f"{some_of([each.name for each in rivals])}. If these are different students, "
                f"add --layout {'section/' * (len(rivals[0].path) - 1)}student."
            )
    students = [pile.student(owner, shares) for owner, shares in owned.items()]
    return sorted(students, key=lambda student: (student.name.casefold(), student.name))


def some_of(names: Sequence[str]) -> str:
    """The first few of a list that may be long."""
    more = len(names) - MAX_NAMED
    return ", ".join(names[:MAX_NAMED]) + (f" and {more:,} more" if more > 0 else "")


class Pile:
    """Everything that was handed in, before it is known whose it is."""

    def __init__(self, source: Path, tasks: Sequence[Task], warn: Warn) -> None:
        self._projects = [task for task in tasks if isinstance(task, ProjectTask)]
        self._warn = warn
        self._hand_ins: dict[Node, list[HandIn]] = {}
        self.names = Names([task.name for task in tasks], [p.entry.name for p in self._projects])
        self.root = Node()
        recogniser = Recogniser([task for task in tasks if isinstance(task, Assignment)])
        for entry in entries_of(source):
            node = self.root.at(entry.parts)
            node.entry = entry
            if entry.problem or not entry.is_folder:
                hand_in = _hand_in(entry, recogniser)
                self._hand_ins.setdefault(node, []).append(hand_in)
                node.lesson = hand_in.lesson or project_started_by(node.name, self._projects)
                is_program = self._projects and node.name.endswith(".py")
                node.is_work = bool(hand_in.cells or hand_in.problem or is_program)
        find_uploads(self.root, self.names, warn)
        for node in self.root.walk():
            node.is_work |= bool(node.uploads)

    def student(self, owner: Owner, shares: Sequence[Share]) -> Student:
        """A student, with each notebook and each program in these folders and files."""
        uploads = [share.upload for share in shares if share.upload]
        their_id = uploads[-1].id if uploads else ""
        student = Student(str(owner), [], owner.has_namesake, their_id, uploads)
        for submission in submissions_of(shares):
            for path, node in submission.nodes:
                for hand_in in self._hand_ins.get(node, ()):
                    beside = Files(submission.under(path[:-1]) if hand_in.lesson else {})
                    student.hand_ins.append(
                        replace(
                            hand_in, file="/".join(path), modules=beside, upload=submission.upload
                        )
                    )
                if path[-1:] == (EFFORT_FILE,) and node.entry:
                    self._count_effort(student, node.entry)
            student.hand_ins += [
                HandIn(p.folder, p.project, modules=p.files, upload=submission.upload, note=p.note)
                for p in programs_in(submission, self._projects)
            ]
        return student

    def _count_effort(self, student: Student, entry: Entry) -> None:
        try:
            for exercise, effort in read_effort(entry.read()).items():
                student.effort[exercise] = max(effort, student.effort.get(exercise, effort))
        except UnreadableFile as error:
            self._warn(f"{student.name}'s {EFFORT_FILE} {error}, so no attempts are shown.")


def _hand_in(entry: Entry, recogniser: Recogniser) -> HandIn:
    name, problem, data = entry.parts[-1], entry.problem, b""
    if entry.is_notebook:
        try:
            cells = _within_limits(read_cells(data := entry.read()))
            lesson = recogniser.lesson_of(cells, "/".join(entry.parts[-2:]))
            return HandIn(name, lesson.name if lesson else "", cells)
        except UnreadableFile as error:
            problem = str(error)
    guess = recogniser.guess(data, name) if problem else None
    return HandIn(name, guess.name if guess else "", problem=problem)


def _within_limits(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    if len(cells) > MAX_CELLS:
        raise UnreadableFile(f"has more than {MAX_CELLS:,} cells")
    if sum(len(cell.source) for cell in cells if cell.is_code) > MAX_SOURCE:
        raise UnreadableFile(f"has more than {MAX_SOURCE:,} characters of code")
    return cells
