"""Reading `project.toml`."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path, PureWindowsPath
from typing import Any

from oop_games.core import OopGamesError
from oop_games.course.projects.concepts import CONCEPTS
from oop_games.files.text import decode
from oop_games.files.toml import parse_toml

VERSION = 1
FILE = "project.toml"
MAX_BYTES = 1_000_000
SECONDS = 10
NAME = re.compile(r"[\w-]{1,60}")


class BrokenProject(OopGamesError):
    """The project's own files are wrong. No student is at fault."""


@dataclass(frozen=True)
class Part:
    """Something that earns points. It is judged by transcripts, by concepts, or else by a check."""

    name: str
    title: str
    points: float
    hidden: bool
    hints: tuple[str, ...]
    needs: tuple[str, ...]
    transcripts: tuple[str, ...]
    requires: tuple[str, ...]
    forbids: tuple[str, ...]
    check: str
    seconds: float


@dataclass(frozen=True)
class Criterion:
    """Something for which a person gives marks."""

    name: str
    title: str
    points: float
    description: str


@dataclass(frozen=True)
class Definition:
    """All that the file says."""

    title: str
    entry: str
    parts: tuple[Part, ...]
    rubric: tuple[Criterion, ...]
    cap: float


def read_definition(path: Path) -> Definition:
    """Read the file, or say what is wrong in it."""
    if path.stat().st_size > MAX_BYTES:
        raise BrokenProject(f"{path} is over the limit of 1 MB.")
    try:
        top = _Table(parse_toml(decode(path.read_bytes())), str(path))
    except OopGamesError as error:
        raise BrokenProject(f"{path}: {error}") from error
    if top.number("version") > VERSION:
        raise BrokenProject(f"{path} is for a newer oop-games. Upgrade to use it.")
    top.allow("version", "title", "entry", "seconds", "max_score", "parts", "rubric")
    entry = PureWindowsPath(top.text("entry"))  # which splits at either kind of slash
    if entry.anchor or ".." in entry.parts or entry.suffix != ".py":
        raise top.error('`entry` must name a .py file in the student\'s folder, such as "main.py"')
    parts: list[Part] = []
    for name, table in top.tables("parts").items():
        parts.append(_part(name, table, top.number("seconds", SECONDS), parts))
    if not parts:
        raise top.error("there are no parts. Add one, beginning with a line such as [parts.rules]")
    rubric = tuple(_criterion(name, table) for name, table in top.tables("rubric").items())
    cap = top.number("max_score", float("inf"))
    return Definition(top.text("title"), entry.as_posix(), tuple(parts), rubric, cap)


def _part(name: str, table: "_Table", seconds: float, earlier: list[Part]) -> Part:
    ways = ("check", "transcripts", "requires", "forbids")
    table.allow("title", "points", "hidden", "hints", "needs", "seconds", *ways)
    transcripts = table.texts("transcripts")
    requires, forbids = (table.choices(key, list(CONCEPTS)) for key in ("requires", "forbids"))
    check = table.text("check", "")
    if sum(map(bool, (check, transcripts, requires + forbids))) > 1:
        raise table.error("a part has a check, transcripts or concepts, and only one of the three")
    for both in set(requires) & set(forbids):
        raise table.error(f"{both} is both required and forbidden")
    hidden = table.flag("hidden")
    return Part(
        name=name,
        title=table.text("title", _as_title(name)),
        points=table.number("points", may_be_zero=True),
        hidden=hidden,
        hints=table.texts("hints"),
        needs=table.choices("needs", [part.name for part in earlier if hidden or not part.hidden]),
        transcripts=transcripts,
        requires=requires,
        forbids=forbids,
        check="" if transcripts or requires or forbids else check or name.replace("-", "_"),
        seconds=table.number("seconds", seconds),
    )


def _criterion(name: str, table: "_Table") -> Criterion:
    table.allow("title", "points", "description")
    title = table.text("title", _as_title(name))
    return Criterion(name, title, table.number("points"), table.text("description", ""))


def _as_title(name: str) -> str:
    return re.sub("[_-]", " ", name).capitalize()


class _Table:
    """One table of the file, whose values are checked as they are taken."""

    def __init__(self, values: dict[str, Any], place: str) -> None:
        self._values = values
        self._place = place

    def error(self, problem: str) -> BrokenProject:
        return BrokenProject(f"In {self._place}, {problem}.")

    def allow(self, *keys: str) -> None:
        for key in self._values:
            if key not in keys:
                raise self.error(f"`{key}` is not a key. {_choose(key, list(keys))}")

    def text(self, key: str, default: str | None = None) -> str:
        return str(self._take(key, (str,), "text in quotes", default)).strip()

    def flag(self, key: str) -> bool:
        return bool(self._take(key, (bool,), "true or false", False))

    def number(self, key: str, default: float | None = None, *, may_be_zero: bool = False) -> float:
        value: float = self._take(key, (int, float), "a number, with no quotes", default)
        if key in self._values and not (0 < value <= 10_000 or (may_be_zero and value == 0)):
            raise self.error(f"`{key}` must be above 0 and at most 10000, not {value}")
        return value

    def texts(self, key: str) -> tuple[str, ...]:
        kind = 'a list of texts, such as ["one", "two"]'
        value = self._take(key, (list, str), kind, [])
        if not all(isinstance(each, str) for each in value):
            raise self.error(f"`{key}` must be {kind}")
        return (value,) if isinstance(value, str) else tuple(value)

    def choices(self, key: str, known: list[str]) -> tuple[str, ...]:
        values = [value.strip().lower() for value in self.texts(key)]  # as names are read
        for value in values:
            if value not in known:
                raise self.error(f"`{key}` cannot have {value!r}. {_choose(value, known)}")
        return tuple(dict.fromkeys(values))

    def tables(self, key: str) -> dict[str, "_Table"]:
        kind = f"tables, each beginning with a line such as [{key}.name]"
        tables = self._take(key, (dict,), kind, {})
        for name, values in tables.items():
            if not isinstance(values, dict):
                raise self.error(f"`{key}` must be {kind}")
            if not NAME.fullmatch(name):
                raise self.error(f"the name {name!r} may have only letters, digits, _ and -")
        return {n: _Table(values, f"[{key}.{n}] of {self._place}") for n, values in tables.items()}

    def _take(self, key: str, kinds: tuple[type, ...], described: str, default: object) -> Any:
        value = self._values.get(key, default)
        if value is None:
            raise self.error(f"`{key}` is missing")
        if type(value) not in kinds:
            raise self.error(f"`{key}` must be {described}")
        return value


def _choose(typed: str, known: list[str]) -> str:
    if close := get_close_matches(typed.lower(), known, n=1):
        return f"The nearest is `{close[0]}`"
    return f"Choose from {', '.join(known)}" if known else "It may name only earlier parts"
