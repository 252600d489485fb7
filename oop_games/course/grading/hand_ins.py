"""What a class handed in, by student and by lesson. No student's code runs here."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from oop_games.core import OopGamesError
from oop_games.course.grading.assignment import Assignment
from oop_games.course.grading.files import Entry, Parts, entries_of
from oop_games.course.grading.layout import Layout, Node
from oop_games.course.grading.names import Names
from oop_games.course.grading.recognition import Recogniser
from oop_games.course.grading.students import Owner, owners_of
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import Cell, read_cells
from oop_games.files.paths import typed_path

MAX_NAMED = 5
MAX_CELLS = 2_000
MAX_SOURCE = 2_000_000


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
    source: str | os.PathLike[str],
    assignments: Sequence[Assignment],
    warn: Callable[[str], object] = lambda doubt: None,
) -> list[Student]:
    """The students in a folder of folders, or in a Canvas or Moodle download, sorted by name.

    `warn` is told of whatever may be a student, and was not taken for one.
    """
    path = typed_path(source)
    names = Names(assignment.name for assignment in assignments)
    pile = Pile(entries_of(path), Recogniser(assignments), names)
    layout = Layout(names, "" if path.is_dir() else path.stem)
    if layout.is_one_students(pile.root):
        owner = Owner(names.owner(path.resolve().name))
        return [Student(owner.name, list(pile.hand_ins_in(pile.root, owner)))]
    found = list(layout.students_in(pile.root))
    theirs = [node for node in found if node.is_folder or node.is_work]
    if not theirs:
        raise OopGamesError(f"{path} holds no notebooks and no students' folders.")
    loose = ["/".join(node.path) for node in found if not (node.is_folder or node.is_work)]
    if loose := [name for name in loose if not name.lower().endswith(".csv")]:  # a mark sheet
        warn(f"These are in no student's folder, and were skipped: {some_of(loose)}.")
    students: dict[Owner, Student] = {}
    for node, owner in owners_of(theirs, pile.root, names).items():
        student = students.setdefault(owner, Student(str(owner), [], owner.has_namesake))
        student.hand_ins += pile.hand_ins_in(node, owner)
        rivals = max((layout.rivals(each.children.values()) for each in node.walk()), key=len)
        if len(rivals) > 1 and not names.upload(node.name):
            warn(
                f"{owner} is taken for one student, but has the same lesson in "
                f"{some_of([each.name for each in rivals])}. If these are different students, "
                f"move them up beside {node.name}."
            )
    return sorted(students.values(), key=lambda student: (student.name.casefold(), student.name))


def some_of(names: Sequence[str]) -> str:
    """The first few of a list that may be long."""
    more = len(names) - MAX_NAMED
    return ", ".join(names[:MAX_NAMED]) + (f" and {more:,} more" if more > 0 else "")


class Pile:
    """Everything that was handed in, before it is known whose it is."""

    def __init__(self, entries: Iterator[Entry], recogniser: Recogniser, names: Names) -> None:
        self.root = Node()
        self._names = names
        self._hand_ins: dict[Node, list[HandIn]] = defaultdict(list)
        self._modules: dict[Node, bytes] = {}
        self._beside: dict[tuple[Owner, Parts], dict[str, bytes]] = defaultdict(dict)
        for entry in entries:
            node = self.root.at(entry.parts)
            node.is_folder = entry.is_folder
            if entry.data is not None and node.name.endswith(".py"):
                self._modules[node] = entry.data
                entry = replace(entry, data=None)
            if entry.problem or not entry.is_folder:
                hand_in = _hand_in(entry, recogniser)
                self._hand_ins[node].append(hand_in)
                node.lesson = hand_in.lesson
                node.is_work = bool(hand_in.cells or hand_in.problem or names.upload(node.name))

    def hand_ins_in(self, top: Node, owner: Owner) -> Iterator[HandIn]:
        """The files of a student's folder or upload, each with the modules that lie beside it."""
        upload = self._names.upload(top.name) if top.path else None
        start = (upload.file,) if upload and upload.file else ()
        for node in top.walk():
            path = (*start, *node.path[len(top.path) :]) or node.path[-1:]
            # One student's uploads share these, so a module may be added after its notebook.
            modules = self._beside[owner, (*top.path[:-1], *path[:-1])]
            if node in self._modules:
                modules[path[-1]] = self._modules[node]
            is_late = bool(upload and upload.is_late)
            for hand_in in self._hand_ins[node]:
                yield replace(hand_in, file="/".join(path), is_late=is_late, modules=modules)


def _hand_in(entry: Entry, recogniser: Recogniser) -> HandIn:
    name, problem = entry.parts[-1], entry.problem
    if entry.data is not None:
        try:
            cells = _within_limits(read_cells(entry.data))
            lesson = recogniser.lesson_of(cells, "/".join(entry.parts[-2:]))
            return HandIn(name, lesson.name if lesson else "", cells)
        except UnreadableFile as error:
            problem = str(error)
    guess = recogniser.guess(entry.data or b"", name) if problem else None
    return HandIn(name, guess.name if guess else "", problem=problem)


def _within_limits(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    if len(cells) > MAX_CELLS:
        raise UnreadableFile(f"has more than {MAX_CELLS:,} cells")
    if sum(len(cell.source) for cell in cells if cell.is_code) > MAX_SOURCE:
        raise UnreadableFile(f"has more than {MAX_SOURCE:,} characters of code")
    return cells
