"""The files that a student finds on the site: what `oop-games lab` would put in their folder."""

import base64
import hashlib
import json
from pathlib import Path

from oop_games.course.editions.handout import handout
from oop_games.course.editions.subscription import Subscription, fetch_edition
from oop_games.course.folder import StudentFolder
from oop_games.course.folder.originals import originals


def write_contents(folder: Path, course: str | None) -> str:
    """Hand out the bundled course or an edition, with no note of its source. Return its title."""
    edition = Subscription(folder).keep(fetch_edition(course)) if course else None
    StudentFolder(folder).update(handout(edition) if edition else originals())
    return edition.title if edition else "oop-games"


def pack_contents(folder: Path, site: Path) -> None:
    """One file that a first visit copies into the browser, and a hash that later visits check."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): _as_stored(path.read_bytes()) for path in paths}
    release = {"release": hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]}
    (site / "course").mkdir(exist_ok=True)
    for name, content in {
        "release.json": release,
        "files.json": release | {"files": files},
    }.items():
        (site / "course" / name).write_text(json.dumps(content), encoding="utf-8")


def _as_stored(data: bytes) -> dict[str, object]:
    """A file in the form of Jupyter's contents API."""
    try:
        return {"format": "text", "content": data.decode(), "size": len(data)}
    except UnicodeDecodeError:
        return {"format": "base64", "content": base64.b64encode(data).decode(), "size": len(data)}
