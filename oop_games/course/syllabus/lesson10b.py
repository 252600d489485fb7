"""Lesson 10b: the SOLID principles, mixins, and refactoring under tests."""

import io
from contextlib import redirect_stdout, suppress
from typing import Any

from oop_games.core import FixedDice
from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_attribute,
    expect_class,
    expect_equal,
    expect_function,
    expect_inherited,
    expect_method,
    expect_override,
    expect_unshared,
)
from oop_games.course.expect.drawing import read_drawing
from oop_games.course.expect.ownership import expect_no_outside_changes, objects_in
from oop_games.course.student_code import reachable_functions
from oop_games.course.syllabus import funfair
from oop_games.course.syllabus.stand_ins import passing_subclass, stand_in
from oop_games.monopoly import GoToJail, Monopoly, Square, Tax
from oop_games.uml.classes.model import IS_A
from oop_games.uml.design.model import Box, Design

lesson = Lesson("10b", "Design principles")

lesson.prediction(
    "new_kind",
    question="Somebody has added a ferry, and changed nothing else. What does this print?",
    code="""
        class Bus: ...
        class Train: ...
        class Ferry: ...

        def fare(vehicle):
            if isinstance(vehicle, Bus):
                return 2
            elif isinstance(vehicle, Train):
                return 5

        print(fare(Ferry()))
    """,
    choices={
        "5": "The second branch is an `elif`, so it is only for trains.",
        "None": "No branch fits, and nothing warns you. The ferry will not work until somebody "
        "edits `fare`. With a `fare` method in each class, the new class would be the only change.",
        "TypeError": "That may come later, when other code adds up the fares. Here, the function "
        "only runs off its end.",
    },
    answer="None",
)

lesson.prediction(
    "square_garden",
    code="""
        class Garden:
            def __init__(self, width, length):
                self.width, self.length = width, length

            def set_width(self, width):
                self.width = width

        class SquareGarden(Garden):
            def set_width(self, width):
                self.width = self.length = width

        def double_area(garden):
            garden.set_width(2 * garden.width)
            return garden.width * garden.length

        print(double_area(Garden(3, 3)), double_area(SquareGarden(3, 3)))
    """,
    choices={
        "18 18": "That is what the author of `double_area` expects. Which `set_width` runs for "
        "the second garden?",
        "18 36": "`double_area` is right for every `Garden`, and wrong for this subclass.",
        "36 36": "A plain garden's `set_width` leaves its length alone.",
    },
    answer="18 36",
)

lesson.prediction(
    "two_parents",
    code="""
        class Boat:
            def move(self):
                return "sail"

        class Car:
            def move(self):
                return "drive"

        class Hovercraft(Boat, Car):
            pass

        print(Hovercraft().move())
    """,
    choices={
        "sail": "Python searches the parents from left to right, and stops at the first `move`.",
        "drive": "The later parent does not replace the earlier one. It is searched later.",
        "TypeError": "Some languages refuse such a class. Python has a rule for choosing.",
    },
    answer="sail",
)

lesson.prediction(
    "next_in_line",
    code="""
        class Monster:
            def describe(self):
                return "monster"

        class Flying(Monster):
            def describe(self):
                return "flying " + super().describe()

        class Fiery(Monster):
            def describe(self):
                return "fiery " + super().describe()

        class Dragon(Flying, Fiery):
            pass

        print(Dragon().describe())
    """,
    choices={
        "flying monster": "That is right for a plain `Flying` object. Look at the dragon's list "
        "again: which class comes after `Flying`?",
        "flying fiery monster": "Each `super()` goes one step along the dragon's list.",
        "flying monster fiery monster": "Python does not call each parent in turn. `Monster` is "
        "in the list only once.",
    },
    answer="flying fiery monster",
)

lesson.prediction(
    "missed_boundary",
    question="A visitor who has exactly the price should be able to play. What does this print?",
    code="""
        def can_play(cash, price):
            return cash > price

        assert can_play(20, 5)
        assert not can_play(1, 5)
        print("passed")
    """,
    choices={
        "passed": "Both conditions are true. Neither line tries the one case that is wrong.",
        "AssertionError": "The function does have a bug. But do 20 or 1 bring it out?",
        "True": "`assert` prints nothing. When its condition is true, the code just goes on.",
    },
    answer="passed",
)

lesson.reordering(
    "small_steps",
    question="You want to move some lines from `Fair` into `Visitor`. Put the steps in order.",
    lines="""
        Write tests for what the lines do now
        See the tests pass on the old code
        Move the lines into a method of Visitor, and call it from Fair
        See the tests pass on the changed code
        Choose the next thing to improve
    """,
    rules={
        (1, 2): "You cannot run tests that you have not written.",
        (2, 3): "Run the tests before you change anything. Otherwise, if one fails, you cannot "
        "tell whether the test or the change is wrong.",
        (3, 4): "There is no changed code until you have moved the lines.",
        (4, 5): "Start the next change only when you know that this one broke nothing.",
    },
)

