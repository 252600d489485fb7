import re
from itertools import combinations

import pytest

from oop_games.core import Action
from oop_games.maze import Explorer, MazeGame
from oop_games.monopoly import Bot, FixedDice, Monopoly, Roll, Square, advice
from oop_games.snakes import Floor
from oop_games.ui.frame.frame import Frame
from oop_games.uml.sequence.layout import head_height, head_width
from tests.ui.test_frame import Nim, control, markup, open_tab, snakes
from tests.ui.test_stepper import plain


class Ant:
    def __init__(self, next_in_line):
        self.next_in_line = next_in_line

    def march(self):
        return self.next_in_line and self.next_in_line.march()

    def rest(self):
        pass


class March(Action):
    def apply(self, game):
        game.leader.march()
        for _ in range(400):
            game.leader.rest()


def test_a_big_game_is_told_what_is_left_out_but_given_no_options_to_try():
    game = Nim()
    game.leader = None
    for _ in range(60):
        game.leader = Ant(game.leader)
    frame = Frame(game, xray=True)
    frame.act(March())
    assert "more than 30 deep are left out." in markup(frame)
    assert "Recording stopped after 300 calls." in markup(frame)
    assert "depth=" not in markup(frame)
    open_tab(frame, "Objects")
    assert "Only the nearest 24 objects are drawn." in markup(frame)
    assert "depth=" not in markup(frame)


def test_only_the_open_tab_is_drawn():
    frame = snakes(xray=True)
    control(frame, "Roll").click()
    for tab, sign in {"Calls": "roll()", "Classes": "Tower", "Objects": "(was 0)"}.items():
        open_tab(frame, tab)
        (picture,) = re.findall(r'<img [^>]* alt="([^"]*)"', markup(frame))
        assert sign in picture


def click(frame, words):
    """Click the spot of the picture that has these words, and return what opens beside it."""
    pane = frame._xray._pane
    pane.click(re.search(f'data-click="(\\w+)" aria-label="{re.escape(words)}', pane.picture)[1])
    return plain(pane.picture.partition('<section class="og-side"')[2])


def opens_at(frame):
    return re.findall(r'og-wanted[^>]*aria-label="([^"]*)"', markup(frame))


class Trampoline(Floor):
    bounce = "<b>boing</b>"

    def points(self):
        self.sound = self.bounce
        return 3


def test_a_click_on_a_call_shows_its_source_and_steps_on_until_the_next_move():
    frame = snakes(Trampoline(0), xray=True)
    control(frame, "Roll").click()
    side = click(frame, "Trampoline.points()")
    assert re.search(r"▸\d+  def points.*•\d+ +return 3.*Called from: Floor.land", side, re.S)
    frame._xray._pane.click("forward")
    assert re.search(r"returns 3.*▸\d+ +return 3", plain(markup(frame)), re.S)
    control(frame, "Roll").click()
    assert "og-side" not in markup(frame)


def test_a_call_from_hidden_code_shows_the_line_that_really_made_it():
    frame = snakes(xray=True)
    control(frame, "Roll").click()
    assert "Called from: Game.why_not" in click(frame, "is_over()")


def test_a_click_on_a_lifeline_a_class_or_an_object_shows_its_members_as_text():
    frame = snakes(Trampoline(0), xray=True)
    control(frame, "Roll").click()
    members = r"Defined in Trampoline.*points\(\).*Inherited from Floor.*land\(player"
    assert re.search(members, click(frame, "floors[0] : Trampoline"))
    open_tab(frame, "Classes")
    assert re.search(members, click(frame, "class Trampoline"))
    open_tab(frame, "Objects")
    assert re.search(f"sound = '<b>boing</b>'.*{members}", click(frame, "a Trampoline"))
    assert "<b>boing" not in markup(frame)
    frame._xray._pane.click("close")
    assert "og-side" not in markup(frame)


