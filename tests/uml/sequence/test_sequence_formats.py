import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from oop_games import sequence_diagram
from oop_games.snakes import FixedDice, Floor, Snake, SnakesAndLadders

SIZES = ("width", "height")
SVG = "{http://www.w3.org/2000/svg}"


class Parrot:
    def __init__(self):
        pass

    def say(self, words):
        if not words:
            raise ValueError("shy")
        return 1


def chatter():
    with pytest.raises(ValueError), sequence_diagram() as calls:
        polly = Parrot()
        for _ in range(3):
            polly.say("hi")
        polly.say("")
    return calls


def long_turn():
    game = SnakesAndLadders("Ann", dice=FixedDice([1, 2]))
    game.take_turn()
    with sequence_diagram() as calls:
        game.roll_and_move()
    return calls


def creation():
    with sequence_diagram() as calls:
        Snake(5, tail=1).destination()
        Floor(1)
    return calls


def texts(diagram):
    return [text.text for text in ElementTree.fromstring(diagram.to_svg()).iter(f"{SVG}text")]


def test_the_picture_has_a_loop_frame_and_underlined_object_names():
    assert {"loop", "[3 times]", "«yours»", "raises ValueError: shy"} <= set(texts(chatter()))
    assert re.search(r'text-decoration="underline"[^>]*>polly :', chatter().to_svg())


def test_replies_and_creation_are_dashed_and_calls_are_solid():
    arrows = re.findall(r"arrowhead=(\w+) .*style=(\w+)", chatter().to_dot())
    dashed, solid = ("vee", "dashed"), ("normal", "solid")
    assert arrows == [dashed, solid, dashed, solid, dashed]


@pytest.mark.parametrize("record", [chatter, long_turn, creation])
def test_no_label_or_head_overlaps_another(record):
    boxes = []
    for line in record().to_dot().splitlines():
        if re.match(r"\t(n|head|arrow)\d+ \[label=", line):
            x, y = map(float, re.search(r'pos="(.*?),(.*?)"', line).groups())
            width, height = (float(re.search(rf" {n}=([\d.]+)", line)[1]) * 72 for n in SIZES)
            boxes.append((x, y, width, height))
    assert len(boxes) > 5
    for a, b in combinations(boxes, 2):
        assert abs(a[0] - b[0]) >= (a[2] + b[2]) / 2 or abs(a[1] - b[1]) >= (a[3] + b[3]) / 2


def test_a_created_objects_head_is_drawn_where_it_is_created():
    picture = ElementTree.fromstring(creation().to_svg())
    y = {text.text: float(text.get("y")) for text in picture.iter(f"{SVG}text")}
    order = ["you", ": Snake", "Snake.destination()", ": Floor"]
    assert all(y[above] < y[below] for above, below in pairwise(order))


def test_a_turn_with_a_jump_is_narrow_enough_for_the_xray():
    assert int(re.search(r'<svg width="(\d+)pt"', long_turn().to_svg())[1]) < 600


def test_the_same_calls_give_the_same_dot():
    assert long_turn().to_dot() == long_turn().to_dot()


@pytest.mark.parametrize("words", ['<b>&amp;"</b>', r"\N\l\G", "a]; b -> c {", "日本語\x00\ud800"])
def test_an_argument_stays_text_in_the_picture(words):
    with sequence_diagram() as calls:
        Parrot().say(words)
    assert f"say({words!r})" in texts(calls)


def test_mermaid_has_creation_bars_loops_and_exceptions():
    assert [line.strip() for line in chatter().to_mermaid().splitlines()] == [
        "sequenceDiagram",
        "actor p0 as you",
        "create participant p1 as «yours» polly : Parrot",
        "p0-->>p1: «create» #95;#95;init#95;#95;()",
        "activate p1",
        "deactivate p1",
        "loop 3 times",
        "p0->>p1: say('hi')",
        "activate p1",
        "p1-->>p0: 1",
        "deactivate p1",
        "end",
        "p0->>p1: say('')",
        "activate p1",
        "p1--xp0: raises ValueError#58; shy",
        "deactivate p1",
    ]


def test_plantuml_has_creation_bars_loops_and_exceptions():
    lines = [line.strip() for line in chatter().to_plantuml().splitlines()]
    assert (lines[0], lines[-1]) == ("@startuml", "@enduml")
    assert {
        'participant "<u>polly : Parrot</u>" as p1 <<yours>> #dcf5e3',
        "create p1",
        "loop 3 times",
        "p0 -> p1 : say('hi')",
        "p1 -->> p0 : 1",
        "p1 -[#b42318]->> p0 : raises ValueError: shy",
    } <= set(lines)
    assert lines.count("activate p1") == lines.count("deactivate p1") == 2


def test_plantuml_starts_no_bar_that_it_would_never_end():
    class Egg:
        def __init__(self): ...

    with sequence_diagram() as calls:
        Egg()
    assert "create p1" in calls.to_plantuml() and "activate" not in calls.to_plantuml()
