import random
import re

import pytest

from oop_games import load_game
from oop_games.designs.maze.sets import corridor, meeting
from oop_games.maze import (
    CharacterPlan,
    Explorer,
    Go,
    Hero,
    Item,
    ItemPlan,
    MazeGame,
    Monster,
    SpaceStationBuilder,
    Verb,
)
from oop_games.storage.scores import ScoreTable
from oop_games.ui.frame.frame import Frame
from tests.ui.boards.maze.screen import click, command_box, live_widgets, press, spots, type_in
from tests.ui.test_frame import control, markup, open_tab, parts, words


def picture(frame):
    return frame.board.html([])


def test_the_map_shows_a_room_only_once_it_has_been_entered():
    plan = corridor(middle=[ItemPlan("gem", symbol="Ω")])
    plan.rooms[1, 0].name, plan.rooms[2, 0].name = "Vault", "Stairs"
    frame = Frame(MazeGame("Ada", plan=plan))
    assert picture(frame).count("Unexplored") == 1
    assert not re.search("Vault|Stairs|Ω", picture(frame))
    press(frame, "arrowright")
    assert "Vault" in picture(frame)
    assert "Ω" in picture(frame)
    assert "Stairs" not in picture(frame)
    press(frame, "u")
    assert "Vault" not in picture(frame)


def test_a_dark_room_hides_its_items_from_the_map_and_the_card():
    plan = corridor(middle=[ItemPlan("gem", name="opal", symbol="Ω")])
    plan.rooms[1, 0].is_dark = True
    frame = Frame(MazeGame("Ada", plan=plan))
    click(frame, "way:east")
    assert "too dark" in picture(frame)
    assert not re.search("opal|Ω", picture(frame))


def test_each_location_has_a_look_of_its_own():
    assert "og-dungeon" in picture(Frame(MazeGame("Ada")))
    assert "og-station" in picture(Frame(MazeGame("Ada", builder=SpaceStationBuilder())))


def test_every_possible_action_has_a_button_in_view_or_in_a_drawer():
    game = meeting(CharacterPlan("merchant", items=[ItemPlan("bowl", value=1)]), ItemPlan("gem"))
    game.do("join Ben")
    frame = Frame(game)
    assert not [spot for spot in spots(frame) if "Provoke" in spot]
    offered = set()
    for drawer in ("Buy", "Sell", "Give", "More"):
        click(frame, f"drawer:{drawer}")
        offered |= {spot.removeprefix("do:").replace("way:", "Go ") for spot in spots(frame)}
    assert offered >= {str(action) for action in game.actions()}


def test_an_arrow_key_unlocks_a_door_and_says_why_when_it_cannot():
    frame = Frame(meeting(ItemPlan("key", lock="red"), lock="red"))
    press(frame, "arrowright")
    assert "Find the red key" in command_box(frame).reply
    assert frame.game.turns == 1
    for key in ("t", "arrowright", "arrowright", "d"):
        press(frame, key)
    assert f"Final score: {frame.game.score.total}" in words(frame)
    assert frame.game.is_won


def test_n_goes_north_and_never_starts_a_new_game():
    frame = Frame(meeting())
    press(frame, "n")
    assert (frame.game.turns, command_box(frame).reply) == (1, "There is no way north from here.")


def test_a_second_click_on_a_button_that_has_gone_does_nothing():
    frame = Frame(meeting(CharacterPlan("brawler", life=1)))
    frame.board.clicked("do:Strike goblin")
    frame.board.clicked("do:Strike goblin")
    assert frame.game.turns == 2
    assert "no longer possible" in command_box(frame).reply


def test_an_unclear_line_gets_suggestions_and_costs_no_turn():
    frame = Frame(meeting(ItemPlan("key", lock="red"), ItemPlan("key", lock="blue")))
    type_in(frame, "Grab the KEY!")
    assert (len(command_box(frame).suggestions), frame.game.turns) == (2, 1)
    type_in(frame, "blue")
    assert frame.game.hero.items[-1].name == "blue key"
    assert command_box(frame).suggestions == []


def test_save_undo_and_quit_can_be_typed(tmp_path):
    frame = Frame(meeting(ItemPlan("key")))
    type_in(frame, "take key")
    type_in(frame, f"save {tmp_path / 'Ada.json'}")
    assert load_game(tmp_path / "Ada.json").score.points == 10
    type_in(frame, "quit")
    assert "Final score: 10." in command_box(frame).reply
    type_in(frame, "undo")
    assert frame.game.score.points == 0


def test_a_game_shown_twice_is_recorded_once():
    game = MazeGame("Ada", seed=1)
    frame, _ = Frame(game), Frame(game)
    Explorer().play(game, last_level=1)
    type_in(frame, "quit")
    assert [(row.total, row.outcome) for row in ScoreTable().best()] == [(game.score.total, "quit")]


def test_a_students_monster_and_item_show_under_their_own_names_and_as_text():
    class Wyvern(Monster):
        colour = '"><script>'

    class Kazoo(Item):
        symbol = "<script>"

    game = MazeGame("<script>", plan=corridor(), seed=1)
    game.room.add(Wyvern())
    game.room.add(Kazoo())
    frame = Frame(game, xray=True)
    click(frame, "do:Strike wyvern")
    assert "kazoo" in picture(frame)
    open_tab(frame, "Classes")
    assert re.search(r"Wyvern[^\n]*lit", markup(frame))
    assert "<script>" not in markup(frame)


