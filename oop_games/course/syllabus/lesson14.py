"""Lesson 14: the capstone."""

from dataclasses import astuple
from typing import Any

from oop_games.core import Action, FixedDice, Game, IllegalAction
from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_error,
    expect_inherited,
    expect_method,
    expect_returned,
    expect_super,
)
from oop_games.course.capstone.bugs import BUGS
from oop_games.course.capstone.replaying import ORIGINAL, rebuilt_version
from oop_games.course.capstone.testing import results_of, unasserted
from oop_games.course.expect.collaborators import expect_not_on_self
from oop_games.course.syllabus.dive_trials import expect_actions, expect_move, expect_status
from oop_games.course.syllabus.stand_ins import stand_in_dive

lesson = Lesson("14", "Capstone: test, refactor, extend")

lesson.prediction(
    "weak_test",
    question="This `area` adds, where it should multiply. What does its test do?",
    code="""
        def area(width, height):
            return width + height

        def test_area():
            assert area(2, 2) == 4

        test_area()
        print("passed")
    """,
    choices={
        "AssertionError": "An `assert` fails only if its condition is false. What is 2 + 2?",
        "passed": "2 + 2 and 2 * 2 are both 4, so this test cannot tell right from wrong. Choose "
        "numbers for which a mistake would give a different answer.",
    },
    answer="passed",
)

lesson.reordering(
    "playing_an_action",
    question="You click Down. In which order do these calls start?",
    lines="""
        game.play(down)
        down.check(game)
        down.apply(game)
        game.breathe(1)
    """,
    rules={
        (1, 2): "A click goes to the game first. `play` makes the other calls.",
        (2, 3): "An action is checked before it is applied, so that a refusal changes nothing.",
        (3, 4): "It is the action that knows its cost, so `breathe` is called from inside `apply`.",
    },
)


@lesson.exercise(
    "Pin the game down",
    starter="""
        class TestDive:
            def test_going_down_costs_one_air(self):
                after = replay("down")
                assert after.depth == 1
                assert after.air == 9
    """,
    hints=[
        "Write a test for each rule. Try its commands with `replay` first, and see that the "
        "outcome is what the rule says.",
        "To test that something is refused, do it, and assert that nothing has changed. To test "
        "that the dive is over, type one more `down`.",
        'Search twice, below depth 1: `replay("down down search search", rolls=[4, 5])`. To run '
        "out of air, keep on searching.",
    ],
    praise=f"Your tests caught all {len(BUGS)} planted bugs. Now it is safe to change the code.",
    seconds=4,
)
def pin(tests: Any) -> None:
    results = results_of(tests, [ORIGINAL, *(bug.planted() for bug in BUGS)])
    if slip := unasserted(tests):
        raise Mistake(slip)
    failures = [result for result in results if result.problem]
    for failure in failures:
        expect(
            failure.version != 0,
            f"`{failure.test}` fails on the game as it is, so it is the test that is wrong. Run "
            "the `run_tests` cell above to see why.",
        )
    caught = {failure.version for failure in failures}
    for version, bug in enumerate(BUGS, start=1):
        expect(
            version in caught,
            f"Your tests catch {len(caught)} of the {len(BUGS)} planted bugs. They all still pass "
            f"when {bug.effect}. Add an `assert` that would notice: see rule {bug.rule}.",
        )


@lesson.exercise(
    "Design the new game",
    starter="""
        classDiagram
            class Game
            class Action
            class Dice
    """,
    hints=[
        "There are four new classes: `TreasureDive`, `Down`, `Up` and `Search`.",
        "Each new class has one superclass. That makes four arrows.",
        "The fifth is `TreasureDive --> Dice`, because the die is made elsewhere and handed in.",
    ],
    praise="Each branch of the old `if` chain now has a class of its own.",
)
def draw_dive(design: Any) -> None:
    model = """
        classDiagram
            Game <|-- TreasureDive
            Action <|-- Down
            Action <|-- Up
            Action <|-- Search
            TreasureDive --> Dice
    """
    moves = ["Action", "Down", "Up", "Search"]
    uses = [f"TreasureDive ..> {move}\n{move} ..> TreasureDive" for move in moves]
    uses += ["Game ..> Action", "Action ..> Game", "Search ..> Dice"]
    expect_design(design, model, optional="\n".join(["classDiagram", *uses]))


@lesson.exercise(
    "The moves",
    starter="class Up: ...\nclass Search: ...",
    hints=[
        "Copy the shape of `Down`. Both are refused when `game.depth` is 0.",
        "`Up` costs 2 air if `game.gold > 0`, and otherwise 1.",
        "`Search` adds `game.die.roll() * game.depth` to `game.gold`. Roll only once.",
    ],
    praise="Each move's rules are now in a class of its own, where they are easy to find.",
)
def moves(up: Any, search: Any) -> None:
    rising = {(1, 0): (0, 0, 1), (3, 1): (2, 1, 2), (2, 0): (1, 0, 1), (1, 6): (0, 6, 2)}
    searching = {(1, 0): (1, 5, 2), (3, 4): (3, 19, 2)}
    for move, cases in ((up, rising), (search, searching)):
        expect_class(move, parent=Action)
        expect_method(move, "check", "game")
        expect_method(move, "apply", "game")
        with expect_not_on_self(move, "game", stand_in_dive(0, 0)):
            start = f"At the surface, `{move.__name__}.check` should raise `IllegalAction`"
            with expect_error(IllegalAction, f"{start}, but it raised nothing."):
                move().check(stand_in_dive(0, 0))
            for before, after in cases.items():
                expect_move(move, before, after)


