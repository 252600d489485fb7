"""Lesson 01: classes and objects."""

from collections import Counter
from typing import Any

from oop_games.core import FixedDice
from oop_games.course import (
    Lesson,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_function,
    expect_method,
    expect_returned,
)

ROLLS = 600
ON_THE_CLASS = "The class is shared by all tokens. Keep each one's values on `self`."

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
        "5 5": "That would be so if the points were kept in the class. But the class is only the "
        "plan: each call to `Player(...)` makes a separate object with points of its own.",
        "5 0": "There is one class and two objects. `red.add_points(5)` changes only the object "
        "before the dot.",
        "0 0": "An object remembers. `add_points` changes an attribute, and the change lasts "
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
        "A Flag object": "Calling the class makes a blank object, passes it to `__init__` as "
        "`self`, and gives that object back. So `__init__` never needs a `return`.",
    },
    answer="A Flag object",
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
        "method ends. The object never hears of it, and there is no error to warn you.",
        "NameError": "Assigning to a new name is always allowed: it makes a local variable. That "
        "is what makes this slip so easy to miss.",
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
        die = FixedDice(rolls)
        total = function(die, len(rolls))
        expect(
            die.thrown,
            "The die that was passed in never got rolled. Call its method, with brackets: "
            "`die.roll()`. Use the parameter `die`, not a die of your own.",
        )
        expect(
            die.thrown == len(rolls),
            f"With `times` set to {len(rolls)}, the number of rolls was {die.thrown}. Each call "
            "to `die.roll()` is a new throw, so call it once each time round a loop, and "
            "`return` only after the loop.",
        )
        expect_equal(total, sum(rolls), f"For a die that rolled {rolls}, the total")


@lesson.exercise(
    "A token",
    hints=[
        "Follow the shape of `Scoreboard`: an `__init__` that sets two attributes, then methods.",
        "In `__init__`, write `self.colour = colour` and `self.floor = 0`.",
        "`climb` changes `self.floor` with `+=`. `is_at_top` can be `return self.floor >= 13`.",
    ],
    praise="That is your first class. Each token keeps its own colour and its own floor.",
)
def token(token_class: Any) -> None:
    expect_class(token_class, "colour")
    for colour in ("violet", "amber"):
        made = f'After `Token("{colour}")`'
        piece = token_class(colour)
        expect_attribute(piece, "colour", colour, made, "Store the parameter that you are given.")
        expect_attribute(piece, "floor", 0, made)
    expect_method(token_class, "climb", "floors")
    piece, other = token_class("violet"), token_class("amber")
    expect_attribute(piece, "colour", "violet", "After a second token is made", ON_THE_CLASS)
    piece.climb(4)
    why = "`climb` has to change `self.floor`. Without `self.`, the object stays as it was."
    why = why if piece.floor == 0 else "Climb by the number that `climb` is given."
    expect_attribute(piece, "floor", 4, "After `climb(4)`", why)
    piece.climb(7)
    why = "Add to the floor that the token is on already."
    expect_attribute(piece, "floor", 11, "After `climb(4)` and `climb(7)`", why)
    expect_attribute(other, "floor", 0, "For a token that never climbed", ON_THE_CLASS)
    expect_method(token_class, "is_at_top")
    for floor in (0, 12, 13, 15):
        piece = token_class("violet")
        piece.climb(floor)
        expect_equal(piece.is_at_top(), floor >= 13, f"On floor {floor}, `is_at_top()`")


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
    praise="The box says what a timer knows and what it can do, and leaves out how.",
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
        ["label", "seconds_left"],
        "An attribute is a name that follows `self.`, not a parameter.",
    )
    expect_design(design, model, why=why)


@lesson.exercise(
    "A loaded die",
    hints=[
        "`__init__` runs once and stores the list. `roll` runs for every throw, so pick there.",
        "`random.choice(self.sides)` picks one item from the list.",
        "In `roll`, first `self.times_rolled += 1`, and then `return random.choice(self.sides)`.",
    ],
    praise="Your die is ready. Run the next cell to play with it.",
)
def loaded_die(die_class: Any) -> None:
    expect_class(die_class, "sides")
    for sides in ([3, 8, 8, 8], [5, 5, 5, 5, 7, 20]):
        die = die_class(list(sides))
        made = f"After `LoadedDie({sides})`"
        expect_attribute(die, "sides", sides, made, "Store the list that you are given.")
        expect_attribute(die, "times_rolled", 0, made, "Each new die starts its own count.")
        expect_method(die_class, "roll")
        other = die_class([1])
        _expect_loaded(die, sides)
        why = "Add 1 to `self.times_rolled` in `roll`, before the `return`."
        expect_attribute(die, "times_rolled", ROLLS, f"After {ROLLS} rolls", why)
        why = "Count on `self`: the class is shared by all dice."
        expect_attribute(other, "times_rolled", 0, "For a second die that was never rolled", why)


def _expect_loaded(die: Any, sides: list[int]) -> None:
    rolls = [die.roll() for _ in range(ROLLS)]
    expect_returned(rolls[0], "`roll()`")
    for roll in rolls:
        expect(
            roll in sides,
            f"A die with sides {sides} rolled something that is not on it. Return one item of "
            "`self.sides`, the list that this particular die was given.",
        )
    expect(
        len(set(rolls)) > 1,
        "Your die gives the same number every time. `__init__` runs only once, so make the "
        "random choice inside `roll`. Pick from the whole list, and leave `random.seed` out.",
    )
    expect(
        rolls[len(sides) :] != rolls[: -len(sides)],
        "Your die goes through its sides in order. Pick at random, with `random.choice`.",
    )
    counts = Counter(rolls)
    expect(
        all(abs(counts[side] / ROLLS - sides.count(side) / len(sides)) < 0.12 for side in sides),
        f"With sides {sides}, a number that is listed more often should come up more often. "
        "Pick from the whole list, with `random.choice`.",
    )
