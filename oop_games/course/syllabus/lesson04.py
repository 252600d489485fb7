"""Lesson 04: inheritance."""

from typing import Any
from unittest.mock import patch

from oop_games.course import (
    Lesson,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_inherited,
    expect_method,
    expect_override,
    expect_super,
)
from oop_games.course.student_code import accepts
from oop_games.introspection.attributes import attribute_values
from oop_games.snakes import Floor, KingCobra, Snake

lesson = Lesson("04", "Inheritance")

lesson.prediction(
    "inherited",
    code="""
        cobra = KingCobra(11, tail=3)
        print(cobra.points(), cobra.destination())
    """,
    choices={
        "-2 3": "`Snake` does have a `points`, but Python looks in the object's own class first, "
        "and stops at the first one that it finds.",
        "-4 11": "`Floor` has a `destination` that gives 11. But the search goes up one parent at "
        "a time, and it reaches `Snake` first.",
        "-4 3": "`points` is found at once, in `KingCobra`. `destination` is not there, so Python "
        "goes up to `Snake` and finds it.",
        "AttributeError": "`KingCobra` does not define `destination`, but it has every method of "
        "its parent too.",
    },
    answer="-4 3",
)

lesson.prediction(
    "one_object",
    code="""
        cobra = KingCobra(11, tail=3)
    """,
    question="Three classes are involved here. How many boxes will the object diagram have?",
    choices={
        "One, holding number and tail": "Inheritance joins classes, not objects. There is one "
        "object, and each `__init__` that runs gets that same object as `self`.",
        "Two: a KingCobra that refers to a Snake": "A cobra does not have a snake: it is one. "
        "No separate parent object is ever made.",
        "Three: a KingCobra, a Snake and a Floor": "That is the class diagram. One call to a "
        "class makes one object, however many parents the class has.",
    },
    answer="One, holding number and tail",
)

lesson.prediction(
    "no_super",
    code="""
        class Adder(Snake):
            def __init__(self, number, tail, stripes):
                self.stripes = stripes

        adder = Adder(9, 4, stripes=12)
        print(adder.tail)
    """,
    choices={
        "4": "The 4 arrives in the parameter `tail`, but which line stores it? Overriding "
        "`__init__` replaces the parent's, and Python does not run both.",
        "AttributeError": "`Adder.__init__` overrides the parent's, so the line `self.tail = tail` "
        "never runs. A class inherits methods. Attributes exist only once some code sets them.",
        "None": "An attribute that was never set is not `None`. It is not there at all.",
    },
    answer="AttributeError",
)

lesson.reordering(
    "long_ladder",
    question="Make a ladder that knows its height, and print it. The height uses two attributes.",
    lines="""
        class LongLadder(Ladder):
            def __init__(self, number, top):
                super().__init__(number, top)
                self.height = self.top - self.number
        print(LongLadder(1, top=9).height)
    """,
    rules={
        (1, 2): "The `class` line comes first.",
        (2, 3): "`super().__init__(...)` is called from inside your own `__init__`.",
        (3, 4): "`self.top` and `self.number` exist only once the parent's `__init__` has run.",
        (4, 5): "The class has to be complete before you can make an object from it.",
    },
)


def _expect_called_by_name(snake_class: Any, *names: str) -> None:
    """The lesson's game passes these by keyword, so any other names would break it."""
    expect(
        accepts(snake_class, 12, **dict.fromkeys(names)),
        f"A call such as `{snake_class.__name__}(12, {'=..., '.join(names)}=...)` names its "
        "values, so the parameters need those very names. Start with "
        f"`def __init__(self, number, {', '.join(names)}):`.",
    )


def _expect_slides(snake: Any, number: int, tail: int) -> None:
    expect(
        not any(isinstance(value, Floor) for value in attribute_values(snake).values()),
        f"Your {type(snake).__name__} keeps a second snake in an attribute. It needs no parent "
        "object, because it is a snake itself. `super()` runs the parent's code on `self`.",
    )
    made = f"When it is made on floor {number} with its tail on {tail}"
    why = "Pass the values that you were given on to the parent, in the same order."
    expect_attribute(snake, "number", number, made, why)
    expect_attribute(snake, "tail", tail, made, why)


