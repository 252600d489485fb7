"""What a class handed in, by student and by lesson. No student's code runs here."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from oop_games.core import OopGamesError
from oop_games.core.paths import typed_path
from oop_games.course.grading.assignment import Assignment, load_assignments
from oop_games.course.grading.cells import Cell, read_cells
from oop_games.course.grading.files import Entry, Parts, Refused, entries_of
from oop_games.course.grading.recognition import Recogniser
from oop_games.course.grading.students import (
    downloads_among,
    is_from_a_platform,
    owner_of,
    wrapping,
)


@dataclass(frozen=True, eq=False)
class HandIn:
    """One file. `lesson` is "" if it is no lesson, and `problem` says why it has no cells."""

    file: str
    lesson: str = ""
    cells: tuple[Cell, ...] = field(default=(), repr=False)
    problem: str = ""
    is_late: bool = False
    modules: dict[str, bytes] = field(default_factory=dict, repr=False)


@dataclass(eq=False)
class Student:
    """A name that no other student has, and every file that this student handed in."""

    name: str
    hand_ins: list[HandIn] = field(default_factory=list)
    has_namesake: bool = False

    def copies_of(self, lesson: str) -> list[HandIn]:
        """The readable notebooks of one lesson."""
        return [each for each in self.hand_ins if each.lesson == lesson and not each.problem]


def read_class(
    source: str | os.PathLike[str], assignments: Sequence[Assignment] | None = None
) -> list[Student]:
    """The students in a folder of folders, or in a Canvas or Moodle download, sorted by name."""
    path = typed_path(source)
    recogniser = Recogniser(assignments or load_assignments())
    folders: list[Parts] = []
    files: list[tuple[Parts, HandIn]] = []
    modules: dict[Parts, bytes] = {}
    for entry in entries_of(path):
        if entry.is_folder:
            folders.append(entry.parts)
        elif entry.data is not None and entry.parts[-1].endswith(".py"):
            modules[entry.parts] = entry.data
            entry = replace(entry, data=None)
        if entry.problem or not entry.is_folder:
            files.append((entry.parts, _hand_in(entry, recogniser)))
    lessons = {parts: each.lesson for parts, each in files if each.lesson}
    work = [p for p, each in files if each.cells or each.problem or is_from_a_platform(p[-1])]
    above = [parts[:-1] for parts, _ in files]
    depth = wrapping(folders + work + above, lessons, "" if path.is_dir() else path.stem)
    downloads = downloads_among(folders + work)

    def below_the_class(parts: Parts) -> Parts:
        if any(download[: len(parts)] == parts for download in downloads):
            return ()
        return parts[max([depth, *(len(d) for d in downloads if parts[: len(d)] == d)]) :]

    # A loose file such as a mark sheet is nobody's.
    is_work = set(work)
    students = _by_student(
        [below_the_class(parts) for parts in folders],
        [(below_the_class(p), each) for p, each in files if p in is_work or below_the_class(p)[1:]],
        {below_the_class(parts): data for parts, data in modules.items()},
    )
    if not students:
        raise OopGamesError(f"{path} holds no notebooks and no students' folders.")
    return students


def _hand_in(entry: Entry, recogniser: Recogniser) -> HandIn:
    name, problem = entry.parts[-1], entry.problem
    if entry.data is not None:
        try:
            cells = read_cells(entry.data)
            lesson = recogniser.lesson_of(cells, "/".join(entry.parts[-2:]))
            return HandIn(name, lesson.name if lesson else "", cells)
        except Refused as error:
            problem = str(error)
    guess = recogniser.guess(entry.data or b"", name) if problem else None
    return HandIn(name, guess.name if guess else "", problem=problem)


def _by_student(
    folders: list[Parts], files: list[tuple[Parts, HandIn]], modules: dict[Parts, bytes]
) -> list[Student]:
    beside: dict[tuple[str, str, Parts], dict[str, bytes]] = defaultdict(dict)
    for parts, data in modules.items():
        if parts and (owner := owner_of(parts)).path:
            beside[owner.name, owner.number, owner.path[:-1]][owner.path[-1]] = data
    owners = [owner_of(parts) for parts in folders if parts]
    found: dict[tuple[str, str], list[HandIn]] = {(o.name, o.number): [] for o in owners}
    for parts, hand_in in files:
        if parts:
            owner = owner_of(parts)
            theirs = beside[owner.name, owner.number, owner.path[:-1]]
            file = "/".join(owner.path) or hand_in.file
            hand_in = replace(hand_in, file=file, is_late=owner.is_late, modules=theirs)
            found.setdefault((owner.name, owner.number), []).append(hand_in)
    count = Counter(name for name, _ in found)
    students = [
        Student(f"{name} ({number})" if number and count[name] > 1 else name, each, count[name] > 1)
        for (name, number), each in found.items()
    ]
    return sorted(students, key=lambda student: (student.name.casefold(), student.name))
