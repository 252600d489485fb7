"""Lesson 05: polymorphism."""

from typing import Any
from unittest.mock import patch

from oop_games.course import (
    Lesson,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_function,
    expect_method,
    expect_no_type_switch,
    expect_override,
    expect_super,
)
from oop_games.course.diagnosis.attributes import near_miss
from oop_games.course.student_code import functions_of
from oop_games.course.syllabus.stand_ins import stand_in
from oop_games.snakes import Elevator, EmptyFloor, Floor, KingCobra, Ladder, Snake

lesson = Lesson("05", "Polymorphism")

lesson.prediction(
    "annotated",
    code="""
        def worth(floor: Floor) -> int:
            return floor.points()

        print(worth(KingCobra(11, tail=3)))
    """,
    choices={
        "0": "That is what `Floor.points` returns. But an annotation is only a note for the "
        "reader. It does not change the object or choose the method.",
        "-4": "The object's own class picks the method, at the moment of the call. The annotation "
        "only says that the function accepts any kind of floor.",
        "TypeError": "A king cobra is a kind of floor, so it fits. Besides, Python never checks "
        "annotations as it runs.",
    },
    answer="-4",
)

lesson.prediction(
    "self_call",
    code="""
        class Animal:
            def noise(self):
                return "hum"

            def greet(self):
                print(self.noise())

        class Cat(Animal):
            def noise(self):
                return "miaow"

        Cat().greet()
    """,
    choices={
        "hum": "`greet` is written in `Animal`, but that does not make `self` a plain animal. "
        "Which object was `greet` called on?",
        "AttributeError": "`Cat` has no `greet` of its own, so it inherits the one in `Animal`.",
        "miaow": "`self` is the cat, even inside a method of the superclass. Each search for "
        "a method starts again from the object's own class.",
    },
    answer="miaow",
)

lesson.reordering(
    "landing",
    question="A player lands on a king cobra. In which order do these calls start?",
    lines="""
        cobra.land(player)
        cobra.points()
        player.add_points(-4)
        cobra.destination()
        player.move_to(3)
    """,
    rules={
        (1, 2): "The other calls are all made from inside `land`, so it starts first.",
        (2, 3): "In `player.add_points(self.points())`, Python has to work out the argument "
        "before it can make the outer call.",
        (3, 4): "Read `land` again, from the top. It deals with the points before the move.",
        (4, 5): "`land` has to ask for the destination before it can send the player there.",
    },
)


@lesson.exercise(
    "A trampoline",
    starter="class Trampoline: ...",
    hints=[
        "`land` calls `self.points()` and `self.destination()`. Override those two methods.",
        "The floor's own number is `self.number`. `destination` returns where the player ends up.",
        "`return min(self.number + 3, 13)` never goes past the top.",
    ],
    praise="The game's code does not mention trampolines, but it can use yours.",
)
def trampoline(floor_class: Any) -> None:
    expect_class(floor_class, "number", parent=Floor)
    expect(
        "land" not in vars(floor_class),
        "Your class overrides `land`. Leave `land` to Floor: it already calls `self.points()` and "
        "`self.destination()`, so those are the two methods that a trampoline overrides.",
    )
    expect_super(floor_class, "__init__", lambda: floor_class(6))
    expect_override(floor_class, "points")
    expect_override(floor_class, "destination")
    for number in (6, 0, 9, 10, 11, 12, 13):
        floor, made = floor_class(number), f"Trampoline({number})"
        expect_attribute(floor, "number", number, f"After `{made}`")
        expect_equal(floor.points(), 2, f"`{made}.points()`")
        destination = floor.destination()
        expect(
            floor.number == number,
            f"`{made}.destination()` changed `self.number` to {floor.number}, which moves the "
            "trampoline itself. Work the answer out and return it, without storing it there.",
        )
        rule = "A bounce never goes above floor 13." if number > 10 else ""
        expect_equal(destination, min(number + 3, 13), f"`{made}.destination()`", rule)


