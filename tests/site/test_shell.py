"""The browser's shell and keyboard, in an ordinary Python."""

import itertools
import re
from pathlib import Path

import pytest

from oop_games.cli import COMMANDS
from oop_games.site.kernel import waiting
from oop_games.site.kernel.shell import FOR_INSTRUCTORS, Shell, run_from_cell, run_typed
from oop_games.site.kernel.waiting import CTRL_C, CTRL_D, Keyboard


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path.resolve() / "drive"
    (home / "my game").mkdir(parents=True)
    (home / "my game" / "rules.py").write_text("TOP = 10\n")
    (home / "my game" / "main.py").write_text("import rules\nrules.TOP += 1\nprint(rules.TOP)\n")
    (home / "Notes.txt").write_text("Zoë\n", encoding="utf-16")
    (home / ".hidden").touch()
    monkeypatch.chdir(home)
    return home


@pytest.fixture
def run(home, capsys):
    def run(line, code=0):
        result = Shell(home).run(line)
        printed = "".join(capsys.readouterr())
        assert result == code, printed
        return printed

    return run


def all_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_looking_around(run, home):
    assert run("ls") == run("ls -F --color") == "my game/\nNotes.txt\n"
    assert run("ls -la").startswith(".hidden\n")
    assert run("cat *.txt") == "Zoë\n"
    for line in ("cd 'my game'", r"cd ../my\ game/", "cd ~/my game"):
        assert run(f"{line} && pwd") == f"{home / 'my game'}\n"
    assert run("cd && pwd") == f"{home}\n"


def test_files_are_made_copied_moved_and_deleted(run):
    run("mkdir -p a/b && touch a/new.py Notes.txt && cp Notes.txt a && cp -r 'my game' a/b/game")
    run("mv a/new.py a/old.py && mv a/Notes.txt a/b && rm -rf 'my game' Notes.txt")
    assert run("ls . a a/b/game").split() == ["a/", "b/", "old.py", "main.py", "rules.py"]
    assert run("cat a/b/Notes.txt") == "Zoë\n"


def test_each_run_sees_the_files_as_they_are_and_remembers_nothing(run):
    run("cd 'my game'")
    assert run("python main.py") == run("python3 -m main") == "11\n"
    Path("rules.py").write_text("TOP = 20\n")
    assert run("py main.py") == "21\n"


def test_a_slip_at_pythons_prompt_gets_pythons_own_traceback(run, monkeypatch):
    monkeypatch.setattr("sys.excepthook", lambda *_: print("IPython's traceback"))
    monkeypatch.setattr("builtins.input", keyboard_that_gives("ls", "exit()").input)
    assert "NameError: name 'ls'" in run("python")


@pytest.mark.parametrize(
    ("typed", "given"),
    [
        (r"""2 "*" \* '<' "&&" '~' '#' ''""", ["2", "*", "*", "<", "&&", "~", "#", ""]),
        (r"""'my game'/r* "it's" "a \" b" """, ["my game/rules.py", "it's", 'a " b']),
        ("a#b # it's a comment > x", ["a#b"]),
    ],
)
def test_a_program_is_given_the_words_that_a_laptops_shell_would_give(run, typed, given):
    assert run(f"python -c 'import sys; print(sys.argv[1:])' {typed}") == f"{given}\n"


def test_a_command_that_fails_ends_the_line(run):
    assert run("python -c 'raise SystemExit(3)' && ls", code=3) == ""
    assert "can't open file" in run("python mian.py", code=2)


