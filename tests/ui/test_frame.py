import random
import re
from dataclasses import dataclass
from html import unescape

import pytest

from oop_games import play
from oop_games.core import Action, BrokenRule, Game, IllegalAction, Message
from oop_games.introspection import attempt
from oop_games.snakes import Dice, FixedDice, Floor, Ladder, SnakesAndLadders
from oop_games.ui.frame.frame import Frame


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def markup(view):
    shown = (getattr(w, "picture", None) or getattr(w, "value", "") for w in parts(view.widget))
    return "\n".join(text for text in shown if isinstance(text, str))


def words(view):
    return unescape(re.sub(r"<[^>]*>", "", markup(view)))


def control(view, label):
    return next(w for w in parts(view.widget) if getattr(w, "description", None) == label)


def open_tab(view, name):
    next(w for w in parts(view.widget) if name in getattr(w, "options", ())).value = name


def snakes(*floors, rolls=(1,), xray=False, name="Ada"):
    return Frame(SnakesAndLadders(name, floors=list(floors), dice=FixedDice(list(rolls))), xray)


class Bomb(Floor):
    def land(self, player):
        player.add_points(100)
        return 1 // 0


@dataclass(frozen=True)
class Take(Action):
    sticks: int = 1

    def check(self, game):
        if not 1 <= self.sticks <= game.sticks:
            raise IllegalAction(f"There are only {game.sticks} sticks.")

    def apply(self, game):
        game.sticks -= self.sticks
        game.announce(Message(f"Took {self.sticks}"))

    def __str__(self):
        return f"Take {self.sticks}"


class Nim(Game):
    def __init__(self):
        super().__init__()
        self.sticks = 5

    def actions(self):
        return [Take(1), Take(3)]

    def open_actions(self):
        return [Take]

    def is_over(self):
        return self.sticks == 0

    def __str__(self):
        return "|" * self.sticks


def test_a_click_plays_a_turn_and_undo_takes_it_back():
    frame = snakes()
    assert control(frame, "Undo").disabled
    control(frame, "Roll").click()
    assert "Ada has reached an Empty Floor" in words(frame)
    assert "Points 1" in words(frame)
    control(frame, "Undo").click()
    assert "Floor outside" in words(frame)


def test_keys_stand_for_the_buttons():
    frame = snakes()
    for key in ["r", "enter", "r", "u", "x", "q"]:
        frame.controls.press(key)
    assert (frame.game.player.position, frame.controls.xray.value) == (1, True)
    frame.controls.press("n")
    assert frame.game.events == []


def test_a_late_click_on_a_finished_game_does_nothing():
    frame = snakes(Ladder(0, top=13))
    for _ in range(2):
        control(frame, "Roll").click()
    assert control(frame, "Roll").tooltip == "The game is over."
    assert "og-problem" not in markup(frame)


def test_the_token_takes_the_way_through_the_jump():
    frame = snakes(rolls=(1, 2))
    for _ in range(2):
        control(frame, "Roll").click()
    route = re.search(r'data-route="([^"]*)"', markup(frame))[1]
    heights = [float(y) for y in re.findall(r",([\d.]+)px", route)]
    assert [round((heights[0] - y) / 23) for y in dict.fromkeys(heights)] == [0, 2, 10]
    frame.redraw()
    assert route in markup(frame)


def test_an_error_shows_the_students_line_and_leaves_the_game_as_it_was():
    frame = snakes(Bomb(0), xray=True)
    control(frame, "Roll").click()
    assert re.search(r"In Bomb.land \(test_frame.py, line \d+\):return 1 // 0", words(frame))
    assert "ZeroDivisionError" in words(frame)
    assert "frame.py" not in words(frame).replace("test_frame.py", "")
    assert (frame.game.player.points, frame.game.events) == (0, [])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (lambda self: input(), "Nobody can answer input()"),
        (lambda self: any(False for _ in iter(int, 1)), "a loop that never ends"),
        (lambda self: __import__("sys").exit(), "SystemExit"),
    ],
)
def test_code_that_would_hang_the_kernel_ends_in_a_message(body, message, monkeypatch):
    monkeypatch.setattr(attempt, "PATIENCE_SECONDS", 0.5)
    frame = snakes(type("Stuck", (Floor,), {"points": body})(0))
    control(frame, "Roll").click()
    assert message in words(frame)
    assert frame.game.player.position is None


