import sys
from types import ModuleType

import pytest

from oop_games.core import Dice
from oop_games.introspection.lookup import is_outdated, subclasses, your_class_named
from oop_games.introspection.origin import is_library, is_ours, is_yours


@pytest.fixture
def notebook(monkeypatch):
    module = ModuleType("notebook")
    monkeypatch.setitem(sys.modules, "notebook", module)
    exec("class Tile: pass\nclass Lava(Tile): pass", vars(module))
    return module


def test_the_newest_class_of_a_name_wins(notebook):
    old = notebook.Lava
    exec("class Lava(Tile): pass", vars(notebook))
    assert is_outdated(old)
    assert subclasses(notebook.Tile) == [notebook.Lava]
    assert your_class_named("Lava", notebook.Tile) is notebook.Lava


def test_a_class_redefined_with_another_parent_leaves_the_family(notebook):
    old = notebook.Lava
    exec("class Lava: pass", vars(notebook))
    assert old.__base__ is notebook.Tile
    assert subclasses(notebook.Tile) == []


def test_every_class_has_exactly_one_origin(notebook):
    origins = [
        [test(cls) for test in (is_yours, is_ours, is_library)]
        for cls in (notebook.Tile, Dice, dict, pytest.Item)
    ]
    assert origins == [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1]]