ABLE_TO = {
    "Street": ["rent", "mortgage", "build_house", "sell_house"],
    "Railroad": ["rent", "mortgage"],
    "TollBridge": ["rent"],
}


@lesson.exercise(
    "Split an interface",
    starter="""
        classDiagram
            class Asset {
                <<interface>>
                rent()
                mortgage()
                build_house()
                sell_house()
            }
            Asset <|.. Street
            Asset <|.. Railroad
            Asset <|.. TollBridge
    """,
    hints=[
        "For each method, list the classes that can do it. Methods with the same list can share "
        "an interface.",
        "You need at least three interfaces. A class may have arrows to several.",
        "One interface has only `rent()`, and all three classes fit it. One has `mortgage()`, and "
        "one has the two methods for houses.",
    ],
    praise="No class has to pretend now, and code that collects rent can ask for nothing more.",
)
def small_interfaces(text: Any) -> None:
    design = read_drawing(text)
    boxes = {box.name: box for box in design.boxes}
    interfaces = [box for box in design.boxes if box.name not in ABLE_TO]
    listed = [member.name for box in interfaces for member in box.members]
    for name in listed:
        expect(name in ABLE_TO["Street"], f"The task has no method `{name}`.")
        expect(listed.count(name) == 1, f"`{name}()` is in two interfaces. List each method once.")
    for arrow in design.arrows:
        source, target = arrow.source.name, arrow.target.name
        expect(
            arrow.kind in IS_A and target not in ABLE_TO,
            f"Your arrow from {source} to {target} does not say that a class fits an interface. "
            "That arrow is written `Interface <|.. Class`.",
        )
    for name, able in ABLE_TO.items():
        expect(name in boxes, f"Your design has no class called {name}.")
        promised = _promises(design, boxes[name])
        for method, interface in promised.items():
            expect(
                method in able,
                f"{name} fits {interface}, so it has to promise `{method}()`, which it cannot do.",
            )
        for method in able:
            expect(
                method in promised, f"{name} can do `{method}()`, but fits no interface with it."
            )
    for box in interfaces:
        expect(_promises(design, box), f"{box.name} has no methods, so it is not needed.")
        expect(box.stereotype == "interface", f"Mark {box.name} as `<<interface>>`.")


def _promises(design: Design, box: Box) -> dict[str, str]:
    """Each method of the interfaces at or above a box, with the name of the one that lists it."""
    line = [box]
    for each in line:
        line += [parent for parent in design.parents(each) if parent not in line]
    return {m.name: each.name for each in line if each.name not in ABLE_TO for m in each.members}


@lesson.exercise(
    "Hand in the dependencies",
    starter="""
        class Recorder: ...

        class Wheel:
            def __init__(self) -> None:
                self.die = Dice()
                self.announcer = Loudspeaker()

            def spin(self, name: str) -> int:
                prize = 10 * self.die.roll()
                self.announcer.announce(f"{name} wins {prize}")
                return prize
    """,
    hints=[
        "Only the constructor of `Wheel` has to change. It should make nothing itself.",
        "Give it the parameters `die` and `announcer`, and keep each in its attribute.",
        "`Recorder` sets `self.lines = []` in its constructor, and its `announce` appends to that.",
    ],
    praise="`Wheel(FixedDice([3]), Recorder())` is now a wheel that a test can predict and read.",
)
def injected_wheel(wheel_class: Any, recorder_class: Any) -> None:
    expect_class(wheel_class, "die", "announcer")
    expect_method(wheel_class, "spin", "name")
    heard: list[str] = []
    wheel = wheel_class(die := FixedDice([4, 9]), stand_in("Announcer", announce=heard.append))
    prizes = [wheel.spin("Cy"), wheel.spin("Di")]
    expect_equal(
        die.thrown, 2, "After two spins, the number of rolls of the die that was handed in"
    )
    expect_equal(prizes, [40, 90], "With rolls of 4 and 9, the list of prizes")
    what = "After two spins, the list of what the announcer that was handed in has been told"
    expect_equal(heard, ["Cy wins 40", "Di wins 90"], what)
    expect_class(recorder_class)
    expect_method(recorder_class, "announce", "text")
    recorder = recorder_class()
    expect_attribute(recorder, "lines", [], "For a new Recorder")
    expect_unshared(recorder, recorder_class())
    with redirect_stdout(io.StringIO()) as screen:
        recorder.announce("one")
        recorder.announce("two")
    expect(not screen.getvalue(), "A Recorder printed. It should only keep what it is told.")
    expect_attribute(recorder, "lines", ["one", "two"], 'After announcing "one" and "two"')


