import os
import site
import sys
import venv

import pytest

import start
from oop_games.cli import COMMANDS


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """The modules that start.py runs in a new checkout. None is really run."""
    ran = []

    def run(*command, folder=None):
        ran.append(command[command.index("-m") + 1])
        start.VENV.mkdir(exist_ok=True)
        start.PYTHON.touch()
        return 0

    (tmp_path / "pyproject.toml").write_text("[project]")
    home = tmp_path / ".venv"
    places = {"ROOT": tmp_path, "VENV": home, "PYTHON": home / "python", "STAMP": home / "stamp"}
    for name, value in (places | {"run": run, "venv_works": places["PYTHON"].exists}).items():
        monkeypatch.setattr(start, name, value)
    return ran


def test_the_second_start_installs_nothing(commands):
    start.main([])
    start.main([])
    assert commands == ["venv", "pip", "oop_games", "oop_games"]


def test_the_test_tools_are_installed_once_and_serve_the_course_too(commands):
    for arguments in ([], ["test"], [], ["test"]):
        start.main(arguments)
    assert commands == ["venv", "pip", "oop_games", "pip", "pytest", "oop_games", "pytest"]


def test_new_requirements_are_installed(commands):
    start.main([])
    (start.ROOT / "pyproject.toml").write_text("[project]\nname = 'new'")
    start.main([])
    assert commands.count("pip") == 2


def test_an_install_that_failed_is_tried_again(commands, monkeypatch):
    working = start.run
    monkeypatch.setattr(start, "run", lambda *command: working(*command) or "pip" in command)
    with pytest.raises(SystemExit, match="Could not install"):
        start.main([])
    monkeypatch.setattr(start, "run", working)
    assert start.main([]) == 0
    assert commands.count("pip") == 2


def test_an_environment_whose_python_is_gone_or_replaced_is_not_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr(start, "PYTHON", tmp_path / start.PYTHON.relative_to(start.VENV))
    monkeypatch.setattr(start, "VENV", tmp_path)
    assert not start.venv_works()
    venv.create(tmp_path, symlinks=sys.platform != "win32")
    assert start.venv_works()
    settings = tmp_path / "pyvenv.cfg"
    settings.write_bytes(settings.read_bytes().replace(b"version = 3.", b"version = 3.0"))
    assert not start.venv_works()


def test_an_unknown_argument_installs_nothing(commands):
    assert start.main(["tset"]) == 2
    assert commands == []


def test_nbgrader_installs_the_instructors_tools_once(commands):
    start.main(["grade", "hand-ins"])
    start.main(["nbgrader", "course"])
    assert start.STAMP.read_text(encoding="utf-8").endswith(".[instructor,site]")
    start.main(["nbgrader", "course"])
    start.main([])
    assert commands.count("pip") == 2


def test_every_command_is_passed_on():
    assert sorted(start.STUDENT_COMMANDS + start.INSTRUCTOR_COMMANDS) == sorted(COMMANDS)


@pytest.mark.parametrize(
    ("typed", "passed_on", "beside_start_py"),
    [
        ("", "lab", True),
        ("--fresh 4", "lab --fresh 4", True),
        ("--course https://a.example/c", "lab --course https://a.example/c", True),
        ("lab --fresh 4 --no-start", "lab --fresh 4 --no-start", True),
        ("--restore work.zip", "lab --restore HERE/work.zip", True),
        ("--restore=work.zip", "lab --restore HERE/work.zip", True),
        ("lab --course oop.course", "lab --course HERE/oop.course", True),
        ("lab mine", "lab mine", False),
        ("uml game.py", "uml game.py", False),
    ],
)
def test_a_typed_name_is_found_from_where_it_was_typed(
    monkeypatch, tmp_path, typed, passed_on, beside_start_py
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(start, "set_up", lambda requirement: None)
    monkeypatch.setattr(start, "run", lambda *command, folder: (command[4:], folder))
    expected = start.ROOT if beside_start_py else tmp_path
    for name in ("work.zip", "oop.course"):
        (tmp_path / name).touch()
    words = [word.replace("HERE/", f"{tmp_path.resolve()}{os.sep}") for word in passed_on.split()]
    assert start.main(typed.split()) == (tuple(words), expected)


def test_a_folder_with_accents_is_found_whatever_the_systems_encoding(commands, monkeypatch):
    checkout = start.ROOT / "Álvaro's cours"
    checkout.mkdir()
    (checkout / "pyproject.toml").touch()
    pointer = start.VENV / "Lib/site-packages/_oop_games.pth"
    pointer.parent.mkdir(parents=True)
    pointer.write_text(str(checkout), encoding="utf-8")
    monkeypatch.setattr(start, "ROOT", checkout)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    start.main([])
    site.addsitedir(pointer.parent)
    assert pointer.read_bytes().isascii()
    assert sys.path[-1] == str(checkout)
