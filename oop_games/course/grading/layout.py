"""Guessing which folders are students, where neither a platform nor `--layout` says."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from oop_games.course.grading.effort import EFFORT_FILE
from oop_games.course.grading.names import Names
from oop_games.course.grading.tree import Node

# One student may well keep two or three copies of a lesson, each under a name of its own.
MANY_COPIES = 4


class Layout:
    """A group is a folder of students: a section, a week, a download, or a wrapping.

    `section1/ann/` and `ann/week1/` have the same shape. Names tell them apart, and so does a
    lesson that is there once for each of several people.
    """

    def __init__(self, names: Names, zip_name: str = "") -> None:
        self._names = names
        self._zip_name = zip_name
        self._groups: dict[Node, set[Node]] = {}

    def students_in(self, group: Node) -> Iterator[Node]:
        """Each student's folder or file, and the files that lie loose among them."""
        if "nbgrader_config.py" in group.children and "submitted" in group.children:
            group = group.children["submitted"]
        if group not in self._groups:  # or each wrapping would double the work
            self._groups[group] = self._groups_in(group)
        for child in group.children.values():
            yield from self.students_in(child) if child in self._groups[group] else [child]

    def is_one_students(self, folder: Node) -> bool:
        """Is this a student's own folder of lessons, with no class around it?"""
        as_handed_out = [self._names.is_as_handed_out(each.name) for each in folder.loose_lessons]
        has_more = any(each.lessons for each in folder.folders)
        return _is_hand_in(folder) or (bool(as_handed_out) and all(as_handed_out) and not has_more)

    def rivals(self, nodes: Iterable[Node]) -> list[Node]:
        """The most of these that hold the same lesson, under different people's names."""
        holders: dict[str, dict[str, Node]] = defaultdict(dict)
        for node in self._people(nodes):
            for lesson in sorted(node.lessons):
                holders[lesson].setdefault(self._names.person(node.name), node)
        return max((list(each.values()) for each in holders.values()), key=len, default=[])

    def _groups_in(self, parent: Node) -> set[Node]:
        """Folders side by side are mostly of one kind, so the clear cases decide the others."""
        folders = [each for each in parent.folders if not (each.uploads or _is_hand_in(each))]
        sure = {each for each in folders if self._is_surely_a_group(each)}
        likely = sure | {each for each in folders if self._is_likely_a_group(each, folders)}
        if len(parent.folders) == 1 and not parent.loose_lessons:
            likely |= {each for each in folders if self._is_a_wrapping(each)}
        possible = likely | {each for each in folders if self._may_be_a_group(each)}
        in_use = likely | {each for each in parent.folders if each.has_work}
        are_groups = in_use <= possible and (sure or 2 * len(likely) > len(in_use))
        return possible if are_groups else sure

    def _is_surely_a_group(self, folder: Node) -> bool:
        if len(self._uploaders(folder)) > 1:
            return True
        if not self._names.is_heading(folder.name):
            return False
        has_students = any(each.has_work for each in self._people(folder.folders))
        return (
            bool(self._uploaders(folder))
            or (has_students and not folder.loose_lessons)
            or any(map(self._is_surely_a_group, folder.folders))
        )

    def _is_likely_a_group(self, folder: Node, beside: list[Node]) -> bool:
        if self._names.is_heading(folder.name):
            return len(self.rivals(folder.children.values())) > 1
        # A student may have a `week1/snakes/`, but hardly a `section1/snakes/`.
        sections = [each for each in folder.folders if not self._names.is_round(each.name)]
        if any(map(self._is_surely_a_group, sections)):
            return True
        if len(self.rivals(folder.loose_lessons)) >= MANY_COPIES:
            return True
        # Where every student was told to make the same folders, those are no people.
        rivals = {each.name for each in self.rivals(folder.folders)}
        alike = (each for each in beside if each is not folder and each.lessons & folder.lessons)
        return len(rivals) > 1 and not any(rivals <= each.children.keys() for each in alike)

    def _is_a_wrapping(self, lone: Node) -> bool:
        """The only folder in its place is the only student, unless it has a class inside."""
        if self._uploaders(lone):
            return True
        if lone.loose_lessons:
            is_outermost_heading = len(lone.path) == 1 and self._names.is_heading(lone.name)
            return is_outermost_heading and len(self._people(lone.loose_lessons)) > 1
        if len(self._people(lone.folders)) > (0 if lone.name == self._zip_name else 1):
            return True
        inner = [student for student in self.students_in(lone) if student.has_work]
        return len(self._people(inner)) > 1

    def _may_be_a_group(self, folder: Node) -> bool:
        if self._uploaders(folder):
            return True
        if self._names.is_heading(folder.name):
            return not folder.has_work or bool(self._people(folder.children.values()))
        return bool(self._people(folder.folders)) and not folder.loose_lessons

    def _uploaders(self, folder: Node) -> set[tuple[str, str]]:
        """The students whom a platform names, at any depth."""
        return {(upload.name, upload.id) for node in folder.walk() for upload in node.uploads}

    def _people(self, nodes: Iterable[Node]) -> list[Node]:
        return [n for n in nodes if (n.is_folder or n.is_work) and self._names.person(n.name)]


def _is_hand_in(folder: Node) -> bool:
    """What `hand-in` or a site has packed is one student's work, whatever else is in it."""
    return EFFORT_FILE in folder.children
