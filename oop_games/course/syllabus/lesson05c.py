"""Lesson 05c: responsibilities, CRC cards, cohesion and coupling."""

from typing import Any

from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_attribute,
    expect_class,
    expect_equal,
    expect_function,
    expect_method,
    expect_returned,
    expect_unshared,
)
from oop_games.course.diagnosis.slips import first_slip
from oop_games.course.expect.ownership import attributes_of_others, does_work
from oop_games.course.expect.responsibilities import Responsibility, expect_sound_cards
from oop_games.course.student_code import classes_of, functions_of, names_used
from oop_games.course.syllabus import treasure_hunt
from oop_games.introspection.attributes import attribute_values

lesson = Lesson("05c", "Finding the classes")

lesson.reordering(
    "walk_through",
    question="Walk through one turn with the cards. In which order does the work get done?",
    lines="""
        SnakesAndLadders asks Dice for a roll
        SnakesAndLadders tells Player to move that far
        SnakesAndLadders asks Tower for the floor that Player is on
        SnakesAndLadders tells that Floor to act on Player
        Floor tells Player to add its points
    """,
    rules={
        (1, 2): "Nobody knows how far to move until the die has been rolled.",
        (2, 3): "The floor that matters is the one that the player is on after the move.",
        (3, 4): "The game cannot tell a floor anything until it has that floor.",
        (4, 5): "A floor does nothing until the game tells it to act.",
    },
)

lesson.prediction(
    "two_copies",
    question="Two classes both know the score. What does this print?",
    code="""
        class Climber:
            def __init__(self):
                self.points = 0

        class Scoreboard:
            def __init__(self, climber):
                self.points = climber.points

        ada = Climber()
        board = Scoreboard(ada)
        ada.points += 4
        print(ada.points, board.points)
    """,
    choices={
        "4 4": "The scoreboard kept the number, not the climber. Nothing tells it of the change.",
        "4 0": "The two now disagree. Give each fact one owner, and let the others ask for it.",
        "0 4": "`ada.points += 4` changes the climber, and does not mention the scoreboard.",
    },
    answer="4 0",
)

lesson.prediction(
    "renamed_inside",
    question="The author of `Hero` has just renamed `life` to `health`. What happens?",
    code="""
        class Hero:
            def __init__(self):
                self.health = 10

            def take_damage(self, amount):
                self.health -= amount

        class Spikes:
            def hurt(self, hero):
                hero.take_damage(1)

        class Fire:
            def hurt(self, hero):
                hero.life -= 3

        hero = Hero()
        Spikes().hurt(hero)
        Fire().hurt(hero)
        print(hero.health)
    """,
    choices={
        "6": "That was the result before the change. One trap still uses the old name.",
        "9": "`-=` has to read `hero.life` before it can set it, and there is no such attribute.",
        "AttributeError": "`Fire` knew about the inside of `Hero`, so a change to `Hero` broke "
        "it. `Spikes` knew only one method, and still works.",
    },
    answer="AttributeError",
)

CLOCK, SCORES = ("tick", "is_up"), ("record", "best")


