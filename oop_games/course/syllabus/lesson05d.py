"""Lesson 05d: modules, imports, `__main__`, and rules that know no keyboard or screen."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from oop_games.core import FixedDice
from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_attribute,
    expect_class,
    expect_equal,
    expect_function,
    expect_method,
)
from oop_games.course.diagnosis.slips import first_slip
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.modules import OutOfAnswers, Program
from oop_games.course.syllabus.stand_ins import stand_in_climb, stand_in_die

lesson = Lesson("05d", "From a notebook to a program")

lesson.prediction(
    "bare_name",
    code="""
        import math

        print(sqrt(9))
    """,
    choices={
        "3.0": "That needs `math.sqrt(9)`, or else `from math import sqrt`.",
        "NameError": "`import math` makes just one name, `math`. Everything in the module is "
        "reached through it, as in `math.sqrt`.",
        "ModuleNotFoundError": "`math` comes with Python, so the import itself works.",
    },
    answer="NameError",
)

lesson.prediction(
    "module_names",
    code="""
        import random

        print(random.__name__, __name__)
    """,
    question="Every module has a variable `__name__`. What does this print?",
    choices={
        "random random": "Each module has its own variables, and its own `__name__`. The second "
        "one here belongs to the code that you are running.",
        "random __main__": "An imported module is named after its file. The code that you "
        "started, which here is the notebook, is always named `__main__`.",
        "random.py __main__": "A module's name is that of its file without the `.py`.",
    },
    answer="random __main__",
)

lesson.reordering(
    "starting_up",
    question="You type `python party.py`. In which order do these things happen?",
    lines="""
        party.py starts to run, from its first line
        cheer.py runs, and defines the function cheer
        party.py defines the function main
        the test of __name__ in party.py is true, and main is called
        cheer is called
    """,
    rules={
        (1, 2): "Python starts with the file that you name. Only its `import` runs the other.",
        (2, 3): "The `import` is above `def main`, and it runs all of cheer.py before going on.",
        (3, 4): "A file runs from the top down, and `main` must be defined before it is called.",
        (4, 5): "`def` runs none of a function's body. `cheer` is first called inside `main`.",
    },
)

lesson.prediction(
    "printed_rule",
    question="A robot wants to add up two rolls. What happens?",
    code="""
        class LoudDie:
            def roll(self):
                print("You rolled", 4)

        die = LoudDie()
        total = die.roll() + die.roll()
        print(total)
    """,
    choices={
        "8": "The 4 goes to the screen, where a person can read it. The calling code cannot.",
        "None": "Each call does return `None`, but Python cannot add two of those.",
        "TypeError": "`roll` prints and returns nothing, so this is `None + None`. A rule that "
        "prints its result is of use only to a person who is watching.",
    },
    answer="TypeError",
)


def _imported(program: Program, name: str, wanted: str = "") -> Any:
    """A module that does nothing when it is imported, or the one of its names that is wanted."""
    with suppress(OutOfAnswers):
        module = program.load(name)
    what = "asked for input" if program.prompts else f"printed `{program.output.strip()[:40]}`"
    expect(
        not program.output,
        f"Importing `{name}` {what}. An import should only define things. Lines that are meant "
        'for when the file is run belong under `if __name__ == "__main__":`.',
    )
    if not wanted:
        return module
    expect(hasattr(module, wanted), f"`{name}.py` defines nothing called `{wanted}`.")
    if slip := first_slip(getattr(module, wanted)):
        raise Mistake(slip)
    return getattr(module, wanted)


def _expect_die(folder: Path) -> None:
    missing = "`die.py` uses `random`, which it has not imported. Each module has its own imports."
    file = folder / "die.py"
    if file.is_file() and re.search(rb"(?m)^[ \t]+import random\b", file.read_bytes()):
        missing = (
            "`import random` is indented, so after `import die`, `Die` cannot use it. An import "
            "belongs at the top of the file, outside the main guard and every function."
        )
    with expect_no_error(NameError, missing, mentioning="'random'"):
        die_class = _imported(Program(folder), "die", "Die")
        expect_class(die_class, "faces")
        die = die_class(3)
        rolls = sorted({die.roll() for _ in range(60)})
    expect_equal(rolls, [1, 2, 3], "The list of different numbers in 60 rolls of `Die(3)`")


@lesson.exercise(
    "A module for the die",
    starter='''
        """A die, for any game that needs one."""


        class Die:
            def __init__(self, faces: int) -> None:
                self.faces = faces

            def roll(self) -> int:
                return random.randint(1, self.faces)


        die = Die(6)
        print("Three rolls:", die.roll(), die.roll(), die.roll())
    ''',
    hints=[
        "Which name does the file use without defining it or importing it?",
        "Put `import random` under the docstring. Then look at the last two lines.",
        'Write `if __name__ == "__main__":` above the last two lines, and indent them.',
    ],
    praise="Any program can now import your die, and you can still run the file to try it.",
)
def die_module(file: Path) -> None:
    _expect_die(file.parent)
    program = Program(file.parent)
    program.run("die")
    expect(
        len(re.findall(r"\d+", program.output)) >= 3,
        "`python die.py` should still print three rolls, but it printed "
        f"{f'`{program.output.strip()}`' if program.output else 'nothing'}. When a file is run, "
        'its `__name__` is the text `"__main__"`.',
    )


# What is rolled, with 0 for a rest, then the floor and the camp, and the rule that this tries.
CLIMBS = [
    ([4], 4, 0, "A roll of 2 or more climbs that many floors."),
    ([4, 2], 6, 0, "A roll of 2 or more climbs that many floors."),
    ([4, 0], 4, 4, "A rest moves the camp to the climber's floor."),
    ([4, 1], 0, 0, "A 1 sends the climber back to the camp."),
    ([3, 0, 5, 1], 3, 3, "A 1 sends the climber back to the camp."),
    ([3, 0, 2, 0, 4, 1, 1], 5, 5, "The camp is where the climber last rested."),
    ([6, 6], 12, 0, "The top is floor 13."),
    ([6, 5, 2], 13, 0, "The top is floor 13."),
    ([6, 6, 5], 13, 0, "Nobody climbs past floor 13."),
]


def _expect_rules(folder: Path) -> None:
    program = Program(folder)
    climb_class = _imported(program, "climb", "Climb")
    expect_class(climb_class, "die")
    for name in ("roll", "rest", "is_over"):
        expect_method(climb_class, name)
    for moves, floor, camp, rule in CLIMBS:
        with suppress(OutOfAnswers):
            climb = climb_class(die := FixedDice([move for move in moves if move]))
            results = [climb.roll() if move else climb.rest() for move in moves]
            is_over = climb.is_over()
        expect(
            not program.output,
            f"Climb {'calls `input`' if program.prompts else 'prints'}. The rules only change "
            "their attributes and return values. Talking to the player is another module's job.",
        )
        when = "After " + ", ".join(f"rolling {move}" if move else "a rest" for move in moves)
        expect_equal(die.thrown, len(die.rolls), f"{when}, the number of rolls of the given die")
        expect_equal(results[0], moves[0], f"When the die gives {moves[0]}, the result of `roll()`")
        expect_attribute(climb, "floor", floor, when, rule)
        expect_attribute(climb, "camp", camp, when, rule)
        expect_attribute(climb, "moves", len(moves), when, "Each roll or rest is one move.")
        expect_equal(is_over, floor == 13, f"{when}, `is_over()`", rule)
        if moves[-1]:
            expect_equal(results[-1], moves[-1], f"{when}, the result of the last `roll()`")


@lesson.exercise(
    "The rules, on their own",
    starter='''
        """The rules of the climb. Nothing here prints, or reads the keyboard."""


        class Climb:
            """One climb, from floor 0 to floor 13."""

            # Write your methods here.
    ''',
    hints=[
        "The tangled script's variables become attributes. Keep the die in one too.",
        "`roll` and `rest` are the two branches of the script's `if`, without their `print` lines. "
        "Each adds 1 to `self.moves`.",
        "In `roll`, start with `number = self.die.roll()`, and end with `return number`.",
    ],
    praise="These rules would work just as well in a terminal, behind buttons, or in a test.",
)
def rules_module(file: Path) -> None:
    _expect_rules(file.parent)


def _program(folder: Path, typed: Sequence[str] = ()) -> Program:
    """The student's modules, with a stand-in for each earlier one that does not pass yet."""
    program = Program(folder, typed)
    try:
        _expect_rules(folder)
    except Exception:
        program.replace("climb", stand_in_climb())
    try:
        _expect_die(folder)
    except Exception:
        program.replace("die", stand_in_die())
    return program