@lesson.exercise(
    "Replace an if chain",
    starter="""
        def total_points(floors: list[Floor]) -> int:
            total = 0
            for floor in floors:
                if isinstance(floor, EmptyFloor):
                    total += 1
                elif isinstance(floor, Snake):
                    total -= 2
                elif isinstance(floor, Ladder):
                    total += 2
            return total
    """,
    hints=[
        "Every floor already has a method that returns what it is worth.",
        "The whole `if` chain becomes one line.",
        "`total += floor.points()`",
    ],
    praise="It is shorter, and it is right even for kinds of floor that nobody has written yet.",
)
def total_points(function: Any) -> None:
    expect_function(function, "floors")
    expect_no_type_switch(function)
    # A subclass would turn up in the student's class diagrams, so one object plays the part.
    stranger = Floor(7)
    vars(stranger)["points"] = lambda: 37
    cases: list[tuple[list[Floor], int, str]] = [
        ([EmptyFloor(0), Ladder(3, 7)], 3, "an empty floor and a ladder"),
        ([KingCobra(9, 2), Elevator(3, 7), Elevator(4, 6)], 4, "a king cobra and two elevators"),
        ([KingCobra(9, 2), Snake(5, 1)], -6, "a king cobra and a snake"),
        ([], 0, "an empty list"),
        ([stranger], 37, "a new kind of floor whose `points()` is 37"),
    ]
    for floors, expected, shown in cases:
        with patch.object(Floor, "points", return_value=0) as plain_points:
            total = function(floors)
        why = "It calls `Floor.points`, which always gives 0, and not each object's own `points`."
        what = f"For {shown}, `total_points`"
        expect_equal(total, expected, what, why if plain_points.called else "")


@lesson.exercise(
    "Design the charms",
    starter="""
        classDiagram
            class Charm {
                adjust(points)
            }
    """,
    hints=[
        "Each branch of the `if` chain becomes a subclass, named `Doubler` and `Shield`.",
        "Join each to its superclass: `Charm <|-- Doubler`.",
        "A subclass that overrides a method lists it again, so all three boxes have `adjust`.",
    ],
    praise="Both subclasses override `adjust`, so the calling code can treat all charms alike.",
)
def draw_charms(design: Any) -> None:
    model = """
        classDiagram
            Charm : adjust(points)
            Doubler : adjust(points)
            Shield : adjust(points)
            Charm <|-- Doubler
            Charm <|-- Shield
    """
    why = {"adjust": "Each class that has its own version lists it, under the same name."}
    expect_design(design, model, why=why)


def _texts_in(function: Any) -> list[str]:
    constants = [c for each in functions_of(function) for c in each.__code__.co_consts]
    return [constant.lower() for constant in constants if isinstance(constant, str)]


@lesson.exercise(
    "Write the charms",
    starter="""
        class Charm:
            def adjust(self, points: int) -> int:
                return points

        class Doubler: ...
        class Shield: ...
    """,
    hints=[
        "Give `Doubler` and `Shield` the superclass `Charm`, and override `adjust` in each.",
        "Each `adjust` is the body of one branch of the old chain, ending in a `return`.",
        "In `with_charms`, loop over the charms with `points = charm.adjust(points)`.",
    ],
    praise="To add a kind of charm, you now write one class, and `with_charms` stays the same.",
)
def charms(charm: Any, doubler: Any, shield: Any, with_charms: Any) -> None:
    expect_class(charm)
    results = [
        (doubler, {3: 6, -4: -8, 0: 0}),
        (shield, {5: 5, -9: 0, 1: 1, 0: 0, -1: 0}),
        (charm, {7: 7, -3: -3}),
    ]
    for cls, answers in results:
        expect_class(cls, parent=charm)
        expect(
            "adjust" in vars(cls),
            f"{cls.__name__} has no `adjust` of its own. A method overrides the inherited one "
            f"only if it has the same name. {near_miss('adjust', list(vars(cls)))}",
        )
        expect_method(cls, "adjust", "points")
        expect_no_type_switch(cls)
        for points, adjusted in answers.items():
            expect_equal(cls().adjust(points), adjusted, f"`{cls.__name__}().adjust({points})`")
    expect_function(with_charms, "points", "charms")
    expect_no_type_switch(with_charms)
    expect(
        not {"doubler", "shield"} & set(_texts_in(with_charms)),
        "`with_charms` still has the text of the old `if` chain. Each charm is now an object, and "
        "never equals a piece of text. Replace the whole chain with one call to `charm.adjust`.",
    )
    add_ten = stand_in("AddTen", adjust=lambda points: points + 10)
    cases = [
        (3, [doubler()], 6, "[Doubler()]"),
        (3, [doubler(), doubler()], 12, "[Doubler(), Doubler()]"),
        (-5, [doubler(), shield()], 0, "[Doubler(), Shield()]"),
        (9, [], 9, "[]"),
    ]
    for points, given, result, shown in cases:
        expect_equal(with_charms(points, given), result, f"`with_charms({points}, {shown})`")
    what = "For 1 point, a new kind of charm that adds 10, and then a doubler, `with_charms`"
    rule = "The charms apply in the order of the list, whatever their kinds."
    expect_equal(with_charms(1, [add_ten, doubler()]), 22, what, rule)