@lesson.exercise(
    "Split a class in two",
    hints=[
        "Note which attribute each method uses. The methods fall into two groups.",
        "Write one class for `turns_left` with its two methods, and one for `scores` with its "
        "two. Each has its own `__init__`.",
        "If you called them `TurnClock` and `ScoreTable`, end `new_parts` with "
        "`return [TurnClock(turns), ScoreTable()]`.",
    ],
    praise="Each class is now about one thing, and could be used in a game without the other.",
)
def split_class(new_parts: Any) -> None:
    expect_function(new_parts, "turns")
    parts = new_parts(2)
    expect_returned(parts, "The list from `new_parts(2)`")
    task = "`new_parts(2)` should return a list of two objects, one from each of your classes."
    expect(isinstance(parts, list | tuple) and len(parts) == 2, task)
    for part in parts:
        if isinstance(part, type):
            raise Mistake(f"{task} `{part.__name__}` is the class itself. Call it to make one.")
        expect(classes_of(part), task)
    for slip in filter(None, map(first_slip, parts)):
        raise Mistake(slip)
    clock, table = _owner_of(CLOCK, parts), _owner_of(SCORES, parts)
    for part in parts:
        _expect_every_attribute_used(part)
    expect_unshared(table, _owner_of(SCORES, new_parts(2)))
    for turns in (2, 5):
        clock = _owner_of(CLOCK, new_parts(turns))
        for ticks in range(turns + 2):
            what = f"With `new_parts({turns})`, after tick number {ticks}, `is_up()`"
            expect_equal(clock.is_up(), ticks >= turns, what)
            clock.tick()
    for points in (3, 8, 5):
        table.record(points)
    expect_equal(table.best(), 8, "After recording 3, 8 and 5, `best()`")


def _owner_of(methods: tuple[str, str], parts: Any) -> Any:
    first, second = methods
    for name in methods:
        count = sum(hasattr(part, name) for part in parts)
        expect(count, f"Neither of your two objects has a method `{name}`.")
        expect(count == 1, f"Both of your objects have `{name}`. Each job has one owner.")
    owner = next(part for part in parts if hasattr(part, first))
    kind = type(owner).__name__
    expect(
        hasattr(owner, second),
        f"{kind} has `{first}` but not `{second}`. They use the same attribute, so they belong "
        "in the same class.",
    )
    expect(
        not all(hasattr(owner, name) for name in (*CLOCK, *SCORES)),
        f"{kind} still has all four methods, so it is still about two things.",
    )
    return owner


def _expect_every_attribute_used(part: object) -> None:
    methods = [function for function in functions_of(part) if function.__name__ != "__init__"]
    used = {name for f in methods for name in names_used(f, "LOAD_ATTR", "STORE_ATTR")}
    for name in attribute_values(part).keys() - used:
        raise Mistake(f"{type(part).__name__} keeps `{name}`, which none of its methods uses.")