@lesson.exercise(
    "A mixin that counts visits",
    starter="""
        class CountsVisits: ...
        class CountedTax: ...
    """,
    hints=[
        "`CountsVisits` names no parent. It has `visits = 0`, and a method `land`.",
        "Its `land` adds 1, and then passes the call on with `super().land(player, game)`.",
        "`class CountedTax(CountsVisits, Tax):` needs nothing in it but its docstring.",
    ],
    praise="One line would now give you a counted street, railroad or jail too.",
)
def visits_mixin(mixin: Any, counted_tax: Any) -> None:
    for parent in getattr(mixin, "__bases__", ()):
        expect(
            parent is Square or not issubclass(parent, Square),
            f"CountsVisits inherits from {parent.__name__}, so it cannot be mixed with other "
            "kinds of square. A mixin needs no parent.",
        )
    if not isinstance(mixin, type):
        expect_class(mixin)
    expect_override(mixin, "land", "player", "game")
    expect(
        isinstance(counted_tax, type) and {mixin, Tax} <= set(counted_tax.__mro__),
        "CountedTax needs two parents: CountsVisits, and Tax.",
    )
    expect(
        counted_tax.__mro__.index(mixin) < counted_tax.__mro__.index(Tax),
        "Tax comes before CountsVisits, so Python finds the `land` of Tax first, and the mixin's "
        "never runs. A mixin goes before the main parent.",
    )
    expect_inherited(counted_tax, "land")
    game = Monopoly(["Cy", "Di"], seed=1)
    player, square, other = game.players[0], counted_tax(7, "Toll", 30), counted_tax(9, "Fee", 5)
    expect_attribute(square, "visits", 0, "For a new CountedTax")
    for count, when in enumerate(["After one landing", "After two landings"], 1):
        square.land(player, game)
        expect_attribute(square, "visits", count, when)
        why = "The square still has to do what a tax does."
        expect_equal(1500 - player.cash, 30 * count, f"{when} on a tax of 30, the sum paid", why)
    expect_attribute(other, "visits", 0, "For a second square, where nobody has landed")
    with passing_subclass("CountedGoToJail", mixin, GoToJail) as counted_jail:
        with suppress(AttributeError, TypeError):  # from code that is meant for a tax
            counted_jail(30).land(player, game)
        expect(
            player.position == 10,
            "Mixed with GoToJail, your mixin did not send the player to jail. It has to work with "
            "any square, so it cannot know which class comes after it. `super()` finds that out.",
        )


@lesson.exercise(
    "Finish the tests",
    starter="""
        def test_fair(fair_class) -> None:
            fair = fair_class(FixedDice([6, 5]))
            fair.admit("Ada", 20)
            fair.visit("Ada", "hoopla")
            fair.visit("Ada", "hoopla")
            assert fair.tickets_of("Ada") == 10
            assert fair.cash_of("Ada") == 16
            assert fair.takings_of("hoopla") == 4

            fair = fair_class(FixedDice([4]))
            fair.admit("Bob", 20)
            fair.visit("Bob", "darts")
            assert fair.tickets_of("Bob") == 4
            assert fair.cash_of("Bob") == 17
    """,
    hints=[
        "Each of the three rules has a boundary. Test just below it, and exactly on it.",
        "Admit one visitor with exactly the price, and one with 1 less. At the lucky dip, roll a "
        "2 and a 3.",
        "Darts with `FixedDice([5, 4, 1])` gives 9 tickets and then 10. Try to swap at each, and "
        "look at both the tickets and the cash.",
    ],
    praise="Your tests caught all eight bugs. It is now safe to change the code.",
)
def fair_tests(test: Any) -> None:
    expect_function(test, "fair_class")
    funfair.expect_bugs_caught(test)


@lesson.exercise(
    "Refactor the fair",
    starter=funfair.STARTER,
    hints=[
        "Take the four steps one at a time. A visitor's `pay(price)` can return whether they "
        "could pay, and a read-only property can give their cash.",
        "Every branch of the chain answers one question: how many tickets does this roll win? "
        "Make that a method, `tickets_for(roll)`, in three subclasses of `Stall`.",
        "Give `Stall` a method `serve(visitor, die)` that takes the money, rolls, and calls "
        "`self.tickets_for`. `Fair.visit` then only looks the two up, and calls it.",
    ],
    praise="The fair behaves as it did, and the review finds nothing. A new stall is a new class.",
    seconds=1.5,  # the first run has to load the review
)
def refactored_fair(fair_class: Any) -> None:
    from oop_games.review import review  # slow to import, and only this exercise needs it

    funfair.expect_same_behaviour(fair_class)
    fair = fair_class(FixedDice([1]))
    fair.admit("Cy", 9)
    objects = objects_in(fair)
    classes = list(dict.fromkeys(map(type, objects)))
    for finding in review(*classes).findings:
        raise Mistake(f"The fair still works, and the review has a finding. {finding.message}")
    funfair.expect_no_chain_of_names(classes)
    expect_no_outside_changes(reachable_functions(classes), objects)
    expect(
        len(classes) > 2,
        "The fair has taken on the jobs of its parts. Visitors and stalls need their own classes.",
    )
