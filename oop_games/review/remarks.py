"""What a review says, and the lines that it says it about."""

from dataclasses import dataclass, field

from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.read.listing import Listing
from oop_games.uml.classes.read.names import Definition


@dataclass(frozen=True)
class Excerpt:
    """Some lines of a listing. The first is the one to go to."""

    listing: Listing
    lines: tuple[int, ...]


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