# Depth, air, gold and the air that a move costs. Then the air, the gold and whether it is over.
BREATHS = [
    ((1, 10, 0, 1), (9, 0, False), ""),
    ((2, 3, 6, 2), (1, 6, False), ""),
    ((0, 9, 0, 1), (8, 0, False), "By rule 6, only surfacing with gold ends the dive."),
    ((0, 6, 1, 2), (4, 1, True), "By rule 6, surfacing with any gold ends the dive."),
    ((3, 1, 6, 2), (0, 0, True), "See rule 7."),
    ((1, 2, 6, 2), (0, 0, True), "Rule 7 also applies when the air reaches exactly 0."),
    ((0, 2, 6, 2), (0, 6, True), "By rule 7, gold is lost only under water."),
    ((0, 1, 6, 2), (0, 6, True), "By rule 7, gold is lost only under water."),
    ((0, 1, 0, 1), (0, 0, True), "By rule 7, the dive ends whenever the air reaches 0."),
]

MOVES = {"Down", "Up", "Search"}
DIVES = [
    "down down down down",
    "down up down",
    "down search up down",
    "down search search search search search up",
    "down down down search search search up",
    "down search search search search up",
    "down up down up down up down up down up down",
]


@lesson.exercise(
    "The game",
    starter=r"""
        class TreasureDive:
            def __str__(self):
                rows = ["~~~~~~~", "", "", "_______"]
                rows[self.depth] += " <- you"
                return "\n".join(rows)
    """,
    hints=[
        "The superclass is `Game`. Start `__init__` with `super().__init__()`.",
        "`breathe` takes air away, but never below 0. If none is left and `self.depth > 0`, it "
        "sets the gold to 0.",
        "`is_over` is `self.air == 0 or (self.depth == 0 and self.gold > 0)`.",
    ],
    praise="Your game plays exactly as the old one did, so the refactoring has worked.",
)
def dive(game_class: Any) -> None:
    expect_class(game_class, "die", parent=Game)
    expect_inherited(game_class, "play", "undo", "announce")
    for name, *parameters in (["actions"], ["is_over"], ["status"], ["breathe", "amount"]):
        expect_method(game_class, name, *parameters)
    for name in sorted(game_class.__abstractmethods__):
        raise Mistake(f"`{name}` is abstract in Game, so write your own, with exactly that name.")
    die = FixedDice([4])
    game = game_class(die)
    expect_super(game_class, "__init__", lambda: game_class(die))
    expect(getattr(game, "die", die) is die, "The game's `die` is not the one that it was given.")
    for name, value in {"depth": 0, "air": 10, "gold": 0, "die": die}.items():
        expect_attribute(game, name, value, "In a new game")
    expect_actions(game, MOVES)
    expect_returned(game.is_over(), "In a new game, `is_over()`")
    expect(not game.is_over(), "A new game is over already, at the surface with no gold.")
    for (depth, air, gold, cost), (air_left, gold_left, over), why in BREATHS:
        game = game_class(die)
        game.depth, game.air, game.gold = depth, air, gold
        game.breathe(cost)
        when = f"At depth {depth} with {air} air and {gold} gold, after `breathe({cost})`"
        expect_attribute(game, "air", air_left, when, why)
        expect_attribute(game, "gold", gold_left, when, why)
        expect_returned(game.is_over(), f"{when}, `is_over()`")
        expect_equal(bool(game.is_over()), over, f"{when}, `is_over()`", why)
        str(game)  # the board has to be drawn at every depth
    for commands in DIVES:
        old = ORIGINAL(commands.split(), FixedDice([3, 5]))
        new = rebuilt_version(game_class)(commands.split(), FixedDice([3, 5]))
        expect(
            new == old,
            f'After "{commands}", with rolls of 3 and 5, depth, air and gold were {astuple(old)} '
            f"in the old game. In yours they are {astuple(new)}. This also uses your moves, from "
            "exercise 3.",
        )
    expect_status(game_class(die))


@lesson.exercise(
    "A new rule",
    starter="class Drop: ...\nclass SaferDive: ...",
    hints=[
        "`Drop` is one more `Action`. `SaferDive` is a kind of `TreasureDive`.",
        "`Drop.check` refuses when `game.gold` is 0. `Drop.apply` does not breathe.",
        "`SaferDive` has one method, `actions`, which returns `super().actions() + [Drop()]`.",
    ],
    praise="You added a new rule without editing any of the game that already worked.",
)
def drop(drop_class: Any, game_class: Any) -> None:
    expect_class(drop_class, parent=Action)
    expect_method(drop_class, "apply", "game")
    expect(
        isinstance(game_class, type) and Game in game_class.__mro__[2:],
        "SaferDive should inherit the rest of the game: `class SaferDive(TreasureDive):`.",
    )
    expect_inherited(game_class, "breathe", "is_over")
    game = game_class(FixedDice([5]))
    expect_actions(game, {*MOVES, drop_class.__name__})
    expect_super(game_class, "actions", game.actions)
    game.depth = 2
    expect_actions(game, {*MOVES, drop_class.__name__})
    expect(
        game.why_not(drop_class()) is not None,
        "With no gold, `Drop.check` should raise `IllegalAction`, but it raised nothing.",
    )
    for gold in (12, 1):
        game.gold = gold
        refusal = game.why_not(drop_class())
        expect(refusal is None, f'With {gold} gold, Drop is allowed, but yours says "{refusal}"')
        game.play(drop_class())
        when = f"After Drop at depth 2 with {gold} gold"
        expect_attribute(game, "gold", 0, when, "All of it is dropped.")
        expect_attribute(game, "air", 10, when, "Dropping costs no air.")
        expect_attribute(game, "depth", 2, when)
