import textwrap

import pytest

from oop_games import class_diagram


@pytest.fixture
def draw(tmp_path):
    """Write some source to a file, and draw it."""

    def draw(source, **options):
        path = tmp_path / "game.py"
        path.write_text(textwrap.dedent(source), encoding="utf-8")
        return class_diagram(path, **options)

    return draw


@pytest.fixture
def arrows():
    """The relations of a diagram, each as a short phrase."""

    def arrows(diagram):
        parts = ((r.source, r.kind, r.multiplicity, r.target) for r in diagram.model.relations)
        return {" ".join(filter(None, each)) for each in parts}

    return arrows
