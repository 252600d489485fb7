"""Whose file is it? Folders, Canvas and Moodle each say so in their own way."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from oop_games.course.grading.files import Parts

MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
# A folder such as group_1_2_ann is no download: Canvas has longer numbers, or names a file.
CANVAS = re.compile(
    r"(?=.*(?:\.|\d{3}_\d{3}))(?P<name>\D.*?)_(?P<late>(?:LATE|late)_)?(?P<id>[1-9]\d*)_"
    r"(?:[1-9]\d*_(?P<file>.+)|(?:text|link)\.html)"
)


@dataclass(frozen=True)
class Owner:
    """The student behind a path, and the rest of that path."""

    name: str
    number: str
    path: Parts
    is_late: bool = False


def owner_of(parts: Parts) -> Owner:
    """Read a path that starts at the level where the students are."""
    first, *rest = parts
    match = MOODLE.fullmatch(first) or CANVAS.fullmatch(first)
    if match:
        path = (match["file"], *rest) if match["file"] else tuple(rest)
        return Owner(match["name"], match["id"], path, bool(match.groupdict().get("late")))
    name = re.sub(r"\.(zip|ipynb)$", "", first, flags=re.IGNORECASE)
    return Owner(name, "", parts if name != first else tuple(rest))


def is_from_a_platform(name: str) -> bool:
    """Did Canvas or Moodle make up this name?"""
    return bool(MOODLE.fullmatch(name) or CANVAS.fullmatch(name))


def downloads_among(paths: Sequence[Parts]) -> set[Parts]:
    """The folders and zips in which a platform has named the files of several students."""
    names = defaultdict(set)
    for path in paths:
        depth = next((n for n, step in enumerate(path) if is_from_a_platform(step)), None)
        if depth is not None:
            names[path[:depth]].add(owner_of(path[depth:]).name)
    return {folder for folder, found in names.items() if len(found) > 1}


def wrapping(paths: Sequence[Parts], lessons: Mapping[Parts, str], zip_name: str = "") -> int:
    """How many folders are wrapped around the whole class.

    `paths` are the folders and the files that may be work, and `lessons` names each notebook's.
    A lone folder is a student, unless what is inside it looks like a class.
    """
    depth = wrappers = 0
    while len(tops := {path[depth] for path in paths if len(path) > depth}) == 1:
        [top] = tops
        if is_from_a_platform(top):
            break
        zip_name = top[:-4] if top.lower().endswith(".zip") else zip_name
        depth += 1
        inside = {path[depth] for path in paths if len(path) > depth}
        if any(map(is_from_a_platform, inside)):
            return depth
        handed = {(path[depth], lesson) for path, lesson in lessons.items() if path[depth + 1 :]}
        shares_a_lesson = len(handed) > len({lesson for _, lesson in handed})
        has_loose_lessons = any(len(path) == depth + 1 for path in lessons)
        if shares_a_lesson or (zip_name and len(inside) > 1 and not has_loose_lessons):
            return depth
        if top.removesuffix(".zip") == zip_name:
            wrappers = depth
        if has_loose_lessons:
            break
    return wrappers
