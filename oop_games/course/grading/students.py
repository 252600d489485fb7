"""Which of the folders and files are one student's, and a name that no other student has."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from oop_games.core import OopGamesError
from oop_games.course.grading.names import ENDING, Names
from oop_games.course.grading.platforms import Upload
from oop_games.course.grading.tree import Node


@dataclass(frozen=True)
class Owner:
    """A student. The label, an id or a section, tells namesakes apart."""

    name: str
    label: str = ""
    has_namesake: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        return f"{self.name} ({self.label})" if self.label and self.has_namesake else self.name


@dataclass(frozen=True)
class Share:
    """A folder or a file of one student's, and the section of the class in which it lies."""

    node: Node
    section: str = ""
    upload: Upload | None = None


def shares_by_owner(shares: Sequence[Share], names: Names) -> dict[Owner, list[Share]]:
    """`week1/ann` and `week2/ann` are one student. `section1/ann` and `section2/ann` are two."""
    shares = [
        Share(s.node, s.section, upload) for s in shares for upload in s.node.uploads or [None]
    ]
    ids = defaultdict(set)
    for share in shares:
        if share.upload:
            ids[share.node.path[:-1], share.upload.name].add(share.upload.id)
    ambiguous = {name for (_, name), found in ids.items() if len(found) > 1}
    owned = defaultdict(list)
    known_as: dict[tuple[str, str], str] = {}
    for share in shares:
        upload = share.upload
        if upload and upload.id and upload.platform.id_lasts:
            # Canvas spells a name one way in an assignment, and another way in a quiz.
            name = known_as.setdefault((upload.platform.name, upload.id), upload.name)
            owner = Owner(name, upload.id)
        elif upload:
            owner = Owner(upload.name, upload.id if upload.name in ambiguous else share.section)
        else:
            owner = Owner(names.owner(share.node.name), share.section)
        owned[owner].append(share)
    count = Counter(owner.name for owner in owned)
    return {Owner(o.name, o.label, count[o.name] > 1): theirs for o, theirs in owned.items()}


def laid_out(root: Node, layout: str) -> Iterator[Share]:
    """The students of a layout such as `section/week/student`. Other words than those two are free.

    Files that lie higher up are given too, so that they can be named.
    """
    steps = layout.lower().replace("\\", "/").strip("/").split("/")
    if steps[-1] != "student" or steps.count("student") > 1:
        raise OopGamesError(
            f"The layout {layout!r} must end in the word student, as in section/week/student."
        )
    for node in root.walk():
        if len(node.path) == len(steps) or (0 < len(node.path) < len(steps) and not node.is_folder):
            above = zip(steps, node.path[:-1], strict=False)
            yield Share(node, "/".join(ENDING.sub("", n) for s, n in above if s == "section"))


def section_of(root: Node, group: Sequence[str], names: Names) -> str:
    """The steps of a path that divide the class: a folder beside each has the same lesson."""
    steps, parent = [], root
    for step in group:
        folder = parent.children[step]
        beside = [each for each in parent.folders if each is not folder]
        if not names.is_round(step) and any(each.lessons & folder.lessons for each in beside):
            steps.append(ENDING.sub("", step))
        parent = folder
    return "/".join(steps)
