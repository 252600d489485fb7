"""The files that a student finds on the site: what `oop-games lab` would put in their folder."""

from pathlib import Path

from oop_games.course.editions.handout import handout
from oop_games.course.editions.subscription import Subscription
from oop_games.course.folder import StudentFolder
from oop_games.course.folder.originals import originals


def write_contents(folder: Path, course: str | None) -> str:
    """Hand out the bundled course or an edition. Return its title."""
    edition = Subscription(folder).follow(course) if course else None
    StudentFolder(folder).update(handout(edition) if edition else originals())
    return edition.title if edition else "oop-games"
