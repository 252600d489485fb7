import functools
import linecache
import sys
import types

import pytest

from oop_games.introspection.source import place_name, source_of
from oop_games.snakes import Floor


@pytest.fixture
def run_cell(monkeypatch):
    """Run code as IPython does: in `__main__`, with its text kept in linecache."""
    notebook = types.ModuleType("__main__")
    monkeypatch.setitem(sys.modules, "__main__", notebook)

    def run(text):
        name = f"<cell {hash(text)}>"
        monkeypatch.setitem(linecache.cache, name, (len(text), None, text.splitlines(True), name))
        exec(compile(text, name, "exec"), vars(notebook))
        return notebook

    return run


class Outer:
    class Inner:
        @property
        def size(self):
            return """
at the margin"""

    @staticmethod
    @functools.cache
    def remembered(): ...


def test_a_method_is_dedented_and_knows_its_place():
    source = source_of(Floor(1).land)
    assert source.text.startswith("def land(self")
    assert linecache.getline(source.filename, source.first_line).strip() in source.text


def test_a_nested_class_is_dedented_despite_a_string_at_the_margin():
    assert source_of(Outer.Inner).text.startswith("class Inner:\n    @property\n")


def test_decorators_are_seen_through_and_shown():
    assert source_of(Outer.Inner.size).text.startswith("@property\ndef size")
    assert source_of(Outer.remembered).text.startswith("@staticmethod\n@functools.cache\n")


def test_each_version_of_a_notebook_class_has_its_own_source(run_cell):
    texts = [f"class Dog:\n    def bark(self):\n        return {n}\n" for n in (1, 2)]
    versions = [run_cell("import math\n" + text).Dog for text in texts]
    assert [source_of(cls).text for cls in versions] == texts
    assert source_of(versions[0]).first_line == 2


@pytest.mark.parametrize(
    "other",
    [
        "class Dog:\n    legs = 3\n",
        "class Dog:\n    tail = 1\n",
        "class Dog(int):\n    legs = 4\n",
        "class Dog:\n    pass\n",
    ],
)
def test_a_class_without_methods_is_found_after_going_back_to_an_earlier_cell(run_cell, other):
    first = "class Dog:\n    legs = 4\n"
    run_cell(first)
    between = run_cell(other).Dog
    assert source_of(run_cell(first).Dog).text == first
    assert source_of(between).text == other


def test_a_notebook_dataclass_is_found_although_its_methods_are_generated(run_cell):
    text = "@dataclass\nclass Gem:\n    carats: int\n"
    assert source_of(run_cell("from dataclasses import dataclass\n" + text).Gem).text == text


def test_a_cell_is_found_as_ipython_7_keeps_it(run_cell, monkeypatch):
    text = "class Gem: ...\n"
    gem = run_cell(text).Gem
    name = f"<cell {hash(text)}>"
    cells = {name: (len(text), 1_700_000_000.0, [text], name)}
    monkeypatch.setattr(linecache, "_ipython_cache", cells, raising=False)
    monkeypatch.setattr(linecache, "checkcache", lambda _: None)
    linecache.cache.update(cells)
    assert source_of(gem).text == text
    shell = types.SimpleNamespace(compile=object())
    monkeypatch.setattr("oop_games.introspection.source.running_shell", lambda: shell)
    assert (place_name(name), place_name("games/gem.py")) == ("a cell", "gem.py")


@pytest.mark.parametrize("thing", [int, len, 3, None, type("Made", (), {})])
def test_what_has_no_source_gives_none(thing):
    assert source_of(thing) is None
