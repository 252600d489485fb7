"""A picture of some results, which shows itself in a notebook."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oop_games.core import BrokenRule
from oop_games.files.paths import typed_path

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
        try:
            self.figure.savefig(path, dpi=2 * DOTS_PER_INCH)
        except OSError as error:
            raise BrokenRule(f"Cannot save to {path}. {error.strerror}.") from error

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        picture = BytesIO()
        self.figure.savefig(picture, format="png", dpi=DOTS_PER_INCH)
        return picture.getvalue(), {"alt": self._description}

    def __repr__(self) -> str:
        return self._description
