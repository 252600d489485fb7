"""Lesson 05b: special methods, class and static methods, setters and exceptions."""

import ast
import inspect
from collections.abc import Iterator
from itertools import islice
from typing import Any

from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_attribute,
    expect_class,
    expect_equal,
    expect_error,
    expect_override,
    expect_returned,
)
from oop_games.course.diagnosis.attributes import near_miss
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.student_code import accepts, functions_of, global_names
from oop_games.course.syllabus.stand_ins import passing_subclass
from oop_games.snakes import Floor, Player

lesson = Lesson("05b", "Objects that feel like Python")

lesson.prediction(
    "plain_print",
    question="What does the printed line look like?",
    code="""
        class Counter:
            def __init__(self, colour):
                self.colour = colour

        red = Counter("red")
        print(red)
    """,
    choices={
        "red": "Python cannot guess which attribute matters, and an object does not know the "
        "name of its variable.",
        "Counter('red')": "That would be useful, but Python does not write it for you. You will "
        "write it yourself in a moment.",
        "<__main__.Counter object at 0x...>": "Python knows only the object's class, and a "
        "number that says where it is in memory. A class has to say how it should be shown.",
    },
    answer="<__main__.Counter object at 0x...>",
)

lesson.prediction(
    "in_a_list",
    code="""
        class Gem:
            def __str__(self):
                return "a ruby"

            def __repr__(self):
                return "Gem()"

        print(Gem(), [Gem()])
    """,
    choices={
        "a ruby [a ruby]": "`print` calls `__str__` on the list. The list then chooses how to "
        "show its items, and it uses the other method.",
        "a ruby [Gem()]": "A list shows each of its items with `__repr__`. That is also why "
        "text has quotes round it in a printed list.",
        "Gem() [Gem()]": "`print` uses `__str__` whenever the object has one.",
    },
    answer="a ruby [Gem()]",
)

lesson.prediction(
    "set_of_spots",
    code="""
        class Key:
            def __init__(self, metal):
                self.metal = metal

            def __eq__(self, other):
                return self.metal == other.metal

        print(len({Key("brass"), Key("brass")}))
    """,
    choices={
        "1": "That is what we want, since the keys are equal. But a set needs one more method.",
        "2": "That is what a class with no `__eq__` would give. Writing one changes things.",
        "TypeError": 'Python says "unhashable type". An object with `__eq__` cannot go into a '
        "set until it has a `__hash__` too.",
    },
    answer="TypeError",
)

lesson.prediction(
    "greedy_plus",
    code="""
        class Pile:
            def __init__(self, count):
                self.count = count

            def __add__(self, other):
                self.count += other.count
                return self

        mine = Pile(3)
        both = mine + Pile(4)
        print(mine.count, both.count)
    """,
    choices={
        "3 7": "That is what a reader of `mine + Pile(4)` expects. But `self` is `mine`. What "
        "does the method do to it?",
        "7 7": "The method changes `mine` and returns it, so `both` is a second name for it.",
        "3 4": "`+` calls `__add__`, which does add the two counts.",
    },
    answer="7 7",
)

lesson.prediction(
    "which_class",
    code="""
        class Monster:
            @classmethod
            def baby(cls):
                return cls()

            def noise(self):
                return "grr"

        class Dragon(Monster):
            def noise(self):
                return "roar"

        print(Dragon.baby().noise())
    """,
    choices={
        "grr": "That is what `return Monster()` would give. But `cls` is not always the class "
        "in which the method is written.",
        "roar": "`cls` is the class before the dot, which is `Dragon`. So every subclass "
        "inherits a method that makes its own kind of object.",
        "TypeError": "A class method needs no object. Python passes the class in as `cls`.",
    },
    answer="roar",
)

lesson.prediction(
    "capped_health",
    code="""
        class Knight:
            def __init__(self):
                self.health = 8

            @property
            def health(self):
                return self._health

            @health.setter
            def health(self, amount):
                self._health = min(amount, 10)

        knight = Knight()
        knight.health += 5
        print(knight.health)
    """,
    choices={
        "13": "`+=` ends with an assignment, and every assignment goes through the setter.",
        "10": "`+=` reads 8 through the property, and hands 13 to the setter, which stores 10. "
        "A setter can correct a value as well as refuse one.",
        "AttributeError": "That happens when a property has no setter. This one has.",
    },
    answer="10",
)

