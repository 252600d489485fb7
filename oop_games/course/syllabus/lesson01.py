"""Lesson 01: classes and objects."""

from collections import Counter
from typing import Any

from oop_games.core import FixedDice
from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_function,
    expect_method,
    expect_returned,
)
from oop_games.course.student_code import mentions
from oop_games.course.syllabus.causes import why_shared

ROLLS = 600

lesson = Lesson("01", "Classes and objects")

lesson.prediction(
    "two_players",
    code="""
        red = Player("Red")
        blue = Player("Blue")
        red.add_points(5)
        print(red.points, blue.points)
    """,
    choices={
        "5 5": "That would be so if the points were kept in the class. But each call to "
        "`Player(...)` makes a separate object, with points of its own.",
        "5 0": "There is one class and two objects. `red.add_points(5)` changes only the object "
        "before the dot.",
        "0 0": "`add_points` changes an attribute of the object, and that change is still there "
        "after the method has ended.",
    },
    answer="5 0",
)

lesson.prediction(
    "no_return",
    code="""
        class Flag:
            def __init__(self, colour):
                self.colour = colour

        flag = Flag("green")
    """,
    question="`__init__` has no `return`. So what is `flag`?",
    choices={
        "None": "A function with no `return` does give `None`. But you called the class, not "
        "`__init__`. Python makes the object, lets `__init__` fill it in, then hands it to you.",
        "The text green": "The text is in one attribute of the object, `flag.colour`. The "
        "variable is for the whole object.",
        "A Flag object": "Calling the class makes an empty object, passes it to `__init__` as "
        "`self`, and gives that object back. So `__init__` never needs a `return`.",
    },
    answer="A Flag object",
)

lesson.prediction(
    "which_self",
    code="""
        class Dog:
            def __init__(self, name):
                self.name = name

            def greet(self, other):
                print(self.name, "greets", other.name)

        rex = Dog("Rex")
        fido = Dog("Fido")
        fido.greet(rex)
    """,
    choices={
        "Rex greets Fido": "Rex was made first, but that does not matter. `self` is the object "
        "before the dot in the call. Which dog is that?",
        "Fido greets Rex": "`fido` is before the dot, so it becomes `self`. `rex` is in the "
        "brackets, so it goes to the next parameter, `other`.",
        "TypeError": "`greet` has two parameters, and it does get two values. Python passes the "
        "object before the dot as the first one.",
    },
    answer="Fido greets Rex",
)

lesson.prediction(
    "without_self",
    code="""
        class Lamp:
            def __init__(self):
                self.state = "off"

            def switch_on(self):
                state = "on"

        lamp = Lamp()
        lamp.switch_on()
        print(lamp.state)
    """,
    choices={
        "on": "Look closely at `switch_on`. Python never adds `self.` for you, so which `state` "
        "does that line set?",
        "off": "Without `self.`, `state` is an ordinary local variable that vanishes when the "
        "method ends. The attribute `self.state` does not change, and no error warns you.",
        "NameError": "Assigning to a new name is always allowed: it makes a local variable. That "
        "is why this mistake is so easy to miss.",
    },
    answer="off",
)

lesson.reordering(
    "build_a_bell",
    question="Arrange these lines to define a class, ring a bell, and print what it says.",
    lines="""
        class Bell:
            def ring(self):
                self.sound = "ding"
        bell = Bell()
        bell.ring()
        print(bell.sound)
    """,
    rules={
        (1, 2): "A method goes inside the class, so the `class` line comes before it.",
        (2, 3): "`self` exists only inside a method, so that line goes under the `def`.",
        (3, 4): "The class has to be complete before you can make an object from it.",
        (4, 5): "You need an object before you can call its method.",
        (5, 6): "The attribute `sound` does not exist until `ring` has set it.",
    },
)


@lesson.exercise(
    "Add up some rolls",
    hints=[
        "Start a total at 0, and use a loop that goes round `times` times.",
        "Each time round, call `die.roll()` and add what it gives you to the total.",
        "`for _ in range(times):` then `total += die.roll()`. After the loop, `return total`.",
    ],
    praise="Your function works with any die that it is given.",
)
def total_of(function: Any) -> None:
    expect_function(function, "die", "times")
    for rolls in ([4, 1, 6], [2, 9, 9, 5, 7], [3]):
        die, call = FixedDice(rolls), f"`total_of(die, {len(rolls)})`"
        total = function(die, len(rolls))
        expect(die.thrown, f"{call} never rolled the die that it was given.")
        expect(
            die.thrown == len(rolls),
            f"{call} should roll the die {_times(len(rolls))}, but it rolled it "
            f"{_times(die.thrown)}. Each call to `die.roll()` is one new roll.",
        )
        expect_equal(total, sum(rolls), f"For a die that rolled {rolls}, {call}")


def _times(number: int) -> str:
    return "once" if number == 1 else f"{number} times"