def _rigged(folder: Path, rolls: Sequence[int], typed: Sequence[str] = ()) -> tuple[Program, Any]:
    """The student's program with a fixed die, and a list that gets each call of the rules."""
    program, fixed = _program(folder, typed), FixedDice(list(rolls))
    calls: list[str] = []

    def noting(method: Callable[..., object]) -> Callable[..., object]:
        def noted(climb: Any) -> object:
            calls.append(method.__name__)
            expect(
                climb.moves < 200 or len(set(calls[-100:])) > 1,
                f"The program calls `{method.__name__}()` again and again and never stops, "
                f"while `floor` is {climb.floor} and `camp` is {climb.camp}.",
            )
            return method(climb)

        return noted

    def fixed_roll(die: Any) -> int:
        expect_equal(getattr(die, "faces", 6), 6, "The number of faces of the program's die")
        return fixed.roll()

    program.load("die").Die.roll = fixed_roll
    climb_class = program.load("climb").Climb
    climb_class.roll, climb_class.rest = noting(climb_class.roll), noting(climb_class.rest)
    return program, calls


@lesson.exercise(
    "The keyboard and the screen",
    starter='''
        """Play the climb in a terminal."""

        # Write your imports here.


        def main() -> None:
            """Ask for moves until the climb is over."""
            # Write your code here, and call this function at the end of the file.
    ''',
    hints=[
        "Import `Climb` from `climb` and `Die` from `die`. In `main`, make `Climb(Die(6))`.",
        "Loop with `while not climb.is_over():`. In the loop, read an answer with `input`, call "
        "the method that it names, and print `climb.floor`.",
        'End the file with `if __name__ == "__main__":`, and an indented `main()` under it.',
    ],
    praise="That is a whole program, in three modules. Now play it in a terminal.",
)
def main_module(file: Path) -> None:
    typed = ["roll", "rest", "wait", "roll", "roll", "", "roll", "rest", "roll"]
    program, calls = _rigged(file.parent, [5, 4, 1, 6, 3], typed)
    _imported(_program(file.parent), "play_climb")
    with suppress(OutOfAnswers):
        program.run("play_climb")
    expect(
        program.prompts,
        "`python play_climb.py` ended without asking for a move. Its `__name__` was "
        '`"__main__"`, and no call of `input` was reached.',
    )
    given = typed[: len(typed) - len(program.unread)]
    what = f"After the answers {given}, the list of calls to your Climb"
    why = "Each `roll` or `rest` is one call, and any other answer is none."
    expect_equal(calls, [each for each in given if each in ("roll", "rest")], what, why)
    expect(not program.unread, f"The program ended after the answers {given}, short of the top.")
    expect(program.prompts == len(typed), "On floor 13, the program asked for another move.")
    for answer, floor in {1: 5, 2: 5, 4: 9, 5: 5, 7: 11}.items():
        expect(
            str(floor) in re.findall(r"\d+", program.replies[answer - 1]),
            f"After the answers {typed[:answer]}, the climber was on floor {floor}, and that was "
            "not printed before the next question.",
        )
    expect(
        re.search(r"\b7\b", program.replies[-1]),
        "The climb took 7 moves, and that number was not printed at the end.",
    )
    program, _ = _rigged(file.parent, [2], ["roll", "roll"])
    program.load("climb").Climb.is_over = lambda climb: climb.floor >= 4
    with suppress(OutOfAnswers):
        program.run("play_climb")
    expect(
        program.prompts == 2,
        "With the rules changed so that `is_over()` is true on floor 4, the program did not stop "
        "there. When the climb ends is a rule, so only Climb should know it.",
    )


