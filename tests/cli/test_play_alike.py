"""What the three games' terminals have in common."""

import shlex
from io import StringIO
from tempfile import TemporaryDirectory

import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.snakes import SnakesAndLadders
from oop_games.storage.saves import load_game, save_game
from oop_games.ui.terminal.snakes import SnakesTerminal
from oop_games.ui.terminal.terminal import Quit, Terminal

# For each game: its options, the lines that lead to its first move, and that move.
GAMES = {
    "snakes": ([], ["Ada"], ""),
    "monopoly": ([], [], "roll"),
    "maze": (["--theme", "dungeon"], ["Ada"], "wait"),
}
each_game = pytest.mark.parametrize("game", GAMES)


def run(*arguments, lines):
    typed = "".join(f"{line}\n" for line in lines)
    with TemporaryDirectory() as home:  # or the maze would remember the run before
        return CliRunner().invoke(main, arguments, input=typed, env={"OOP_GAMES_HOME": home})


def play(game, *lines):
    options, opening, _ = GAMES[game]
    result = run("play", game, "--seed", "1", *options, lines=[*opening, *lines])
    assert (result.exit_code, result.stderr) == (0, ""), result.exception
    return result.stdout


@each_game
@pytest.mark.parametrize("word", ["quit", " EXIT "])
def test_nothing_is_read_after_quit(game, word):
    assert play(game, word, GAMES[game][2], "help") == play(game)


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        (["snakes"], []),
        (["maze"], []),
        (["maze"], ["Ada", "new game"]),
        (["maze"], ["Ada", "new game", "rogue", "two"]),
        (["maze"], ["Ada", "customize"]),
        (["monopoly"], ["look"]),
        (["monopoly"], ["trade", "two"]),
        (
            ["monopoly", "--rules", "everything"],
            ["cheat give money", "one", "-1500", "cheat set dice", "1", "3", "roll", "bankrupt"],
        ),
    ],
)
def test_quit_at_any_question_ends_the_program(arguments, lines):
    stopped, quitted = (
        run("play", *arguments, "--seed", "1", lines=lines + more) for more in ([], ["quit", "1"])
    )
    assert (quitted.exit_code, quitted.stdout) == (0, stopped.stdout)
    assert "Cancelled" not in quitted.stdout


@each_game
def test_ctrl_c_is_a_way_of_quitting(game, monkeypatch):
    def interrupt(self, prompt, obey):
        raise KeyboardInterrupt

    monkeypatch.setattr(Terminal, "take_order", interrupt)
    assert "Aborted" not in play(game)


@each_game
def test_help_status_and_undo_are_understood(game):
    assert play(game, "help") == play(game, "?") != play(game)
    assert "save FILE" in play(game, "help")
    assert "There is nothing to undo." in play(game, "undo")
    assert "Undone" in play(game, GAMES[game][2], "undo")
    assert ("$1500" if game == "monopoly" else "Points: 0") in play(game, "status", "quit")


@each_game
def test_saving_prints_the_command_that_goes_on(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hint = play(game, GAMES[game][2], "save\tMy Game.json").split("To go on: oop-games ")[1]
    result = run(*shlex.split(hint.splitlines()[0]), lines=["save again.json"])
    assert (result.exit_code, "Saved to again.json" in result.stdout) == (0, True)


@each_game
def test_a_piped_save_replaces_an_earlier_one_and_says_so(game, tmp_path):
    save = f"save {tmp_path / 'game.json'}"
    assert "It replaces" not in play(game, save, save)
    said = play(game, save, save)
    assert (said.count("Saved to"), said.count("replaces the earlier file")) == (2, 1)


@each_game
def test_a_loaded_game_is_saved_to_its_own_file_as_a_matter_of_course(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play(game, "save game.json")
    arguments = ["play", game, "--load", str(tmp_path / "game.json")]
    said = CliRunner().invoke(main, arguments, input="save game.json\n").stdout
    assert "Saved to game.json\nTo go on" in said


@pytest.mark.parametrize(("answer", "kept"), [("Yes", "Ben"), ("no", "Ada"), ("", "Ada")])
def test_a_person_is_asked_once_before_another_save_is_replaced(answer, kept, tmp_path):
    path = tmp_path / "game.json"
    save_game(SnakesAndLadders("Ada"), path)
    again = f"save {path}\n" if kept == "Ben" else ""
    keyboard, screen = StringIO(f"save {path}\n{answer}\n{again}"), StringIO()
    keyboard.isatty = lambda: True
    with pytest.raises(Quit):
        SnakesTerminal(keyboard, screen).play(SnakesAndLadders("Ben"))
    assert screen.getvalue().count("There is already") == 1
    assert load_game(path).status() == SnakesAndLadders(kept).status()


@each_game
def test_a_seed_gives_a_loaded_game_new_rolls(game, tmp_path):
    path = str(tmp_path / "game.json")
    play(game, f"save {path}")
    moves = {"snakes": [""] * 9, "monopoly": ["roll"], "maze": ["strike rat", "strike"] * 4}
    first, again, other = (
        run("play", game, "--load", path, "--seed", seed, lines=moves[game]).stdout
        for seed in "112"
    )
    assert first == again != other


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("monopoly", ["--players", "Ada,Bob"]),
        ("monopoly", ["--max-rounds", "9"]),
        ("maze", ["--theme", "dungeon"]),
        ("maze", ["--maze", "mine.toml"]),
        ("maze", ["--sudden-death"]),
    ],
)
def test_a_saved_game_takes_no_other_set_up(game, options):
    result = run("play", game, "--load", "game.json", *options, lines=[])
    assert (result.exit_code, f"leave out {options[0]}." in result.stderr) == (2, True)


@each_game
def test_control_codes_in_a_save_never_reach_the_terminal(game, tmp_path):
    path = tmp_path / "game.json"
    play(game, f"save {path}")
    name = "Player One" if game == "monopoly" else "Ada"
    path.write_text(path.read_text().replace(f'"{name}"', r'"\u001b[2JEve"'))
    shown = run("play", game, "--load", str(path), lines=["status"]).stdout
    assert ("[2JEve" in shown, "\x1b" in shown) == (True, False)
