"""How lesson 14 tries out the moves and the game that a student has rebuilt."""

import re
from typing import Any

from oop_games.core import Action, Event, IllegalAction
from oop_games.course import (
    Mistake,
    expect,
    expect_attribute,
    expect_equal,
    expect_returned,
)
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.expect.collaborators import expect_told
from oop_games.course.syllabus.stand_ins import stand_in_dive


def expect_move(move: Any, before: tuple[int, int], after: tuple[int, int, int]) -> None:
    """`before` is a depth and some gold. `after` is the same two, and the cost in air."""
    game, name = stand_in_dive(*before), move.__name__
    start = f"at depth {game.depth} with {game.gold} gold"
    why = f"`{name}.check` refuses {start}, where the rules allow it."
    with expect_no_error(IllegalAction, why):
        move().check(game)
    expect(
        (game.depth, game.gold, game.breaths) == (*before, []),
        f"`{name}.check` changed the game. It is also called just to draw the buttons, so it "
        "must only look. Make the move in `apply`.",
    )
    move().apply(game)
    expect_attribute(game, "depth", after[0], f"After {name} {start}")
    expect_attribute(game, "gold", after[1], f"After {name} {start} and a `game.die` that rolls 5")
    rolls = [5, 2, 1].index(game.die.roll())
    expect_equal(rolls, int(after[1] != before[1]), f"The number of times that {name} rolls")
    expect(
        game.air == 7,
        f"{name} changes `game.air` itself. Leave that to `game.breathe`, so that rule 7 is "
        "written in one place.",
    )
    expect_equal(len(game.breaths), 1, f"The number of times that {name} calls `game.breathe`")
    expect_equal(game.breaths[0][2], after[2], f"The air that {name} costs {start}")
    expect(
        game.breaths == [after],
        f"{name} calls `game.breathe` before it has changed the depth or the gold. Rule 7 depends "
        "on both, so that call has to come afterwards.",
    )
    expect_told(move, game.events, "game.announce")
    expect(
        all(isinstance(event, Event) for event in game.events),
        f'{name} announces something that is not an event. Text goes in a `Message("...")`.',
    )


def expect_actions(game: Any, wanted: set[str]) -> None:
    """`actions()` lists one object of each of these classes."""
    actions = game.actions()
    expect_returned(actions, "`actions()`")
    for action in actions:
        if isinstance(action, type):
            name = action.__name__
            raise Mistake(
                f"`actions()` lists the class `{name}` itself. It should list objects, and making "
                f"one takes brackets: `{name}()`."
            )
        expect(isinstance(action, Action), f"`actions()` lists `{action!r}`, which is no Action.")
    offered = [type(action).__name__ for action in actions]
    for name in sorted(wanted):
        what = f"At depth {game.depth}, the number of `{name}` objects in `actions()`"
        expect_equal(offered.count(name), 1, what, "It lists each move once, allowed or not.")


def expect_status(game: Any) -> None:
    """`status()` shows the three numbers as they are now."""
    game.depth, game.air, game.gold = 2, 7, 35
    status = game.status()
    expect_returned(status, "`status()`")
    start = f"At depth 2, with 7 air and 35 gold, `status()` returns `{status!r}`."
    expect(isinstance(status, dict), f"{start} It should be a dictionary of all three numbers.")
    labelled = {str(label).lower(): value for label, value in status.items()}
    for label, number in [("depth", 2), ("air", 7), ("gold", 35)]:
        values = [labelled[label]] if label in labelled else status.values()
        shown = " ".join(str(value) for value in values if isinstance(value, int | float | str))
        expect(
            str(number) in re.findall(r"-?\d+", shown),
            f"{start} It does not show the {label} as {number}.",
        )