def test_classes_has_those_that_took_part_and_their_parents_and_the_rest_on_request():
    frame = snakes(xray=True)
    control(frame, "Roll").click()
    shown = set(frame._xray.diagram("Classes").model.classes)
    assert {"EmptyFloor", "Floor", "Roll", "Action"} <= shown and "Ladder" not in shown
    control(frame, "All classes").value = True
    assert set(frame._xray.diagram("Classes").model.classes) > shown | {"Ladder"}


def test_each_tab_opens_at_the_students_class_however_deep_in_the_game_it_lies():
    class Fountain(Square):
        def land(self, player, game):
            pass

    frame = Frame(Monopoly(["Ada", "Ben"], squares=[Fountain(3)], dice=FixedDice([1, 2])), True)
    frame.act(Roll())
    for tab in ("Calls", "Classes", "Objects"):
        open_tab(frame, tab)
        assert opens_at(frame) and all("Fountain" in words for words in opens_at(frame))


def test_changes_are_marked_with_undo_switched_off_and_none_after_a_refused_move():
    frame = snakes(xray=True)
    frame.game.history.enabled = False
    control(frame, "Roll").click()
    assert "(was 0)" in str(frame._xray.diagram("Objects"))
    frame = Frame(Monopoly(["Ada", "Ben"], dice=FixedDice([1, 2])))
    assert frame.act(Roll()) and not frame.act(Roll())
    assert "(was " not in str(frame._xray.diagram("Objects"))


def test_the_plumbing_has_the_history_but_none_of_pythons_library():
    frame = Frame(Monopoly(["Ada", "Ben"], seed=1))
    control(frame, "Show the plumbing").value = True
    frame.act(Roll())
    calls = frame._xray.diagram("Calls")
    assert "history: step()" in str(calls)
    assert all(cls.__module__.startswith("oop_games.") for cls in calls.classes)


def test_looking_at_what_changed_changes_nothing():
    games = [MazeGame("Ada", seed=3), MazeGame("Ada", seed=3)]
    frame, explorers = Frame(games[0], xray=True), [Explorer(), Explorer()]
    open_tab(frame, "Objects")
    for _ in range(8):
        frame.act(explorers[0].choose(games[0]))
        games[1].play(explorers[1].choose(games[1]))
    control(frame, "New game").click()
    assert "(was " in markup(frame)
    control(frame, "Undo").click()
    assert list(map(str, games[0].events)) == list(map(str, games[1].events))
    assert games[0].status() == games[1].status()


class Dismiss(Action):
    def apply(self, game):
        game.leader.next_in_line, game.leader = "gone", None


def test_an_object_that_has_left_the_game_is_not_rewound_by_a_look():
    game = Nim()
    ant = game.leader = Ant(None)
    frame = Frame(game, xray=True)
    open_tab(frame, "Objects")
    frame.act(Dismiss())
    assert "(was " in markup(frame)
    assert (ant.next_in_line, game.leader) == ("gone", None)


def test_the_classes_are_read_again_after_a_cell_has_run():
    class Plain(Floor):
        pass

    frame = snakes(Plain(3), xray=True)
    open_tab(frame, "Classes")
    Plain.__name__ = Plain.__qualname__ = "Fancy"
    frame.catch_up()
    assert "Fancy" in str(frame._xray.diagram("Classes"))


@pytest.mark.parametrize(
    ("game", "choose"),
    [
        (Monopoly(["Ada", "Ben"], seed=1), lambda game: advice(Bot(), game)[0]),
        (MazeGame("Ada", seed=3), Explorer().choose),
    ],
    ids=["monopoly", "maze"],
)
def test_the_calls_fit_beside_the_board_and_no_head_hides_a_head_or_a_lifeline(game, choose):
    frame = Frame(game)
    for _ in range(25):
        frame.act(choose(game))
        layout = frame._xray.diagram("Calls")._layout()
        assert max(layout.x.values()) < 650
        for one, other in combinations(layout.lifelines, 2):
            upper, lower = sorted((one, other), key=layout.head_bottom.get)
            apart = abs(layout.x[one] - layout.x[other])
            assert apart > head_width(lower) / 2
            if layout.head_bottom[lower] - head_height(lower) < layout.head_bottom[upper]:
                assert apart > (head_width(one) + head_width(other)) / 2