@lesson.exercise(
    "A grass snake",
    starter="class GrassSnake: ...",
    hints=[
        "Look at `KingCobra` again. Yours has the same shape.",
        "Name the parent in brackets: `class GrassSnake(Snake):`.",
        "Write one method, `def points(self):`, which returns -1. Inherit everything else.",
    ],
    praise="You wrote only what is different, and inherited the rest.",
)
def grass_snake(snake_class: Any) -> None:
    expect_class(snake_class, "number", "tail", parent=Snake)
    expect(
        not issubclass(snake_class, KingCobra),
        "A grass snake is not a kind of king cobra, and would get anything that is added to "
        "cobras one day. Start with `class GrassSnake(Snake):`.",
    )
    expect_inherited(snake_class, "__init__", "destination", "land")
    expect_override(snake_class, "points")
    for number, tail in ((9, 4), (12, 0)):
        why = "A snake takes points away, so the number is negative."
        expect_equal(snake_class(number, tail).points(), -1, "A grass snake's `points()`", why)


@lesson.exercise(
    "An anaconda",
    starter="class Anaconda: ...",
    hints=[
        "You need an `__init__` for the extra value, and a `points` that uses it.",
        "Start `__init__` with `super().__init__(number, tail)`, then store `self.length`.",
        "`points` returns `-self.length`.",
    ],
    praise="The parent sets up its attributes, you add yours, and they all land on one object.",
)
def anaconda(snake_class: Any) -> None:
    expect_class(snake_class, "number", "tail", "length", parent=Snake)
    _expect_called_by_name(snake_class, "tail", "length")
    for number, tail, length in ((12, 7, 9), (4, 1, 5)):
        snake = snake_class(number, tail, length)
        _expect_slides(snake, number, tail)
        expect_attribute(snake, "length", length, f"After `Anaconda({number}, {tail}, {length})`")
        expect_method(snake_class, "points")
        why = "It takes a point for each metre of `self.length`."
        expect_equal(snake.points(), -length, f"With a length of {length}, `points()`", why)
    expect_super(snake_class, "__init__", lambda: snake_class(9, 2, 3))
    expect_inherited(snake_class, "destination", "land")


@lesson.exercise(
    "A mamba",
    starter="class Mamba: ...",
    hints=[
        "The parent is `KingCobra`, and the only method to override is `points`.",
        "`super().points()` gives you the cobra's answer, whatever it is.",
        "`return 2 * super().points()`",
    ],
    praise="If the cobra's bite ever changes, your mamba's will follow.",
)
def mamba(snake_class: Any) -> None:
    expect_class(snake_class, "number", "tail", parent=KingCobra)
    _expect_called_by_name(snake_class, "tail")
    expect_inherited(snake_class, "destination", "land")
    expect_super(snake_class, "__init__", lambda: snake_class(9, 2))
    expect_method(snake_class, "points")
    snake = snake_class(9, 2)
    why = "That is twice a king cobra's. The method to override is `points`."
    expect_equal(snake.points(), -8, "A mamba's `points()`", why)
    callers = []

    def new_bite(self: KingCobra) -> int:
        callers.append(self)
        return -7

    with patch.object(KingCobra, "points", new_bite):
        points = snake.points()
    expect(
        all(caller is snake for caller in callers),
        "You make a separate KingCobra to ask it. A mamba needs no parent object, because it is a "
        "cobra itself. `super().points()` runs the parent's method on `self`.",
    )
    why = "Do not copy the cobra's number. Ask for it with `super().points()`, and double that."
    expect_equal(points, -14, "If a cobra's bite were changed to -7, a mamba's", why)


@lesson.exercise(
    "Is a, or has a?",
    starter="""
        classDiagram
            class Floor
            class Ladder
            class RopeLadder
            class Rope
            class Shop
    """,
    hints=[
        'Say each pair aloud. "Is a kind of" is inheritance, and "has a" is an association.',
        "`Floor <|-- Ladder` has the triangle at the parent. `A --> B` starts at the owner.",
        "You need three triangles and one plain arrow. Join each class only to its own parent.",
    ],
    praise='Triangles for "is a kind of", and a plain arrow for "has a".',
)
def draw_family(design: Any) -> None:
    model = """
        classDiagram
            Floor <|-- Ladder
            Ladder <|-- RopeLadder
            Floor <|-- Shop
            RopeLadder --> Rope
    """
    expect_design(design, model)
