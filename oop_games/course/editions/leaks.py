"""A last look at what students are about to get, for a solution or a hidden test left in it."""

import re
from collections.abc import Iterable, Iterator, Mapping

from oop_games.core import OopGamesError
from oop_games.files.notebooks import read_cells

MARKER = re.compile(
    r"(?im)^[^\w\n]*(BEGIN|END)[ _-]+(SOLUTION|HIDDEN[ _-]+TEST|MARK[ _-]+SCHEME)S?[^\w\n]*$"
)
FEWEST_LINES = 3  # a shorter solution may well turn up by chance


def refuse_leaks(
    unit: str, files: Mapping[str, bytes], solutions: Mapping[str, str], starters: Iterable[str]
) -> None:
    """A solution, by its name, is a secret unless a starter holds all of it."""
    given = "".join(map(_squeezed, starters))
    secrets = {
        name: _squeezed(code)
        for name, code in solutions.items()
        if len(code.strip().splitlines()) >= FEWEST_LINES and _squeezed(code) not in given
    }
    for file, text in _texts_in(files):
        if marker := MARKER.search(text):
            raise OopGamesError(
                f"{unit} would hand out {file} with `{marker[0].strip()}` in it. A lesson's "
                "hidden tests go in a check's cell, between `### BEGIN HIDDEN TESTS` and "
                "`### END HIDDEN TESTS`, and a project's go in its folder `hidden`."
            )
        squeezed = _squeezed(text)
        if copied := [name for name, secret in secrets.items() if secret in squeezed]:
            raise OopGamesError(
                f"{unit} would hand out {file} with your solution to {copied[0]} in it. "
                "Delete that copy, or move it in with your solutions."
            )


def _texts_in(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    for name, data in files.items():
        if name.endswith(".ipynb"):
            yield from ((name, cell.source) for cell in read_cells(data))
        else:
            yield name, data.decode(errors="replace")


def _squeezed(code: str) -> str:
    return "".join(code.split())
