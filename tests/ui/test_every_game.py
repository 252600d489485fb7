"""What holds for the frame and the lobby of each of the three games."""

import gc
from random import Random

import pytest

from oop_games.core import history
from oop_games.maze import MazeGame
from oop_games.monopoly import Monopoly
from oop_games.snakes import SnakesAndLadders
from oop_games.storage.saves import save_game
from oop_games.ui.boards import LOBBIES
from oop_games.ui.frame import log
from oop_games.ui.frame.entrance import Entrance
from oop_games.ui.frame.frame import Frame
from tests.ui.boards.maze.screen import live_widgets
from tests.ui.test_frame import control, markup, open_tab, parts, words

GAMES = {
    "snakes": lambda: SnakesAndLadders("Zed"),
    "monopoly": lambda: Monopoly(["Zed", "Ben"], seed=1),
    "maze": lambda: MazeGame("Zed", seed=1),
}
pytestmark = pytest.mark.parametrize("name", GAMES)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_playing_piles_up_no_widgets_log_lines_or_undo_steps(name, monkeypatch):
    monkeypatch.setattr(history, "MAX_UNDO", 5)
    monkeypatch.setattr(log, "MAX_LINES", 5)
    game, chance = GAMES[name](), Random(1)
    frame = Frame(game)
    before = live_widgets()
    for click in range(24):
        control(frame, "X-ray").value = click % 8 == 7
        open_tab(frame, ["Calls", "Classes", "Objects"][click // 8])
        if game.is_over():
            control(frame, "New game").click()
        assert frame.act(chance.choice(game.legal_actions()))
    assert live_widgets() == before
    assert markup(frame).count("<li") <= 5
    for _ in range(5):
        control(frame, "Undo").click()
    assert control(frame, "Undo").disabled


def test_going_from_game_to_game_leaves_no_widgets_behind(name):
    Frame(GAMES[name]()).save()
    entrance, counts = Entrance(LOBBIES[name], xray=False), []
    for _ in range(3):
        control(entrance, "Load").click()
        if "Load which game?" in words(entrance):
            control(entrance, "Open").click()
        control(entrance, "Menu").click()
        gc.collect()
        counts.append(live_widgets())
    assert len(set(counts)) == 1


def test_the_lobby_loads_what_the_frame_saved(name):
    frame = Frame(GAMES[name]())
    frame.act(frame.game.legal_actions()[0])
    control(frame, "Save").click()
    entrance = Entrance(LOBBIES[name], xray=False)
    control(entrance, "Load").click()
    control(entrance, "Open").click()
    assert entrance.frame.game.status() == frame.game.status()
    assert "Zed" in words(entrance)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [(" ", "Type a file name"), ("gone.json", "no such file"), ("other.json", "another game")],
)
def test_the_lobby_says_why_it_cannot_load(name, typed, reason):
    save_game(GAMES["maze" if name == "snakes" else "snakes"](), "other.json")
    entrance = Entrance(LOBBIES[name], xray=False)
    box = next(w for w in parts(entrance.widget) if getattr(w, "placeholder", "") == "File name")
    box.value = typed
    control(entrance, "Load").click()
    assert reason in words(entrance)
    assert entrance.frame is None
