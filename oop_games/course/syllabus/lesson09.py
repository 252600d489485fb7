"""Lesson 09: the State pattern."""

from typing import Any

from oop_games.core.words import with_article
from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_class,
    expect_design,
    expect_equal,
    expect_inherited,
    expect_method,
    expect_override,
    expect_returned,
)
from oop_games.course.student_code import classes_of, mentions
from oop_games.course.syllabus.monopoly_table import table
from oop_games.course.syllabus.stand_ins import stand_in
from oop_games.monopoly import GoToJail, InJail, Jail, Monopoly, Player, ReadyToRoll, Square

lesson = Lesson("09", "State")

lesson.prediction(
    "flags",
    code="""
        door = FlagDoor()
        door.push()
        door.turn_key()
        print(door.is_open, door.is_locked)
    """,
    choices={
        "True False": "That is what a real door would do. But does `turn_key` look at `is_open`?",
        "True True": "The door is open and locked at once. Two flags make four combinations, "
        "and only three of them make sense.",
        "False True": "`turn_key` changes one flag. It does not touch `is_open`.",
    },
    answer="True True",
)

lesson.prediction(
    "two_pushes",
    code="""
        door = Door()
        first = door.state
        door.push()
        door.push()
        print(type(door.state).__name__, door.state is first)
    """,
    question="`type(x).__name__` is the name of an object's class. What does this print?",
    choices={
        "Open False": "The second push goes to the `Open` object, whose `push` shuts the door.",
        "Shut True": "It is shut again. But look at `Open.push`: where does its `Shut` come from?",
        "Shut False": "No state object ever changed. Each push replaced the door's state with a "
        "new object, and the door itself stayed the same door.",
    },
    answer="Shut False",
)

lesson.prediction(
    "late_transition",
    question="Ada moves 6 and lands on Go to Jail, which takes her to square 10 and gives her an "
    "`InJail` state. What does this print?",
    code="""
        class LateSprinting(ReadyToRoll):
            def roll(self, game):
                first, second = game.throw(self.player)
                self.move(2 * (first + second), game)
                self.player.state = ReadyToRoll(self.player)

        game = Monopoly(["Ada", "Bob"], dice=FixedDice([1, 2]), squares=[GoToJail(6)])
        ada = game.players[0]
        ada.state = LateSprinting(ada)
        ada.state.roll(game)
        print(ada.position, type(ada.state).__name__)
    """,
    choices={
        "10 InJail": "That is how things stand when `self.move` returns. But `roll` has one more "
        "line to run.",
        "10 ReadyToRoll": "The landing put her in jail, and then the last line of `roll` replaced "
        "that state and set her free. So make your own transition before you move the token.",
        "6 ReadyToRoll": "`self.move` also lands the token, so Go to Jail does move her.",
    },
    answer="10 ReadyToRoll",
)

lesson.reordering(
    "out_of_jail",
    question="Ada is in jail, and rolls a double. In which order do these things happen?",
    lines="""
        The Roll command calls roll on her InJail state.
        The dice are thrown.
        The jail releases her.
        Her state becomes a new ReadyToRoll.
        Her token moves, and lands.
    """,
    rules={
        (1, 2): "The command throws no dice. It leaves the whole job to the state.",
        (2, 3): "The state has to see a double before it asks for her release.",
        (3, 4): "Her state is replaced inside the jail's `release` method.",
        (4, 5): "The landing might send her back to jail. A new state after that would undo it.",
    },
)


@lesson.exercise(
    "A locked door",
    hints=[
        "`Locked` needs the same two methods as `Open` and `Shut`, each taking `door`.",
        "A push changes nothing, so that method needs only a docstring.",
        "`turn_key` is one line: `door.state = Shut()`.",
    ],
    praise="The door has one state at a time, so it can no longer be open and locked at once.",
)
def locked(state_class: Any) -> None:
    expect_class(state_class)
    expect(
        "Door" not in [parent.__name__ for parent in state_class.__mro__],
        "Locked inherits from Door, but a state is not a kind of door. A door has a state. Like "
        "`Open`, this class needs no superclass.",
    )
    expect_method(state_class, "push", "door")
    expect_method(state_class, "turn_key", "door")
    state = state_class()
    door = stand_in("Door", state=state)
    state.push(door)
    expect(
        type(door.state) is state_class,
        f"A push should leave a locked door locked, but its state became {_named(door.state)}.",
    )
    state = door.state
    state.turn_key(door)
    _expect_transition("After `turn_key`", state, door, "Shut")


def _named(state: object) -> str:
    if isinstance(state, type):
        return f"the class `{state.__name__}`"
    if state is None or isinstance(state, str | int):
        return f"`{state!r}`"
    return f"{with_article(type(state).__name__)} object"


def _expect_transition(when: str, old: object, owner: Any, wanted: str) -> None:
    """The owner's state has changed from `old` to an object of the class with this name."""
    if type(owner.state).__name__ == wanted:
        return
    who, cause = type(owner).__name__.lower(), ""
    if isinstance(owner.state, type):
        cause = " A state is an object, and it takes brackets after the class's name to make one."
    elif owner.state is old and hasattr(old, "state"):
        cause = f" Your code set `self.state`, but `self` is the old state, and not the {who}."
    raise Mistake(
        f"{when}, the {who}'s state should be a {wanted} object, but it is {_named(owner.state)}."
        + cause
    )


