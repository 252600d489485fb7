"""Lesson 05c's treasure hunt: its responsibilities, its rules, and what a sound design is."""

from collections import Counter
from typing import Any

from oop_games.core import FixedDice
from oop_games.course.diagnosis.slips import first_slip
from oop_games.course.expect.behaviour import expect, expect_equal, expect_returned
from oop_games.course.expect.ownership import does_work, expect_no_outside_changes, objects_in
from oop_games.course.expect.responsibilities import Responsibility
from oop_games.course.expect.structure import expect_method
from oop_games.course.student_code import classes_of, reachable_functions
from oop_games.course.verdict import Mistake
from oop_games.introspection.attributes import attribute_values

EXPLORER, CHEST, CAVE = "one explorer", "one chest", "the cave"
DIE, GAME = "the die", "the whole game"
STEPS = ("roll", "walk", "find_chest", "hand_over", "collect")

RESPONSIBILITIES = [
    Responsibility("name", [EXPLORER]),
    Responsibility("position", [EXPLORER, CAVE]),
    Responsibility("coins_won", [EXPLORER]),
    Responsibility("coins_left", [CHEST, CAVE]),
    Responsibility("chests", [CAVE, GAME]),
    Responsibility("faces", [DIE], needs_nobody=True),
    Responsibility("explorers", [GAME, CAVE]),
    Responsibility("whose_turn", [GAME]),
    Responsibility("roll", [DIE], is_job=True, works_on="faces", needs_nobody=True),
    Responsibility("walk", [EXPLORER, CAVE], is_job=True, works_on="position"),
    Responsibility("collect", [EXPLORER], is_job=True, works_on="coins_won"),
    Responsibility("hand_over", [CHEST, CAVE], is_job=True, works_on="coins_left"),
    Responsibility("find_chest", [CAVE, GAME], is_job=True, works_on="chests"),
    Responsibility("pass_turn", [GAME], is_job=True, works_on="whose_turn"),
    Responsibility("is_over", [GAME, CAVE], is_job=True, asks=["chests", "coins_left"]),
    Responsibility("take_turn", [GAME, EXPLORER], is_job=True, asks=STEPS),
]

# The names, the chests and the rolls of some hunts, and the rule that each is there to try.
HUNTS = [
    (["Cy"], [0, 0, 9, 0], [2], "A chest hands over 3 coins at a time."),
    (["Cy"], [1, 2, 0, 4, 3], [1, 1, 1, 1], "A chest with fewer than 3 hands over what it has."),
    (["Cy"], [1, 0, 0, 7], [3, 4, 4, 4, 1], "A chest loses the coins that it hands over."),
    (["Cy"], [2, 9, 1], [2, 1, 7], "After the last chest comes chest 0 again."),
    (["Cy", "Di"], [1, 2, 8, 5], [2, 1, 1, 2, 1], "Each explorer has their own place and coins."),
    (["Ed", "Cy", "Di"], [9, 2, 7], [2, 1, 2, 1, 2, 1, 3], "The explorers take turns in order."),
]


def expect_playable(new_hunt: Any) -> None:
    """The function returns an object of the student's, with the three methods."""
    game = new_hunt(["Cy", "Di"], [4, 5, 6], FixedDice([1]))
    expect_returned(game, "The game from `new_hunt`")
    expect(
        classes_of(game) and not isinstance(game, type),
        "`new_hunt` should return an object of one of your classes, which stands for the game.",
    )
    for slip in filter(None, map(first_slip, objects_in(game))):
        raise Mistake(slip)
    expect_method(type(game), "take_turn")
    expect_method(type(game), "coins_of", "name")
    expect_method(type(game), "is_over")


def expect_rules_kept(new_hunt: Any) -> None:
    """After every turn of some hunts, the coins and the end are as the rules say."""
    for names, coins, rolls, rule in HUNTS:
        game = new_hunt(list(names), list(coins), die := FixedDice(rolls))
        left, places, won = list(coins), Counter[str](), dict.fromkeys(names, 0)
        start = f"With the explorers {', '.join(names)} and the chests {coins}"
        _expect_standing(game, won, left, f"{start}, before any turn", "")
        for turn, roll in enumerate(rolls):
            game.take_turn()
            is_round = die.thrown == (turn + 1) * len(names)
            why = "It rolled for every explorer, but a turn is for only one." if is_round else ""
            expect_equal(die.thrown, turn + 1, f"After turn {turn + 1}, the number of rolls", why)
            name = names[turn % len(names)]
            place = places[name] = (places[name] + roll) % len(left)
            taken = min(3, left[place])
            left[place] -= taken
            won[name] += taken
            _expect_standing(game, won, left, f"{start}, after the rolls {rolls[: turn + 1]}", rule)
    first, second = (new_hunt(["Cy"], [0, 3], FixedDice([1])) for _ in range(2))
    first.take_turn()
    when = "After a turn in one game, in a second game that has not begun"
    _expect_standing(second, {"Cy": 0}, [0, 3], when, "Two games share nothing.")


def _expect_standing(game: Any, won: dict[str, int], left: list[int], when: str, why: str) -> None:
    for name, coins in won.items():
        expect_equal(game.coins_of(name), coins, f'{when}, `coins_of("{name}")`', why)
    why = f"The chests now hold {left}, and the hunt ends when all are empty."
    expect_equal(game.is_over(), not any(left), f"{when}, `is_over()`", why)


def expect_sound_design(new_hunt: Any) -> None:
    """Explorers and chests are looked after by classes of their own, which do their own work."""
    # The explorers' classes show by having five objects, and the chests' by holding a 47.
    game = new_hunt(["Cy", "Di", "Ed", "Flo", "Gus"], [47, 53], FixedDice([1]))
    objects, top = objects_in(game), type(game).__name__
    counts = Counter(type(each) for each in objects)
    explorers = [cls for cls, count in counts.items() if count >= 5]
    keepers = [type(each) for each in objects if _holds(attribute_values(each), 47)]
    chests = [cls for cls in keepers or counts if cls is not type(game)]
    expect(
        explorers,
        f"In a hunt for five explorers, no class has five objects, so {top} has to keep track of "
        "every explorer's place and coins. That makes it a god class. Each explorer needs an "
        "object of their own.",
    )
    expect(
        chests,
        f"{top} keeps the chests' coins itself, as well as running the turns, so it is on its way "
        "to being a god class. The coins and their rule need a class of their own.",
    )
    functions = reachable_functions([new_hunt, *counts])
    expect_no_outside_changes([each for each in functions if each is not new_hunt], objects)
    for classes, job in [(explorers, "walking or collecting"), (chests, "handing over coins")]:
        expect(
            any(map(does_work, classes)),
            f"{classes[0].__name__} only stores values and gives them back, so it is a bag of "
            f"data, and another class does its work. Move the job of {job} into it.",
        )


def _holds(value: object, number: int) -> bool:
    """Is the number here, or in plain lists and dictionaries that are?"""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return any(_holds(each, number) for each in value)
    return isinstance(value, int) and value == number
