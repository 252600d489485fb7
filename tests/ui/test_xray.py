import re
from itertools import combinations

import pytest

from oop_games.core import Action
from oop_games.maze import Explorer, MazeGame
from oop_games.monopoly import Bot, Monopoly, advice
from oop_games.snakes import Floor
from oop_games.ui.frame.frame import Frame
from oop_games.uml.sequence.layout import head_height, head_width
from tests.ui.test_frame import Nim, control, markup, open_tab, snakes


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
    for tab, sign in {"Calls": "roll()", "Classes": "Ladder", "Objects": "(was 0)"}.items():
        open_tab(frame, tab)
        (picture,) = re.findall(r'<img [^>]* alt="([^"]*)"', markup(frame))
        assert sign in picture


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
