"""Lesson 02: references and identity."""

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
from oop_games.snakes import Player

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
        "5 5": "`favourite = red` copies the arrow, not the player. There is one object with two "
        "names, so a change made through one shows through the other.",
        "5 0": "Neither name is the real one. Both lead to the same object, so they cannot show "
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
        "Keep a variable, say `best`, that refers to the best player so far. Start at the first.",
        "Loop over the players. When one has more points than `best`, point `best` at that one.",
        "Compare `player.points > best.points`, assign `best = player`, and `return best`.",
    ],
    praise="You hand back the real player, so whatever the caller does to it counts.",
)
def leader(function: Any) -> None:
    expect_function(function, "players")
    for scores in ([2, 9, 4], [8, 3], [1, 5, 6, 7], [-4, -1, -6]):
        players = [_player(f"Player {seat}", score) for seat, score in enumerate(scores, 1)]
        given = list(players)
        best = function(given)
        why = "With all points negative, you find no leader. Start from the first player, not 0."
        expect(best is not None or max(scores) > 0, why)
        expect_returned(best, f"With points {scores}, the leader")
        expect(
            isinstance(best, Player),
            "Return the player object itself, not its name, its points or its place in the list.",
        )
        expect(
            any(best is player for player in players),
            "You return a new Player. It may look like the leader, but it is another object, and "
            "a prize given to it would never reach the team. Return the one from the list.",
        )
        expect(
            [player.points for player in players] == scores,
            "Your function changed a player's points. `best.points = ...` changes the object "
            "that `best` refers to. To move the arrow instead, write `best = ...`.",
        )
        expect(
            given == players,
            "Your function changed the list. It is the caller's own list, not a copy, so only "
            "read from it.",
        )
        expect_equal(best.points, max(scores), f"With points {scores}, the leader's score")


@lesson.exercise(
    "Count the players",
    hints=[
        "Build a list of the players that you have seen, and return its length.",
        "Add a player only if nothing in that list `is` the same object.",
        "For each player, loop over `seen` and test `player is other`. If none is, append it.",
    ],
    praise="You count objects, however alike they look and however many arrows they have.",
)
def count_players(function: Any) -> None:
    expect_function(function, "seats")
    red, twin, blue = _player("Red", 3), _player("Red", 3), _player("Blue", 5)
    expect_equal(function([red, blue]), 2, "For two different players, the count")
    why = "Two seats can refer to one object. Test for that with `is`."
    expect_equal(function([red, red, red]), 1, "For one player in three seats, the count", why)
    why = "Compare each player with all of the earlier ones."
    expect_equal(function([red, blue, red, blue]), 2, "For Red, Blue, Red, Blue, the count", why)
    why = "Equal attributes do not make them one object. Compare the players themselves, with `is`."
    expect_equal(function([red, twin, blue]), 3, "For Blue and two separate Reds, the count", why)
    expect_equal(function([]), 0, "For no seats, the count")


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
        "`self.die = die` stores an arrow to the die that you were given. That is all it takes.",
        "To roll, pass the job on: `return self.die.roll()`.",
    ],
    praise="Your racer refers to a die, and leaves the rolling to it.",
)
def racer(racer_class: Any) -> None:
    expect_class(racer_class, "name", "die")
    for name, rolls in (("Amber", [5, 3]), ("Violet", [9, 4])):
        die, made = FixedDice(rolls), f'After `Racer("{name}", die)`'
        runner = racer_class(name, die)
        expect(
            getattr(runner, "die", die) is die,
            "Your racer's `die` is not the object that it was given. A new die or a copy cannot "
            "be shared. Keep the reference itself: `self.die = die`.",
        )
        for attribute, value in {"die": die, "name": name, "position": None, "points": 0}.items():
            expect_attribute(runner, attribute, value, made)
        for method in (["roll"], ["move_to", "number"], ["add_points", "points"]):
            expect_method(racer_class, *method)
        for roll in rolls:
            why = "Ask the racer's own die each time: `self.die.roll()`."
            expect_equal(runner.roll(), roll, f"When its die rolls {roll}, `racer.roll()`", why)


@lesson.exercise(
    "Two racers, one die",
    hints=[
        "Count the objects that you need. Each new object takes one call to its class.",
        "Call `Racer(...)` twice. Do not call `Dice(...)` at all: you are given the die.",
        '`return [Racer("Red", die), Racer("Blue", die)]`',
    ],
    praise="Two racers and one die. The next cell draws them.",
)
def rivals(make_rivals: Any) -> None:
    expect_function(make_rivals, "die")
    die = FixedDice([1])
    pair = make_rivals(die)
    expect_returned(pair, "`make_rivals(die)`")
    expect(
        isinstance(pair, list | tuple) and [hasattr(each, "die") for each in pair] == [True] * 2,
        "`make_rivals` should return a list of two Racer objects, each with a `die`.",
    )
    expect(
        pair[0] is not pair[1],
        "Both places in your list refer to one racer. Assignment does not copy an object, and "
        "nor does a list. For two racers, call `Racer(...)` twice.",
    )
    expect(
        all(each.die is die for each in pair),
        "Both racers should refer to the very die that `make_rivals` was given. Pass `die` to "
        "each, and make no new one.",
    )
    expect_equal([each.name for each in pair], ["Red", "Blue"], "The list of their names")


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
    praise="One arrow for each attribute that refers to an object, however many objects there are.",
)
def draw_relay(design: Any) -> None:
    model = """
        classDiagram
            Relay --> Racer
            Racer --> Dice
    """
    why = dict.fromkeys(["runner", "die"], "That is an attribute. End the arrow at its class.")
    expect_design(design, model, why=why)
