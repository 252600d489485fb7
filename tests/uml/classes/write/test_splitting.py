import random
import re
from itertools import permutations
from xml.etree import ElementTree

import pytest

from oop_games import class_diagram, design_diagram
from oop_games.uml import DiagramError
from oop_games.uml.page import size_of

METHODS = "".join(f"    def method_{n}(self, first_thing, second_thing): ...\n" for n in range(12))


def family(root, count):
    children = "".join(f"class {root}{n}({root}):\n{METHODS}" for n in range(count))
    return f"class {root}:\n{METHODS}{children}"


def tangle(count, arrows):
    pairs = random.Random(1).sample(list(permutations(range(count), 2)), arrows)
    held = {n: "".join(f"    to_{b}: 'C{b}'\n" for a, b in pairs if a == n) for n in range(count)}
    return "".join(f"class C{n}:\n    x: int\n{held[n]}" for n in range(count))


def texts(diagram):
    svg = ElementTree.fromstring(diagram.to_svg())
    return [text.text.strip() for text in svg.iterfind(".//{*}text")]


GAME = (
    f"{family('Room', 5)}{family('Item', 5)}{family('Verb', 5)}class Game:\n    rooms: list[Room]\n"
)


def test_a_small_program_has_no_parts(draw):
    diagram = draw(family("Room", 3))
    assert diagram.parts == {}
    assert "<details" not in diagram._repr_html_()


def test_a_large_program_has_an_overview_and_a_part_for_each_hierarchy(draw):
    diagram = draw(GAME)
    assert list(diagram.parts) == [
        "1. Room hierarchy, Game",
        "2. Item hierarchy",
        "3. Verb hierarchy",
    ]
    overview = texts(diagram)
    assert "Overview of 19 classes, which are drawn in full in 3 parts." in overview
    assert set(diagram.model.classes) <= set(overview)
    items = diagram.parts["2. Item hierarchy"]
    assert texts(items).count("+ method_0(first_thing, second_thing)") == 6
    assert "Item4\n  is a kind of Item" in str(items)
    assert diagram._repr_html_().count("<img") == 4


def test_the_parts_of_one_file_are_named_after_their_classes(draw):
    diagram = draw("".join(f"class Thing{n}:\n{METHODS}" for n in range(20)))
    titles = [title.partition(" ")[2] for title in diagram.parts]
    assert len(set(titles)) == len(titles) > 1
    assert titles[0].startswith("Thing")


def test_subclasses_from_many_modules_are_named_after_their_ancestor(tmp_path):
    (tmp_path / "moves.py").write_text(family("Move", 5))
    for n in range(15):
        (tmp_path / f"rule{n}.py").write_text(f"import moves\nclass R{n}(moves.Move):\n{METHODS}")
    assert any(title.endswith(". kinds of Move") for title in class_diagram(tmp_path).parts)


def test_a_small_class_that_is_left_over_gets_no_picture_to_itself(draw):
    diagram = draw(f"{family('Room', 5)}{family('Item', 5)}{family('Verb', 5)}class Null: ...")
    assert len(diagram.parts) == 3
    assert sum("Null" in texts(part) for part in diagram.parts.values()) == 1


def test_packages_come_before_hierarchies(tmp_path):
    for package in ("world", "language", "items"):
        (tmp_path / package).mkdir()
        (tmp_path / package / "__init__.py").touch()
        source = family(f"{package.title()}A", 2) + family(f"{package.title()}B", 2)
        (tmp_path / package / "things.py").write_text(source)
    assert list(class_diagram(tmp_path).parts) == ["1. items", "2. language", "3. world"]


def test_it_can_be_kept_in_one_picture_and_the_text_formats_always_are(draw):
    whole = draw(GAME, split=False)
    assert whole.parts == {}
    assert texts(whole).count("+ method_0(first_thing, second_thing)") == 18
    assert draw(GAME).to_dot() == whole.to_dot()


def test_in_a_tangle_every_attribute_is_in_some_part_and_every_part_is_narrow(draw):
    diagram = draw(tangle(60, 250))
    assert set(diagram.model.classes) <= set(re.findall(r"C\d+", " ".join(texts(diagram))))
    shown = [text for part in diagram.parts.values() for text in texts(part)]
    assert len([text for text in shown if "to_" in text]) == 250
    assert shown.count("+ x: int") == 60
    assert all(size_of(part.to_svg())[0] < 1400 for part in diagram.parts.values())


def test_a_parent_in_another_part_is_named_with_that_part(draw):
    *_, last = draw(family("Room", 20)).parts.values()
    assert {"Room", "part 1"} <= set(texts(last))


def test_dependencies_go_first_and_the_picture_says_so(draw):
    uses = {n: ", ".join(f"p{k}: 'C{k}'" for k in range(n)) for n in range(10)}
    diagram = draw("".join(f"class C{n}:\n    def use(self, {uses[n]}): ...\n" for n in range(10)))
    assert diagram.parts == {}
    assert 'class="edge"' not in diagram.to_svg()
    assert any(text.startswith("Dependencies are left out.") for text in texts(diagram))


def test_saving_puts_the_parts_in_a_folder_beside_the_overview(draw, tmp_path):
    draw(GAME).save(tmp_path / "out" / "game.svg")
    draw(GAME).save(tmp_path / "out" / "game.json")
    written = {
        path.relative_to(tmp_path / "out").as_posix() for path in tmp_path.rglob("out/**/*.*")
    }
    assert written == {"game.svg", "game.json", *(f"game-parts/{n}.svg" for n in (1, 2, 3))}


def test_a_tangle_that_must_stay_in_one_picture_is_refused_before_it_is_laid_out(draw):
    diagram = draw(tangle(100, 480), split=False)
    for whole in (diagram, design_diagram(diagram.to_mermaid())):
        with pytest.raises(DiagramError, match=r"too much to draw.*--focus"):
            whole.to_svg()
