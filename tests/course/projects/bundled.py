"""Running a bundled project's checks in this process, on its model answer with a slip planted."""

import runpy
import shutil
import sys
from functools import cache
from unittest.mock import patch

from oop_games.course import Mistake
from oop_games.course.design_report.importing import inside
from oop_games.course.projects import Marks, Program, open_project
from oop_games.course.projects.crashes import describe_crash


@cache
def checks_of(name):
    folder = open_project(name).folder
    with patch.object(sys, "path", [*sys.path, str(folder)]):
        return runpy.run_path(str(folder / "checks.py"))


def edited(name, folder, *edits):
    """A copy of the model answer. An edit is a file, a piece of it and what replaces that."""
    shutil.copytree(open_project(name).folder / "solution", folder, dirs_exist_ok=True)
    for file, old, new in edits:
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new), encoding="utf-8")
    return folder


def mark(name, folder, part):
    """The share of the part's points that is earned, and the message."""
    project = open_project(name)
    check = checks_of(name)[next(each.check for each in project.parts if each.name == part)]
    try:
        with inside(folder):
            result = check(Program(folder, project.entry, part))
    except Mistake as mistake:
        return 0, str(mistake)
    except Exception as error:
        return 0, describe_crash(error, str(folder))
    return (result.earned / result.out_of, result.message) if isinstance(result, Marks) else (1, "")