@lesson.exercise(
    "Design parole",
    starter="""
        classDiagram
            TurnState <|-- ReadyToRoll
            ReadyToRoll <|-- InJail
            class Player
            class Parole
    """,
    hints=[
        "You need an inheritance arrow for `Parole`, and an association for `player.state`.",
        "Parole is another way of being ready to roll, just as `InJail` is.",
        "A player's state may be of any kind, so the `-->` from `Player` goes to `TurnState`.",
    ],
    praise="Player refers only to the superclass, so a new state needs no change to Player.",
)
def draw_parole(design: Any) -> None:
    model = """
        classDiagram
            TurnState <|-- ReadyToRoll
            ReadyToRoll <|-- InJail
            ReadyToRoll <|-- Parole
            Player --> TurnState
    """
    why = {
        "Player": "A player has one state, which may be any kind of TurnState.",
        "Parole": "Parole is a way of being ready to roll, as InJail is.",
    }
    expect_design(design, model, why=why, optional="classDiagram\nTurnState --> Player")


def _roll(player: Player, game: Monopoly) -> None:
    state: Any = player.state
    state.roll(game)


@lesson.exercise(
    "Parole",
    starter="class Parole: ...",
    hints=[
        "Copy the shape of `InJail.__init__`, and count the rolls in an attribute.",
        "In `roll`: count this roll, and if it is the second, set `self.player.state` to "
        "`ReadyToRoll(self.player)`. Do that before the token moves.",
        "Then `first, second = game.throw(self.player)` and `self.move(min(first, second), game)`.",
    ],
    praise="Everything about parole is in one class, including its counter.",
)
def parole(state_class: Any) -> None:
    expect(
        not (isinstance(state_class, type) and issubclass(state_class, InJail)),
        "A player on parole is out of jail, and has no fine to pay. Inherit from `ReadyToRoll`.",
    )
    expect_class(state_class, "player", parent=ReadyToRoll)
    expect_override(state_class, "roll", "game")
    game, ada, bob = table(5, 2, 1, 4, 3, 3, 6, 2)
    for player, throws in [(ada, [(5, 2), (1, 4)]), (bob, [(3, 3), (6, 2)])]:
        state = state_class(player)
        player.position, player.state = 10, state
        at_first = repr(vars(state))
        _expect_short_move(player, game, throws[0])
        shared = " Ada's lasted two, so the two Parole objects share a count. Each needs its own."
        expect(
            isinstance(player.state, state_class),
            f"{player}'s parole ended after one roll, and it should last two."
            + (shared if player is bob else ""),
        )
        _expect_short_move(player, game, throws[1])
        expect(
            player.state is not state or repr(vars(state)) != at_first,
            f"After two rolls, {player} is still on parole. No attribute of the Parole object "
            "changed in that time, so it cannot remember how many rolls there have been.",
        )
        _expect_transition("After two rolls on parole", state, player, "ReadyToRoll")
        expect(
            player.state.player is player, f"The new state was not given {player} as its player."
        )
    doubles_count = mentions(state_class, "roll_stands")
    expect(
        game.turn.rolls_left == 1,
        "A double on parole earned an extra roll, and it should earn nothing."
        + (" That comes from your call to `game.roll_stands`." if doubles_count else ""),
    )
    routes: dict[str, list[Square]] = {"second": [Square(2), GoToJail(4)], "first": [GoToJail(2)]}
    for which, squares in routes.items():
        game, ada, _ = table(2, 5, squares=squares)
        ada.state = state_class(ada)
        for _square in squares:
            _roll(ada, game)
        expect(
            ada.in_jail,
            f"Ada's {which} roll on parole landed on Go to Jail, and then your code set her free. "
            "A landing can change the state too, so make your change before you move the token.",
        )


def _expect_short_move(player: Player, game: Monopoly, throw: tuple[int, int]) -> None:
    start, before = player.position, game.last_throw
    _roll(player, game)
    expect(game.last_throw != before, "`roll` never threw the dice with `game.throw`.")
    expect(game.last_throw == throw, "One call of `roll` threw the dice more than once.")
    what = f"For a throw of {throw[0]} and {throw[1]}, the number of squares moved"
    expect_equal(player.position - start, min(throw), what, "Parole moves by the smaller die.")
    expect(
        game.turn.roll == min(throw),
        "The token moved, but the game has no note of the roll, which some rents depend on. "
        "`self.move(steps, game)` does both.",
    )


@lesson.exercise(
    "A strict jail",
    starter="class StrictJail: ...",
    hints=[
        "It is a kind of `Jail`, and overrides one method.",
        "`release` asks `state_after_release(self, player)` which state comes next.",
        "Return a new `Parole` for that player.",
    ],
    praise="By overriding one small method, you have changed a transition of the game.",
)
def strict_jail(jail_class: Any) -> None:
    expect_class(jail_class, parent=Jail)
    expect_inherited(jail_class, "release", "lock_up")
    expect_override(jail_class, "state_after_release", "player")
    game, *players = table(squares=[jail_class()])
    for player in players:
        game.board.jail.lock_up(player, game)
        game.board.jail.release(player, game)
        state: Any = player.state
        expect_returned(state, "The state after release")
        expect(
            not isinstance(state, type),
            f"`state_after_release` returns {_named(state)} itself, and should return an object. "
            "It takes brackets after the name to make one.",
        )
        expect(
            isinstance(state, ReadyToRoll) and classes_of(state),
            f"A released player's state should be a Parole object, but it is {_named(state)}.",
        )
        expect(
            state.player is player,
            f"{player} was released, but the `player` of the new state is not {player}.",
        )
