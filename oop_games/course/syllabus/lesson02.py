"""Lesson 02: references and identity."""

import reprlib
from typing import Any

from oop_games.core import Dice, FixedDice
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
from oop_games.course.syllabus.causes import why_shared
from oop_games.snakes import Player

SCORES = (
    [2, 9, 4],
    [8, 3],
    [1, 5, 6, 7],
    [3, 1, 2],
    [5],
    [6, 6, 1],
    [-4, -1, -6],
    [0, 0],
    [4, 9, 1, 3, 2, 5, 0],
)

lesson = Lesson("02", "References and identity")

lesson.prediction(
    "second_name",
    code="""
        red = Player("Red")
        favourite = red
        favourite.add_points(5)
        print(red.points, favourite.points)
    """,
    choices={
        "0 5": "That needs two players, and `Player(...)` was called only once. Assignment never "
        "copies an object.",
        "5 5": "`favourite = red` copies only the reference. There is one object with two "
        "names, so a change made through one shows through the other.",
        "5 0": "Both of the names refer to the same object, so they cannot possibly show "
        "different points.",
    },
    answer="5 5",
)

lesson.prediction(
    "moved_arrow",
    code="""
        current = Player("Red")
        first = current
        current = Player("Blue")
    """,
    question="After these lines, where does the arrow from `first` end?",
    choices={
        "At Blue": "That would be so if the variable `current` were the object, or a box with the "
        "object inside. It is only a name. The last line moves one arrow and touches no object.",
        "At Red": "`first` was pointed at the object, not at the variable `current`. Pointing "
        "`current` somewhere else changes neither the object nor any other arrow.",
        "Nowhere: Red is gone": "An object does not live inside its first variable. It lasts for "
        "as long as any arrow leads to it.",
    },
    answer="At Red",
)

lesson.prediction(
    "nameless",
    code="""
        team = []
        for name in ["Red", "Green", "Blue"]:
            player = Player(name)
            team.append(player)
        print(team[0].name, team[2].name)
    """,
    choices={
        "Blue Blue": "The list refers to the objects, not to the variable `player`. Moving that "
        "variable on to the next object leaves the list's arrows where they were.",
        "IndexError": "Red and Green no longer have a variable, but an object needs no name. The "
        "list still refers to all three.",
        "Red Blue": "Three calls made three objects. Two have no variable of their own any more, "
        "and you still reach them through the list.",
    },
    answer="Red Blue",
)

lesson.prediction(
    "argument",
    code="""
        def reward(player):
            player.add_points(10)

        red = Player("Red")
        reward(red)
        print(red.points)
    """,
    choices={
        "10": "A parameter is one more name for the caller's object. Nothing was copied, so "
        "nothing had to be returned.",
        "0": "That would be so if the function got a copy. It gets an arrow to the very same "
        "player, just as if you had written `player = red`.",
        "None": "`reward` does return `None`, but nothing uses that. The last line prints an "
        "attribute of the player.",
    },
    answer="10",
)

lesson.prediction(
    "twins",
    code="""
        one = Player("Red")
        two = Player("Red")
        print(one.name == two.name, one is two)
    """,
    choices={
        "True True": "Every attribute matches, but `Player(...)` was called twice. Give one of "
        "them points and the other will not get any.",
        "False False": "Both names are the text Red, and `==` compares text letter by letter.",
        "True False": "They look alike and are still two objects. `is` asks whether two arrows "
        "end at the same box, and never looks at what is in it.",
    },
    answer="True False",
)

lesson.prediction(
    "own_player",
    code="""
        class Fan:
            def __init__(self, player):
                self.player = Player(player.name)

            def cheer(self):
                self.player.add_points(1)

        star = Player("Star")
        fan = Fan(star)
        fan.cheer()
        print(star.points, fan.player.points)
    """,
    choices={
        "1 1": "That would be so with `self.player = player`. But this constructor calls the "
        "class `Player`. How many players are there now?",
        "0 1": "Calling `Player(...)` made a second player with the same name, and the fan cheers "
        "that one. To share an object, store the reference: `self.player = player`.",
        "0 0": "`cheer` does give a point to a player: the one that `self.player` refers to.",
    },
    answer="0 1",
)

