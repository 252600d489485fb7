import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import oop_games
from oop_games.designs import SNAKES
from oop_games.designs.gallery import DESIGNS, regenerate
from oop_games.snakes import Floor
from oop_games.uml.classes import ClassDiagram

PACKAGE = Path(oop_games.__file__).parent
# The file, what an instructor adds to it, and the figure that must then show the last class there.
ADDITIONS = [
    ("snakes/floors.py", "class Trapdoor(Floor): ...", "snakes-floors"),
    ("snakes/lava.py", "from .floors import Snake\nclass Lava(Snake): ...", "snakes-floors"),
    ("snakes/extras/medals.py", "input()\nclass Medal: ...", "snakes-classes"),
    (
        "monopoly/ports.py",
        "from oop_games.monopoly import Railroad\nclass Port(Railroad): ...",
        "monopoly-deeds",
    ),
    ("monopoly/weather.py", "class Weather: ...", "monopoly-other-classes"),
    ("maze/wands.py", "from oop_games import maze\nclass Wand(maze.Weapon): ...", "maze-items"),
]


@pytest.fixture
def copy(tmp_path):
    """A copy of the package, which `diagrams` runs in place of the real one."""
    ignored = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(PACKAGE, tmp_path / "oop_games", ignore=ignored)


def diagrams(copy, *options):
    command = [sys.executable, "-m", "oop_games", "diagrams", *options]
    return subprocess.run(command, cwd=copy.parent, capture_output=True, text=True, input="")


@pytest.mark.parametrize("design", DESIGNS, ids=lambda design: design.name)
def test_every_class_of_a_game_is_in_some_figure(design):
    written = {
        (".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts), node.name)
        for path in (PACKAGE / design.name).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    }
    drawn = {
        (box.module, box.qualname.rpartition(".")[2])
        for diagram in (figure.draw() for figure in design.figures)
        if isinstance(diagram, ClassDiagram)
        for box in diagram.model.classes.values()
    }
    assert len(written) > 10
    assert {(module.removesuffix(".__init__"), name) for module, name in written} - drawn == set()


def test_a_new_class_fails_the_check_and_then_appears(copy):
    folder = copy.parent / "diagrams"
    regenerate(folder)
    for name, code, _ in ADDITIONS:
        (copy / name).parent.mkdir(exist_ok=True)
        with (copy / name).open("a") as file:
            file.write(f"\n{code}\n")

    check = diagrams(copy, "--check")
    assert check.returncode == 1, check.stderr
    assert set(re.findall(r"([\w-]+)\.svg", check.stdout)) == {figure for *_, figure in ADDITIONS}

    assert diagrams(copy).returncode == 0
    for _, code, figure in ADDITIONS:
        name = re.search(r"class (\w+)", code)[1]
        assert f">{name}<" in (folder / f"{figure}.svg").read_text(encoding="utf-8")


def test_a_file_that_cannot_be_read_is_named_and_not_skipped(copy):
    (copy / "snakes" / "lava.py").write_text("class Lava(Floor)\n")
    check = diagrams(copy, "--check")
    assert check.returncode == 2
    assert "lava.py" in check.stderr


def test_a_students_subclass_is_in_no_figure():
    class Quicksand(Floor):
        pass

    assert not any("Quicksand" in str(figure.draw()) for figure in SNAKES.figures)
