"""Finding the Mermaid text of a design: in a string, a file, a Markdown fence or a notebook."""

import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import read_cells
from oop_games.files.paths import typed_path
from oop_games.files.text import decode
from oop_games.uml.errors import DiagramError

MAX_BYTES = 1_000_000
MAX_NOTEBOOK_BYTES = 50_000_000
SUFFIXES = (".mmd", ".mermaid", ".md", ".markdown", ".txt", ".ipynb")

FENCE = re.compile(
    r"(?P<indent>[\s>]*+)(?P<marks>`{3,}+|~{3,}+|:{3,}+(?= *\{?mermaid))\s*+(?P<language>[^`]*+)"
)
HEADER = re.compile(r"^[^\S\n]*+classDiagram", re.MULTILINE)
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad"))


@dataclass(frozen=True)
class Passage:
    """The text of one diagram, and where it is, so that a message can name the line."""

    text: str
    place: str
    first_line: int = 1


def passages_of(design: str | os.PathLike[str]) -> list[Passage]:
    """The class diagrams in a design. A Markdown file or a notebook may hold several."""
    if not isinstance(design, str | os.PathLike):
        raise DiagramError(
            "The design comes first. Give it as Mermaid text or as the name of a file, "
            f"not as {type(design).__name__}."
        )
    if isinstance(design, str) and not _is_file_name(design):
        return _passages_in(design, "your design")
    path = typed_path(design)
    if path.suffix.lower() == ".ipynb":
        return _passages_in_notebook(path)
    text = decode(_read(path, MAX_BYTES))
    if "\0" in text:
        raise DiagramError(f"{path} is not a text file. Save the design as plain Mermaid text.")
    return _passages_in(text, str(path))


def _is_file_name(text: str) -> bool:
    if "\n" in text or re.match(r"\s*classDiagram(-v2)?[\s;]", text):
        return False
    return text.lower().endswith(SUFFIXES) or os.path.exists(text)  # noqa: PTH110 (never raises)


def _read(path: Path, limit: int) -> bytes:
    if path.is_dir():
        raise DiagramError(f"{path} is a folder. Name the file that holds the design.")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise DiagramError(f"Cannot read the design {path}: {reason}.") from error
    if len(data) > limit:
        raise _too_large(str(path), limit)
    return data


def _passages_in(text: str, place: str) -> list[Passage]:
    if len(text) > MAX_BYTES:
        raise _too_large(place, MAX_BYTES)
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text.translate(INVISIBLE)))
    fences = _fences(text, place)
    if not fences:
        return [Passage(text, place)]
    # With no class diagram among them, the reader says what is wrong with the first.
    return [fence for fence in fences if HEADER.search(fence.text)] or fences[:1]


def _passages_in_notebook(path: Path) -> list[Passage]:
    try:
        cells = read_cells(_read(path, MAX_NOTEBOOK_BYTES))
    except UnreadableFile as error:
        raise DiagramError(f"{path} {error}.") from error
    found = [
        passage
        for number, cell in enumerate(cells, 1)
        if cell.cell_type == "markdown" and "mermaid" in cell.source and HEADER.search(cell.source)
        for passage in _passages_in(cell.source, f"cell {number} of {path}")
    ]
    if not found:
        raise DiagramError(
            f"No Markdown cell of {path} has a ```mermaid fence with a classDiagram."
        )
    return found


def _fences(text: str, place: str) -> list[Passage]:
    """The fenced blocks that are marked as Mermaid, or are unmarked and hold a class diagram."""
    found = []
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        if opening := FENCE.fullmatch(line):
            inside = []
            for _, inner in lines:
                inner = inner.lstrip("> \t") if ">" in opening["indent"] else inner
                if inner.strip().startswith(opening["marks"]):
                    break
                inside.append(inner)
            block, language = "\n".join(inside), opening["language"].lower()
            if re.search(r"mermaid|\bmmd\b", language) or (not language and HEADER.search(block)):
                found.append(Passage(block, place, number + 1))
    return found


def _too_large(place: str, limit: int) -> DiagramError:
    return DiagramError(
        f"Cannot read {place}: it is over {limit // 1_000_000} MB. Split it into smaller designs."
    )