lesson.reordering(
    "swap",
    question="`left` and `right` refer to two players. Make them swap, then print their names.",
    lines="""
        spare = left
        left = right
        right = spare
        print(left.name, right.name)
    """,
    rules={
        (1, 2): "Once `left = right` has run, no arrow leads to the old left player. Point "
        "`spare` at that player first.",
        (2, 3): "Moving `right` now would lose the only arrow to the old right player. Point "
        "`left` there first.",
        (3, 4): "Print last, when both arrows have moved.",
    },
)


def _player(name: str, points: int) -> Player:
    player = Player(name)
    player.add_points(points)
    return player


@lesson.exercise(
    "Find the leader",
    hints=[
        "Keep a variable, `best`, for the best player so far. Start it at the first player.",
        "Loop over the players. When one has more points than `best`, point `best` at that one.",
        "Compare `player.points > best.points`, assign `best = player`, and `return best`.",
    ],
    praise="You return a reference to the player in the list, and change nothing.",
)
def leader(function: Any) -> None:
    expect_function(function, "players")
    for scores in SCORES:
        players = [_player(f"Player {seat}", score) for seat, score in enumerate(scores, 1)]
        given, call = list(players), f"For players with the points {scores}, `leader`"
        best = function(given)
        rule = "" if max(scores) > 0 else "There is a leader even if all points are 0 or negative."
        if best is None and rule:
            raise Mistake(f"{call} returned `None`. {rule}")
        expect_returned(best, call)
        expect(
            isinstance(best, Player),
            f"{call} returned `{reprlib.repr(best)}`. It should return the player object itself.",
        )
        expect(
            any(best is player for player in players),
            f"{call} returned a new Player. It may look like the leader, but it is another "
            "object. Return the one that is in the list.",
        )
        expect(
            [player.points for player in players] == scores,
            f"{call} changed their points to {[player.points for player in players]}. Assigning "
            "to a player's `points` changes that player, and the caller sees the change.",
        )
        expect(
            given == players,
            f"{call} changed the list. It is the caller's own list, not a copy, so only read "
            "from it.",
        )
        expect(
            best.points == max(scores),
            f"{call} should return the player who has {max(scores)}, but it returned the one who "
            f"has {best.points}. {rule}",
        )


@lesson.exercise(
    "Count the players",
    hints=[
        "Build a list of the players that you have seen, and return its length.",
        "Add a player only if nothing in that list `is` the same object.",
        "For each player, loop over `seen` and test `player is other`. If none is, append it.",
    ],
    praise="You count each object once, however many references to it there are.",
)
def count_players(function: Any) -> None:
    expect_function(function, "seats")
    red, twin, blue = _player("Red", 3), _player("Red", 3), _player("Blue", 5)
    once = "A player who has several seats counts once."
    twins = "Two objects are two players, even if their attributes are equal."
    cases = [
        ([red, blue], 2, "`[red, blue]`", ""),
        ([red], 1, "`[red]`", ""),
        ([red, red, red], 1, "`[red, red, red]`", once),
        ([red, red, blue], 2, "`[red, red, blue]`", once),
        ([red, blue, blue], 2, "`[red, blue, blue]`", once),
        ([red, blue, red, blue], 2, "`[red, blue, red, blue]`", once),
        ([red, twin, blue], 3, "Blue and two separate players who are both named Red", twins),
        ([], 0, "an empty list", ""),
    ]
    for seats, number, shown, rule in cases:
        count, what = function(seats), f"For {shown}, `count_players`"
        expect(
            not isinstance(count, list | set),
            f"{what} returned a {type(count).__name__}. It should return a number: how many.",
        )
        expect_equal(count, number, what, rule)


