import json
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games import class_diagram, design_diagram
from oop_games.snakes import Floor, Snake, SnakesAndLadders
from oop_games.uml import DiagramError
from oop_games.uml.classes import ClassDiagram
from oop_games.uml.classes.looks import Look
from oop_games.uml.classes.model import HAS_A, IS_A, Attribute, ClassModel, Relation, UmlClass
from oop_games.uml.classes.write.geometry import Area, line_of, point_of
from oop_games.uml.classes.write.limits import MAX_CLASSES
from oop_games.uml.lettering import width_of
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


def label_area(edge, end):
    pieces = [(*s["pt"], s["width"]) for s in edge[f"_{end[0]}ldraw_"] if s["op"] == "T"]
    return Area.enclosing(Area(x, y - 1, x + width, y + 8) for x, y, width in pieces)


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


def test_the_indent_of_a_wrapped_static_method_is_not_underlined(draw):
    method = "def centre(text_to_pad, line_width, border_character, ending): ..."
    svg = ElementTree.fromstring(draw(f"class Pad:\n @staticmethod\n {method}").to_svg())
    _, second = (text.text for text in svg.iterfind(".//{*}text[@text-decoration]"))
    assert second == "border_character, ending)"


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
    labels = [label_area(e, end) for e in edges for end in ("head", "tail") if f"{end}_lp" in e]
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


def stalls(count):
    kinds = "".join(f"class Stall{n}(Stall):\n    price = {n}\n" for n in range(count))
    made = ", ".join(f"Stall{n}()" for n in range(count))
    fair = f"class Fair:\n    def __init__(self):\n        self.all = [{made}]"
    return f"class Stall: ...\n{kinds}{fair}"


def lines(diagram):
    return {(edge["tail"], edge["head"]) for edge in laid_out(diagram)[1]}


def test_many_siblings_wrap_into_rows_under_one_triangle(draw):
    diagram = draw(stalls(36))
    boxes, edges = laid_out(diagram)
    assert len(boxes) == 38 and Area.enclosing(boxes.values()).width < 1000
    assert not any(one.overlaps(other) for one, other in combinations(boxes.values(), 2))
    family = [edge for edge in edges if edge["tail"] == "Stall"]
    assert len({tip for edge in family for tip in re.findall(r"s,\S+", edge["pos"])}) == 1
    points = [Area.around(p, 1, 1) for e in edges for p in line_of(e["pos"].split(";")[0])[2:-2]]
    assert not any(box.overlaps(point) for box in boxes.values() for point in points)


@pytest.mark.parametrize("packages", [False, True])
def test_the_parts_of_one_owner_wrap_too(draw, packages):
    parts = "".join(f"class SomeLongPart{n}: ...\n" for n in range(24))
    held = "".join(f"    p{n}: SomeLongPart{n}\n" for n in range(24))
    boxes, _ = laid_out(draw(f"{parts}class Owner:\n{held}", packages=packages, split=False))
    assert Area.enclosing(boxes.values()).width < 1700  # in one row it would be over 3,000


def test_the_siblings_of_a_design_wrap_too():
    design = design_diagram("classDiagram\n" + "".join(f"Stall <|-- Stall{n}\n" for n in range(36)))
    assert Area.enclosing(laid_out(design)[0].values()).width < 1000


def test_an_attribute_that_holds_many_subclasses_is_one_arrow_to_their_parent(draw):
    diagram = draw(stalls(4))
    assert {line for line in lines(diagram) if "Fair" in line} == {("Fair", "Stall")}
    assert "Stall3" in {each.target for each in diagram.model.relations if each.source == "Fair"}


def test_two_of_many_subclasses_keep_their_own_arrows(draw):
    diagram = draw(stalls(4).replace(", Stall2(), Stall3()", ""))
    assert {("Fair", "Stall0"), ("Fair", "Stall1")} <= lines(diagram)