def test_a_listener_that_fails_is_shown_and_the_move_stands():
    frame = snakes(Floor(0))
    frame.game.audience.add(lambda event: exit())
    control(frame, "Roll").click()
    assert "exit() and quit() cannot be used here" in words(frame)
    assert "The move was made, but a listener failed." in words(frame)
    assert frame.game.player.position == 0


def test_what_a_floor_prints_is_shown():
    class Loud(Floor):
        def points(self):
            print("Boing!")
            return 3

    frame = snakes(Loud(0))
    assert "Boing" not in words(frame)
    control(frame, "Roll").click()
    assert words(frame).count("Boing!") == 1


def test_the_x_ray_can_be_opened_after_the_click():
    class Trampoline(Floor):
        def points(self):
            return 3

    frame = snakes(Trampoline(0))
    control(frame, "Roll").click()
    assert "Trampoline.points()" not in markup(frame)
    control(frame, "X-ray").value = True
    assert "Trampoline.points()" in markup(frame)
    assert "History" not in markup(frame)
    control(frame, "Show the plumbing").value = True
    control(frame, "Roll").click()
    assert "History" in markup(frame)


VISITS = []


class Recorder(Floor):
    def points(self):
        return self.remember()

    def remember(self):
        VISITS.append(1)
        return 1


class Counter(Floor):
    visits = 0

    def points(self):
        Counter.visits += 1
        return Counter.visits


class Gamble(Floor):
    def destination(self):
        return random.choice([0, 13])


class Roulette(Floor):
    def __init__(self, number):
        super().__init__(number)
        self.wheel = Dice(6, seed=1)

    def points(self):
        return self.wheel.roll()


def test_drawing_a_floor_leaves_no_trace_and_promises_nothing_that_varies():
    before = random.getstate()
    frame = snakes(Recorder(1), Counter(3), Gamble(4), Roulette(6), Ladder(7, top=99))
    assert (VISITS, Counter.visits, random.getstate()) == ([], 0, before)
    assert frame.game.tower.floor(6).wheel.roll() == Dice(6, seed=1).roll()
    for sign in ["Recorder", "Counter", "Roulette"]:
        assert f"{sign} (yours), points unknown." in words(frame)
    assert "Gamble (yours), +0 points." in words(frame)
    assert "off tower" in words(frame)


def test_names_stay_text():
    class Sly(Floor):
        def __str__(self):
            return '"><script>'

    frame = snakes(Sly(0), name="<script>&", xray=True)
    control(frame, "Roll").click()
    assert "<script" not in markup(frame)
    assert "<script>& has reached" in words(frame)


def test_save_and_load_keep_the_same_game_object(tmp_path):
    frame = snakes()
    game = frame.game
    frame.controls.file.text.value = str(tmp_path / "mine.json")
    for label in ["Load", "Roll", "Save", "Roll", "Load"]:
        control(frame, label).click()
        assert ("no such file" in words(frame)) == (not game.events)
    assert (frame.game, game.player.position) == (game, 0)


def test_a_turn_taken_in_a_cell_shows_in_the_frame():
    frame = snakes()
    frame.game.take_turn()
    frame.catch_up()
    assert "Total points 1" in words(frame)


def test_a_game_made_from_an_older_class_says_so(monkeypatch):
    frame = snakes(Bomb(3))
    monkeypatch.setitem(globals(), "Bomb", type("Bomb", (Floor,), {}))
    frame.catch_up()
    assert "You have defined Bomb again" in words(frame)


def test_a_game_of_your_own_gets_buttons_a_form_a_text_view_and_undo():
    frame = Frame(Nim(), xray=True)
    control(frame, "Take 3").click()
    assert control(frame, "Take 3").disabled
    assert "Take 3: There are only 2 sticks." in words(frame)
    control(frame, "Undo").click()
    assert "|||||" in words(frame)
    control(frame, "sticks").value = 5
    control(frame, "Take").click()
    assert frame.game.is_over()
    assert "Save" not in [getattr(w, "description", "") for w in parts(frame.widget)]


def test_a_game_that_cannot_be_drawn_shows_the_line_at_fault():
    class Shy(Nim):
        def status(self):
            return {"Sticks": self.stiks}

    assert "self.stiks" in words(Frame(Shy()))


@pytest.mark.parametrize(
    ("given", "message"), [(SnakesAndLadders, "is a class"), ("chess", "snakes"), (3, "got an int")]
)
def test_play_refuses_what_is_not_a_game(given, message):
    with pytest.raises(BrokenRule, match=message):
        play(given)
