import random
from copy import deepcopy
from functools import partial

import ipywidgets as widgets
import pytest

from oop_games import customize_maze
from oop_games.core import BrokenRule
from oop_games.designs.maze.sets import corridor
from oop_games.maze import CharacterPlan, ItemPlan, Monster, Plan, Thief
from oop_games.storage import StorageError
from oop_games.storage.mazes import load_maze, plan_from_toml, plan_to_toml, save_maze
from oop_games.ui.customizer import Workshop
from oop_games.ui.frame.entrance import Entrance
from tests.ui.boards.maze.screen import click, live_widgets, press, spots
from tests.ui.test_frame import control, markup, parts, words


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def customizer(plan=None):
    view = Entrance(partial(Workshop, plan=plan), xray=False)
    return view, view.lobby.customizer.draft.plan


def tab(view, name):
    next(w for w in parts(view.widget) if isinstance(w, widgets.ToggleButtons)).value = name


def place(view, kind, button="Place"):
    tab(view, "Things")
    box = control(view, "Thing")
    box.label = next(label for label, _ in box.options if label.endswith(f" {kind}"))
    click(view, button)


def test_clicks_add_joined_rooms_and_toggle_doors():
    view, plan = customizer()
    for square in ("1,0", "1,1", "0,1", "4,3"):
        click(view, f"square:{square}")
    assert (len(plan.rooms), len(plan.doors)) == (5, 3)
    assert "cut off" in words(view)
    click(view, "south:0,0")
    assert plan.door_between((0, 0), (0, 1))
    click(view, "south:0,0")
    assert not plan.door_between((0, 0), (0, 1))


def test_keys_alone_make_a_maze_and_play_it():
    view, plan = customizer()
    for key in ("arrowup", "e", "arrowright", "arrowright", "enter", "o", "p"):
        press(view, key)
    assert (plan.exit, len(view.frame.game.level.rooms)) == ((2, 0), 3)


def test_what_blocks_the_maze_shows_as_it_is_edited():
    view, _ = customizer(corridor())
    click(view, "square:1,0")
    control(view, "East").value = "blue"
    assert "The blue door between B1 and C1 has no key" in words(view)
    assert control(view, "Play").disabled
    place(view, "blue key")
    assert "This maze can be finished" in words(view)
    assert not control(view, "Play").disabled


def test_looks_stats_and_behaviour_reach_the_game_and_playing_leaves_the_plan_alone():
    view, plan = customizer(corridor())
    control(view, "Name").value = "Porch"
    place(view, "brute")
    assert control(view, "Name").placeholder == "ogre"
    for label, value in {"Life": " 77 ", "Behaviour": "thief", "Says": "Hi\n\nBye"}.items():
        control(view, label).value = value
    place(view, "gem", "Put inside")
    tab(view, "Hero")
    control(view, "Strength").value = "50"
    tab(view, "Maze")
    control(view, "Location").value = "space station"
    before = deepcopy(plan)
    click(view, "Play")
    game = view.frame.game
    (monster,) = game.enemies
    assert (game.room.name, game.hero.strength) == ("Porch", 50)
    assert (monster.life, type(monster.behaviour)) == (77, Thief)
    assert (monster.conversation, len(monster.items)) == (["Hi", "Bye"], 1)
    assert "og-station" in markup(view)
    press(view, "a")
    click(view, "Edit")
    assert (plan, control(view, "Location").value) == (before, "space station")


@pytest.mark.parametrize(
    ("label", "typed", "told"),
    [
        ("Life", "lots", "whole number from 1 to 9999"),
        ("Life", "0", "whole number from 1 to 9999"),
        ("Coins", "9" * 5000, "whole number from 0 to 9999"),
        ("Colour", '"><script>', "must be a colour"),
    ],
    ids=["words", "zero", "huge", "markup"],
)
def test_a_bad_value_is_refused_with_its_reason(label, typed, told):
    view, plan = customizer(corridor())
    tab(view, "Hero")
    control(view, label).value = typed
    assert told in words(view)
    assert (plan, control(view, label).value) == (corridor(), "")