def test_a_part_that_is_also_gathered_in_a_list_has_one_arrow():
    classes = {key: UmlClass(key, key) for key in ("Game", "Hero")}
    relations = [
        Relation("aggregation", "Game", "Hero", "*", "sprites"),
        Relation("composition", "Game", "Hero", "1", "hero"),
    ]
    diagram = ClassDiagram(ClassModel(classes, relations))
    assert [edge["arrowtail"] for edge in laid_out(diagram)[1]] == ["diamond"]
    assert {"hero", "sprites"} <= {text.strip() for text in texts(diagram)}


def test_roles_that_are_too_many_for_a_label_stay_in_the_box(draw):
    buttons = "".join(f"    b{n}: Button\n" for n in range(6))
    shown = {text.strip() for text in texts(draw(f"class Button: ...\nclass Menu:\n{buttons}"))}
    assert {"b0", "b3", "and 2 more", "+ b4: Button", "+ b5: Button"} <= shown


def test_a_subclass_does_not_repeat_its_parents_dependency(draw):
    diagram = draw("""
        class Player: ...
        class Floor:
            def land(self, player: Player): ...
        class Snake(Floor):
            def land(self, player: Player): ...
    """)
    assert lines(diagram) == {("Floor", "Player"), ("Floor", "Snake")}


SHOP = """
    class Account: ...
    class Square: ...
    class Player:
        deeds: list[Square]
    class Shop:
        till: Account
        customers: list[Player]
        site: Square
"""


def test_each_label_is_much_nearer_to_its_own_line_than_to_any_other(draw):
    _, edges = laid_out(draw(SHOP, members=False))
    for edge in edges:
        label = label_area(edge, "head")
        gaps = {other["head"] + other["tail"]: gap(label, line_of(other["pos"])) for other in edges}
        assert 2 * gaps.pop(edge["head"] + edge["tail"]) < min(gaps.values())


def gap(area, points):
    return min(
        abs(
            complex(
                max(area.left - p.real, p.real - area.right, 0),
                max(area.bottom - p.imag, p.imag - area.top, 0),
            )
        )
        for p in points
    )


def test_a_box_is_wider_than_its_text_is_in_a_browser(draw):
    boxes, _ = laid_out(draw("class Wide:\n    def WWW_mmm_illicit_filling(self, a, b): ..."))
    assert boxes["Wide"].width > width_of("+ WWW_mmm_illicit_filling(a, b)", 12) + 10


def test_a_class_can_be_marked_with_a_colour_and_a_remark():
    model = class_diagram(CASINO).model
    marked = ClassDiagram(model, looks={"Table": Look("#ffeeee", "#aa0000", "does <too> much")})
    assert texts(marked)["does <too> much"].get("fill") == "#aa0000"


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
    diagram = draw("".join(f"class C{n}: ...\n" for n in range(MAX_CLASSES + 1)))
    with pytest.raises(DiagramError, match="--focus"):
        diagram.to_svg()
    assert "--focus" in diagram._repr_html_()
    assert f"C{MAX_CLASSES}" in diagram.to_dot()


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
    diagram = ClassDiagram(ClassModel(classes, relations), packages=packages, split=False)
    boxes, edges = laid_out(diagram)
    assert set(boxes) == set(classes)
    for edge in edges:
        assert gap(boxes[edge["head"]], line_of(edge["pos"].split(";")[0])[-1:]) < 8


@given(st.text(st.sampled_from('aN<>&"\\{}|:;]\n\0é漢'), min_size=1, max_size=8))
def test_any_name_stays_text(name):
    box = UmlClass(name, name, name, attributes=[Attribute("x", name)])
    model = ClassModel({name: box}, [Relation("association", name, name, "1", name)])
    shown = re.sub("[\n\0]", lambda found: repr(found[0])[1:-1], name)
    assert f"+ x: {shown}" in texts(ClassDiagram(model, packages=True))