@lesson.exercise(
    "A token",
    hints=[
        "Follow the shape of `Scoreboard`: a constructor that sets two attributes, then methods.",
        "In `__init__`, write `self.colour = colour` and `self.floor = 0`.",
        "`climb` changes `self.floor` with `+=`. `is_at_top` can be `return self.floor >= 13`.",
    ],
    praise="You have written your first class. Each token keeps its own colour and its own floor.",
)
def token(token_class: Any) -> None:
    expect_class(token_class, "colour")
    for colour in ("violet", "amber"):
        made = f'After `Token("{colour}")`'
        piece = token_class(colour)
        expect_attribute(piece, "colour", colour, made)
        expect_attribute(piece, "floor", 0, made)
    piece, other = token_class("violet"), token_class("amber")
    when = "For a violet token, after an amber one is made"
    expect_attribute(piece, "colour", "violet", when, why_shared(piece))
    expect_method(token_class, "climb", "floors")
    piece.climb(4)
    expect_attribute(piece, "floor", 4, "After `climb(4)`")
    piece.climb(7)
    expect_attribute(piece, "floor", 11, "After `climb(4)` and then `climb(7)`")
    expect_attribute(other, "floor", 0, "For a second token that never climbed", why_shared(other))
    expect_method(token_class, "is_at_top")
    for floor in (0, 12, 13, 14, 250):
        piece = token_class("violet")
        if floor:
            piece.climb(floor)
        expect_attribute(piece, "floor", floor, f"After `climb({floor})` from floor 0")
        rule = "A token is at the top on floor 13 or more."
        expect_equal(piece.is_at_top(), floor >= 13, f"On floor {floor}, `is_at_top()`", rule)


@lesson.exercise(
    "Draw a class",
    starter="""
        classDiagram
            class Timer {
            }
    """,
    hints=[
        "Attributes are the names after `self.` in `__init__`. Methods are the `def` lines.",
        "Put each on a line of its own between the braces. A method ends with brackets: `tick()`.",
        "You need four lines: two attributes and two methods. `__init__` may be left out.",
    ],
    praise="Your box shows what a timer knows and what it can do.",
)
def draw_timer(design: Any) -> None:
    model = """
        classDiagram
            class Timer {
                label
                seconds_left
                tick()
                is_finished()
            }
    """
    why = dict.fromkeys(
        ["label", "seconds_left", "seconds"],
        "An attribute is a name that follows `self.`, not a parameter.",
    )
    constructor = "classDiagram\nTimer : Timer()"  # as UML books write it
    expect_design(design, model, why=why, optional=constructor)


@lesson.exercise(
    "A loaded die",
    hints=[
        "The constructor runs once, and stores the list. `roll` runs every time, so pick there.",
        "`random.choice(self.sides)` picks one item from the list.",
        "In `roll`, first `self.times_rolled += 1`, and then `return random.choice(self.sides)`.",
    ],
    praise="Your die works. Run the next cell to play with it.",
)
def loaded_die(die_class: Any) -> None:
    expect_class(die_class, "sides")
    for sides in ([3, 8, 8, 8], [5, 5, 5, 5, 7, 20]):
        die = die_class(list(sides))
        made = f"After `LoadedDie({sides})`"
        expect_attribute(die, "sides", sides, made)
        expect_attribute(die, "times_rolled", 0, made, why_shared(die))
        other = die_class([1])
        expect_attribute(die, "sides", sides, f"{made} and then a second die", why_shared(die))
        expect_method(die_class, "roll")
        _expect_loaded(die, sides)
        expect_attribute(die, "times_rolled", ROLLS, f"After {ROLLS} rolls")
        when = "For a second die that was never rolled"
        expect_attribute(other, "times_rolled", 0, when, why_shared(other))


def _expect_loaded(die: Any, sides: list[int]) -> None:
    rolls, this_die = [die.roll() for _ in range(ROLLS)], f"A die with the sides {sides}"
    expect_returned(rolls[0], "`roll()`")
    if not isinstance(rolls[0], int):
        what = f"For a die whose only side is {sides[0]}, `roll()`"
        expect_equal(type(die)(sides[:1]).roll(), sides[0], what)
    for stray in [roll for roll in rolls if roll not in sides]:
        why = ""
        if len(set(rolls)) == len(sides) and set(rolls) <= set(range(len(sides) + 1)):
            why = "It gives a position in the list, and not the item at that position."
        raise Mistake(f"{this_die} rolled `{stray!r}`, which is not one of its sides. {why}")
    expect(
        len(set(rolls)) > 1,
        f"{this_die} rolled {rolls[0]} every time, in {ROLLS} rolls. {_why_constant(type(die))}",
    )
    expect(
        rolls[len(sides) :] != rolls[: -len(sides)],
        f"{this_die} goes through its sides in order: {rolls[:8]}. Each roll should be random.",
    )
    for side, listed in Counter(sides).items():
        fair = ROLLS * listed // len(sides)
        expect(
            abs(rolls.count(side) - fair) < 0.12 * ROLLS,
            f"{this_die} should roll {side} about {fair} times in {ROLLS}, but it did so "
            f"{_times(rolls.count(side))}. Every item of the list should be equally likely.",
        )


def _why_constant(die_class: Any) -> str:
    if mentions(die_class.roll, "seed"):
        return "`roll` calls `random.seed`, which starts the same random numbers again each time."
    if mentions(die_class.__init__, "random") and not mentions(die_class.roll, "random"):
        return "The random choice is in `__init__`, which runs only once. Make it in `roll`."
    return "Each roll should be a new random choice from all of its sides."