def test_undo_and_redo_work_on_the_very_plan_that_was_given():
    plan = corridor(middle=[ItemPlan("key"), CharacterPlan("thief")])
    before = deepcopy(plan)
    view, _ = customizer(plan)
    click(view, "square:1,0")
    assert control(view, "Undo").disabled  # choosing a room is no edit
    press(view, "delete")
    click(view, "Clear")
    click(view, "Undo")
    click(view, "Undo")
    assert plan == before
    click(view, "Redo")
    assert list(plan.rooms) == [(0, 0), (2, 0)]


def test_a_maze_is_saved_and_opened_and_another_is_replaced_only_after_a_warning():
    save_maze(corridor(), "my-maze.toml")
    view, plan = customizer()
    click(view, "Save")
    assert "Click Save again" in words(view)
    click(view, "Open")
    assert plan == corridor()
    click(view, "square:0,1")
    click(view, "Save")
    assert load_maze("my-maze.toml") == plan != corridor()


def test_the_maze_that_undo_brings_back_does_not_replace_the_opened_one_unasked():
    save_maze(corridor(), "my-maze.toml")
    view, _ = customizer()
    for button in ("Open", "Undo", "Save"):
        click(view, button)
    assert "Click Save again" in words(view)
    assert load_maze("my-maze.toml") == corridor()


def test_a_mistake_in_a_file_is_told_and_the_maze_stays(tmp_path):
    (tmp_path / "my-maze.toml").write_text("version = 1\n[[room]\n")
    view, plan = customizer(corridor())
    click(view, "Open")
    assert "Cannot load my-maze.toml" in words(view)
    assert plan == corridor()


def test_a_students_monster_can_be_placed():
    class Jabberwock(Monster):
        pass

    view, _ = customizer(corridor())
    place(view, "jabberwock")
    click(view, "Play")
    assert [type(enemy) for enemy in view.frame.game.enemies] == [Jabberwock]


def test_a_plan_with_unknown_names_still_opens_and_says_what_is_wrong():
    plan = corridor(middle=[CharacterPlan("bruet")])
    plan.location = "moon"
    view, _ = customizer(plan)
    click(view, "square:1,0")
    for name in ("Maze", "Things"):
        tab(view, name)
    assert 'Did you mean "brute"?' in words(view)
    assert 'role="alert"' not in markup(view)


def test_customize_maze_takes_a_plan_or_a_file_and_nothing_else(capsys):
    save_maze(corridor(), "mine.toml")
    for given in (None, Plan(), "mine.toml"):
        customize_maze(given)
        assert "run this cell" in capsys.readouterr().out
    with pytest.raises(StorageError, match="no such file"):
        customize_maze("mien.toml")
    with pytest.raises(BrokenRule, match="but got an int"):
        customize_maze(3)


@pytest.mark.parametrize("seed", range(3))
def test_random_editing_never_crashes_can_be_saved_and_can_all_be_undone(seed):
    chance = random.Random(seed)
    view, plan = customizer(corridor())
    before = live_widgets()
    for _ in range(60):
        if chance.random() < 0.4:
            click(view, chance.choice(spots(view)))
        press(
            view, chance.choice(["arrowleft", "arrowdown", "enter", "e", "s", "i", "o", "u", "r"])
        )
        tab(view, chance.choice(["Room", "Things", "Things", "Hero", "Maze"]))
        inspector = view.lobby.customizer._inspector
        box = chance.choice([w for w in parts(inspector.widget) if getattr(w, "description", "")])
        if isinstance(box, widgets.Button):
            box.click()
        elif hasattr(box, "options"):
            box.index = chance.randrange(len(box.options))
        else:
            box.value = chance.choice(["", "7", "-1", "teal", "<b>"])
        assert "Error" not in words(view)  # a refusal is a sentence, and a crash names its type
        assert plan_from_toml(plan_to_toml(plan)).rooms.keys() == plan.rooms.keys()
    assert live_widgets() == before
    while not control(view, "Undo").disabled:
        click(view, "Undo")
    assert plan == corridor()


def test_a_refusal_names_the_box_and_not_the_field_of_the_file():
    view, _ = customizer()
    control(view, "Bad air").value = "lots"
    assert "Bad air must be" in words(view)
