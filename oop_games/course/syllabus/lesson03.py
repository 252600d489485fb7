"""Lesson 03: encapsulation."""

from typing import Any

from oop_games.course import (
    Lesson,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_error,
    expect_method,
    expect_unshared,
)
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.expect.privacy import expect_private, expect_read_only
from oop_games.course.syllabus.causes import why_not_raised, why_shared
from oop_games.introspection.attributes import attribute_values

CHANGED_TOO_SOON = "It changed before the exception was raised, and an exception undoes nothing."

lesson = Lesson("03", "Encapsulation")

lesson.prediction(
    "too_late",
    code="""
        class Jar:
            def __init__(self):
                self.sweets = 3

            def take(self, number):
                self.sweets -= number
                if self.sweets < 0:
                    raise ValueError("Not enough sweets.")

        jar = Jar()
        try:
            jar.take(5)
        except ValueError:
            print(jar.sweets)
    """,
    choices={
        "3": "An exception stops the method, but it undoes nothing. Which lines had run "
        "before the `raise`?",
        "0": "Nothing in `take` stops at zero. Python does the subtraction just as it is written.",
        "-2": "The jar was changed before the test, and an exception undoes nothing. So check "
        "first and change afterwards.",
    },
    answer="-2",
)

lesson.reordering(
    "guard_first",
    question="Fix `take`, so that a refusal leaves the jar as it was. It returns what is left.",
    lines="""
        def take(self, number):
            if number > self.sweets:
                raise ValueError("Not enough sweets.")
            self.sweets -= number
            return self.sweets
    """,
    rules={
        (1, 2): "The `def` line comes first.",
        (2, 3): "The `raise` goes under the `if`, so that it runs only for a bad request.",
        (3, 4): "Refuse before you change anything. An exception does not undo a subtraction.",
        (4, 5): "`return` ends the method, so it comes last.",
    },
)

lesson.prediction(
    "fresh_property",
    code="""
        class Tank:
            def __init__(self):
                self._litres = 0

            @property
            def is_empty(self):
                return self._litres == 0

            def fill(self):
                self._litres = 40

        tank = Tank()
        before = tank.is_empty
        tank.fill()
        print(before, tank.is_empty)
    """,
    choices={
        "True True": "A property does not store its answer. Its method runs again each time that "
        "you read it, and the second time the tank has 40 litres.",
        "True False": "The method ran twice, and looked at `_litres` each time. So a property can "
        "work out its value, and does not need an attribute of the same name.",
        "False False": "`before` holds the value that the property returned at that moment. "
        "Filling the tank later does not change that variable.",
    },
    answer="True False",
)

lesson.prediction(
    "shared_list",
    code="""
        class Bag:
            items = []

            def put(self, item):
                self.items.append(item)

        mine = Bag()
        yours = Bag()
        mine.put("key")
        print(yours.items)
    """,
    choices={
        "[]": "That needs a list for each bag. `items = []` is in the body of the class, so how "
        "many times does that line run?",
        "['key']": "`items = []` ran once, when the class was defined. Neither bag has an `items` "
        "of its own, so both find the class's one list.",
        "AttributeError": "When an object has no attribute of that name, Python looks in its "
        "class, and finds one there.",
    },
    answer="['key']",
)

lesson.prediction(
    "leaked_list",
    code="""
        class Shelf:
            def __init__(self):
                self._books = ["Emma"]

            def books(self):
                return self._books

        shelf = Shelf()
        my_list = shelf.books()
        my_list.append("Dracula")
        print(len(shelf.books()))
    """,
    choices={
        "1": "That would be so if `return` made a copy. Like assignment, it only passes on a "
        "reference. How many lists does this code make?",
        "2": "There is only one list. `my_list` and the shelf's `_books` both refer to it, so "
        "the caller has changed the shelf's private data.",
        "AttributeError": "Python does not enforce the underscore. Besides, the code outside the "
        "class never uses the name `_books`.",
    },
    answer="2",
)

lesson.prediction(
    "new_self",
    code="""
        class Tally:
            def __init__(self):
                self.count = 0

            def reset(self):
                self = Tally()

        tally = Tally()
        tally.count = 7
        tally.reset()
        print(tally.count)
    """,
    choices={
        "7": "`self` is a parameter like any other. Assigning to it makes that one name refer to a "
        "new object, which is then thrown away. To change the object, set `self.count`.",
        "0": "A new Tally with a count of 0 is made, but only the local variable `self` refers to "
        "it. Which object does `tally` still refer to?",
        "SyntaxError": "`self` is not a special word in Python, only a parameter's usual name. "
        "You may assign to it, though it never helps.",
    },
    answer="7",
)


@lesson.exercise(
    "Lives that stop at zero",
    hints=[
        "Follow the shape of `Purse`: a private attribute, a property, and a method that checks.",
        "Store the number in `self._left`. The property `left` returns it.",
        'In `lose_one`: `if self._left == 0:` then `raise ValueError("...")`. Subtract after that.',
    ],
    praise="The number can change only through `lose_one`, which protects the invariant.",
)
def lives(lives_class: Any) -> None:
    expect_class(lives_class, "number")
    for number in (4, 1):
        these = lives_class(number)
        expect_read_only(these, "left", number, f"After `Lives({number})`")
        expect_private(these, "left")
        expect_method(lives_class, "lose_one")
        for left in range(number, 0, -1):
            call = f"`lose_one()` with {left} left"
            refused = f"{call} raised `ValueError`. It should refuse only when none is left."
            with expect_no_error(ValueError, refused):
                these.lose_one()
            expect_attribute(these, "left", left - 1, f"After {call}")
        with expect_error(ValueError, _not_refused("`lose_one()` with 0 left", lives_class)):
            these.lose_one()
        expect_attribute(these, "left", 0, "After `lose_one()` is refused", CHANGED_TOO_SOON)
    mine, _ = lives_class(5), lives_class(2)
    expect_attribute(mine, "left", 5, "For `Lives(5)`, after `Lives(2)` is made", why_shared(mine))


