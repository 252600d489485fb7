"""The text that a syntax tree was read from, for showing a reader the lines."""

import ast
from dataclasses import dataclass, field
from typing import NamedTuple

from oop_games.uml.classes.read.names import Scope


@dataclass(eq=False)
class Listing:
    """A file or a cell. A notebook's lines are numbered straight through its code cells."""

    file: str
    lines: list[str] = field(default_factory=list)
    cells: dict[int, int] = field(default_factory=dict)  # by the count of lines before each

    def cell_and_line(self, line: int) -> tuple[int | None, int]:
        """The number of the cell that a line is in, if any, and its number there."""
        before = max((start for start in self.cells if start < line), default=0)
        return self.cells.get(before), line - before


class Script(NamedTuple):
    """The statements at the top level of a file or a cell."""

    body: list[ast.stmt]
    scope: Scope
    listing: Listing
