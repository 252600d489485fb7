import subprocess

import pytest

from oop_games import class_diagram
from oop_games.snakes import Floor
from oop_games.uml import DiagramError, render


@pytest.fixture
def no_wheel(monkeypatch):
    monkeypatch.setattr(render, "_bundled_graphviz", lambda: None)


def test_drawing_needs_no_program_on_the_path(monkeypatch, capfd):
    monkeypatch.setenv("PATH", "")
    diagram = class_diagram(Floor, subclasses=False)
    assert "destination" in diagram.to_svg()
    assert diagram.export("png").startswith(b"\x89PNG")
    assert diagram.export("pdf").startswith(b"%PDF")
    assert capfd.readouterr().err == ""


def test_a_bad_label_is_an_error_and_not_a_blank():
    with pytest.raises(DiagramError, match="could not draw"):
        render.render("digraph { a [label=<fish & chips>] }", "svg")


@pytest.mark.parametrize(("fixed", "layout"), [(False, []), (True, ["-Kneato", "-n2"])])
def test_without_the_wheel_dot_on_the_path_draws(no_wheel, monkeypatch, fixed, layout):
    def run(command, input, **options):
        assert (command, input) == (["/bin/dot", *layout, "-Tsvg"], b"graph {}")
        return subprocess.CompletedProcess(command, 0, b"picture", b"Warning: no such font")

    monkeypatch.setattr(render.shutil, "which", lambda name: f"/bin/{name}")
    monkeypatch.setattr(render.subprocess, "run", run)
    assert render.render("graph {}", "svg", fixed) == b"picture"


def test_with_nothing_to_draw_with_a_notebook_says_what_to_install(no_wheel, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "pip install" in class_diagram(Floor, subclasses=False)._repr_html_()
