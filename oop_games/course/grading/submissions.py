"""The files that one student handed in at one time, under the names that they gave them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from pathlib import Path, PurePosixPath

from oop_games.course.grading.files import MB, Entry, Parts
from oop_games.course.grading.platforms import BLACKBOARD, Upload
from oop_games.course.grading.students import Share
from oop_games.course.grading.tree import Node
from oop_games.files.errors import UnreadableFile

MAX_COPIED_FILES = 2_000
# What Canvas adds to a name that it has seen before, and what a browser adds.
ADDITION = r"(?:-\d{1,3}|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}| ?\(\d+\))"
REPEAT = re.compile(rf"{ADDITION}+(?=\.\w+$)")
ONE_REPEAT = re.compile(rf"{ADDITION}(?=\.\w+$)")


class Files(Mapping[str, bytes]):
    """Files by their paths. Each is read when it is asked for."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries = entries

    def __getitem__(self, path: str) -> bytes:
        return self._entries[path].read()

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


@dataclass(eq=False)
class Submission:
    """`nodes` has every file with its path from the student's folder, even two of one path."""

    upload: Upload | None
    nodes: list[tuple[Parts, Node]] = field(default_factory=list)
    files: dict[Parts, Entry] = field(default_factory=dict)

    def add(self, share: Share) -> None:
        """Take in a folder or a file. Of two with one name, the one added later is kept."""
        top, upload = share.node, share.upload
        start = (upload.file,) if upload and upload.file else ()
        for node in top.walk():
            path = (*start, *node.path[len(top.path) :])
            if upload and upload.platform is BLACKBOARD and not path:
                continue  # a receipt
            self.nodes.append((path := path or node.path[-1:], node))
            if not node.entry or node.is_folder or node.entry.is_notebook:
                continue
            name = path[-1]
            if name.endswith(".py"):
                plain = (*path[:-1], REPEAT.sub("", name))
                is_newer = upload and upload.number and node is top
                if is_newer or plain == path or plain not in self.files:
                    self.files[plain] = node.entry
                continue
            self.files[path] = node.entry  # `scores-2-1.csv` may have been `scores-2.csv`
            while (shorter := ONE_REPEAT.sub("", name)) != name:
                self.files.setdefault((*path[:-1], name := shorter), node.entry)

    def borrow_from(self, other: "Submission") -> None:
        """Take those of its outermost files that are missing here."""
        self.files = {path: e for path, e in other.files.items() if len(path) == 1} | self.files

    def under(self, folder: Parts) -> dict[str, Entry]:
        """The files in a folder at any depth, without those of a virtual environment."""
        venvs = {path[:-1] for path in self.files if path[-1] == "pyvenv.cfg"}
        return {
            "/".join(path[len(folder) :]): entry
            for path, entry in self.files.items()
            if path[: len(folder)] == folder and not any(path[: len(v)] == v for v in venvs)
        }


def submissions_of(shares: Sequence[Share]) -> list[Submission]:
    """One for each time that a student handed in. A file that came at another time may be lent."""
    groups: dict[Parts, dict[datetime | str, Submission]] = defaultdict(dict)
    for share in sorted(shares, key=_order):
        upload = share.upload
        is_folder_of_its_own = share.node.is_folder and not (upload and upload.file)
        when = (upload and upload.time) or (share.node.name if is_folder_of_its_own else "")
        groups[share.node.path[:-1]].setdefault(when, Submission(upload)).add(share)
    for group in groups.values():
        timed = [each for each in group.values() if each.upload and each.upload.time]
        # A student who forgot a file, or mended one, may have uploaded only that.
        for earlier, later in pairwise(timed):
            later.borrow_from(earlier)
        # A program is whole in its last upload, and is as late as that. A notebook is not lent.
        for earlier in timed:
            if any(node.lesson and node.name.endswith(".ipynb") for _, node in earlier.nodes):
                earlier.borrow_from(timed[-1])
    return [submission for group in groups.values() for submission in group.values()]


def _order(share: Share) -> tuple[str, int]:
    upload = share.upload
    return (str(upload.time or ""), upload.number) if upload else ("", 0)


def write_files(folder: Path, files: Mapping[str, bytes], megabytes: int = 100) -> list[str]:
    """Copy a student's files, programs first. Say which ones had to be left out, and why."""
    problems, room = [], megabytes * MB
    in_order = sorted(files, key=lambda name: (not name.endswith(".py"), name.count("/")))
    for name in in_order[:MAX_COPIED_FILES]:
        path = folder.joinpath(*PurePosixPath(name).parts)
        try:
            if ":" in name or not path.is_relative_to(folder):  # on Windows, that names a drive
                raise UnreadableFile("has a name that no file can have")
            data = files[name]
            if len(data) > room:
                raise UnreadableFile(f"is past the {megabytes} MB that are copied")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            room -= len(data)
        except UnreadableFile as error:
            problems.append(f"{name} {error}")
        except OSError as error:
            problems.append(f"{name} cannot be copied ({error.strerror})")
    if len(in_order) > MAX_COPIED_FILES:
        problems.append(f"only {MAX_COPIED_FILES:,} of the files were copied")
    return problems
