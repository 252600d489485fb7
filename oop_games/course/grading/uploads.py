"""Finding a platform's uploads in a download, with the help of the files that come with them."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from oop_games.course.grading.names import Names
from oop_games.course.grading.platforms import BLACKBOARD, CANVAS, GRADESCOPE, Upload, read_name
from oop_games.course.grading.terms import read_time
from oop_games.course.grading.tree import Node
from oop_games.files.errors import UnreadableFile
from oop_games.files.text import decode

GRADESCOPE_LIST = "submission_metadata.yml"
# What platforms put beside the uploads.
PAPERWORK = ("index.html", GRADESCOPE_LIST)


def find_uploads(folder: Node, names: Names, warn: Callable[[str], object]) -> None:
    """Give `uploads` to each file and folder that a platform has named."""
    found = {node: upload for node in folder.children.values() if (upload := read_name(node.name))}
    if not _is_a_download(list(found.values()), names, is_outermost=not folder.path):
        found = {node: upload for node, upload in found.items() if not _is_doubtful(upload, names)}
    submitters = _gradescope_list(folder, warn)
    usernames = _usernames({n: u for n, u in found.items() if u.platform is BLACKBOARD})
    for node, upload in found.items():
        if upload.platform is GRADESCOPE:
            node.uploads = submitters.get(node.name, ())
        elif upload.platform is BLACKBOARD:
            node.uploads = (
                replace(upload, name=usernames[upload.name], id=usernames[upload.name]),
            )
        else:
            node.uploads = (upload,)
    for child in folder.folders:
        if not child.uploads:
            find_uploads(child, names, warn)


def _is_doubtful(upload: Upload, names: Names) -> bool:
    """`lab_1_2026_ann` has the shape of a Canvas name, but so has a group that is called `lab2`."""
    return upload.platform is CANVAS and not names.person(upload.name)


def _is_a_download(uploads: list[Upload], names: Names, is_outermost: bool) -> bool:
    """Canvas never repeats a file's number, and gives each name an id of its own."""
    doubtful = [upload for upload in uploads if _is_doubtful(upload, names)]
    numbers = [upload.number for upload in doubtful if upload.number]
    are_several = len({u.name for u in doubtful}) > 1 and len({u.id for u in doubtful}) > 1
    is_one_group = is_outermost and all(u.name[-1].isdigit() and u.id[1:] for u in doubtful)
    has_company = len(doubtful) < len(uploads)
    return len(set(numbers)) == len(numbers) and (has_company or are_several or is_one_group)


def _usernames(uploads: dict[Node, Upload]) -> dict[str, str]:
    """Blackboard joins the task to the username with `_`, which either of them may hold."""
    joined = sorted({upload.name for upload in uploads.values()})
    starts = [joined[0][: gap.end()] for gap in re.finditer("_", joined[0])] if joined[1:] else []
    task = max((s for s in starts if joined[-1].startswith(s)), default="")
    usernames = {name: name.removeprefix(task) if task else name.split("_")[-1] for name in joined}
    for node, upload in uploads.items():
        receipt = "" if upload.file else _text_of(node)
        said = re.match(r".*\((.+)\)", receipt)  # "Name: Ann Lee (ann_lee)"
        if said and upload.name.endswith(f"_{said[1]}"):
            usernames[upload.name] = said[1]
    return usernames


def _gradescope_list(folder: Node, warn: Callable[[str], object]) -> dict[str, tuple[Upload, ...]]:
    if GRADESCOPE_LIST not in folder.children:
        if re.fullmatch(r"assignment_\d+_export", folder.name):
            warn(f"{folder.name} has no {GRADESCOPE_LIST}, so the students have no names.")
        return {}
    import yaml

    # This loader leaves every value as text, so an id keeps its zeros and nothing is run.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        listed = yaml.load(_text_of(folder.children[GRADESCOPE_LIST]), loader)
        return {name: _submitters(submission) for name, submission in listed.items()}
    except (yaml.YAMLError, AttributeError, KeyError, TypeError):
        warn(f"{GRADESCOPE_LIST} is damaged, so the students have no names. Download it again.")
        return {}


def _submitters(submission: Any) -> tuple[Upload, ...]:
    time = read_time(submission.get(":created_at", ""))
    return tuple(
        Upload(
            GRADESCOPE,
            name=each[":name"].strip(),
            id=each.get(":sid", "").strip() or each.get(":email", ""),
            time=time,
            email=each.get(":email", ""),
        )
        for each in submission[":submitters"]
    )


def _text_of(node: Node) -> str:
    try:
        return decode(node.entry.read()) if node.entry else ""
    except UnreadableFile:
        return ""
