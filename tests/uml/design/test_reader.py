import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oop_games import design_diagram, skeleton
from oop_games.uml import DiagramError
from oop_games.uml.design.picture import member_text
from oop_games.uml.design.reader import read_design


def read(*lines):
    return read_design("\n".join(["classDiagram", *lines]))


def arrows(*lines):
    return [(a.source.id, a.kind, a.target.id) for a in read(*lines).arrows]


@pytest.mark.parametrize("gap", [" ", "", "\t", "\u00a0"])
@pytest.mark.parametrize(
    ("forwards", "backwards", "kind"),
    [
        ("--|>", "<|--", "inheritance"),
        ("..|>", "<|..", "realization"),
        ("*--", "--*", "composition"),
        ("*-->", "<--*", "composition"),
        (" o--", "--o ", "aggregation"),
        (" o-->", "<--o ", "aggregation"),
        ("-->", "<--", "association"),
        ("..>", "<..", "dependency"),
        ("--()", "()--", "realization"),
    ],
)
def test_each_arrow_reads_the_same_in_either_direction(forwards, backwards, kind, gap):
    assert arrows(f"Zoo{gap}{forwards}{gap}owl") == [("Zoo", kind, "owl")]
    assert arrows(f"owl{gap}{backwards}{gap}Zoo") == [("Zoo", kind, "owl")]


def test_a_line_with_no_head_is_a_link():
    assert arrows("Zoo--owl", "A .. B") == [("Zoo", "link", "owl"), ("A", "dashed link", "B")]


@pytest.mark.parametrize(("line", "kind"), [("<-->", "association"), ("<|--|>", "inheritance")])
def test_a_two_way_relation_is_two_arrows(line, kind):
    assert arrows(f"A {line} B") == [("A", kind, "B"), ("B", kind, "A")]


def test_the_ball_of_a_lollipop_is_an_interface():
    assert [box.stereotype for box in read("Rollable ()-- Dice").boxes] == ["interface", None]


@pytest.mark.parametrize(
    "line",
    [
        'Deck "1" *-- "0..*" Card : holds: many',
        'Card "0..*" --* "1" Deck:holds: many;',
        "Deck “1” *-- “0..*” Card : holds: many %% a comment",
    ],
)
def test_counts_stay_with_their_ends(line):
    (arrow,) = read(line).arrows
    assert (arrow.source_count, arrow.target_count, arrow.label) == ("1", "0..*", "holds: many")


@pytest.mark.parametrize(
    ("counts", "meaning"),
    [
        (["1", "1..1", "one", "exactly 1"], "1"),
        (["0..1", "0 .. 1", "zero or one"], "0..1"),
        (["*", "0..*", "1..*", "n", "N", "0..n", "1..n", "Many", "14", "2..8", "1+"], "*"),
        (["owner", ""], None),
    ],
)
def test_counts_come_down_to_what_code_can_hold(counts, meaning):
    assert {read(f'A --> "{count}" B').arrows[0].multiplicity for count in counts} == {meaning}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("+String owner", "+ owner: String"),
        ("-id : int", "- id: int"),
        ("age int", "age: int"),
        ("#faces: int = 6", "# faces: int = 6"),
        ("~List~int~ position", "~ position: List[int]"),
        ("Map~str, List~int~~ rolls", "rolls: Map[str, List[int]]"),
        ("Object[] things", "things: Object[]"),
        ("private static int count", "- count: int"),
        ("pair: tuple = (1, 2)", "pair: tuple = (1, 2)"),
        ("number of wheels", "number of wheels"),
        ("+deposit(amount) bool", "+ deposit(amount): bool"),
        ("move(: int)", "move(value: int)"),
        ("+int age()", "+ age(): int"),
        ("def roll(self, times: int = 1) -> int", "roll(times: int = 1): int"),
        ("deal(List~T~ cards) : List~List~T~~", "deal(cards: List[T]): List[List[T]]"),
        (
            "+#95;#95;init#95;#95;(x: tuple = #40;#41;, #42;rest)",
            "+ __init__(x: tuple = (), *rest)",
        ),
    ],
)
def test_a_member_reads_the_same_in_braces_and_after_a_colon(written, meant):
    for lines in (["class A {", written, "}"], [f"A : {written}"], [f"class A{{{written}}}"]):
        assert list(map(member_text, read(*lines).boxes[0].members)) == [meant]