def test_the_commands_of_oop_games_run_or_say_why_not(run, home):
    run("oop-games project snakes")
    assert (home / "snakes-project" / "guide.ipynb").is_file()
    assert "nothing to install" in run("oop-games doctor")
    for name in FOR_INSTRUCTORS:
        assert name in COMMANDS
        assert "is for instructors" in run(f"python -m oop_games {name} x", code=2)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("nano main.py", "no command called nano"),
        ("main.py", "type: python main.py"),
        ("pip install pygame", "Nothing can be installed"),
        ("python -m pip install pygame", "Nothing can be installed"),
        ("python -i main.py", "python takes a file"),
        ("python -m", "python takes a file"),
        ("ls > Notes.txt", "cannot do >"),
        ("rm Notes.txt; ls", "cannot do ;"),
        ("cat 'Notes.txt", "quote that is not closed"),
        ("cd ..", "nothing outside your folder"),
        ("cp Notes.txt ..", "nothing outside your folder"),
        ("cd Notes.txt", "Notes.txt: "),
        ("rm Notes.txt notes2.txt", "no file or folder called notes2.txt"),
        ("rm", "Type a name"),
        ("rm -i Notes.txt", "no option -i"),
        ("rm --help Notes.txt", "no option --help"),
        ("cp -n .hidden Notes.txt", "no option -n"),
        ("mv -i .hidden Notes.txt", "no option -i"),
        ("rm Notes.txt#2", "no file or folder called Notes.txt#2"),
        ("rm '*.txt'", "no file or folder called *.txt"),
        ("rm Notes.txt && ls \\", "ends in \\"),
        ("rm -r ''", "Type a name"),
        ("rm 'my game'", "Add -r"),
        ("rm -r ~", "has to stay"),
        ("mv Notes.txt", "two names"),
        ("mv Notes.txt nowhere/", "not a folder"),
        ("mv 'my game' Notes.txt", "there already"),
        ("cp -r 'my game' 'my game/copy'", "inside itself"),
        ("cp Notes.txt .", "its own place"),
    ],
)
def test_a_slip_gets_one_line_and_changes_nothing(run, home, line, says):
    before = all_in(home.parent)
    (sentence,) = run(line, code=2).splitlines()
    assert says in sentence
    assert (all_in(home.parent), Path.cwd()) == (before, home)


def test_help_lists_the_commands_that_the_lessons_use(run):
    names = re.findall(r"^([a-z-]+)  ", run("help"), re.MULTILINE)
    assert {"python", "pytest", "oop-games", "ls", "cd"} <= set(names)


def test_cd_lasts_in_a_terminal_and_not_in_a_cell(home):
    assert run_from_cell("cd 'my game'", home) == 0
    assert Path.cwd() == home
    assert run_typed("cd 'my game'", "", home).data == {"folder": "my game"}


def test_a_command_for_a_folder_that_has_gone_is_not_run_in_another(home, capsys):
    assert run_typed("rm *.txt", "gone", home).data == {"folder": ""}
    assert "has gone" in capsys.readouterr().out
    assert (home / "Notes.txt").exists()


def keyboard_that_gives(*answers):
    answers = iter(answers)
    return Keyboard(lambda prompt: next(answers))


def test_the_keyboard_gives_lines_until_ctrl_d():
    assert keyboard_that_gives("a", "", "b", CTRL_D).read() == "a\n\nb\n"
    with pytest.raises(EOFError):
        keyboard_that_gives(CTRL_D).input("Name? ")


def test_a_game_asks_before_its_save_replaces_a_file(run, home, monkeypatch):
    keyboard = keyboard_that_gives("Ada", "save Notes.txt", "no", "quit")
    monkeypatch.setattr("sys.stdin", keyboard)
    monkeypatch.setattr("builtins.input", keyboard.input)
    before = (home / "Notes.txt").read_bytes()
    assert "Nothing was saved" in run("oop-games play snakes")
    assert (home / "Notes.txt").read_bytes() == before


def test_ctrl_c_interrupts_input():
    with pytest.raises(KeyboardInterrupt):
        keyboard_that_gives(CTRL_C, "unread").input()


def test_a_question_is_asked_again_only_if_the_browser_tired_of_waiting(monkeypatch):
    with pytest.raises(EOFError):
        keyboard_that_gives(None, "Ada").input()
    monkeypatch.setattr(waiting, "monotonic", itertools.count(step=300).__next__)
    assert keyboard_that_gives(None, "Ada").input() == "Ada"
