import json
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games import class_diagram
from oop_games.snakes import Floor, Snake, SnakesAndLadders
from oop_games.uml import DiagramError
from oop_games.uml.classes import ClassDiagram
from oop_games.uml.classes.model import HAS_A, IS_A, Attribute, ClassModel, Relation, UmlClass
from oop_games.uml.classes.write.draft import MAX_BOXES
from oop_games.uml.classes.write.geometry import Area, line_of, point_of
from oop_games.uml.render import render

CASINO = Path(__file__).parents[1] / "samples" / "casino.py"
CASES = Path(__file__).parents[2] / "cases"


def laid_out(diagram):
    """The boxes by name, and the edges, where the finished picture has them."""
    graph = json.loads(render(diagram._dot_to_draw(), "json", fixed=True), strict=False)
    nodes = {node["_gvid"]: node for node in graph["objects"] if "pos" in node}
    boxes = {
        node["name"]: Area.around(
            point_of(node["pos"]), float(node["width"]) * 72, float(node["height"]) * 72
        )
        for node in nodes.values()
    }
    edges = graph.get("edges", [])
    return boxes, [e | {end: nodes[e[end]]["name"] for end in ("tail", "head")} for e in edges]


def texts(diagram):
    return {
        text.text: text for text in ElementTree.fromstring(diagram.to_svg()).findall(".//{*}text")
    }


def test_each_kind_of_arrow_has_its_marks_at_the_right_ends():
    marks = {}
    for edge in laid_out(class_diagram(CASINO))[1]:
        for near, far in [("tail", "head"), ("head", "tail")]:
            marks[edge[near], edge[far]] = (edge[f"arrow{near}"], edge.get("style", ""))
    assert marks["Card", "Joker"] == ("empty", "")
    assert marks["Strategy", "Bot"] == ("empty", "dashed")
    assert marks["Table", "Card"] == ("diamond", "")
    assert marks["Table", "Player"] == ("odiamond", "")
    assert marks["Suit", "Card"] == ("vee", "")
    assert marks["Card", "Strategy"] == ("vee", "dashed")


def test_abstract_is_italic_and_static_is_underlined():
    drawn = texts(class_diagram(CASINO, focus=["Player", "Card"], depth=0))
    italic = {text for text, element in drawn.items() if element.get("font-style") == "italic"}
    underlined = {text for text, element in drawn.items() if element.get("text-decoration")}
    assert italic == {"Player", "+ bid(): int"}
    assert underlined == {"+ printed: int"}


def test_a_parent_is_above_its_child_whatever_else_pulls_on_it(draw):
    boxes, _ = laid_out(
        draw("""
            class Leaf(Node):
                forest: "Forest"
            class Forest:
                a: "Node"
                b: "Node"
            class Node: ...
        """)
    )
    assert boxes["Node"].bottom > boxes["Leaf"].top


@pytest.mark.parametrize(
    "source",
    [CASINO, SnakesAndLadders("One"), *(CASES / c / "src" for c in ("passed_in", "composite"))],
    ids=["casino", "snakes", "passed_in", "composite"],
)
@pytest.mark.parametrize("members", [True, False])
def test_role_names_touch_no_box_no_line_and_no_other_name(source, members):
    boxes, edges = laid_out(class_diagram(source, members=members))
    points = [Area.around(point, 1, 1) for edge in edges for point in line_of(edge["pos"])]
    labels = []
    for edge, end in [(e, end) for e in edges for end in ("head", "tail") if f"{end}_lp" in e]:
        pieces = [(*s["pt"], s["width"]) for s in edge[f"_{end[0]}ldraw_"] if s["op"] == "T"]
        labels.append(Area.enclosing(Area(x, y - 1, x + width, y + 8) for x, y, width in pieces))
    assert labels
    assert not any(
        label.overlaps(other) for label in labels for other in [*boxes.values(), *points]
    )
    assert not any(one.overlaps(other) for one, other in combinations(labels, 2))


def test_two_attributes_of_one_kind_share_a_line(draw):
    diagram = draw("class Team: ...\nclass Match:\n    home: Team\n    away: Team")
    assert len(laid_out(diagram)[1]) == 1
    assert {"home", "away"} <= {text.strip() for text in texts(diagram)}


def test_siblings_share_one_triangle():
    _, edges = laid_out(class_diagram(CASINO, only="is-a", focus="Player"))
    assert len(edges) == 2
    assert len({edge["pos"].split()[0] for edge in edges}) == 1


def test_unconnected_classes_wrap_into_rows(draw):
    boxes, _ = laid_out(draw("".join(f"class Loner{n}: ...\n" for n in range(60))))
    assert Area.enclosing(boxes.values()).width < 1000
    assert not any(one.overlaps(other) for one, other in combinations(boxes.values(), 2))


def test_a_highlight_moves_nothing_and_is_more_than_a_colour():
    plain, lit = (
        class_diagram(Floor, Snake, subclasses=False, highlight=classes)
        for classes in ([], [Snake])
    )
    places = [{t: (e.get("x"), e.get("y")) for t, e in texts(d).items()} for d in (plain, lit)]
    assert places[0] == places[1]
    assert 'stroke-width="3"' in lit.to_svg() and 'stroke-width="3"' not in plain.to_svg()
    assert "Snake (lit up)" in str(lit)


def test_a_huge_class_is_cut_short_in_the_picture(draw):
    methods = "".join(f"    def m{n}(self, long_name, x={'1' * 90}): ...\n" for n in range(300))
    assert "… and 260 more" in texts(draw("class Blob:\n" + methods))


def test_too_many_classes_are_refused_with_advice_but_text_has_no_limit(draw):
    diagram = draw("".join(f"class C{n}: ...\n" for n in range(MAX_BOXES + 1)))
    with pytest.raises(DiagramError, match="--focus"):
        diagram.to_svg()
    assert "--focus" in diagram._repr_html_()
    assert f"C{MAX_BOXES}" in diagram.to_dot()


@pytest.mark.parametrize(("format", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_other_picture_formats_are_written(format, start):
    assert class_diagram(CASINO).export(format).startswith(start)


ENDS = st.sampled_from("ABCDEFGH")


@given(st.lists(st.tuples(st.sampled_from(IS_A + HAS_A), ENDS, ENDS), max_size=20), st.booleans())
def test_any_tangle_of_arrows_is_drawn(arrows, packages):
    classes = {key: UmlClass(key, key, f"m{ord(key) % 3}") for key in "ABCDEFGH"}
    relations = [
        Relation(*arrow, *(("*", "role") if arrow[0] in HAS_A else ())) for arrow in arrows
    ]
    assert set(classes) <= set(
        texts(ClassDiagram(ClassModel(classes, relations), packages=packages))
    )


@given(st.text(st.sampled_from('aN<>&"\\{}|:;]\n\0é漢'), min_size=1, max_size=8))
def test_any_name_stays_text(name):
    box = UmlClass(name, name, name, attributes=[Attribute("x", name)])
    model = ClassModel({name: box}, [Relation("association", name, name, "1", name)])
    shown = re.sub("[\n\0]", lambda found: repr(found[0])[1:-1], name)
    assert f"+ x: {shown}" in texts(ClassDiagram(model, packages=True))