lesson.prediction(
    "caught_by_parent",
    code="""
        class TooHeavy(ValueError):
            pass

        try:
            raise TooHeavy("You cannot lift it.")
        except ValueError:
            print("bad value")
        except TooHeavy:
            print("too heavy")
    """,
    choices={
        "too heavy": "Python does not look for the closest fit. It tries each `except` from the "
        "top. Is a `TooHeavy` a kind of `ValueError`?",
        "bad value": "A `TooHeavy` is a kind of `ValueError`, so the first `except` catches it. "
        "To treat the subclass differently, put its `except` first.",
        "TooHeavy": "The exception would get out only if no `except` fitted it.",
    },
    answer="bad value",
)


def _is_call_for(text: str, name: str, points: int) -> bool:
    """Would this code make that score? Either kind of quotes will do, and so will keywords."""
    try:
        call = ast.parse(text, mode="eval").body
        if not isinstance(call, ast.Call) or ast.unparse(call.func) != "Score":
            return False
        given = dict(zip(["name", "points"], call.args, strict=False))
        given |= {str(keyword.arg): keyword.value for keyword in call.keywords}
        values = {parameter: ast.literal_eval(value) for parameter, value in given.items()}
    except (SyntaxError, ValueError):
        return False
    return values == {"name": name, "points": points}


@lesson.exercise(
    "A score that prints well",
    starter="""
        class Score:
            def __init__(self, name: str, points: int) -> None:
                self.name = name
                self.points = points
    """,
    hints=[
        "Write `__str__` and `__repr__`. Each takes only `self`, and returns text.",
        "In `__str__`, first choose the word with an `if`. In `__repr__`, the name needs quotes.",
        '`__repr__` can end with `return f"Score({self.name!r}, {self.points})"`.',
    ],
    praise="A score now reads well to a player, and a list of scores reads well to you.",
)
def score_text(score_class: Any) -> None:
    expect_class(score_class, "name", "points")
    expect_override(score_class, "__str__")
    for name, points in [("Cy", 7), ("Di", 2), ("Di", 1), ("Ed", 0), ("Ed", -3), ("Flo", 21)]:
        text = f"{name}: {points} {'point' if points == 1 else 'points'}"
        why = "Only a score of exactly 1 has no `s`." if points != 7 else ""
        what = f'For `Score("{name}", {points})`, the text from `__str__`'
        expect_equal(score_class(name, points).__str__(), text, what, why)
    expect_override(score_class, "__repr__")
    for name, points in [("Cy", 7), ("Mary Ann", -1)]:
        what = f'For `Score("{name}", {points})`, the text from `__repr__`'
        text = score_class(name, points).__repr__()
        if not (isinstance(text, str) and _is_call_for(text, name, points)):
            why = "It has to be code that would make the same score."
            expect_equal(text, f"Score({name!r}, {points})", what, why)


@lesson.exercise(
    "Equal jumps",
    starter="""
        class Jump:
            def __init__(self, start: int, end: int) -> None:
                self.start = start
                self.end = end
    """,
    hints=[
        "You need `__eq__(self, other)` and `__hash__(self)`. `Spot` is a good model.",
        "In `__eq__`, return `NotImplemented` if `other` is not a `Jump`. Then compare both "
        "floors.",
        "`__hash__` can be `return hash((self.start, self.end))`. Note the two pairs of brackets.",
    ],
    praise="Jumps now compare by value, and work in lists, sets and dictionaries.",
)
def equal_jumps(jump: Any) -> None:
    expect_class(jump, "start", "end")
    expect_override(jump, "__eq__", "other")
    for other in [(9, 4), (9, 3), (9, 5), (8, 4), (10, 4), (4, 9), (10, 5)]:
        what = f"`Jump(9, 4) == Jump{other}`"
        expect_equal(jump(9, 4) == jump(*other), other == (9, 4), what)
    why = "A jump is never equal to something that is not a jump."
    for stranger in ["snake", None, (9, 4)]:
        what = f"`Jump(9, 4) == {stranger!r}`"
        with expect_no_error(AttributeError, f"{what} raised `AttributeError`. {why}"):
            expect_equal(jump(9, 4) == stranger, False, what, why)
    expect(
        jump.__hash__ is not None,
        "A Jump cannot go into a set, because the class has `__eq__` and no `__hash__`.",
    )
    expect_override(jump, "__hash__")
    expect(
        not any("id" in global_names(each) for each in functions_of(jump.__hash__)),
        "`__hash__` uses `id`, which tells objects apart even when they are equal. Equal objects "
        "must have the same hash, so make it from the attributes that `__eq__` compares.",
    )
    first, second = jump(9, 4), jump(9, 4)
    expect_returned(first.__hash__(), "The hash of `Jump(9, 4)`")
    expect(
        hash(first) == hash(second),
        "Two objects made by `Jump(9, 4)` are equal, but their hashes differ, so a set keeps "
        "both. Equal objects must have the same hash.",
    )
    expect(
        len({hash(jump(start, end)) for start in range(4) for end in range(4)}) > 1,
        "Sixteen different jumps all had the same hash, so a set would have to search through "
        "every one. A hash is made from the attributes that `__eq__` compares.",
    )


