"""Which of the folders and files are one student's, and a name that no other student has."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from oop_games.course.grading.layout import Node
from oop_games.course.grading.names import ENDING, Names


@dataclass(frozen=True)
class Owner:
    """A student. The label, a number or a section, tells namesakes apart."""

    name: str
    label: str = ""
    has_namesake: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        return f"{self.name} ({self.label})" if self.label and self.has_namesake else self.name


def owners_of(nodes: Sequence[Node], root: Node, names: Names) -> dict[Node, Owner]:
    """`week1/ann` and `week2/ann` are one student. `section1/ann` and `section2/ann` are two."""
    uploads = {node: names.upload(node.name) for node in nodes}
    numbers = defaultdict(set)
    for node, upload in uploads.items():
        if upload:
            numbers[node.path[:-1], upload.name].add(upload.number)
    ambiguous = {name for (_, name), found in numbers.items() if len(found) > 1}
    sections = {group: _section(root, group, names) for group in {n.path[:-1] for n in nodes}}
    owners = {}
    for node, upload in uploads.items():
        # Canvas gives a student one number for good. Moodle gives a new one in each assignment.
        if upload and (not upload.is_from_moodle or upload.name in ambiguous):
            owners[node] = Owner(upload.name, upload.number)
        else:
            name = upload.name if upload else names.owner(node.name)
            owners[node] = Owner(name, sections[node.path[:-1]])
    count = Counter(owner.name for owner in set(owners.values()))
    return {node: Owner(o.name, o.label, count[o.name] > 1) for node, o in owners.items()}


def _section(root: Node, group: Sequence[str], names: Names) -> str:
    """The steps of a path that divide the class: a folder beside each has the same lesson."""
    steps, parent = [], root
    for step in group:
        folder = parent.children[step]
        beside = [each for each in parent.folders if each is not folder]
        if not names.is_round(step) and any(each.lessons & folder.lessons for each in beside):
            steps.append(ENDING.sub("", step))
        parent = folder
    return "/".join(steps)