@pytest.mark.parametrize(
    "written", ["f()M", "f() intM", "f()M int", "int xM", "xM: int", "x: intM"]
)
def test_a_classifier_is_found_wherever_it_may_stand(written):
    for mark, flags in {"$": (True, False), "*": (False, True), "": (False, False)}.items():
        (member,) = read(f"A : {written.replace('M', mark)}").boxes[0].members
        assert (member.is_static, member.is_abstract) == flags
        assert (member.name, member.type) in [("f", None), ("f", "int"), ("x", "int")]


@pytest.mark.parametrize(
    "text",
    [
        "class Shape\n<<interface>> Shape",
        "class Shape <<Interface>>",
        "class Shape {\n <<interface>>\n draw()\n}",
        "class Shape <<service>> <<interface>> {\n}",
        "class Shape:::pink\n{ «interface» }",
        "Shape : <<interface>>",
    ],
)
def test_an_annotation_is_found_wherever_it_may_stand(text):
    assert [(box.id, box.stereotype) for box in read(text).boxes] == [("Shape", "interface")]


def test_names_may_be_quoted_labelled_generic_or_in_any_script():
    design = read(
        "class `King Cobra!`",
        'class C1["A #quot;fair#quot; die"]',
        'class poker_Card["poker.Card"]',
        "class Deck~List~T~~",
        "`King Cobra!` --> Deck~T~",
        "Würfel-1 --> 骰子",
        "note --> link",
    )
    names = ["King Cobra!", "C1", "poker.Card", "Deck", "Würfel-1", "骰子", "note", "link"]
    assert [box.name for box in design.boxes] == names
    assert design.boxes[1].label == 'A "fair" die'


def test_namespaces_nest():
    design = read(
        "namespace Game.Board {",
        "class A { x }",
        'namespace Parts["P"] { class B }',
        "}",
        "class C",
    )
    assert [box.namespace for box in design.boxes] == ["Game.Board", "Game.Board.Parts", ""]


