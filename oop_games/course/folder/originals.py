"""The lessons as they come with the package."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath

from oop_games.core import OopGamesError
from oop_games.course.folder.navigation import with_navigation_marked
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import clear_outputs, notebook_bytes, parse_notebook

START_NOTEBOOK = "00_start_here.ipynb"
NOT_HANDED_OUT = ("solutions", "instructor", "projects", "__pycache__")


def bundled_lessons() -> Path:
    """The lessons are inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"


def originals() -> dict[str, bytes]:
    """Every file that a student is given, by its path within their folder."""
    bundled = bundled_lessons()
    return {path.relative_to(bundled).as_posix(): _as_given(path) for path in _files(bundled)}


def find_lesson(typed: str, names: Iterable[str]) -> str:
    """The file that someone means by "4", "Lesson 04", "inheritance" or "04_inheritance.ipynb"."""
    lessons = {
        name: _words(name) for name in sorted(names) if "/" not in name and not name.endswith(".py")
    }
    wanted = _words(PureWindowsPath(typed.strip()).name)  # which splits at either kind of slash
    # The best way of matching that finds anything decides.
    matches = (
        [name for name, words in lessons.items() if wanted in (words, _without_number(words))]
        or [name for name, words in lessons.items() if wanted[:1] == words[:1] and _numbered(words)]
        or [name for name, words in lessons.items() if _all_begin_a_word(wanted, words)]
    )
    if len(matches) == 1:
        return matches[0]
    trouble = f"{typed!r} could be several lessons" if matches else f"There is no lesson {typed!r}"
    choices = "".join(f"\n  {Path(name).stem}" for name in matches or lessons)
    raise OopGamesError(f"{trouble}. Give the number or name of one of these:{choices}")


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name not in NOT_HANDED_OUT and not path.name.startswith("."):
            yield from _files(path) if path.is_dir() else [path]


def _as_given(path: Path) -> bytes:
    if path.suffix != ".ipynb":
        return path.read_bytes()
    try:
        return notebook_bytes(
            with_navigation_marked(clear_outputs(parse_notebook(path.read_bytes())))
        )
    except UnreadableFile as error:
        raise OopGamesError(f"The original {path} is damaged. Install oop-games again.") from error


def _words(name: str) -> list[str]:
    """Both "Lesson 04: Inheritance" and "04_inheritance.ipynb" give ["4", "inheritance"]."""
    name = re.sub(r"(?<=[0-9]) (?=[a-z]\b)", "", name.casefold())  # "5 b" is lesson 5b
    words = re.findall(r"[0-9]+(?:[a-z](?![a-z]))?|[^\W\d_]+", name)
    return [word.lstrip("0") or "0" for word in words if word not in ("lesson", "ipynb", "md")]


def _numbered(words: list[str]) -> bool:
    return bool(words) and words[0][0].isdigit()


def _without_number(words: list[str]) -> list[str]:
    return words[1:] if _numbered(words) else words


def _all_begin_a_word(wanted: list[str], words: list[str]) -> bool:
    return bool(wanted) and all(any(word.startswith(part) for word in words) for part in wanted)
