import inspect
import subprocess
import sys
from enum import Enum
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from oop_games import class_diagram, compare_design, skeleton
from oop_games.uml import DiagramError

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*/src"))

NAMES = ["Deck", "Card", "Box", "Party", "`King Cobra`", "`class`", "poker.Card", "Würfel", "C1"]
TYPES = ["int", "String", "double", "Date", "List~int~", "Map~str, int~", "Deck", "List~Card~"]
HAS_A = ["*--", "o--", "-->", "--", "<-->", "..>", "..", "*--*"]
COUNTS = ["", '"1"', '"0..1"', '"*"', '"1..*"', '"many"', '"2"']
LABELS = ["", "", ": has", ": first", ": cards", ": is dealt by", ": size"]


def one_of(*choices):
    return st.sampled_from(choices)


def joined(*parts):
    return st.tuples(*parts).map("".join)


types = one_of(*TYPES, "Optional~Card~", "Box[]")
visibilities, classifiers = one_of("", "+", "-", "#", "~"), one_of("", "", "", "$", "*")
attribute_names = one_of("size", "name", "card", "cards", "deck", "from", "value")
parameters = one_of("", "x", "int", "Card", "x, x", "a: int = 1, b", "Deck deck, *rest", "**more")
attributes = st.one_of(
    attribute_names,
    joined(types, one_of(" "), attribute_names),
    joined(attribute_names, one_of(": int = 3", ": str = 'a'", " = []", ": Deck | None")),
)
method_names = one_of("deal", "draw", "pass", "describe", "__init__", "__len__", "add_card")
methods = joined(method_names, one_of("("), parameters, one_of(") "), one_of("", "void") | types)
members = st.one_of(
    joined(visibilities, attributes, one_of("", "", "$")),
    joined(visibilities, methods, classifiers),
    joined(types, one_of(" area*")),
)


@st.composite
def designs(draw):
    """Any design, but for those whose inheritance Python forbids."""
    names = draw(st.lists(one_of(*NAMES), min_size=1, max_size=6, unique=True))
    lines, kinds = ["classDiagram"], {}
    for name in names:
        kind = draw(one_of(None, None, None, "abstract", "interface", "enumeration", "dataclass"))
        allowed = {"interface": ["interface"], "enumeration": []}.get(kind, ["interface", "class"])
        for family in allowed:
            if elders := [elder for elder in kinds if kinds[elder] == family]:
                arrow = draw(one_of("<|--", "<|..")) if family == "interface" else "<|--"
                parents = draw(st.lists(one_of(*elders), max_size=2, unique=True))
                lines += [f"{parent} {arrow} {name}" for parent in parents]
        kinds[name] = kind if kind in ("interface", "enumeration") else "class"
        body = [f"<<{kind}>>" if kind else "", *draw(st.lists(members, max_size=4))]
        lines += [f"class {name}{draw(one_of('', '', '~T~'))} {{", *body, "}"]
    ends, counts = one_of(*names), one_of(*COUNTS)
    arrows = st.tuples(ends, counts, one_of(*HAS_A), counts, ends, one_of(*LABELS)).map(" ".join)
    return "\n".join(lines + draw(st.lists(arrows, max_size=8)))


def run(code):
    module = ModuleType("classes")
    with patch.dict(sys.modules, classes=module):
        exec(code, vars(module))
    return module


def assert_round_trip(design, folder):
    code = skeleton(design)
    (folder / "classes.py").write_text(code, encoding="utf-8")
    assert list(map(str, compare_design(design, folder).differences)) == [], code
    return run(code)


@settings(max_examples=150, phases=[Phase.explicit, Phase.generate])  # shrinking takes minutes
@given(designs())
@example('classDiagram; A : -B[] x$; A -- "1" B : x; A o-- "*" B : x')
@example("classDiagram; A <|-- B; <<dataclass>> B; A : x = 1$; B : x; B : y")
@example("classDiagram; A <|-- C; B <|-- C; <<dataclass>> A; B : x; C : y")
@example('classDiagram; A *-- B; A -- "1" B')
@example("classDiagram; A <|-- B; <<dataclass>> A; A : x = 1; A : y; B : z")
def test_any_skeleton_matches_its_design_and_its_objects_can_be_made(tmp_path_factory, design):
    module = assert_round_trip(design, tmp_path_factory.mktemp("skeleton"))
    for cls in [each for each in vars(module).values() if isinstance(each, type)]:
        is_special = (
            inspect.isabstract(cls) or issubclass(cls, Enum) or "Protocol" in str(cls.__bases__)
        )
        if cls.__module__ == "classes" and not is_special:
            taken = list(inspect.signature(cls.__init__).parameters.values())[1:]
            needed = {p.name: None for p in taken if not str(p).startswith("*")}
            assert isinstance(cls(**needed), cls)


@pytest.mark.parametrize("source", CASES, ids=lambda source: source.parent.name)
def test_the_design_of_real_code_gives_a_matching_skeleton(tmp_path, source):
    assert_round_trip(class_diagram(source).to_mermaid(), tmp_path)


GAME = """classDiagram
    class Floor { <<abstract>>; +int number; +points() int* }
    Floor <|-- Snake
    Snake : -int tail
    Game *-- "14" Snake
    Game *-- Dice
    Game --> "0..1" Snake : last
    Dice : +int faces = 6
    Dice : +roll() int
    Exception <|-- Cheating
    note for Dice "A fair die."
"""


def test_a_skeleton_reads_like_code_that_a_person_wrote():
    assert skeleton(GAME) == (Path(__file__).parent / "samples/skeleton.txt").read_text()


@pytest.mark.parametrize("check", [["check", "--select=E,F,I,B,UP"], ["format", "--check"]])
def test_a_skeleton_passes_ruff(tmp_path, check):
    (tmp_path / "game.py").write_text(skeleton(GAME))
    command = [sys.executable, "-m", "ruff", *check, "--isolated", "--no-cache", "game.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_nothing_in_a_design_is_run(capsys):
    module = run(
        skeleton("""classDiagram
            note "#quot;#quot;#quot;; print(1) \\"
            class `A: print(2)` { x: print(3) = print(4); f(y = print(5)) print(6) }
        """)
    )
    assert capsys.readouterr().out == ""
    assert "print(1)" in module.__doc__


@pytest.mark.parametrize(
    ("arrows", "reason"),
    [
        ("A <|--|> B", "A is a kind of B, which is a kind of A"),
        ("<<interface>> B; A <|-- B", "A, which is no interface"),
        ("<<enumeration>> A; A : RED; A <|-- B", "the enumeration A"),
        ("int <|-- A; str <|-- A", "A is a kind of int and str"),
    ],
)
def test_inheritance_that_python_forbids_is_explained(arrows, reason):
    with pytest.raises(DiagramError, match=reason):
        skeleton(f"classDiagram\n{arrows}")


def test_a_drawn_constructor_sets_its_parent_up():
    design = "classDiagram; Floor <|-- Snake; Floor : number; Snake : tail; Snake : __init__({})"
    snake = run(skeleton(design.format("number, tail"))).Snake(9, 2)
    assert (snake.number, snake.tail) == (9, 2)
    assert "super().__init__(number=...)" in skeleton(design.format("tail"))
