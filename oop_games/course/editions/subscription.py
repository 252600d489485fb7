"""How a student's folder follows an edition: where it comes from, and the last copy of it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from http.client import HTTPException
from pathlib import Path
from ssl import SSLCertVerificationError
from string import punctuation
from threading import Thread
from typing import BinaryIO
from urllib.parse import quote
from urllib.request import urlopen

from oop_games.core import OopGamesError
from oop_games.course.editions.contents import bundled_units
from oop_games.course.editions.edition import MAX_MEGABYTES, Edition
from oop_games.course.editions.handout import handout
from oop_games.course.records import Record
from oop_games.course.unit import Unit
from oop_games.files.errors import UnreadableFile
from oop_games.files.paths import typed_path
from oop_games.files.writing import write_atomically

COPY_NAME, SOURCE_NAME = ".oop-games-edition", ".oop-games-source.json"
SECONDS_TO_ANSWER, SECONDS_TO_RENEW = 10, 15
BY_HAND = "Download the course's file with your browser, and give that file to --course"


class Subscription:
    """A folder that has never been given an edition follows the bundled course."""

    def __init__(self, folder: Path) -> None:
        self._copy = folder / COPY_NAME
        advice = "Until it can be, give --course each time."
        self._source = Record(folder / SOURCE_NAME, "oop-games source", "source", advice)

    def current(self) -> Edition | None:
        """The edition as it was last fetched."""
        if not self._copy.exists():
            return None
        try:
            return Edition.from_bytes(self._copy.read_bytes())
        except UnreadableFile as error:
            again = "To fetch it again, run: oop-games lab --course FILE_OR_URL"
            raise OopGamesError(f"{self._copy} {error}. {again}") from error

    def follow(self, source: str) -> Edition:
        """Fetch an edition, and look in the same place from now on."""
        source = _in_full(source)
        edition = self.keep(fetch_edition(source))
        self._source.write(source)
        return edition

    def renew(self, warn: Callable[[str], object]) -> Edition | None:
        """The newest edition that can be had."""
        try:
            if source := self._source.read(str.strip):
                return self.keep(_fetch_in_time(source))
        except OopGamesError as error:
            warn(f"{error} Carrying on with the lessons that you have.")
        return self.current()

    def adopt(self, packed: bytes) -> None:
        """Take a backup's edition, if this folder fetches none and lacks some of its units."""
        try:
            edition = Edition.from_bytes(packed)
        except UnreadableFile as error:
            raise OopGamesError(f"The course in that download {error}.") from error
        if not self._source.path.exists():
            held = self.current()
            if not held or {u.name for u in edition.units} - {u.name for u in held.units}:
                self.keep(edition)

    def keep(self, edition: Edition) -> Edition:
        """Make this the folder's edition, wherever it came from."""
        handout(edition)  # one that cannot be handed out must not replace one that can
        write_atomically(self._copy, edition.to_bytes())
        return edition


def units_for(folder: Path) -> Sequence[Unit]:
    """The contents of the course that a notebook in this folder belongs to."""
    editions = (Subscription(each).current() for each in (folder, *folder.parents))
    return next((edition.units for edition in editions if edition), None) or bundled_units()


def fetch_edition(source: str) -> Edition:
    """The edition in a file or at a web address, or a draft of the one in a course's folder."""
    source = _in_full(source)
    if not _is_url(source) and Path(source).is_dir():
        from oop_games.course.editions.course_folder import CourseFolder

        return CourseFolder(Path(source)).edition()
    try:
        with _opened(source) as file:
            data = file.read(MAX_MEGABYTES * 1_000_000 + 1)
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, SSLCertVerificationError):  # Python on a Mac may have no certificates
            raise OopGamesError(f"Python cannot verify {source}. {BY_HAND}.") from error
        cause = getattr(cause, "strerror", None) or cause
        raise OopGamesError(f"The course at {source} cannot be fetched: {cause}.") from error
    try:
        if len(data) > MAX_MEGABYTES * 1_000_000:
            raise UnreadableFile(f"is larger than {MAX_MEGABYTES} MB")
        if data.lstrip().startswith(b"<"):
            raise UnreadableFile(f"is a web page, perhaps one that asks you to sign in. {BY_HAND}")
        return Edition.from_bytes(data)
    except UnreadableFile as error:
        raise OopGamesError(f"{source} {error}.") from error


def _fetch_in_time(source: str) -> Edition:
    """A socket's own time limit does not cover a trickle, a name server or a shared drive."""
    fetched: Future[Edition] = Future()

    def fetch() -> None:
        try:
            fetched.set_result(fetch_edition(source))
        except Exception as error:
            fetched.set_exception(error)

    try:
        Thread(target=fetch, daemon=True).start()  # Python would wait for an executor's thread
    except RuntimeError:  # there are no threads in a browser
        fetch()
    try:
        return fetched.result(SECONDS_TO_RENEW)
    except TimeoutError as error:
        raise OopGamesError(
            f"The course at {source} is slow to arrive. To wait for it, give it to --course again."
        ) from error


def _opened(source: str) -> BinaryIO:
    if not _is_url(source):
        return Path(source).open("rb")
    reply: BinaryIO = urlopen(quote(source, safe=punctuation), timeout=SECONDS_TO_ANSWER)
    return reply


def _in_full(source: str) -> str:
    return source.strip() if _is_url(source) else str(typed_path(source).resolve())


def _is_url(source: str) -> bool:
    return source.strip().lower().startswith(("http://", "https://"))
