"""No game is lost: autosaves, and the questions that Save, Load and Start ask."""

import asyncio
import os
import shutil
from pathlib import Path

import pytest

from oop_games.maze import MazeGame
from oop_games.monopoly import Monopoly
from oop_games.snakes import FixedDice, Floor, Player, SnakesAndLadders
from oop_games.storage import autosaves
from oop_games.storage.autosaves import Autosaves
from oop_games.storage.saves import load_game, save_game
from oop_games.ui.boards import LOBBIES
from oop_games.ui.frame import autosaver
from oop_games.ui.frame.entrance import Entrance
from oop_games.ui.frame.frame import Frame
from oop_games.ui.maze_menu import MazeMenu
from tests.ui.boards.maze.screen import type_in
from tests.ui.boards.monopoly.seat import Hands
from tests.ui.test_frame import Nim, control, snakes, words

SAMPLES = Path(__file__).parents[1] / "storage/samples"


class SavedNim(Nim):
    saveable = True


GAMES = {
    "snakes": lambda: SnakesAndLadders("Zed"),
    "monopoly": lambda: Monopoly(["Zed", "Ben"], seed=1),
    "maze": lambda: MazeGame("Zed", seed=1),
    "nim": SavedNim,
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def move(frame, times=1):
    for _ in range(times):
        assert frame.act(frame.game.legal_actions()[0])
    return frame


def click(view, *labels):
    for label in labels:
        control(view, label).click()


def story(game):
    return game.status(), [str(event) for event in game.events]


def start(entrance):
    sheet = entrance.lobby.widget
    Hands(sheet).click("Start") if entrance.lobby.loads is Monopoly else click(entrance, "Start")
    return entrance


@pytest.mark.parametrize("name", GAMES)
def test_a_board_made_again_offers_the_game_back_and_undo_declines_it(name):
    played = move(Frame(GAMES[name]()), 2).game
    frame = Frame(GAMES[name]())
    fresh = story(frame.game)
    click(frame, "Continue")
    assert story(frame.game) == story(played) != fresh
    move(frame)
    assert len(Autosaves("").everywhere()) == 1
    click(frame, "Undo", "Undo")
    assert story(frame.game) == fresh


def test_a_game_is_not_offered_to_itself_to_another_board_or_once_it_is_over():
    game = move(Frame(SavedNim())).game
    assert "You left a game" not in words(Frame(game))
    assert "You left a game" not in words(Frame(SavedNim(), kept=Autosaves("elsewhere")))
    frame = Frame(game)
    while not game.is_over():
        move(frame)
    assert "You left a game" not in words(Frame(SavedNim()))


def test_two_boards_that_play_on_from_one_game_each_keep_their_own():
    first = move(Frame(GAMES["snakes"](), kept=Autosaves("first")))
    second = Frame(GAMES["snakes"](), kept=Autosaves("second"))
    click(second, "Load", "Open")
    move(second)
    for place, frame in [("first", first), ("second", second)]:
        (path,) = Autosaves(place).here()
        assert story(load_game(path)) == story(frame.game)
    assert story(first.game) != story(second.game)


def test_the_game_before_new_game_is_still_under_load():
    frame = move(snakes(), 3)
    before = story(frame.game)
    click(frame, "New game")
    click(move(frame), "Load", "Open")
    assert story(frame.game) == before


def test_a_click_does_not_wait_for_the_disk_but_the_next_cell_does():
    async def click_and_run_a_cell():
        frame = move(snakes(), 2)
        assert Autosaves("").everywhere() == []
        autosaver._keep_all()
        assert story(load_game(*Autosaves("").everywhere())) == story(frame.game)

    asyncio.run(click_and_run_a_cell())


@pytest.mark.parametrize(("pause", "moves"), [(0.6, 1), (0.4, 8)])
def test_quick_moves_put_the_write_off_but_not_for_long(pause, moves):
    async def moves_until_it_is_kept():
        clock = [0]
        asyncio.get_running_loop().time = lambda: clock[0]
        frame = Frame(GAMES["monopoly"]())
        for number in range(1, 20):
            frame.act(frame.game.actions()[0])
            clock[0] += pause
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            if Autosaves("").everywhere():
                return number
        return None

    assert asyncio.run(moves_until_it_is_kept()) == moves


def test_moves_made_only_by_cells_are_not_kept():
    frame = snakes()
    frame.game.take_turn()
    frame.catch_up()
    assert Autosaves("").everywhere() == []


def test_the_oldest_autosaves_make_room(monkeypatch):
    monkeypatch.setattr(autosaves, "MOST_IN_A_PLACE", 2)
    monkeypatch.setattr(autosaves, "MOST_IN_ALL", 3)
    for place in "aaabbb":
        Autosaves(place).keep(game := GAMES["snakes"]())
        assert Autosaves(place).has(game)
    assert [len(Autosaves(place).here()) for place in "ab"] == [1, 2]


def test_a_newer_autosave_is_never_deleted_to_make_room(monkeypatch):
    monkeypatch.setattr(autosaves, "MOST_IN_A_PLACE", 1)
    kept = Autosaves("a")
    kept.keep(GAMES["snakes"]())
    (newer,) = kept.here()
    newer.write_text(newer.read_text().replace('"version": 1', '"version": 99'))
    os.utime(newer, (0, 0))
    kept.keep(GAMES["snakes"]())
    assert newer.exists()


class Odd(Floor):
    def __init__(self):
        super().__init__(9)
        self.rule = lambda: 1


@pytest.mark.parametrize("cause", ["Odd.rule", "Cannot save to"])
def test_a_game_that_cannot_be_kept_says_so_once_and_plays_on(cause, data_home):
    (data_home / "autosaves").write_text("in the way")
    frame = move(snakes(Odd()) if cause == "Odd.rule" else snakes())
    assert "is not being kept" in words(frame)
    assert cause in words(frame)
    assert "is not being kept" not in words(move(frame))
    assert frame.game.player.position == 1


def test_a_damaged_autosave_is_not_offered():
    move(snakes())
    Autosaves("").everywhere()[0].write_text("{")
    assert "You left a game" not in words(snakes())


def test_an_autosave_of_version_1_is_offered_and_opens(data_home):
    move(snakes())
    shutil.copy(SAMPLES / "autosave-v1.json", *Autosaves("").everywhere())
    frame = snakes()
    assert "Player Ada, Floor 10, Points 6" in words(frame)
    click(frame, "Continue")
    assert frame.game.player.position == 10


def test_save_asks_before_it_replaces_any_game_but_its_own():
    ada, bob = snakes(name="Ada"), snakes(name="Bob")
    click(ada, "Save", "Roll", "Save")
    click(bob, "Save", "Cancel")
    assert story(load_game("snakes-and-ladders.json")) == story(ada.game)
    click(bob, "Save", "Replace")
    assert load_game("snakes-and-ladders.json").player.name == "Bob"
    click(ada, "Save")
    assert "Replace it" in words(ada)
    assert "Saved to" not in words(ada)
    click(bob, "Roll", "New game", "Save")
    assert "Replace it" in words(bob)


def test_load_lists_the_saves_of_this_game_only():
    save_game(SnakesAndLadders("Bob"), "<b>.json")
    save_game(GAMES["maze"](), "maze.json")
    Path("notes.json").write_text("[]")
    frame = snakes()
    click(frame, "Load")
    ((label, _),) = control(frame, "Saved games").options
    assert label.startswith("<b>.json · ")
    click(frame, "Open", "Roll", "Save")
    assert story(load_game("<b>.json")) == story(frame.game)
    assert frame.game.player.name == "Bob"


def test_load_leaves_the_board_joined_to_the_students_variables():
    red, die = Player("Red"), FixedDice([1, 1, 2])
    frame = Frame(SnakesAndLadders(red, dice=die))
    click(frame, "Roll", "Save", "Roll", "Load")
    assert (frame.game.player, frame.game.dice, red.position) == (red, die, 0)
    click(frame, "New game")
    assert (frame.game.player, red.position) == (red, None)


@pytest.mark.parametrize("name", LOBBIES)
def test_start_asks_before_it_leaves_an_unfinished_game(name):
    entrance = start(Entrance(LOBBIES[name], xray=False))
    game = move(entrance.frame).game
    click(entrance, "Menu")
    click(start(entrance), "Cancel", "Continue")
    assert entrance.frame.game is game
    click(entrance, "Menu")
    click(start(entrance), "Start another")
    assert entrance.frame.game is not game
    move(entrance.frame)
    click(entrance, "Load", "Open")
    assert story(entrance.frame.game) == story(game)


def test_the_mazes_continue_follows_each_move_and_no_demo_takes_its_place():
    entrance = start(Entrance(LOBBIES["maze"], xray=False))
    type_in(entrance, "wait")
    demo = Frame(MazeGame("Player One", seed=1), kept=Autosaves("a lesson"))
    for line in ("wait", "wait", "save", "quit"):
        type_in(demo, line)
    assert story(MazeMenu("Player One").continue_game()) == story(entrance.frame.game)


def test_a_continue_file_of_the_first_release_opens(data_home):
    (data_home / "continue").mkdir()
    shutil.copy(SAMPLES / "continue-v1.json", data_home / "continue/maze-fdee430d40bd57de.json")
    assert MazeMenu("ADA").continue_game().turns == 2
    assert MazeMenu("Ada").continue_game().turns == 2


def test_an_older_copy_of_a_game_never_replaces_the_one_that_went_further():
    type_in(start(Entrance(LOBBIES["maze"], xray=False)), "wait")
    terminal = MazeMenu("Player One")
    game = terminal.continue_game()
    for _ in range(5):
        game.play(game.legal_actions()[0])
    terminal.quit(game)
    entrance = Entrance(LOBBIES["maze"], xray=False)
    click(entrance, "Continue")  # the offer above the menu, which is from before the terminal
    type_in(entrance, "wait")
    assert {load_game(path).turns for path in Autosaves("").everywhere()} >= {2, 6}


def test_a_game_from_another_board_does_not_replace_this_boards_own_branch():
    first = move(Frame(GAMES["snakes"](), kept=Autosaves("first")))
    second = Frame(GAMES["snakes"](), kept=Autosaves("second"))
    click(second, "Load", "Open")
    branch = story(move(first, 2).game)
    move(second)
    again = Frame(GAMES["snakes"](), kept=Autosaves("first"))
    again._load(*Autosaves("second").here(), "")
    assert branch in [story(load_game(path)) for path in Autosaves("first").here()]


def test_a_maze_that_is_taken_up_again_stays_one_game():
    type_in(start(Entrance(LOBBIES["maze"], xray=False)), "wait")
    for _ in range(2):
        click(entrance := Entrance(LOBBIES["maze"], xray=False), "Continue")
        type_in(entrance, "wait")
        click(entrance, "Menu")
    assert [load_game(path).turns for path in Autosaves("").everywhere()] == [3, 3]


def test_the_last_game_of_a_place_stays_however_much_is_played_elsewhere(monkeypatch):
    monkeypatch.setattr(autosaves, "MOST_IN_ALL", 2)
    menu = MazeMenu("Ada")
    menu.quit(menu.new_game())
    for place in "abc":
        Autosaves(place).keep(GAMES["snakes"]())
    assert menu.can_continue()


def test_another_players_maze_loaded_on_the_board_feeds_their_own_continue():
    save_game(move(Frame(MazeGame("Bob", seed=2), kept=Autosaves("x"))).game, "maze-game.json")
    entrance = start(Entrance(LOBBIES["maze"], xray=False))
    type_in(entrance, "wait")
    click(entrance, "Load", "Open")
    for name in ("Player One", "Bob"):
        assert MazeMenu(name).continue_game().party.heroes[0].name == name
    click(entrance, "Menu", "Quit")
    assert "Goodbye, Bob" in words(entrance)


def test_an_offer_that_cannot_be_opened_yet_stays_on_offer():
    move(snakes())
    frame, (path,) = snakes(), Autosaves("").everywhere()
    away = path.rename("away")
    click(frame, "Continue")
    assert "Cannot load" in words(frame)
    away.rename(path)
    click(frame, "Continue")
    assert frame.game.history.has_begun
    assert "You left a game" not in words(frame)


def test_a_state_that_would_not_load_is_reported_and_leaves_the_last_good_one():
    frame = move(Frame(GAMES["maze"]()))
    frame.game.turns = 2.5
    assert "is not being kept" in words(move(frame))
    assert load_game(*Autosaves("").everywhere()).turns == 1