def _not_refused(call: str, answer: type) -> str:
    return f"{call} should raise `ValueError`, but no exception came out. {why_not_raised(answer)}"


@lesson.exercise(
    "Fix the logbook",
    starter="""
        class Logbook:
            _floors = []

            def record(self, floor: int) -> None:
                self._floors.append(floor)

            def floors(self) -> list[int]:
                return self._floors

            def clear(self) -> None:
                self = Logbook()
    """,
    hints=[
        "Compare the class with `Bag`, `Tally` and `Shelf` above. It has the mistake of each.",
        "Make the list in `__init__`. In `clear`, assign to `self._floors`, not to `self`.",
        "`floors` should return a copy of the private list: `list(self._floors)`.",
    ],
    praise="Each logbook has its own list now, and only its own methods can change it.",
)
def logbook(logbook_class: Any) -> None:
    expect_class(logbook_class)
    for method in (["record", "floor"], ["floors"], ["clear"]):
        expect_method(logbook_class, *method)
    mine, yours = logbook_class(), logbook_class()
    expect_unshared(mine, yours)
    for floor in (6, 2, 6):
        mine.record(floor)
    _expect_floors(mine, [6, 2, 6], "After recording 6, 2 and 6")
    _expect_floors(yours, [], "For a second logbook that has recorded nothing", why_shared(yours))
    handed_out = mine.floors()
    if isinstance(handed_out, list):
        handed_out.append(99)
    expect(
        99 not in mine.floors(),
        "Appending 99 to the list that `floors()` returned also added it to the logbook. So "
        "`floors()` returns a reference to the private list, and not a copy of it.",
    )
    for name, value in attribute_values(mine).items():
        expect(
            name.startswith("_") or not isinstance(value, list),
            f"`{name}` is public, so any code may change the logbook. To make it private, start "
            "its name with an underscore.",
        )
    mine.clear()
    _expect_floors(mine, [], "After `clear()`")
    mine.record(4)
    _expect_floors(mine, [4], "After `clear()` and then `record(4)`")


def _expect_floors(book: Any, expected: list[int], when: str, why: str = "") -> None:
    floors = book.floors()
    as_list = list(floors) if isinstance(floors, tuple) else floors
    expect_equal(as_list, expected, f"{when}, `floors()`", why)


@lesson.exercise(
    "Who knows what?",
    starter="""
        classDiagram
            class Climber {
            }
            class Spinner {
            }
            class Building {
            }
    """,
    hints=[
        'Try each in a sentence: "the climber\'s position", "the spinner\'s position".',
        "Two climbers can share one spinner and one building. What must each have to themselves?",
        "A method goes in the class whose attributes it uses. `move_to()` changes a position.",
    ],
    praise="Each attribute is in the class that it describes, with the method that uses it.",
)
def draw_owners(design: Any) -> None:
    own = "Two climbers can share a spinner and a building, and each needs their own."
    model = """
        classDiagram
            class Climber {
                position
                points
                move_to()
            }
            class Spinner {
                sections
                spin()
            }
            class Building {
                height
            }
    """
    why = {
        "position": own,
        "points": own,
        "move_to": "A method goes with the attribute that it changes.",
        "height": "It is the same for every climber, so it should be kept once.",
        "sections": "An attribute goes on the thing that it describes.",
        "spin": "A method goes with the attribute that it uses.",
    }
    references = "classDiagram\nClimber : spinner\nClimber : building"
    expect_design(design, model, why=why, optional=references)


@lesson.exercise(
    "A player who cannot leave the tower",
    hints=[
        "Keep the floor in `self._position`, starting at `None`, and add a `position` property.",
        "`move_to` tests `number` first. Only if it is allowed does it set `self._position`.",
        '`if number < 0 or number > 13:` then `raise ValueError(f"There is no floor {number}.")`.',
    ],
    praise="Every move goes through `move_to`, so your player always stays in the tower.",
)
def safe_player(player_class: Any) -> None:
    expect_class(player_class, "name")
    for name in ("Amber", "Violet"):
        player, made = player_class(name), f'After `SafePlayer("{name}")`'
        expect_attribute(player, "name", name, made)
        expect_attribute(player, "points", 0, made)
        expect_read_only(player, "position", None, made)
    expect_method(player_class, "move_to", "number")
    player, other = player_class("Amber"), player_class("Violet")
    for floor in (7, 13, 0, 1, 4):
        call = f"`move_to({floor})`"
        refused = f"{call} raised `ValueError`, but every floor from 0 to 13 is allowed."
        with expect_no_error(ValueError, refused):
            player.move_to(floor)
        expect_attribute(player, "position", floor, f"After {call}")
    expect_private(player, "position")
    for floor in (14, -1, 99):
        call = f"There is no floor {floor}, so `move_to({floor})`"
        with expect_error(ValueError, _not_refused(call, player_class)):
            player.move_to(floor)
        when = f"After refusing to go from 4 to {floor}"
        expect_attribute(player, "position", 4, when, CHANGED_TOO_SOON)
    when = "For a second player who never moved"
    expect_attribute(other, "position", None, when, why_shared(other))
    expect_method(player_class, "add_points", "points")
    player.add_points(6)
    expect_attribute(player, "points", 6, "After `add_points(6)`")
    player.add_points(-8)
    when = "After `add_points(6)` and then `add_points(-8)`"
    expect_attribute(player, "points", -2, when, "Points may go below 0.")
    player.add_points(5)
    expect_attribute(player, "points", 3, "After `add_points(5)` with -2 points")
