"""A picture of some results, which shows itself in a notebook."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oop_games.core import BrokenRule
from oop_games.files.paths import typed_path
from oop_games.files.writing import write_atomically

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = (".png", ".svg", ".pdf")
DOTS_PER_INCH = 90


class Plot:
    """`figure` is the matplotlib figure, for you to change. `repr()` says what it shows."""

    def __init__(self, figure: "Figure", description: str) -> None:
        self.figure = figure
        self._description = description

    def save(self, path: str | Path) -> None:
        """Write it to a file, in the format that the name ends in."""
        path = typed_path(path)
        if path.suffix.lower() not in FORMATS:
            raise BrokenRule(f"The name of a plot's file must end in {', '.join(FORMATS)}.")
        picture = self._drawn_as(path.suffix[1:].lower())
        try:
            path.parent.stat()  # a folder that is not there is probably misspelt
            write_atomically(path, picture)
        except OSError as error:
            raise BrokenRule(f"Cannot save to {path}. {error.strerror}.") from error

    def _drawn_as(self, image_format: str) -> bytes:
        picture = BytesIO()
        self.figure.savefig(picture, format=image_format, dpi=2 * DOTS_PER_INCH)
        return picture.getvalue()

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        picture = BytesIO()
        self.figure.savefig(picture, format="png", dpi=DOTS_PER_INCH)
        return picture.getvalue(), {"alt": self._description}

    def __repr__(self) -> str:
        return self._description