def test_a_students_verb_gets_a_button_and_its_error_shows_at_its_line():
    game = meeting()

    class Yodel(Verb):
        is_broken = False

        @classmethod
        def offers(cls, of):
            return [cls()] if of is game else []

        def check(self, game):
            assert not self.is_broken, "a sore throat"

        def perform(self, game):
            game.say("Yodel-ay!")

    frame = Frame(game)
    click(frame, "do:Yodel")
    assert "Yodel-ay!" in words(frame)
    Yodel.is_broken = True
    type_in(frame, "yodel")
    Yodel.is_broken = False
    assert "assert not self.is_broken" in words(frame)


def test_the_x_ray_stays_small_enough_to_read_through_a_whole_level():
    game, explorer = MazeGame("Ada", seed=3, level=2), Explorer()
    frame = Frame(game)
    while game.level.number == 2:
        assert frame.act(explorer.choose(game))
        calls = frame._xray.diagram("Calls")
        lifelines = re.split(r", (?!\d)", str(calls).splitlines()[0])  # a place is "(2, 2)"
        assert len(lifelines) <= 12
        assert "Recording stopped" not in str(calls)
    assert len(frame._xray.diagram("Classes").model.classes) <= 20


def test_the_x_ray_marks_the_life_that_a_strike_took():
    frame = Frame(meeting(CharacterPlan("brute", life=50)))
    press(frame, "a")
    assert f"life = {frame.game.enemies[0].life} (was 50)" in str(frame._xray.diagram("Objects"))


@pytest.mark.parametrize("seed", range(3))
def test_random_clicks_keys_and_lines_show_no_error_and_make_no_widgets(seed):
    chance = random.Random(seed)
    game = MazeGame(["Ada", Hero("Ben", "rogue")], seed=seed, level=seed + 1, attack_mode=True)
    frame = Frame(game)
    keys = next(w.shortcuts for w in parts(frame.widget) if hasattr(w, "shortcuts"))
    before = live_widgets()
    for _ in range(40):
        if game.is_over():
            control(frame, "New game").click()
        click(frame, chance.choice(spots(frame)))
        press(frame, chance.choice([key for key in keys if key not in "xu"]))
        type_in(frame, chance.choice(["", "map", "sell", "tkae", "y", "join Cy", "<b>", "quit"]))
        assert 'role="alert"' not in markup(frame)
    assert live_widgets() == before


@pytest.mark.parametrize(
    "go_on", [lambda frame: click(frame, "drawer:Help"), lambda frame: type_in(frame, "wait")]
)
def test_help_covers_the_picture_until_the_player_goes_on(go_on):
    frame = Frame(MazeGame("Ada", plan=corridor()))
    type_in(frame, "help")
    assert "List the commands." in frame._board_widget.picture
    go_on(frame)
    assert "List the commands." not in frame._board_widget.picture
    assert "way:east" in spots(frame)


def test_going_down_to_a_crowded_level_leaves_the_x_ray_readable():
    game = MazeGame(["Ada", Hero("Ben", "rogue")], seed=3, level=4, harmless=True)
    explorer = Explorer()
    while (action := explorer.choose(game)) != Go("down"):
        game.play(action)
    frame = Frame(game)
    assert frame.act(action)
    assert len(re.split(r", (?!\d)", str(frame._xray.diagram("Calls")).splitlines()[0])) <= 10


@pytest.mark.parametrize(
    "save", [lambda frame: click(frame, "Save"), lambda frame: type_in(frame, "save")]
)
def test_a_save_holds_the_game_however_it_was_asked_for(save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    frame = Frame(MazeGame("Ada", seed=1))
    type_in(frame, "wait")
    save(frame)
    assert load_game("maze-game.json").turns == 1


def test_the_log_tells_a_story_without_headings_exits_or_tables():
    plan = corridor(middle=[ItemPlan("gem", name="opal")])
    plan.rooms[1, 0].name, plan.rooms[1, 0].description = "The Vault", "Cold."
    frame = Frame(MazeGame("Ada", plan=plan))
    for line in ("e", "w", "e", "look", "help", "map", "inventory"):
        type_in(frame, line)
    log = frame._log.value
    assert "You come to the Vault. Cold. You see: opal.<" in log
    assert "You return to the Vault.<" in log
    assert "You are in the Vault. Cold." in log
    assert "Carried: rusty dagger" in log
    assert not re.search("==|Exits|List the commands|@|\n", log)


def test_a_key_shows_its_colour_on_the_map_and_on_its_chip():
    frame = Frame(meeting(ItemPlan("key", lock="teal")))
    assert re.findall(r'class="([\w-]+)"[^>]*--og-tint:teal', picture(frame)) == [
        "og-disc",
        "og-chip",
    ]


def test_a_drawer_that_has_been_emptied_gives_the_room_back():
    frame = Frame(meeting(CharacterPlan("merchant", items=[ItemPlan("bowl", value=1)])))
    click(frame, "drawer:Buy")
    click(frame, next(spot for spot in spots(frame) if spot.startswith("do:Buy")))
    assert 'aria-label="Room"' in picture(frame)
