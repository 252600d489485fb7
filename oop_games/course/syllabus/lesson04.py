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
        "-4 11": "`Floor` has a `destination` that gives 11. But the search goes up one class at "
        "a time, and it reaches `Snake` first.",
        "-4 3": "`points` is found at once, in `KingCobra`. `destination` is not there, so Python "
        "goes up to `Snake` and finds it.",
        "AttributeError": "`KingCobra` does not define `destination`, but it has every method of "
        "its superclass too.",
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
        "Two: a KingCobra that refers to a Snake": "A cobra is a snake, so it does not need to "
        "have one. Python never makes a separate object for the superclass.",
        "Three: a KingCobra, a Snake and a Floor": "That is the class diagram. One call to a "
        "class makes one object, however many superclasses it has.",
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
        "`__init__` replaces the superclass's, and Python does not run both.",
        "AttributeError": "`Adder.__init__` overrides the one in `Snake`, so `self.tail = tail` "
        "never runs. An attribute exists only after some code has set it.",
        "None": "An attribute that was never set is not `None`. It is not there at all.",
    },
    answer="AttributeError",
)

lesson.prediction(
    "price_rise",
    code="""
        class Ticket:
            def price(self):
                return 12  # it used to be 10

        class ChildTicket(Ticket):
            def price(self):
                return 5  # half price

        class SeniorTicket(Ticket):
            def price(self):
                return super().price() // 2  # half price

        print(ChildTicket().price(), SeniorTicket().price())
    """,
    choices={
        "5 5": "`super().price()` runs the method in `Ticket` as it is now, and that gives 12.",
        "5 6": "`SeniorTicket` asks its superclass each time, so it is still half price. "
        "`ChildTicket` has a fixed number, which is now wrong.",
        "6 6": "`ChildTicket` overrides `price` and never calls `super()`, so the method in "
        "`Ticket` does not run for it. Python ignores the comment.",
    },
    answer="5 6",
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
        (3, 4): "`self.top` and `self.number` exist only after the superclass's `__init__`.",
        (4, 5): "The class has to be complete before you can make an object from it.",
    },
)


def _expect_snake(snake_class: Any, parent: type, *names: str) -> None:
    """The task and the lesson's game pass these by keyword, so that is the call that must fit."""
    fits = callable(snake_class) and accepts(snake_class, 12, **dict.fromkeys(names))
    if not (fits and isinstance(snake_class, type) and issubclass(snake_class, parent)):
        expect_class(snake_class, "number", *names, parent=parent)
    expect(
        fits,
        f"A call such as `{snake_class.__name__}(12, {'=..., '.join(names)}=...)` names its "
        "values, so the parameters need the same names: "
        f"`def __init__(self, number, {', '.join(names)}):`.",
    )


def _expect_slides(snake: Any, number: int, tail: int) -> None:
    expect(
        not any(isinstance(value, Floor) for value in attribute_values(snake).values()),
        f"Your {type(snake).__name__} keeps a second snake in an attribute. It does not need "
        "one, because it is a snake itself. `super()` runs the superclass's code on `self`.",
    )
    made = f"When it is made on floor {number} with its tail on {tail}"
    expect_attribute(snake, "number", number, made)
    expect_attribute(snake, "tail", tail, made)


@lesson.exercise(
    "A grass snake",
    starter="class GrassSnake: ...",
    hints=[
        "Look at `KingCobra` again. Yours has the same shape.",
        "Name the superclass in brackets: `class GrassSnake(Snake):`.",
        "Write one method, `def points(self):`, which returns -1. Inherit everything else.",
    ],
    praise="You wrote only what is different, and inherited the rest.",
)
def grass_snake(snake_class: Any) -> None:
    _expect_snake(snake_class, Snake, "tail")
    expect(
        not issubclass(snake_class, KingCobra),
        "GrassSnake inherits from KingCobra, but a grass snake is not a kind of king cobra. It "
        "would get anything that is added to cobras one day. Its superclass should be `Snake`.",
    )
    expect_inherited(snake_class, "destination", "land")
    expect_override(snake_class, "points")
    for number, tail in ((9, 4), (12, 0)):
        snake = snake_class(number, tail=tail)
        _expect_slides(snake, number, tail)
        expect_equal(snake.points(), -1, f"`GrassSnake({number}, tail={tail}).points()`")
    expect_super(snake_class, "__init__", lambda: snake_class(9, tail=2))


@lesson.exercise(
    "An anaconda",
    starter="class Anaconda: ...",
    hints=[
        "Follow `HeavyParcel`: a constructor for the extra value, and a `points` that uses it.",
        "Start `__init__` with `super().__init__(number, tail)`, then store `self.length`.",
        "`points` returns `-self.length`.",
    ],
    praise="The superclass sets up its attributes, and you add one more to the same object.",
)
def anaconda(snake_class: Any) -> None:
    _expect_snake(snake_class, Snake, "tail", "length")
    for number, tail, length in ((12, 7, 9), (4, 1, 5)):
        snake = snake_class(number, tail=tail, length=length)
        made = f"`Anaconda({number}, tail={tail}, length={length})`"
        _expect_slides(snake, number, tail)
        expect_attribute(snake, "length", length, f"After {made}")
        expect_override(snake_class, "points")
        expect_equal(snake.points(), -length, f"For {made}, `points()`")
    expect_super(snake_class, "__init__", lambda: snake_class(9, tail=2, length=3))
    expect_inherited(snake_class, "destination", "land")


@lesson.exercise(
    "A mamba",
    starter="class Mamba: ...",
    hints=[
        "The superclass is `KingCobra`, and the only method to override is `points`.",
        "`super().points()` gives you the cobra's answer, whatever it is.",
        "`return 2 * super().points()`",
    ],
    praise="If the king cobra's points ever change, your mamba's will still be double.",
)
def mamba(snake_class: Any) -> None:
    _expect_snake(snake_class, KingCobra, "tail")
    expect_inherited(snake_class, "destination", "land")
    expect_super(snake_class, "__init__", lambda: snake_class(9, tail=2))
    expect_override(snake_class, "points")
    snake = snake_class(9, tail=2)
    _expect_slides(snake, 9, 2)
    expect_equal(snake.points(), -8, "A mamba's `points()`", "A king cobra's is -4.")
    callers = []

    def new_bite(self: KingCobra) -> int:
        callers.append(self)
        return -7

    with patch.object(KingCobra, "points", new_bite):
        points = snake.points()
    expect(
        all(caller is snake for caller in callers),
        "Your `points` asks a separate KingCobra object. A mamba does not need one, because it is "
        "a cobra itself. `super().points()` runs the superclass's method on `self`.",
    )
    why = "" if callers else "Your `points` never calls the cobra's. `super().points()` does that."
    expect_equal(points, -14, "If a king cobra's `points()` were changed to -7, a mamba's", why)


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
        "`Floor <|-- Ladder` has the triangle at the superclass. `A --> B` starts at the owner.",
        "The other classes are Ladder, Shop, RopeLadder and Rope. You need three triangles and "
        "one plain arrow.",
    ],
    praise='You used inheritance for "is a kind of", and an association for "has a".',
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
