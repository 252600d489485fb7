"""From Python 3.14, which the site runs, a name in an annotation need not exist."""

import sys

import pytest

from oop_games import class_diagram, object_bench
from oop_games.course import expect_class
from oop_games.course.student_code import functions_of
from oop_games.introspection.annotations import annotations_of, signature_of
from tests.course.lesson_files import Cells

QUOTE = "" if sys.version_info >= (3, 14) else "'"
SHOP = f"""
class Shop:
    till: {QUOTE}Till{QUOTE}
    size: int

    def __init__(self, owner: {QUOTE}Plaeyr{QUOTE}):
        self.owner = owner
"""


@pytest.fixture
def cells():
    with Cells() as notebook:
        yield notebook


def test_a_name_that_does_not_exist_is_read_as_text(cells):
    cells.run(SHOP)
    assert annotations_of(cells.Shop) == {"till": "Till", "size": int}
    assert signature_of(cells.Shop).parameters["owner"].annotation == "Plaeyr"


def test_a_class_with_such_a_name_is_checked_drawn_and_put_on_the_bench(cells):
    cells.run(SHOP)
    expect_class(cells.Shop, "owner")
    object_bench(cells.Shop)
    assert "Plaeyr" in str(class_diagram(cells.Shop))
    assert functions_of(cells.Shop) == [cells.Shop.__init__]