@lesson.exercise(
    "Loosen the coupling",
    starter="""
        class Traveller:
            def __init__(self, coins: int) -> None:
                self.coins = coins

        class TollGate:
            def __init__(self, toll: int) -> None:
                self.toll = toll
                self.takings = 0

            def admit(self, traveller: Traveller) -> bool:
                if traveller.coins < self.toll:
                    return False
                traveller.coins -= self.toll
                self.takings += self.toll
                return True
    """,
    hints=[
        "Two lines of `admit` use `traveller.coins`. What job do they do, and whose job is it?",
        "Give `Traveller` a method such as `pay(amount)`, which returns whether it could pay.",
        "`admit` can then start with `if not traveller.pay(self.toll):`.",
    ],
    praise="The gate no longer knows how a traveller keeps money, so that is free to change.",
)
def loose_coupling(traveller_class: Any, gate_class: Any) -> None:
    expect_class(traveller_class, "coins")
    expect_class(gate_class, "toll")
    expect_method(gate_class, "admit", "traveller")
    for function in functions_of(gate_class):
        for attribute in attributes_of_others(function):
            raise Mistake(
                f"`{function.__qualname__}` uses `{attribute}`, so the gate depends on how a "
                "traveller keeps their money. It should only call the traveller's methods."
            )
    expect(
        does_work(traveller_class),
        "No method of Traveller works out what is left after paying, so that job is still not "
        "the traveller's. Methods that only get and set the coins leave the coupling as it was.",
    )
    for coins, toll in [(9, 4), (8, 4), (2, 3)]:
        traveller, gate = traveller_class(coins), gate_class(toll)
        for visit in range(1, coins // toll + 2):
            when = f"For `Traveller({coins})` at `TollGate({toll})`, on visit {visit}"
            expect_equal(gate.admit(traveller), visit * toll <= coins, f"{when}, `admit`")
            paid = min(visit, coins // toll) * toll
            expect_attribute(gate, "takings", paid, when)
            if isinstance(left := vars(traveller).get("coins"), int):
                why = "A traveller pays the toll once for each time that they are let in."
                expect_equal(left, coins - paid, f"{when}, the traveller's `coins`", why)
    traveller = traveller_class(2)
    gate_class(3).admit(traveller)
    what = "For `Traveller(2)`, turned away by `TollGate(3)`, `admit` at `TollGate(2)`"
    expect_equal(gate_class(2).admit(traveller), True, what, "Being turned away costs nothing.")


SHOPPER, STALL, SALE = "one shopper", "the stall", "a sale"
MARKET = [
    Responsibility("cash", [SHOPPER]),
    Responsibility("belongings", [SHOPPER]),
    Responsibility("prices", [STALL]),
    Responsibility("stock", [STALL]),
    Responsibility("pay", [SHOPPER], is_job=True, works_on="cash"),
    Responsibility("keep", [SHOPPER], is_job=True, works_on="belongings"),
    Responsibility("quote", [STALL], is_job=True, works_on="prices"),
    Responsibility("hand_over", [STALL], is_job=True, works_on="stock"),
    Responsibility(
        "make_sale", [SALE, STALL, SHOPPER], is_job=True, asks=["quote", "pay", "hand_over", "keep"]
    ),
]


@lesson.exercise(
    "Share out the work",
    starter="""
        Manager
            does: quote, pay, hand_over, keep, make_sale
            collaborators: Shopper, Stall

        Shopper
            knows: cash, belongings

        Stall
            knows: prices, stock
    """,
    hints=[
        "Take each job in turn. Which fact does it need, and which card knows that fact?",
        "`pay` changes `cash`, so the shopper's card needs a line `does: pay`. Move three more.",
        "`make_sale` can stay on a card of its own. Or give it to the stall, delete `Manager`, "
        "and write `collaborators: Shopper` on the stall's card.",
    ],
    praise="Each job is now beside the fact that it works on.",
)
def market_cards(cards: Any) -> None:
    expect_sound_cards(cards, MARKET)


@lesson.exercise(
    "Cards for the treasure hunt",
    starter="""
        Die
            knows: faces
            does: roll
    """,
    hints=[
        "Start with the facts. Is there one of each for every explorer, for every chest, or for "
        "the whole game? Facts with different answers go on different cards.",
        "Put each job on the card that knows the fact that it works on. `take_turn` needs several "
        "others, so its card has collaborators.",
        "One sound design has a card each for the game, the cave, a chest, an explorer and the "
        "die. The game asks the die, an explorer and the cave. The cave asks a chest.",
    ],
    praise="This is a sound design, and it is your own. Keep it in view while you write the code.",
)
def hunt_cards(cards: Any) -> None:
    expect_sound_cards(cards, treasure_hunt.RESPONSIBILITIES)


@lesson.exercise(
    "Write the treasure hunt",
    hints=[
        "Begin with the cards that have no collaborators. Each fact becomes an attribute, and "
        "each job a method. Try each class in a cell before you write the next.",
        "A chest can work out `min(3, self.coins_left)`, subtract that, and return it. An explorer "
        "can walk with `self.position = (self.position + steps) % size`.",
        "The game's constructor makes one object for each name and one for each chest. Its "
        "`take_turn` follows your walk-through, line by line. `new_hunt` returns the game object.",
    ],
    praise="You have gone from a paragraph to a working program, with classes that you chose.",
)
def hunt(new_hunt: Any) -> None:
    expect_function(new_hunt, "names", "coins", "die")
    treasure_hunt.expect_playable(new_hunt)
    treasure_hunt.expect_rules_kept(new_hunt)
    treasure_hunt.expect_sound_design(new_hunt)
