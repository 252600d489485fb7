from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import nbformat
import pytest
from playwright.sync_api import expect

from oop_games import class_diagram

pytestmark = pytest.mark.browser

CASINO = Path(__file__).parents[1] / "uml" / "classes" / "samples" / "casino.py"
ODD = """
class Würfel:
    größe: "Callable[[int], tuple[int, ...]]"
    pair: make(1)
    def __init__(self, *args, note="<b>{x}</b>; `y` ~z~ %% $", **kwargs) -> None: ...
    def direction(self, direction: TB) -> "dict[str, list[int]] | None": ...
class note: ...
class o(note): ...
class end(note): ...
class _Hidden_(note):
    class Cell: ...
class Grid:
    class Cell: ...
    def __init__(self):
        self.__cells_ = [self.Cell(), Würfel()]
"""


def mermaid_cell(diagram):
    return nbformat.v4.new_markdown_cell(f"```mermaid\n{diagram.to_mermaid()}```")


def texts_drawn(cell):
    """JupyterLab shows a Mermaid diagram as an image that holds its own SVG."""
    expect(cell.locator(".jp-RenderedMermaid")).to_be_visible()
    expect(cell.locator(".jp-RenderedMermaid.jp-mod-warning")).to_have_count(0)
    svg = unquote(cell.locator(".jp-RenderedMermaid img").get_attribute("src").partition(",")[2])
    labels = ElementTree.fromstring(svg).findall(".//{*}foreignObject")
    return {"".join(label.itertext()).strip() for label in labels}


def test_jupyterlab_draws_our_mermaid_with_every_name_intact(lab, tmp_path):
    (tmp_path / "odd.py").write_text(ODD, encoding="utf-8")
    notebook = lab.new_notebook(
        mermaid_cell(class_diagram(CASINO)), mermaid_cell(class_diagram(tmp_path, packages=True))
    )
    casino, odd = (texts_drawn(notebook.cell(index)) for index in (0, 1))
    assert casino >= {"Table", "«interface»", "players", "0..1", "*", "-__chips: int"}
    assert odd >= {"Würfel", "note", "o", "end", "_Hidden_", "Grid.Cell", "__cells_"}
    assert "+größe: Callable[[int], tuple[int, ...]]" in odd
    assert "+pair: make(1)" in odd
    assert "+__init__(*args, note = '<b>{x}</b>; `y` ~z~ %% $', **kwargs)" in odd


def test_classes_in_cells_are_drawn_from_their_newest_source(lab):
    notebook = lab.new_notebook(
        "class Bone: ...\nclass Ball: ...\nToys = list[Ball]",
        "class Dog:\n    def __init__(self):\n        self.bone = Bone()",
        "%time 1\nclass Puppy(Dog):\n    toys: Toys",
        "from oop_games import class_diagram\nclass_diagram(Dog, Puppy)",
    )
    picture = notebook.cell(3).locator(".jp-OutputArea img")
    assert "owns one Bone (bone)" in picture.get_attribute("alt")
    assert "has many Ball (toys)" in picture.get_attribute("alt")
    notebook.edit_cell(1, "class Dog:\n    def sit(self): ...")
    words = notebook.add_cell("class_diagram(Puppy)").locator("img").get_attribute("alt")
    assert "+ sit()" in words and "is a kind of Dog" in words and "Bone" not in words


LARGE = "".join(
    f"class {root}: ...\n"
    + "".join(f"class {root}{n}({root}):\n    def WWW_{n}(self): ...\n" for n in range(30))
    for root in ("Room", "Item")
)


def test_the_page_of_a_large_program_is_searched_and_zoomed_from_the_keyboard(lab, tmp_path):
    (tmp_path / "large.py").write_text(LARGE)
    class_diagram(tmp_path / "large.py").save(tmp_path / "large.html")
    with lab.browser.new_page(viewport={"width": 1366, "height": 657}) as page:
        heard = []
        page.on("request", lambda request: heard.append(request.url))
        page.on("pageerror", heard.append)
        page.goto((tmp_path / "large.html").as_uri())
        page.keyboard.type("/www_29")
        assert page.locator("#found").inner_text() == "1 of 2"
        page.keyboard.press("Enter")
        assert page.locator("#found").inner_text() == "2 of 2"
        assert 0 < page.locator(".current").bounding_box()["y"] < 657
        page.keyboard.press("Escape")
        picture = page.locator("svg").last
        fitted = picture.bounding_box()["width"]
        page.keyboard.press("+")
        assert picture.bounding_box()["width"] == pytest.approx(1.25 * fitted, abs=1)
        page.keyboard.press("0")
        assert picture.bounding_box()["width"] == pytest.approx(fitted, abs=1)
        assert page.evaluate(LEAST_MARGIN) >= 4
        assert heard == [(tmp_path / "large.html").as_uri()]


LEAST_MARGIN = """Math.min(...[...document.querySelectorAll(".node text")].map((text) => {
    const [box, words] = [text.closest(".node").querySelector("polygon").getBBox(), text.getBBox()];
    return Math.min(words.x - box.x, box.x + box.width - words.x - words.width);
}))"""