def _floors_of(route: Any) -> list[object]:
    return list(islice(route, 20))


@lesson.exercise(
    "A route up the tower",
    starter="""
        class Route:
            def __init__(self, floors: list[int]) -> None:
                self._floors = list(floors)
    """,
    hints=[
        "You need `__len__`, `__iter__`, `__add__` and `__lt__`. The last two take `other`.",
        "The first two are as in `Backpack`. `__lt__` compares `len(self)` with `len(other)`.",
        "`+` on two lists makes a new list, so `__add__` can return "
        "`Route(self._floors + other._floors)`.",
    ],
    praise="Python's own `sum`, `sorted`, `min` and `in` now work with routes too.",
)
def route(route_class: Any) -> None:
    expect_class(route_class, "floors")
    expect_override(route_class, "__len__")
    samples = [[0, 5, 1, 3], [0, 1, 1], []]
    for floors in samples:
        expect_equal(route_class(floors).__len__(), len(floors), f"`len(Route({floors}))`")
    if not hasattr(route_class, "__getitem__"):  # which a `for` loop can use instead
        expect_override(route_class, "__iter__")
        given = route_class([0, 5]).__iter__()
        expect_returned(given, "The iterator from `__iter__`")
        expect(
            isinstance(given, Iterator),
            f"`__iter__` returned a value of the type `{type(given).__name__}`, and a `for` loop "
            "needs an iterator. `iter(...)` makes one from a list.",
        )
    for floors in samples:
        walked = route_class(floors)
        for loop in ("a loop", "a second loop"):
            expect_equal(_floors_of(walked), floors, f"The floors in {loop} over `Route({floors})`")
    _expect_joining(route_class)
    expect_override(route_class, "__lt__", "other")
    why = "One route is less than another only when it has fewer floors."
    for left, right in [([9], [0, 1]), ([0, 1], [9]), ([0, 1], [5, 6]), ([5, 6], [0, 1])]:
        is_less = route_class(left) < route_class(right)
        expect_equal(is_less, len(left) < len(right), f"`Route({left}) < Route({right})`", why)


def _expect_joining(route_class: Any) -> None:
    expect_override(route_class, "__add__", "other")
    first, second = route_class([0, 5, 1]), route_class([1, 3])
    joined, what = first + second, "`Route([0, 5, 1]) + Route([1, 3])`"
    expect_returned(joined, what)
    expect(
        isinstance(joined, route_class),
        f"{what} should be a Route, but its type is `{type(joined).__name__}`.",
    )
    why = "`+` makes a new route, and changes neither of its two."
    expect_equal(_floors_of(first), [0, 5, 1], f"After {what}, the left-hand route", why)
    expect_equal(_floors_of(second), [1, 3], f"After {what}, the right-hand route", why)
    expect_equal(_floors_of(joined), [0, 5, 1, 1, 3], f"The floors of {what}")


def _expect_marked(cls: type, name: str, kind: type, reason: str) -> None:
    method = inspect.getattr_static(cls, name, None)
    expect(method, f"{cls.__name__} has no method `{name}`. {near_miss(name, dir(cls))}".strip())
    expect(isinstance(method, kind), f"`{name}` is not marked `@{kind.__name__}`. {reason}")


