import pytest

import start


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """The modules that start.py runs in a new checkout. None is really run."""
    ran = []

    def run(*command):
        ran.append(command[2])
        start.VENV.mkdir(exist_ok=True)
        start.PYTHON.touch()
        return 0

    (tmp_path / "pyproject.toml").write_text("[project]")
    venv = tmp_path / ".venv"
    places = {"ROOT": tmp_path, "VENV": venv, "PYTHON": venv / "python", "STAMP": venv / "stamp"}
    for name, value in (places | {"run": run}).items():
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


def test_an_unknown_argument_installs_nothing(commands):
    assert start.main(["tset"]) == 2
    assert commands == []