def test_settings_notes_and_decoration_add_no_class():
    design = read_design("""
        ---
        title: "My design"
        config:
          class:
            hideEmptyMembersBox: true
        ---
        %%{init: {
            'theme': 'dark'}}%%
        classDiagram-v2
        %% X <|-- Y
        direction LR
        accTitle: X --> Y; Z
        accDescr: X
        accDescr {
            X --> Y
        }
        class A:::pink; class B;
        note "X --> Y; %% Z"
        note for A "one\\ntwo<br>three
        four"
        style A fill:#f9f,stroke:#333;
        classDef pink,red fill:#f96
        cssClass "A,B" pink;
        link A "page.html?x;y" "X --> Y" _blank
        click A href "page.html"
        click B call show("X") "Y"
        callback B "show"
    """)
    assert [box.id for box in design.boxes] == ["A", "B"]
    assert (design.title, design.direction, design.arrows) == ("My design", "LR", [])
    assert design.notes[1].text.split() == ["one", "two", "three", "four"]
    assert design.notes[1].about is design.boxes[0]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("A -> B", "no such arrow"),
        ("A <|- B", "no such arrow"),
        ("A ---> B", "no such arrow"),
        ("A —> B", "Type hyphens"),
        ("A -->", "a class at each end"),
        ("A --> 1..* B", "double quotes"),
        ("A '1' --> B", "double quotes"),
        ('A --> "1 B', "not closed"),
        ("A --> B --> C", "line of its own"),
        ("A <|-- B, C", "line of its own"),
        ("A --> B has", "colon before a label"),
        ("class A --> B", "Leave out the word class"),
        ("class A(B):", r"Parent <\|-- Child"),
        ("class A:", "Leave out the colon"),
        ("Class A", "small letters"),
        ("class King Cobra", "backticks"),
        ("class A<T>", "tildes"),
        ("class A {", "needs a }"),
        ("namespace N {", "needs a }"),
        ("}", "closes nothing"),
        ("A : roll(", r"needs a \)"),
        ("A : (x)", "needs a name"),
        ("+roll()", "inside its class"),
        ("<<interface>>", "Name the class"),
        ("# a comment", "%%"),
        ("direction up", "TB, BT"),
        ("note for A hello", "Write a note"),
        ("class A {" + "x;" * 501 + "}", "at most 500 members"),
        ("A : " + "x" * 5000, "at most 5000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_names_its_line_and_the_likely_fix(line, advice):
    with pytest.raises(DiagramError, match=f"(?s)^Line 3 of your design.*{advice}"):
        read("class Z", line, "Y --> Z")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("A --> B", "Start the design"),
        ("classdiagram\nclass A", "capital D"),
        ("flowchart TD\nA --> B", "another kind"),
        ("@startuml\nclass A", "PlantUML"),
        ("---\ntitle: T\nclassDiagram\nclass A", "second line of ---"),
        ("classDiagram\n", "no classes"),
        ("", "no classes"),
        ("classDiagram\n" + "".join(f"class C{n}\n" for n in range(1001)), "at most 1000"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_class_diagram_is_refused(text, advice):
    with pytest.raises(DiagramError, match=advice):
        read_design(text)


TOKENS = [
    *["class ", "namespace ", "note ", "for ", "direction LR", "style ", "accDescr", "A", "B", "o"],
    *["\n", "\n", "\nA : ", "\nclass A {", "\nA --> B : ", " ", "<|", "|>", "--", "..", "<<", ">>"],
    *'{}()[]<>*$~`"“:;,=+-#&\\|.1é\0',
    *["%%", "%%{", ":::", "---", "#60;", "#0;", "#55296;", "int", "```mermaid\n"],
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(TOKENS) | st.text(max_size=2), max_size=25))
def test_any_text_is_either_drawn_or_refused_with_a_message(tokens):
    diagram = None
    with contextlib.suppress(DiagramError):
        diagram = design_diagram("classDiagram\nclass Z\n" + "".join(tokens))
    if diagram is not None:
        assert ">Z<" in diagram.to_svg()
        assert "Z" in diagram.model.classes


@pytest.mark.parametrize(
    "line",
    [
        "--",
        "____",
        ".. parts ..",
        "-- parts --",
        "== parts ==",
        "__ parts __",
        "---parts---",
        "-- parts",
    ],
)
def test_a_separator_in_a_box_is_no_member(line):
    (box,) = read_design(f"classDiagram\nclass A {{\n{line}\n__len__\n-size\n}}\nA : {line}").boxes
    assert [member.name for member in box.members] == ["__len__", "size"]


@pytest.mark.parametrize(
    ("line", "annotation"),
    [
        ("wheels[4]", "list[object]"),
        ("-wheels [0..*]$", "ClassVar[list[object]]"),
        ("wheels[]", "list[object]"),
        ("wheels[4]: Wheel", "list[Wheel]"),
        ("wheels: Wheel [1..n]", "list[Wheel]"),
        ("Wheel[4] wheels", "list[Wheel]"),
        ("Wheel wheels[*]", "list[Wheel]"),
        ("int wheels[2][2]", "list[list[int]]"),
        ("wheels: Wheel[0..1]", "Wheel | None"),
        ("wheels: List~Wheel~[4]", "list[Wheel]"),
        ("wheels: tuple[4]", "tuple"),
    ],
)
def test_a_count_on_a_member_is_part_of_its_type(line, annotation):
    code = skeleton(f"classDiagram\nclass Wheel\n<<dataclass>> Cart\nCart : {line}")
    assert f"wheels: {annotation}\n" in code


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('note "<a href="x.html" class="big">see</a> <b>this</b>"', "Note: see this"),
        ('note "<font color="red">one\ntwo</font>"', "Note: one two"),
        ('note "if a <b"\nnote "or c> d"', "Note: if a <b"),
        ('class A["<span class="big">Gate</span>"]', "Gate"),
        ("`Tall\n  Tower` --> A\n`Tall Tower` : height", "Tall Tower\n  has A\n  height"),
    ],
)
def test_quotes_in_a_tag_and_a_line_break_in_backticks_end_nothing(line, said):
    assert f"\n{said}\n" in f"{design_diagram(f'classDiagram; class A; {line}')}\n"


def test_colour_codes_that_were_copied_from_a_terminal_are_named():
    with pytest.raises(DiagramError, match="colour codes"):
        read("Game --> \x1b[31mDice\x1b[0m")
