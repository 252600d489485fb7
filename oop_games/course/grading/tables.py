"""CSV files that people open in a spreadsheet."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.files.text import decode, encode_like

MAX_MEGABYTES = 20
MAX_ROWS_ABOVE_HEADER = 20
STARTS_A_FORMULA = r"""(?=[\s"]*[=+\-@])"""


class Table:
    """A file as it was saved. A cell can be changed with every other byte left as it is.

    The csv module would write the quotes and the ends of lines in its own way.
    """

    def __init__(self, path: Path, is_header: Callable[[list[str]], bool]) -> None:
        if not path.is_file():
            raise OopGamesError(f"There is no file called {path}.")
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise OopGamesError(f"{path} is larger than {MAX_MEGABYTES} MB.")
        self.path = path
        self._data = path.read_bytes()
        if self._data.startswith((b"PK\3\4", b"\xd0\xcf")):
            raise OopGamesError(f"{path} is a workbook or a zip. Save or export it as CSV.")
        self._text = decode(self._data)
        self._changes: dict[tuple[int, int], str] = {}
        self.header: list[str] = []
        self.rows: dict[int, list[str]] = {}  # by the number that a spreadsheet shows
        for self.delimiter in ",;\t|":
            self._cells = dict(enumerate(_rows_in(self._text, self.delimiter), 1))
            rows = {number: [_value(c[1]) for c in row] for number, row in self._cells.items()}
            top = next((n for n in list(rows)[:MAX_ROWS_ABOVE_HEADER] if is_header(rows[n])), 0)
            if top:
                self.header = rows[top]
                self.rows = {n: row for n, row in rows.items() if n > top and any(row)}
                break

    def normalise(self) -> None:
        """Read a no-break space as a space, a full-width digit as a digit, and so on."""
        for row in (self.header, *self.rows.values()):
            row[:] = [unicodedata.normalize("NFKC", cell) for cell in row]

    def get(self, row: int, *headings: str) -> str:
        """The cell under the first of these headings that the table has, however it is spelt."""
        columns = [i for h in headings for i, x in enumerate(self.header) if plain(x) == plain(h)]
        return self.at(row, columns[0]) if columns else ""

    def at(self, row: int, column: int) -> str:
        """A row may be shorter than the header."""
        return "".join(self.rows[row][column : column + 1])

    def set(self, row: int, column: int, value: str) -> None:
        """Change a cell to a number."""
        cells = self._cells[row]
        is_quoted = self.delimiter in value or (column < len(cells) and cells[column][1][:1] == '"')
        value = f'"{value}"' if is_quoted else value
        if column < len(cells):
            self._changes[cells[column].span(1)] = value
        else:
            end = cells[-1].end(1)
            self._changes[end, end] = self.delimiter * (column + 1 - len(cells)) + value

    def __bytes__(self) -> bytes:
        pieces, position = [], 0
        for (start, end), value in sorted(self._changes.items()):
            pieces += [self._text[position:start], value]
            position = end
        return encode_like("".join([*pieces, self._text[position:]]), self._data)


def plain(heading: str) -> str:
    """A heading without its case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", heading).casefold()


def number_in(text: str) -> float | None:
    """A mark, with a decimal point or a decimal comma. None if the text is something else."""
    try:
        number = float(re.sub(r"\s|[.,](?=\d{3}[.,])", "", text).replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) and number >= 0 else None


def csv_bytes(rows: Sequence[Sequence[str]]) -> bytes:
    """A file of our own. A spreadsheet runs what starts like a formula, even after a semicolon."""
    out = io.StringIO()
    as_text = [[re.sub(f"(^|;){STARTS_A_FORMULA}", r"\1'", value) for value in row] for row in rows]
    csv.writer(out).writerows(as_text)
    text = out.getvalue()
    # Excel needs a byte order mark to read accents. Other programs are better off without.
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")


def _rows_in(text: str, delimiter: str) -> Iterator[list[re.Match[str]]]:
    end = rf"[{delimiter}]|\r*\n|\r|\Z"
    row = []
    for cell in re.finditer(rf'( *"(?:[^"]|"")*+" *|[^{delimiter}\r\n]*)({end})', text):
        row.append(cell)
        if cell[2] != delimiter:
            yield row
            row = []


def _value(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1].replace('""', '"')
    return re.sub(f"(^|;)'{STARTS_A_FORMULA}", r"\1", cell).strip()
