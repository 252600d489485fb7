"""An expectation judges what an answer means, and not how it is written."""

import pytest

from oop_games.course import Mistake, expect_class, expect_design, expect_no_type_switch

TOTAL = "def total(floor):\n    {}\n    return floor.points()"
SHOP = "classDiagram\nShop : name\nTill : cash\nShop *-- Till\n"


@pytest.mark.parametrize(
    "line",
    [
        "if not isinstance(floor, Floor): raise TypeError(type(floor))",
        "if not all(isinstance(each, Floor) for each in floor): raise TypeError",
        "if isinstance(floor, Floor): pass\n    else: raise TypeError",
        "assert type(floor) is not Dice",
        "if isinstance(floor, (int, float)): return floor",
        "print(f'a {type(floor).__name__}', floor.__class__.__name__)",
        "kind = type(floor).__name__\n    print(f'a {kind}')",
        "log.append('a ' + type(floor).__name__)",
    ],
)
def test_refusing_bad_input_or_naming_a_class_is_no_type_switch(cells, line):
    cells.run(TOTAL.format(line))
    assert expect_no_type_switch(cells.total) is None


@pytest.mark.parametrize(
    "line",
    [
        "if isinstance(floor, Snake): return -3",
        "if isinstance(floor, Snake): return -3\n    elif floor: pass\n    else: raise TypeError",
        "if type(floor).__name__ == 'Snake': return -3",
        "kind = floor.__class__.__name__\n    if kind == 'Snake': return -3",
        "return {Snake: -3}[type(floor)]",
        "return {'Snake': -3}.get(type(floor).__name__)",
        "return sum(-3 for each in floor if isinstance(each, Snake))",
    ],
)
def test_choosing_by_class_is_a_type_switch(cells, line):
    cells.run(TOTAL.format(line))
    with pytest.raises(Mistake, match="to ask what kind of object it has"):
        expect_no_type_switch(cells.total)


def test_the_last_parameters_may_be_taken_by_name(cells):
    cells.run("class Boa:\n    def __init__(self, *others, length): pass")
    expect_class(cells.Boa, "number", "length")
    with pytest.raises(Mistake, match="will be given"):
        expect_class(cells.Boa, "number", "tail")


def test_a_box_may_list_the_attribute_that_its_arrow_stands_for():
    expect_design(SHOP + "Shop : drawer\nShop : open()", SHOP)
    for extra in ("Shop : drawer\nShop : colour", "Till : shop", "Shop : cash", "Shop : names"):
        with pytest.raises(Mistake, match=r"should have no|does not belong"):
            expect_design(SHOP + extra, SHOP)