@lesson.exercise(
    "A robot, with the same rules",
    starter='''
        """A robot that plays the climb."""

        # Write your imports here.


        def play_by_itself(climb, nerve: int) -> int:
            """Play this climb to its end, and return how many moves it took."""
            # Write your code here, and the lines that try it out at the end of the file.
    ''',
    hints=[
        "The loop is the one in `play_climb.py`, with an `if` of the robot's in place of `input`.",
        "The floors at risk are `climb.floor - climb.camp`. Rest if that is `nerve` or more.",
        'Under `if __name__ == "__main__":`, print `play_by_itself(Climb(Die(6)), 6)`.',
    ],
    praise="A person and a robot now play by one set of rules, and you changed none of them.",
)
def robot_module(file: Path) -> None:
    why = "The robot rests when it is `nerve` or more floors above its camp."
    for nerve, rolls, moves in [
        (20, [6], "roll roll roll"),
        (5, [4, 2, 4, 3], "roll roll rest roll roll"),
        (5, [5, 2, 1, 6, 2], "roll rest roll roll roll rest roll"),
    ]:
        program, calls = _rigged(file.parent, rolls)
        play_by_itself = _imported(program, "robot", "play_by_itself")
        expect_function(play_by_itself, "climb", "nerve")
        climb = program.load("climb").Climb(program.load("die").Die(6))
        with suppress(OutOfAnswers):
            result = play_by_itself(climb, nerve)
        expect(not program.prompts, "`play_by_itself` calls `input`, but nobody is there to type.")
        when = f"With a nerve of {nerve} and a die that gives {rolls}"
        stops_early = calls and calls == moves.split()[: len(calls)]
        cause = "It stopped before the climb was over, and has to keep going until then."
        expect_equal(
            calls, moves.split(), f"{when}, the list of moves", cause if stops_early else why
        )
        expect(climb.is_over(), "`play_by_itself` did not play the climb that it was given.")
        expect_equal(result, len(calls), f"{when}, the result")
    program, calls = _rigged(file.parent, [2])
    program.run("robot")
    expect(
        calls and re.search(r"\d", program.output),
        "`python robot.py` should play a climb and print its number of moves, but it "
        f"{'printed no number' if calls else 'made no move'}.",
    )
