"""Lesson 03: encapsulation."""

from contextlib import suppress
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
from oop_games.course.expect.privacy import expect_private, expect_read_only
from oop_games.introspection.attributes import attribute_values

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
        "3": "An exception stops the method, but it takes nothing back. Which lines had run "
        "before the `raise`?",
        "0": "Nothing in `take` stops at zero. Python does the subtraction just as it is written.",
        "-2": "The jar was changed before the test, and an exception undoes nothing. So check "
        "first and change afterwards.",
    },
    answer="-2",
)

lesson.reordering(
    "guard_first",
    question="Mend `take`, so that a refusal leaves the jar as it was. It returns what is left.",
    lines="""
        def take(self, number):
            if number > self.sweets:
                raise ValueError("Not enough sweets.")
            self.sweets -= number
            return self.sweets
    """,
    rules={
        (1, 2): "The `def` line comes first.",
        (2, 3): "The `raise` goes under the `if`, so that only a greedy request is refused.",
        (3, 4): "Refuse before you change anything. An exception does not undo a subtraction.",
        (4, 5): "`return` ends the method, so it comes last.",
    },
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
        "7": "`self` is a parameter like any other. Assigning to it moves one local arrow to a "
        "new object, which is then thrown away. To change the object, set `self.count`.",
        "0": "A new Tally with a count of 0 is made, but only the local variable `self` refers to "
        "it. Where does the arrow from `tally` still end?",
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
    praise="The number of lives can only change through `lose_one`, and that keeps the rule.",
)
def lives(lives_class: Any) -> None:
    expect_class(lives_class, "number")
    for number in (4, 1):
        these = lives_class(number)
        expect_read_only(these, "left", number, f"After `Lives({number})`")
        expect_private(these, "left")
        expect_method(lives_class, "lose_one")
        for left in reversed(range(number)):
            with suppress(ValueError):
                these.lose_one()
            when = f"After `lose_one()` with {left + 1} left"
            expect_attribute(these, "left", left, when, "Refuse only when none is left to lose.")
        with expect_error(
            ValueError,
            "With no lives left, `lose_one()` should `raise ValueError(...)`. Printing or "
            "returning does not stop the caller, who would carry on as if it had worked.",
        ):
            these.lose_one()
        expect_attribute(these, "left", 0, "After a refusal", "Check first, and change afterwards.")


@lesson.exercise(
    "Mend the logbook",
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
        "Two of the bugs are the two predictions above. The third is about sharing a reference.",
        "Make the list in `__init__`. In `clear`, assign to `self._floors`, not to `self`.",
        "`floors` hands out an arrow to the private list. Return a copy: `list(self._floors)`.",
    ],
    praise="Each logbook has its own list now, and nothing outside can tamper with it.",
)
def logbook(logbook_class: Any) -> None:
    expect_class(logbook_class)
    for method in (["record", "floor"], ["floors"], ["clear"]):
        expect_method(logbook_class, *method)
    mine, yours = logbook_class(), logbook_class()
    expect_unshared(mine, yours)
    for floor in (6, 2, 9):
        mine.record(floor)
    handed_out = mine.floors()
    as_list = list(handed_out) if isinstance(handed_out, tuple) else handed_out
    expect_equal(as_list, [6, 2, 9], "After recording 6, 2 and 9, `floors()`")
    expect(not yours.floors(), "A floor recorded in one logbook shows up in another.")
    if isinstance(handed_out, list):
        handed_out.append(99)
    expect(
        99 not in mine.floors(),
        "`floors()` hands out a reference to the private list, so any caller can change the log "
        "behind its back. Return a copy of the list.",
    )
    for name, value in attribute_values(mine).items():
        expect(
            name.startswith("_") or not isinstance(value, list),
            f"`{name}` is public, so any code may change the log. Keep the list private: "
            "`self._floors`.",
        )
    mine.clear()
    expect(
        not mine.floors(),
        "After `clear()`, the logbook still has its floors. Change the object's own attribute: "
        "`self._floors = []`.",
    )
    mine.record(4)
    expect_equal(list(mine.floors()), [4], "After `clear()` and `record(4)`, `floors()`")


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
    praise="Each fact sits with the thing that it describes, beside the method that guards it.",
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
    expect_design(design, model, why=why)


@lesson.exercise(
    "A player who cannot leave the tower",
    hints=[
        "Keep the floor in `self._position`, starting at `None`, and add a `position` property.",
        "`move_to` tests `number` first. Only if it is allowed does it set `self._position`.",
        '`if number < 0 or number > 13:` then `raise ValueError(f"There is no floor {number}.")`.',
    ],
    praise="Whatever the rest of the program does, your player stays in the tower.",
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
    for floor in (7, 13, 0, 4):
        with suppress(ValueError):
            player.move_to(floor)
        why = "`move_to` goes to that very floor, and each of 0 to 13 is allowed."
        expect_attribute(player, "position", floor, f"After `move_to({floor})`", why)
    expect_private(player, "position")
    for floor in (14, -1, 99):
        refuse = f"There is no floor {floor}, so `move_to({floor})` should `raise ValueError(...)`."
        with expect_error(ValueError, refuse):
            player.move_to(floor)
        why = "Check first, and change afterwards."
        expect_attribute(player, "position", 4, f"After refusing to go from 4 to {floor}", why)
    why = "Keep each player's position on `self`, not on the class."
    expect_attribute(other, "position", None, "For a second player, who never moved", why)
    expect_method(player_class, "add_points", "points")
    player.add_points(6)
    player.add_points(-8)
    expect_attribute(player, "points", -2, "After `add_points(6)` and `add_points(-8)`")
