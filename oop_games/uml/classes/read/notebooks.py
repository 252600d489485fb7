"""A notebook as one module: its code cells in order, without what only IPython understands."""

import ast
import re
import textwrap
from pathlib import Path

from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import read_cells
from oop_games.uml.classes.read.files import (
    MAX_NOTEBOOK_BYTES,
    Unreadable,
    parse,
    read_bytes,
    require_size,
)
from oop_games.uml.classes.read.listing import Listing

# Under any other cell magic, such as %%bash or %%html, the cell is not Python of this notebook.
PYTHON_CELL_MAGICS = {"time", "timeit", "capture", "prun", "debug", "ipytest"}
CELL_MAGIC = re.compile(r"\s*%%(\w+).*")
IPYTHON_LINE = re.compile(
    r"""(?P<indent>\s*)(
        ([\w.,()\[\] ]+=\s*)? (!(?!=)|%{1,2}[A-Za-z]) .*    # !ls, %time f(), files = !ls
      | \?.* | [\w.*\[\]()]+\?{1,2}\s*                      # ?Dice, Dice.roll??
      | (pip|conda|cd|ls|pwd|cat|run|matplotlib|load_ext|autoreload|time|timeit)\ +[\w.~/-].*
    )""",
    re.VERBOSE,
)
PROMPT = re.compile(r"^(>>>|\.\.\.)( |$)")
MAX_IPYTHON_LINES = 200  # in one cell; the cell is parsed again after each


def parse_notebook(path: Path, problems: list[str], listing: Listing | None = None) -> ast.Module:
    """One tree for all the cells. A cell that cannot be read is reported and left out."""
    cells, listing = _code_cells(path), listing or Listing(str(path))
    require_size(sum(len(text) for _, text in cells))
    body: list[ast.stmt] = []
    for number, text in cells:
        try:
            tree = _parse_cell(text)
        except Unreadable as error:
            problems.append(error.at(f"{path}, cell {number}"))
            continue
        body += ast.increment_lineno(tree, len(listing.lines)).body
        listing.cells[len(listing.lines)] = number
        listing.lines += text.split("\n")
    return ast.Module(body, [])


def _code_cells(path: Path) -> list[tuple[int, str]]:
    try:
        cells = read_cells(read_bytes(path, MAX_NOTEBOOK_BYTES))
    except UnreadableFile as error:
        raise Unreadable(f"this file {error}") from error
    return [(number, cell.source) for number, cell in enumerate(cells, start=1) if cell.is_code]


def _parse_cell(text: str) -> ast.Module:
    """Only a line that Python rejects is taken for a magic, so strings and `%` are left alone."""
    lines = textwrap.dedent(text.removeprefix("\ufeff")).split("\n")
    if "".join(lines).startswith(">>>"):  # pasted from a Python prompt, which IPython allows
        lines = [PROMPT.sub("", line) for line in lines]
    for index, line in enumerate(lines):
        if magic := CELL_MAGIC.fullmatch(line):
            if magic[1] not in PYTHON_CELL_MAGICS:
                return ast.Module([], [])
            lines[index] = ""
        elif line.strip():
            break
    for _ in range(MAX_IPYTHON_LINES):
        try:
            return parse("\n".join(lines))
        except Unreadable as error:
            if not _blank_out_magic(lines, (error.line or 0) - 1):
                break
    # A stray quote or bracket in a shell line can make Python blame some other line.
    cleaned = list(lines)
    for index in range(len(cleaned)):
        _blank_out_magic(cleaned, index)
    return parse("\n".join(cleaned))


def _blank_out_magic(lines: list[str], index: int) -> bool:
    magic = IPYTHON_LINE.fullmatch(lines[index]) if 0 <= index < len(lines) else None
    if magic is None:
        return False
    last = index
    while lines[last].endswith("\\") and last + 1 < len(lines):
        last += 1
    lines[index : last + 1] = [magic["indent"] + "pass", *[""] * (last - index)]
    return True
