"""Lesson 05: polymorphism."""

from types import SimpleNamespace
from typing import Any

from oop_games.course import (
    Lesson,
    expect,
    expect_class,
    expect_design,
    expect_equal,
    expect_function,
    expect_method,
    expect_no_type_switch,
    expect_override,
    expect_super,
)
from oop_games.course.student_code import functions_of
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
        "says only that any kind of floor is welcome.",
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
        "miaow": "`self` is the cat, even inside a method that the parent wrote. Each search for "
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
        "`land` asks two questions, `points()` and `destination()`. Override those two.",
        "The floor's own number is `self.number`. `destination` returns where the player ends up.",
        "`return min(self.number + 3, 13)` never goes past the top.",
    ],
    praise="The game has never heard of trampolines, and yours will work in it.",
)
def trampoline(floor_class: Any) -> None:
    expect_class(floor_class, "number", parent=Floor)
    expect(
        "land" not in vars(floor_class),
        "Leave `land` to Floor. It already calls `self.points()` and `self.destination()`, and "
        "on a trampoline those calls find your versions. Override those two instead.",
    )
    expect_super(floor_class, "__init__", lambda: floor_class(6))
    expect_override(floor_class, "destination")
    expect_override(floor_class, "points")
    for number in (6, 1, 10, 11, 12):
        floor = floor_class(number)
        expect_equal(floor.points(), 2, "A trampoline's `points()`")
        why = "Start from `self.number`." if number <= 10 else "Floor 13 is the top of the tower."
        destination = floor.destination()
        expect(
            floor.number == number,
            "Your `destination` changes `self.number`, which moves the trampoline itself. Work "
            "the answer out and return it, without storing it.",
        )
        expect_equal(destination, min(number + 3, 13), f"On floor {number}, `destination()`", why)


@lesson.exercise(
    "Dissolve an if chain",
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
        "Every floor knows what it is worth already. You have only to ask it.",
        "The whole `if` chain becomes one line.",
        "`total += floor.points()`",
    ],
    praise="It is shorter, and it is right even for kinds of floor that nobody has written yet.",
)
def total_points(function: Any) -> None:
    expect_function(function, "floors")
    expect_no_type_switch(function)
    why = "Ask each object, with `floor.points()`. `Floor.points` is always the parent's version."
    floors = [EmptyFloor(0), Snake(9, 2), Ladder(3, 7), Ladder(4, 6)]
    what = "For an empty floor, a snake and two ladders, the total"
    expect_equal(function(floors), 3, what, why)
    why = "Do not keep a list of kinds. Ask each floor, with `floor.points()`."
    what = "For a king cobra and two elevators, the total"
    expect_equal(function([KingCobra(9, 2), Elevator(3, 7), Elevator(4, 6)]), 4, what, why)
    # A subclass would turn up in the student's class diagrams, so one object plays the part.
    stranger = Floor(7)
    vars(stranger)["points"] = lambda: 37
    expect_equal(function([stranger]), 37, "For a new kind of floor worth 37, the total", why)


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
        "Join each to its parent: `Charm <|-- Doubler`.",
        "A subclass that overrides a method lists it again, so all three boxes have `adjust`.",
    ],
    praise="One method name in three boxes: that is how polymorphism looks in a class diagram.",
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
        "Give `Doubler` and `Shield` the parent `Charm`, and override `adjust` in each.",
        "Each `adjust` is the body of one branch of the old chain, ending in a `return`.",
        "In `with_charms`, loop over the charms with `points = charm.adjust(points)`.",
    ],
    praise="A new charm is now a new class, and no code that works has to be touched.",
)
def charms(charm: Any, doubler: Any, shield: Any, with_charms: Any) -> None:
    expect_class(charm)
    results = [
        (doubler, {3: 6, -4: -8, 0: 0}),
        (shield, {5: 5, -2: 0, -9: 0}),
        (charm, {7: 7, -3: -3}),
    ]
    for cls, answers in results:
        expect_class(cls, parent=charm)
        expect_method(cls, "adjust", "points")
        expect_no_type_switch(cls)
        expect(
            "adjust" in vars(cls),
            f"{cls.__name__} needs its own version of the method, under the very same name: "
            "`def adjust(self, points):`.",
        )
        for points, adjusted in answers.items():
            expect_equal(cls().adjust(points), adjusted, f"`{cls.__name__}().adjust({points})`")
    expect_function(with_charms, "points", "charms")
    expect_no_type_switch(with_charms)
    expect(
        not {"doubler", "shield"} & set(_texts_in(with_charms)),
        "`with_charms` still has the old chain. A charm is now an object, not a piece of text, "
        "and it knows what to do. Replace the whole chain with one call to `charm.adjust`.",
    )
    why = "Feed each charm the result of the one before, and return after the loop."
    expect_equal(with_charms(3, [doubler(), doubler()]), 12, "With two doublers, 3 points", why)
    expect_equal(with_charms(-5, [doubler(), shield()]), 0, "With both charms, -5 points", why)
    expect_equal(with_charms(9, []), 9, "With no charms, 9 points")
    lucky = SimpleNamespace(adjust=lambda points: points + 10)
    what = "With a new charm that adds 10 and then a doubler, 1 point"
    why = "Call `adjust` on each charm in turn, whatever its kind."
    expect_equal(with_charms(1, [lucky, doubler()]), 22, what, why)