@lesson.exercise(
    "A portal from a line of text",
    starter="""
        class Portal(Floor):
            def __init__(self, number: int, target: int) -> None:
                super().__init__(number)
                self.target = target

            def destination(self) -> int:
                return self.target
    """,
    hints=[
        "`is_floor(number)` is the static method. `from_text(cls, text)` is the class method.",
        '`text.split(">")` gives two pieces of text, and `int(...)` turns each into a number.',
        "Test both numbers with `cls.is_floor(...)`, and end with `return cls(number, target)`.",
    ],
    praise="There are now two ways to make a portal, and any subclass inherits both.",
)
def portal(portal_class: Any) -> None:
    expect_class(portal_class, "number", "target", parent=Floor)
    _expect_marked(portal_class, "is_floor", staticmethod, "It needs no object and no class.")
    expect(
        accepts(portal_class.is_floor, 5),
        "`Portal.is_floor(5)` does not fit your parameters. A static method is given the number "
        "and nothing else: no `self` and no `cls`.",
    )
    for number in (5, 0, 13, 14, -1):
        what, why = f"`Portal.is_floor({number})`", "The floors are 0 to 13."
        expect_equal(portal_class.is_floor(number), 0 <= number <= 13, what, why)
    _expect_marked(portal_class, "from_text", classmethod, "It needs the class, to make an object.")
    expect(
        accepts(portal_class.from_text, "3>9"),
        '`Portal.from_text("3>9")` does not fit your parameters. A class method is given the '
        "class first, as `cls`, and then the text.",
    )
    for number, target in [(3, 9), (12, 0), (10, 13)]:
        call = f'`Portal.from_text("{number}>{target}")`'
        if number < 10:
            made = portal_class.from_text(f"{number}>{target}")
        else:
            cut = f"{call} gave `int` the wrong piece of the text. A floor can have two digits."
            with expect_no_error(ValueError, cut, mentioning="invalid literal"):
                made = portal_class.from_text(f"{number}>{target}")
        expect_returned(made, call)
        expect(isinstance(made, portal_class), f"{call} should return a Portal object.")
        expect_attribute(made, "number", number, f"After {call}")
        expect_attribute(made, "target", target, f"After {call}")
        expect_equal(made.destination(), target, f"After {call}, `destination()`")
    for text in ("3>14", "14>3", "3>-1"):
        message = f'`Portal.from_text("{text}")` should raise `ValueError`, but it raised nothing.'
        with expect_error(ValueError, f"{message} Both numbers have to be floors."):
            portal_class.from_text(text)
    with passing_subclass("GoldPortal", portal_class) as gold:
        expect(
            isinstance(gold.from_text("3>9"), gold),
            'For a subclass GoldPortal, `GoldPortal.from_text("3>9")` still makes a plain Portal. '
            "A class method's first parameter, `cls`, is the class that it was called on.",
        )


@lesson.exercise(
    "A player with a guarded position",
    starter="""
        class NoSuchFloor: ...
        class CarefulPlayer: ...
    """,
    hints=[
        "The parents are `ValueError` and `Player`. The exception needs nothing else.",
        "Write two methods called `position`, under `@property` and `@position.setter`. Keep the "
        "value in `self._position`, as `Lamp` does with its oil.",
        "`None` cannot be compared with a number, so test for it first: "
        "`if number is not None and not 0 <= number <= 13:`.",
    ],
    praise="`Player` and the game are unchanged, and every move now goes through your setter.",
)
def careful_player(error_class: Any, player_class: Any) -> None:
    expect(
        isinstance(error_class, type) and issubclass(error_class, ValueError),
        "NoSuchFloor should be a kind of ValueError, so that `except ValueError` catches it too. "
        "Start with `class NoSuchFloor(ValueError):`.",
    )
    expect_class(player_class, "name", parent=Player)
    position = inspect.getattr_static(player_class, "position", None)
    expect(
        isinstance(position, property),
        "`position` is not a property of CarefulPlayer, so nothing guards an assignment to it. "
        "It needs one method under `@property`, and one under `@position.setter`.",
    )
    expect(
        getattr(position, "fset", None),
        "The property `position` has no setter. A setter is a second method that is also called "
        "`position`, under `@position.setter`.",
    )
    unplaced = (
        "`Player.__init__` sets `position` to `None`, and your setter then compares `None` with "
        "a number, which is an error. Allow for `None` before you compare."
    )
    with expect_no_error(TypeError, unplaced, mentioning="not supported between"):
        player, other = player_class("Red"), player_class("Blue")
    expect_attribute(player, "position", None, "For a new player")
    expect_attribute(player, "points", 0, "For a new player")
    for number in (7, 0, 13, None, 4):
        line = f"`player.position = {number}`"
        with expect_no_error(error_class, f"{line} was refused. `None` and 0 to 13 are allowed."):
            player.position = number
        expect_attribute(player, "position", number, f"After {line}")
    expect_attribute(other, "position", None, "For a second player, who has not moved")
    for number in (14, -1):
        _expect_refusal(player, number, error_class)


def _expect_refusal(player: Any, number: int, error_class: type[Exception]) -> None:
    before, line = player.position, f"`player.position = {number}`"
    try:
        player.position = number
    except ValueError as error:
        expect(
            isinstance(error, error_class),
            f"{line} should raise `NoSuchFloor`, but it raised `{type(error).__name__}`.",
        )
        expect(
            str(number) in str(error),
            f'{line} was refused with the message "{error}", which should include {number}.',
        )
    else:
        raise Mistake(f"{line} should raise `NoSuchFloor`, but it raised nothing.")
    expect_attribute(player, "position", before, f"After {line} was refused")
