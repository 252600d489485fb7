import json
import re
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oop_games import UseCase, use_case_diagram
from oop_games.uml import DiagramError


def turn():
    roll = UseCase("Roll")
    take_turn = UseCase("Take a turn", actors=["Player", "Bot"], includes=[roll])
    return use_case_diagram("Game", [take_turn, UseCase("Cheat", extends=[take_turn])])


class Picture:
    """The shapes that Graphviz really drew."""

    def __init__(self, diagram):
        self.ellipses, self.texts, self.heads, self.lines, self.arrow_tips = {}, [], [], [], []
        for group in ElementTree.fromstring(diagram.to_svg()).iterfind(".//{*}g/{*}g"):
            words = " ".join(text.text for text in group.iterfind(".//{*}text"))
            self.texts.append(words)
            ellipse, polygon, path = (group.find("{*}" + n) for n in ("ellipse", "polygon", "path"))
            if ellipse is not None:
                shape = [float(ellipse.get(key)) for key in ("cx", "cy", "rx", "ry")]
                self.ellipses.update({words: shape}) if words else self.heads.append(shape)
            elif path is not None:
                self.lines.append(points(path.get("d")))
                if polygon is not None:
                    assert path.get("stroke-dasharray")
                    self.arrow_tips.append(points(path.get("d"))[-1])
            elif polygon is not None:
                self.boundary = [corner.real for corner in points(polygon.get("points"))]

    def depth_in(self, name, point):
        """Below 1 inside the named ellipse, and above 1 outside it."""
        x, y, rx, ry = self.ellipses[name]
        return ((point.real - x) / rx) ** 2 + ((point.imag - y) / ry) ** 2

    def nearest(self, point):
        return min(self.ellipses, key=lambda name: self.depth_in(name, point))


def points(text):
    return [complex(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+),(-?[\d.]+)", text)]


def test_the_text_names_actors_use_cases_and_arrows():
    assert str(turn()).splitlines() == [
        "Use cases of Game",
        "  Player: Take a turn",
        "  Bot: Take a turn",
        "  With no actor of their own: Cheat; Roll",
        '  "Take a turn" includes "Roll"',
        '  "Cheat" extends "Take a turn"',
    ]


def test_include_points_at_the_part_and_extend_points_at_the_base():
    picture = Picture(turn())
    assert [picture.nearest(tip) for tip in picture.arrow_tips] == ["Roll", "Take a turn"]
    assert [text for text in picture.texts if "«" in text] == ["«include»", "«extend»"]


@st.composite
def use_cases(draw):
    actors = st.lists(st.sampled_from(["Player", "Bot", "Banker", "A very patient instructor"]))
    cases = [UseCase(f"Do thing {n}", actors=draw(actors)) for n in range(draw(st.integers(2, 20)))]
    for one, other in draw(st.lists(st.sampled_from([*combinations(cases, 2)]), max_size=15)):
        draw(st.sampled_from([one.includes, one.extends])).append(other)
    return cases


@settings(max_examples=25)
@given(use_cases())
def test_actors_stand_outside_and_no_line_runs_through_an_ellipse(cases):
    picture = Picture(use_case_diagram("Game", cases))
    left, right = min(picture.boundary), max(picture.boundary)
    assert len(picture.ellipses) == len(cases)
    assert len(picture.heads) == len({actor for case in cases for actor in case.actors})
    assert all(not left <= x <= right for x, *_ in picture.heads)
    assert all(left < x - rx and x + rx < right for x, _, rx, _ in picture.ellipses.values())
    for line in picture.lines:
        for start, end in zip(line[:-1:3], line[3::3], strict=True):
            for point in (start + (end - start) * step / 20 for step in range(21)):
                assert picture.depth_in(picture.nearest(point), point) > 0.8


def test_use_cases_may_include_each_other_in_a_circle():
    first, second = UseCase("First"), UseCase("Second")
    first.includes.append(second)
    second.includes.append(first)
    assert len(Picture(use_case_diagram("Game", [first])).arrow_tips) == 2


def test_a_subclass_may_add_fields():
    @dataclass
    class Tested(UseCase):
        scenario: str = ""

    assert "Player: Win" in str(use_case_diagram("Game", [Tested("Win", "s", actors=["Player"])]))


def test_two_use_cases_of_one_name_share_an_ellipse():
    twice = [UseCase("Win", actors=["Player"]), UseCase("Win", actors=["Bot"])]
    content = json.loads(use_case_diagram("Game", twice).to_json())
    assert content["use_cases"] == [{"name": "Win", "actors": ["Player", "Bot"]}]


def test_plantuml_has_the_same_parts():
    assert turn().to_plantuml().splitlines()[2:] == [
        'actor "Player" as actor1',
        'actor "Bot" as actor2',
        'rectangle "Game" {',
        '  usecase "Take a turn" as case1',
        '  usecase "Cheat" as case2',
        '  usecase "Roll" as case3',
        "}",
        "actor1 -- case1",
        "actor2 -- case1",
        "case1 ..> case3 : <<include>>",
        "case2 ..> case1 : <<extend>>",
        "@enduml",
    ]


def test_names_stay_text():
    name = '<b>"&\\N'
    diagram = use_case_diagram(name, [UseCase(name, actors=[name])])
    assert Picture(diagram).texts.count(name) == 3
    assert diagram.to_plantuml().count('"<U+003C>b<U+003E><U+0022><U+0026><U+005C>N"') == 3


@pytest.mark.parametrize(
    ("cases", "advice"),
    [
        ([], "no use cases"),
        (UseCase("Win"), "in a list"),
        (["Win"], "not a use case"),
        ([UseCase(" ")], "needs a name"),
        ([UseCase("Win", actors="Player")], "as a list of names"),
        ([UseCase("Win", includes=["Roll"])], "not of names"),
        ([UseCase("Win", extends=[UseCase("Win")])], "extends itself"),
        ([UseCase(str(number)) for number in range(61)], "at most 60"),
    ],
)
def test_a_mistake_says_what_to_do(cases, advice):
    with pytest.raises(DiagramError, match=advice):
        use_case_diagram("Game", cases)


def test_the_json_keeps_the_form_of_version_1():
    sample = Path(__file__).parent / "samples/use-cases-v1.json"
    assert json.loads(turn().to_json()) == json.loads(sample.read_text(encoding="utf-8"))
