import random

import ipywidgets as widgets
import pytest

from oop_games.maze import Explorer, MazeBuilder, MazeGame, generate_plan
from oop_games.storage import StorageError
from oop_games.storage.mazes import save_maze
from oop_games.storage.saves import load_game, save_game
from oop_games.storage.scores import ScoreRow, ScoreTable
from oop_games.ui.boards import LOBBIES
from oop_games.ui.frame.entrance import Entrance
from tests.ui.boards.maze.screen import click, live_widgets, press, type_in
from tests.ui.test_frame import control, markup, parts, words


def menu(name="Ada"):
    view = Entrance(LOBBIES["maze"], xray=False)
    control(view, "Your name").value = name
    return view


def test_a_new_game_has_the_chosen_heroes_rules_and_location():
    view = menu()
    control(view, "Hero").value = "healer"
    control(view, "Player 3").value = "Ben"
    control(view, "Location").value = "space station"
    for box in parts(view.widget):
        if isinstance(box, widgets.Checkbox):
            box.value = True
    click(view, "Start")
    game = view.frame.game
    assert [(h.name, h.kind) for h in game.party.heroes] == [("Ada", "healer"), ("Ben", "warrior")]
    assert (game.attack_mode, game.sudden_death, game.title()) == (True, True, "The space station")


def test_two_players_of_one_name_are_refused_in_the_menu():
    view = menu()
    control(view, "Player 2").value = "ada"
    click(view, "Start")
    assert "Each player needs a name of their own." in words(view)


def test_finishing_a_level_records_it_and_unlocks_the_next_for_that_name_only():
    view = menu()
    click(view, "Start")
    game = view.frame.game
    game.hero.life = game.hero.max_life = 999
    Explorer().play(game, last_level=1)
    click(view, "Menu")
    click(view, "High scores")
    assert f"<td>{game.score.total}</td><td>quit</td>" in markup(view)
    click(view, "Choose location")
    control(view, "Start from").value = 2
    control(view, "Your name").value = "Ben"
    assert (len(control(view, "Start from").options), control(view, "Start from").value) == (1, 1)
    control(view, "Your name").value = "ADA"
    control(view, "Start from").value = 2
    click(view, "Start")
    assert view.frame.game.level.number == 2


def test_quitting_keeps_the_game_for_continue_here_and_on_another_day():
    view = menu()
    assert control(view, "Continue").disabled
    click(view, "Start")
    game = view.frame.game
    type_in(view, "wait")
    type_in(view, "quit")
    click(view, "Quit")
    assert "Goodbye, Ada. Final score: 0." in words(view)
    click(view, "Continue")
    assert view.frame.game is game
    later = menu()
    click(later, "No, thanks")
    click(later, "Continue")
    assert (later.frame.game.seed, later.frame.game.turns) == (game.seed, 1)
    assert control(menu("Ben").lobby, "Continue").disabled


def test_a_database_that_cannot_be_opened_is_told_of_and_left_alone(data_home):
    (data_home / "scores.sqlite").write_text("not a database, but somebody's essay")
    view = menu()
    assert "scores will not be kept" in words(view)
    click(view, "High scores")
    assert "Cannot use the score database" in words(view)
    click(view, "New game")
    click(view, "Start")
    type_in(view, "wait")
    assert "scores will not be kept" in words(view)
    assert view.frame.game.turns == 1
    click(view, "Menu")
    assert (data_home / "scores.sqlite").read_text() == "not a database, but somebody's essay"


def test_a_name_in_the_high_scores_stays_text():
    ScoreTable().record(ScoreRow("run", "<script>", "dungeon", 1, 5, 0, 9, "quit"))
    view = menu("<script>")
    click(view, "High scores")
    assert "<td>&lt;script&gt;</td>" in markup(view)


def test_a_builder_defined_after_the_menu_opened_is_a_location():
    view = menu()

    class TundraBuilder(MazeBuilder):
        titles = ("The Long Frost",)

    click(view, "Choose location")
    control(view, "Location").value = "tundra"
    click(view, "Start")
    assert "The Long Frost" in words(view)
    assert "og-blueprint" in markup(view)


def test_the_customizer_plays_under_the_typed_name_and_is_come_back_to():
    view = menu()
    click(view, "Customize")
    click(view, "Surprise me")
    press(view, "p")
    assert (view.frame.game.hero.name, view.frame.game.is_custom) == ("Ada", True)
    click(view, "Edit")
    assert "This maze can be finished" in words(view)


def test_wandering_through_the_menu_shows_no_error_and_piles_up_no_widgets():
    chance, view = random.Random(1), menu()
    for label in ("Customize", "New game", "Start", "Menu"):
        click(view, label)
    before = live_widgets()
    labels = {"New game", "Continue", "Choose location", "High scores", "Customize", "Quit"}
    for _ in range(60):
        buttons = [w for w in parts(view.widget) if isinstance(w, widgets.Button)]
        wanted = [b for b in buttons if b.description in labels | {"Start", "Menu"}]
        chance.choice([button for button in wanted if not button.disabled]).click()
        assert 'role="alert"' not in markup(view)
    assert live_widgets() <= before


def test_a_loaded_game_can_be_left_and_continued_whatever_name_was_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_game(MazeGame("Zed", seed=1), "maze-game.json")
    view = Entrance(LOBBIES["maze"], xray=False)
    for label in ("Load", "Menu", "Continue"):
        click(view, label)
    assert "Player Zed" in words(view)


def test_quit_shows_nobody_the_score_of_another_players_game():
    view = menu()
    for label in ("Start", "Menu"):
        click(view, label)
    control(view, "Your name").value = "Ben"
    click(view, "Quit")
    assert "Goodbye, Ben." in words(view)
    assert "Final score" not in words(view)


def test_a_levels_card_starts_that_level_once_it_is_open():
    row = ScoreRow("run", "Ada", "dungeon", 2, 5, 0, 9, "quit")
    ScoreTable().record(row, unlock_for=("Ada",))
    view = menu()
    click(view, "Choose location")
    cards = next(w for w in parts(view.widget) if "og-levels" in w._dom_classes).children
    assert [card.disabled for card in cards] == [False, False, True, True, True]
    cards[1].click()
    assert view.frame.game.level.number == 2


def test_a_maze_file_that_is_loaded_as_a_game_is_not_called_damaged(tmp_path):
    save_maze(generate_plan(1), tmp_path / "mine.toml")
    with pytest.raises(StorageError, match=r"not a saved game\. Open a maze under Customize"):
        load_game(tmp_path / "mine.toml")
