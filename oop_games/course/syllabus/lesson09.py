"""Lesson 09: the State pattern."""

from typing import Any

from oop_games.course import (
    Lesson,
    expect,
    expect_class,
    expect_design,
    expect_equal,
    expect_inherited,
    expect_method,
    expect_override,
    expect_returned,
)
from oop_games.course.student_code import classes_of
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
        "False True": "`turn_key` changes one flag. Nothing tells the other to follow.",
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
        "Open False": "The second push goes to the `Open` object, which answers in its own way.",
        "Shut True": "It is shut again. But look at `Open.push`: where does its `Shut` come from?",
        "Shut False": "No state object ever changed. Each push replaced the door's state with a "
        "new object, and the door itself stayed the same door.",
    },
    answer="Shut False",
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
        (3, 4): "Replacing her state is the jail's work, inside `release`.",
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
    praise="Open and locked at once is now impossible: a door has only one state.",
)
def locked(state_class: Any) -> None:
    expect_class(state_class)
    expect(
        "Door" not in [parent.__name__ for parent in state_class.__mro__],
        "A state is not a kind of door: a door has a state. Like `Open`, it needs no parent.",
    )
    expect_method(state_class, "push", "door")
    expect_method(state_class, "turn_key", "door")
    state = state_class()
    door = stand_in("Door", state=state)
    state.push(door)
    expect(type(door.state) is state_class, "A push should leave a locked door locked.")
    door.state.turn_key(door)
    expect(
        not isinstance(door.state, type),
        "`door.state` is now the class itself. Call it to make an object: `Shut()`.",
    )
    expect(
        type(door.state) is not state_class,
        "After `turn_key` the door is still locked. It is the door that has a state, so assign "
        "the new one to `door.state`.",
    )
    expect(
        type(door.state).__name__ == "Shut",
        "Turning the key should leave the door shut. Its state should be a `Shut` object.",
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
        "Two arrows are missing: one for `Parole`, and one for `player.state`.",
        "Parole is another way of being ready to roll, just as `InJail` is.",
        "A player has one state, of any kind, so the `-->` goes to the top of the family.",
    ],
    praise="Player points only at the parent, so a new state needs no change to Player.",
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
    expect_design(design, model, why=why)


def _roll(player: Player, game: Monopoly) -> None:
    state: Any = player.state
    state.roll(game)


@lesson.exercise(
    "Parole",
    starter="class Parole: ...",
    hints=[
        "As `InJail` counts its tries, count the rolls in an attribute that `__init__` sets.",
        "In `roll`: count this roll, and if it is the second, set `self.player.state` to "
        "`ReadyToRoll(self.player)`. Do that before the token moves.",
        "Then `first, second = game.throw(self.player)` and `self.move(min(first, second), game)`.",
    ],
    praise="All that there is to know about parole is in one class, its counter included.",
)
def parole(state_class: Any) -> None:
    expect(
        not (isinstance(state_class, type) and issubclass(state_class, InJail)),
        "A player on parole is out of jail, and has no fine to pay. Inherit from `ReadyToRoll`.",
    )
    expect_class(state_class, "player", parent=ReadyToRoll)
    expect_override(state_class, "roll", "game")
    game, ada, bob = table(5, 2, 1, 4, 3, 3, 6, 2)
    for player, steps in [(ada, (2, 1)), (bob, (3, 2))]:
        player.position, player.state = 10, state_class(player)
        for number, step in enumerate(steps, start=1):
            start = player.position
            _roll(player, game)
            expect(game.last_throw, "Throw with `game.throw(self.player)`, so that the dice show.")
            what = f"For a throw of {game.last_throw}, the number of squares moved"
            why = "Throw once, and move by the smaller die."
            expect_equal(player.position - start, step, what, why)
            expect(
                game.turn.roll == step,
                "Move with `self.move(steps, game)`, which notes the roll for working out rents.",
            )
            expect(
                number == 2 or isinstance(player.state, state_class),
                f"{player}'s parole ended after one roll, and it should last two. Each Parole "
                "needs a counter of its own, set on `self` in `__init__`.",
            )
        _expect_free(player)
    expect(
        game.turn.rolls_left == 1,
        "On parole, a double earns no extra roll, so leave out `game.roll_stands`.",
    )
    game, ada, _ = table(2, 5, squares=[Square(2), GoToJail(4)])
    ada.state = state_class(ada)
    _roll(ada, game)
    _roll(ada, game)
    expect(
        ada.in_jail,
        "Ada's last roll on parole landed on Go to Jail, and then your code set her free. A "
        "landing can change the state too, so make your change before you move the token.",
    )


def _expect_free(player: Player) -> None:
    state: Any = player.state
    expect(
        state is not ReadyToRoll,
        "The player's state is now a class. Call it to make an object: `ReadyToRoll(self.player)`.",
    )
    expect(
        type(state) is ReadyToRoll,
        "After two rolls, parole should be over. It is the player who has a state, so count the "
        "rolls and then set `self.player.state = ReadyToRoll(self.player)`.",
    )
    expect(state.player is player, "Give the new state its player: `ReadyToRoll(self.player)`.")


@lesson.exercise(
    "A strict jail",
    starter="class StrictJail: ...",
    hints=[
        "It is a kind of `Jail`, and overrides one method.",
        "`release` asks `state_after_release(self, player)` which state comes next.",
        "Return a new `Parole` for that player.",
    ],
    praise="One small method has changed an arrow of the state diagram.",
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
        expect(not isinstance(state, type), "Return an object, not the class: `Parole(player)`.")
        expect(
            isinstance(state, ReadyToRoll) and classes_of(state),
            "A player who is released should be in your `Parole` state, from exercise 3.",
        )
        expect(state.player is player, "Make a new state for this very player: `Parole(player)`.")
