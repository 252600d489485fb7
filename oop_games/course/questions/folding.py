"""Hiding a picture that would give away the answer to the question above it."""

from oop_games.core import OopGamesError
from oop_games.uml import Diagram


def folded(diagram: Diagram, /) -> object:
    """Show a diagram only on a click, so that Run All gives no prediction away."""
    if not isinstance(diagram, Diagram):
        raise OopGamesError(f"folded() takes a diagram, not {type(diagram).__name__}.")
    return Folded(diagram)


class Folded:
    """Where there is nothing to click, as in a terminal, it is just the diagram's words."""

    def __init__(self, diagram: Diagram) -> None:
        self._diagram = diagram

    def __repr__(self) -> str:
        return repr(self._diagram)

    def _repr_html_(self) -> str:
        # Without the data attribute, JupyterLab would take Enter for itself.
        return (
            '<details><summary style="cursor:pointer" data-lm-suppress-shortcuts="true">'
            "<b>Answer first, then click here for the picture.</b></summary>"
            f"{self._diagram._repr_html_()}</details>"
        )
