"""What a review says, and the lines that it says it about."""

from dataclasses import dataclass, field

from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.read.listing import Listing
from oop_games.uml.classes.read.names import Definition

MOST_MARKED = 12
NEARBY = 5  # lines between two marked ones that are shown rather than skipped


@dataclass(frozen=True)
class Excerpt:
    """Some lines of a listing. The first is the one to go to."""

    listing: Listing
    lines: tuple[int, ...]

    def runs(self) -> list[range]:
        """The stretches to show: the first few marked lines, with those around and between them."""
        runs: list[range] = []
        for line in sorted(self.lines)[:MOST_MARKED]:
            is_near = (
                runs and line - runs[-1].stop <= NEARBY and self._share_a_cell(runs[-1][0], line)
            )
            start = runs.pop().start if is_near else line - self._gives_context(line - 1, line)
            runs.append(range(start, line + 1 + self._gives_context(line + 1, line)))
        return runs

    def _gives_context(self, other: int, line: int) -> bool:
        """The line before does if it opens the block, and the line after if it is inside."""
        if not 0 < other <= len(self.listing.lines) or not self._share_a_cell(other, line):
            return False
        first, second = (self.listing.lines[n - 1] for n in sorted([other, line]))
        return bool(first.strip() and second.strip()) and _indent(first) < _indent(second)

    def _share_a_cell(self, one: int, other: int) -> bool:
        return self.listing.cell_and_line(one)[0] == self.listing.cell_and_line(other)[0]


@dataclass(frozen=True)
class Evidence:
    """A sentence about a place in the program. Names in it stand between backticks."""

    message: str
    excerpts: tuple[Excerpt, ...] = field(repr=False)

    @property
    def file(self) -> str:
        """The path of the file."""
        return self.excerpts[0].listing.file

    @property
    def line(self) -> int:
        """The number of the line, in its file or in its cell."""
        return self.excerpts[0].listing.cell_and_line(self.excerpts[0].lines[0])[1]

    @property
    def cell(self) -> int | None:
        """In a notebook's file, the number of the cell."""
        return self.excerpts[0].listing.cell_and_line(self.excerpts[0].lines[0])[0]


@dataclass(frozen=True)
class Finding(Evidence):
    """A fault in the design. `better_design` is what could take its place."""

    rule: str
    owner: Definition | None = field(repr=False)
    better_design: ClassModel | None = field(default=None, repr=False)

    @property
    def class_name(self) -> str | None:
        """The class in which the code stands, or None if it is in no class."""
        return self.owner.node.name if self.owner else None


def at(listing: Listing, *lines: int) -> tuple[Excerpt, ...]:
    """One excerpt, in a tuple so that more can be added with `+`."""
    return (Excerpt(listing, tuple(dict.fromkeys(lines))),)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
