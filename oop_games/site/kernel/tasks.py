"""What the page asks of Python for itself. `task.js` runs each in a worker of its own."""

import json
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.editions.backup import files_under, pack_backup
from oop_games.course.editions.backup_reading import read_backup
from oop_games.course.editions.restoring import restore
from oop_games.course.editions.subscription import COPY_NAME
from oop_games.course.folder.student_folder import RECORD_NAME, StudentFolder
from oop_games.files.writing import write_atomically

ASK_FOR_FRESH = "run this in a cell: !oop-games lab --fresh"


def run(task: str, folder: str, other: str) -> str:
    """JSON with the `lines` to show, or with an `error`. `other` is the task's input or output."""
    tasks = {"download": download, "restore": restore_upload, "update": update}
    try:
        return json.dumps({"lines": tasks[task](Path(folder), Path(other))})
    except (OopGamesError, OSError) as error:
        return json.dumps({"error": str(error)})


def download(folder: Path, output: Path) -> list[str]:
    """Write the zip of the student's work."""
    output.write_bytes(pack_backup(folder))
    return []


def restore_upload(folder: Path, upload: Path) -> list[str]:
    """The site decides which course this is, so the backup's edition is not used."""
    return restore(read_backup(upload, upload.name), folder)


def update(folder: Path, release: Path) -> list[str]:
    """`release` holds what a first visit would now be given."""
    files = {name: path.read_bytes() for name, path in files_under(release) if name != RECORD_NAME}
    was_edition = (folder / COPY_NAME).exists()
    if edition := files.pop(COPY_NAME, None):
        write_atomically(folder / COPY_NAME, edition)
    news = StudentFolder(folder).update(files, is_edition=was_edition or bool(edition))
    if not edition:
        (folder / COPY_NAME).unlink(missing_ok=True)
    return list(news.lines(ASK_FOR_FRESH))