@lesson.exercise(
    "A racer with a die",
    starter="""
        class Racer:
            def __init__(self, name: str) -> None:
                self.name = name
                self.position = None
                self.points = 0

            def move_to(self, number: int) -> None:
                self.position = number

            def add_points(self, points: int) -> None:
                self.points += points
    """,
    hints=[
        "Give `__init__` one more parameter, `die`, after `name`.",
        "`self.die = die` stores a reference to the die that the constructor was given.",
        "In `roll`, ask the racer's die to do the work: `return self.die.roll()`.",
    ],
    praise="Your racer refers to a die, and asks that die to do the rolling.",
)
def racer(racer_class: Any) -> None:
    expect_class(racer_class, "name", "die")
    for name, rolls in (("Amber", [5, 3, 8]), ("Violet", [9, 4, 7])):
        die, made = FixedDice(rolls), f'After `Racer("{name}", die)`'
        runner = racer_class(name, die)
        kept = getattr(runner, "die", die)
        expect(
            kept is die or not isinstance(kept, Dice),
            f"{made}, the racer's `die` is a different die from the one that it was given. A new "
            "die or a copy is not shared, so keep the reference itself.",
        )
        expect(
            kept is die,
            f"{made}, `die` should be the die object that was passed in, but it is "
            f"{'a number' if isinstance(kept, int) else 'something else'}.",
        )
        for attribute, value in {"die": die, "name": name, "position": None, "points": 0}.items():
            expect_attribute(runner, attribute, value, made)
        racer_class("Rival", FixedDice([1]))
        when = "After a second racer is made with another die"
        expect(runner.die is die, f"{when}, the first has lost its own. {why_shared(runner)}")
        expect_method(racer_class, "roll")
        for turn, roll in enumerate(rolls, start=1):
            what = f"With a die that rolls {rolls} in turn, call number {turn} of `racer.roll()`"
            expect_equal(runner.roll(), roll, what)
    expect_method(racer_class, "move_to", "number")
    expect_method(racer_class, "add_points", "points")
    for number in (6, 2):
        runner.move_to(number)
        expect_attribute(runner, "position", number, f"After `move_to({number})`")
    runner.add_points(5)
    runner.add_points(-2)
    expect_attribute(runner, "points", 3, "After `add_points(5)` and then `add_points(-2)`")


@lesson.exercise(
    "Two racers, one die",
    hints=[
        "Count the objects that you need. Each new object takes one call to its class.",
        "Call `Racer(...)` twice. Do not call `Dice(...)` at all: you are given the die.",
        '`return [Racer("Red", die), Racer("Blue", die)]`',
    ],
    praise="Your two racers share one die. The next cell draws them.",
)
def rivals(make_rivals: Any) -> None:
    expect_function(make_rivals, "die")
    die = FixedDice([1])
    pair = make_rivals(die)
    expect_returned(pair, "`make_rivals(die)`")
    expect(
        isinstance(pair, list | tuple),
        f"`make_rivals(die)` should return a list, but it returned one {type(pair).__name__}.",
    )
    expect_equal(len(pair), 2, "The length of the list that `make_rivals(die)` returns")
    for each in pair:
        expect(
            hasattr(each, "die"),
            "`make_rivals(die)` should return a list of two Racer objects, but it has an item of "
            f"type {type(each).__name__} with no attribute `die`.",
        )
    expect(
        pair[0] is not pair[1],
        "Both places in your list refer to one racer. Assignment does not copy an object, and "
        "nor does a list. For two racers, call `Racer(...)` twice.",
    )
    for place, each, name in zip(("first", "second"), pair, ("Red", "Blue"), strict=True):
        expect(
            getattr(each, "name", None) is not die,
            f"The {place} racer was given the die as its name. The order is `Racer(name, die)`.",
        )
        expect_attribute(each, "name", name, f"For the {place} racer in the list")
        other = "the class `Dice`, and " if each.die is Dice else ""
        expect(
            each.die is die,
            f"{name}'s `die` is {other}not the die that `make_rivals` was given. Both racers "
            "should share that one object.",
        )


@lesson.exercise(
    "Draw the references",
    starter="""
        classDiagram
            class Relay
            class Racer
            class Dice
    """,
    hints=[
        "An arrow starts at the class that has the attribute, and ends at what it refers to.",
        "A racer has the attribute `die`, so one arrow is `Racer --> Dice`.",
        "A relay has `runner`, which refers to a racer. Does it have any attribute for a die?",
    ],
    praise="You drew one association for each attribute that refers to another object.",
)
def draw_relay(design: Any) -> None:
    model = """
        classDiagram
            Relay --> Racer
            Racer --> Dice
    """
    why = dict.fromkeys(["runner", "die"], "That is an attribute. End the arrow at its class.")
    expect_design(design, model, why=why)
