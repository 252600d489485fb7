"""Lesson 07: abstract classes and substitution."""

import inspect
from abc import ABCMeta
from collections.abc import Callable
from itertools import count
from typing import Any

from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_function,
    expect_inherited,
    expect_method,
    expect_override,
    expect_super,
)
from oop_games.course.diagnosis.attributes import near_miss
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.student_code import mentions
from oop_games.course.syllabus.monopoly_table import ROLLS, expect_contract, table
from oop_games.monopoly import Player, Property, Railroad

lesson = Lesson("07", "Abstract classes and substitution")

lesson.prediction(
    "unfinished",
    code="""
        class Stall(ABC):
            @abstractmethod
            def rent(self):
                ...

        class FruitStall(Stall):
            def rnet(self):
                return 12

        stall = FruitStall()
        stall.rent()
    """,
    question="`rent` is misspelt in FruitStall. Which line raises an error?",
    choices={
        "class FruitStall(Stall):": "Python allows a subclass that does not implement every "
        "abstract method. That subclass is then abstract too.",
        "stall = FruitStall()": "FruitStall does not implement `rent`, so it is still abstract, "
        "and Python refuses to make one. You find the mistake before any rent is worked out.",
        "stall.rent()": "Python never reaches this line. It checks for missing abstract methods "
        "earlier, when you try to make the object.",
    },
    answer="stall = FruitStall()",
)

lesson.prediction(
    "abstract_with_code",
    code="""
        class Stall(ABC):
            def __init__(self, days):
                self.days = days

            @abstractmethod
            def rent(self):
                ...

            def bill(self):
                return self.days * self.rent()

        class FruitStall(Stall):
            def rent(self):
                return 12

        print(FruitStall(3).bill())
    """,
    choices={
        "TypeError": "An abstract class may hold as much working code as you like. Only the "
        "methods marked `@abstractmethod` have to be implemented by a subclass.",
        "None": "`self` is a fruit stall, so `self.rent()` finds the fruit stall's version.",
        "36": "`__init__` and `bill` are inherited as usual, and `bill` calls the subclass's "
        "`rent`. That gives 3 days at 12 each.",
    },
    answer="36",
)

lesson.prediction(
    "generous",
    code="""
        class Charity(Property):
            def rent(self, roll):
                return -20

        charity = Charity(7, "Soup Kitchen", price=100)
        game = Monopoly(["Ada", "Bob"], squares=[charity])
        ada, bob = game.players
        charity.owner = bob
        charity.land(ada, game)
        print(ada.cash)
    """,
    question="Ada has $1500. What does this print?",
    choices={
        "1520": "That is what the author hoped for. But the code that collects rent was written "
        "for rents of zero or more. What if Bob could not pay?",
        "TypeError": "`Charity` has a `rent` method, and that is all that `ABC` looks for.",
        "BrokenRule": "Python accepts the class, because the method exists. But the game relies "
        "on the contract, and raises its own exception when a rent is negative.",
    },
    answer="BrokenRule",
)

lesson.prediction(
    "asked_twice",
    code="""
        class Hotel(Property):
            def rent(self, roll):
                self.price += 10
                return self.price // 10

        hotel = Hotel(7, "Grand Hotel", price=100)
        print(hotel.rent(4), hotel.rent(4))
    """,
    choices={
        "10 10": "`rent` adds 10 to the price before it works out its answer.",
        "11 11": "`self.price` is an attribute, so the first call's change is still there when "
        "the second call starts.",
        "11 12": "Each call changes the hotel, so its rent would rise whenever the board displayed "
        "it. To test the third promise, ask twice and compare the answers.",
    },
    answer="11 12",
)

lesson.reordering(
    "paying_rent",
    question="Ada lands on Bob's railroad. In which order do these calls start?",
    lines="""
        railroad.land(ada, game)
        railroad.charges(ada)
        railroad.rent_due(ada, game)
        railroad.rent(roll)
        railroad.demand(25, ada, game)
    """,
    rules={
        (1, 2): "The other calls are all made from inside `land`, so it starts first.",
        (2, 3): "`land` first asks whether this visitor has to pay at all.",
        (3, 4): "It is `rent_due` that calls `rent`, so it has started already.",
        (4, 5): "The amount is an argument of `demand`, so it has to be worked out first.",
    },
)


@lesson.exercise(
    "An abstract loan",
    starter="class Loan: ...\nclass BankLoan: ...",
    hints=[
        "Follow `Greeting`. `Loan` inherits from `ABC`, and `BankLoan` inherits from `Loan`.",
        "`Loan` has three methods. Only `interest` is marked `@abstractmethod`, and its body is "
        "just a docstring.",
        "`to_repay` returns `self.amount + self.interest()`. `BankLoan` needs only `interest`.",
    ],
    praise="The shared code is in `Loan`, and each kind of loan has to write only `interest`.",
)
def loan(loan_class: Any, bank_loan: Any) -> None:
    _expect_abstract_loan(loan_class)
    expect_class(bank_loan, "amount", parent=loan_class)
    expect(
        "interest" in vars(bank_loan) or not inspect.isabstract(bank_loan),
        "BankLoan is still abstract, because it has no `interest` of its own. "
        + near_miss("interest", list(vars(bank_loan))),
    )
    for name in sorted(bank_loan.__abstractmethods__):
        raise Mistake(
            f"BankLoan is still abstract, because its `{name}` is marked `@abstractmethod`. "
            "Remove that decorator from a method that does the real work."
        )
    expect_inherited(bank_loan, "to_repay")
    expect_method(bank_loan, "interest")
    if mentions(loan_class.__init__, "TypeError"):
        with expect_no_error(
            TypeError,
            "`BankLoan(300)` inherits the constructor of Loan, which raises `TypeError`. You do "
            "not need to raise it: Python itself refuses to make an object of an abstract class.",
        ):
            bank_loan(300)
    for amount in (300, 75, 9):
        made = bank_loan(amount)
        expect_attribute(made, "amount", amount, f"After `BankLoan({amount})`")
        rule = "The interest is a tenth of the amount, rounded down."
        expect_equal(made.interest(), amount // 10, f"`BankLoan({amount}).interest()`", rule)
        expect_equal(made.to_repay(), amount + amount // 10, f"`BankLoan({amount}).to_repay()`")
        expect_attribute(made, "amount", amount, f"After `BankLoan({amount}).to_repay()`")
    made = bank_loan(75)
    vars(made)["interest"] = lambda: 900
    why = "" if mentions(loan_class.to_repay, "interest") else "It never calls `self.interest()`."
    what = "For another kind of loan, with an amount of 75 and interest of 900, `to_repay()`"
    expect_equal(made.to_repay(), 975, what, why)


def _expect_abstract_loan(loan_class: Any) -> None:
    expect(
        isinstance(loan_class, ABCMeta),
        "Loan does not inherit from `ABC`, so it is not abstract, and Python would allow "
        "`Loan(200)`. `@abstractmethod` works only in a class that does.",
    )
    expect_method(loan_class, "interest")
    abstract = loan_class.__abstractmethods__
    expect(
        "interest" in abstract,
        "`interest` is an ordinary method in Loan, so Python would allow `Loan(200)`. It needs "
        "`@abstractmethod` on the line above its `def`.",
    )
    for name in ("__init__", "to_repay"):
        fault = "is marked as abstract in Loan" if name in abstract else "is not defined in Loan"
        expect(
            name in vars(loan_class) and name not in abstract,
            f"`{name}` {fault}. It is the same for every loan, so it belongs there, as an ordinary "
            "method. An abstract class can hold working code.",
        )
    expect_class(loan_class, "amount")
    expect_method(loan_class, "to_repay")


@lesson.exercise(
    "Draw the family",
    starter="""
        classDiagram
            Square : land()
            class Property
            class Airport
    """,
    hints=[
        "You need two inheritance arrows, and one class is `<<abstract>>`.",
        "A box lists the methods that its class adds or overrides, and not those it inherits.",
        "Property has `land()` and `rent()*`. Airport has just one of the two.",
    ],
    praise="Your diagram shows that an airport inherits `land`, and has to implement `rent`.",
)
def draw_airport(design: Any) -> None:
    model = """
        classDiagram
            Square : land()
            <<abstract>> Property
            Property : land()
            Property : rent()*
            Airport : rent()
            Square <|-- Property
            Property <|-- Airport
    """
    why = {
        "land": "Buying and paying are written once, in Property's `land`. An abstract class "
        "can hold working code, and an airport inherits it.",
        "rent": "`rent` is abstract in Property, and each kind of property implements it.",
    }
    expect_design(design, model, why=why)


def _property_whose_rent_is(rent: Callable[[int], object]) -> Property:
    # A subclass would turn up in the student's class diagrams, so one object plays the part.
    deed = Railroad(5, "Test Halt")
    deed.owner = Player("Bob")
    vars(deed)["rent"] = rent
    return deed


@lesson.exercise(
    "Test the contract",
    hints=[
        "Loop over `range(13)`, and keep `deed.rent(roll)` in a variable.",
        "Return `False` as soon as a promise is broken. Return `True` only after the loop.",
        "Test `isinstance(rent, int)` first, then the sign, then ask again and compare.",
    ],
    praise="Your test works for every kind of property, including kinds that are written later.",
)
def keeps_contract(function: Any) -> None:
    expect_function(function, "deed")
    asked = count(1)
    every_roll = "The promises are for every roll from 0 to 12."
    steady = "The third promise is that asking twice gives the same answer."
    rolls: list[int] = []

    def noting(roll: int) -> int:
        rolls.append(roll)
        return 25

    function(_property_whose_rent_is(noting))
    if rolls and len(rolls) == len(set(rolls)):
        steady += " Your code never calls `rent` twice with the same roll."
    cases: list[tuple[Callable[[int], object], bool, str, str]] = [
        (lambda roll: 25, True, "is always 25", "That breaks no promise."),
        (lambda roll: 4 * roll + 1, True, "is 4 times the roll, plus 1", "Rolls may differ."),
        (lambda roll: 0, True, "is always 0", "A rent of 0 is allowed."),
        (lambda roll: 1000 + roll, True, "is 1000 plus the roll", "That breaks no promise."),
        (lambda roll: -5, False, "is always -5", "A rent is never negative."),
        (lambda roll: 12.5, False, "is always 12.5", "A rent is a whole number."),
        (lambda roll: 55 - 5 * roll, False, "is negative only for a 12", every_roll),
        (lambda roll: 5 * roll - 1, False, "is negative only for a 0", every_roll),
        (lambda roll: 3.5 if roll == 7 else 3, False, "is 3.5 only for a 7", every_roll),
        (lambda roll: 9 if roll in ROLLS else -9, True, "is 9 for rolls 0 to 12 only", every_roll),
        (lambda roll: next(asked), False, "rises each time it is asked", steady),
        (lambda roll: 10**6 - next(asked), False, "falls each time it is asked", steady),
        (lambda roll: next(asked) if roll == 9 else 3, False, "varies only for a 9", every_roll),
    ]
    for rent, keeps, description, rule in cases:
        what = f"For a property whose rent {description}, `keeps_contract`"
        expect_equal(function(_property_whose_rent_is(rent)), keeps, what, rule)
    what = "For a property whose `rent` returns `None`, `keeps_contract`"
    with expect_no_error(
        TypeError,
        f"{what} should be `False`, but it compared `None` with a number, which is an error. "
        "Test that the rent is a whole number before you compare it.",
        mentioning="not supported between",
    ):
        result = function(_property_whose_rent_is(lambda roll: None))
    expect_equal(result, False, what, "A rent is a whole number.")


@lesson.exercise(
    "An airport",
    starter="class Airport: ...",
    hints=[
        "`__init__` takes `position` and `name`. It passes them on, with `price=250`.",
        "In `rent(self, roll)`, count the airports with `self.group.count_owned_by(self.owner)`.",
        "What is the rent for one airport and a roll of 12? `max(0, rent)` keeps the contract.",
    ],
    praise="Your airport keeps the contract, so the game can use it like any other property.",
)
def airport(airport_class: Any) -> None:
    expect(
        airport_class.__init__ is not Property.__init__,
        "Airport has no constructor of its own, and the inherited one needs a price as well. "
        "Write `def __init__(self, position, name):`, and pass the price on to the superclass.",
    )
    expect_class(airport_class, "position", "name", parent=Property)
    expect_override(airport_class, "rent", "roll")
    expect_inherited(airport_class, "land")
    expect_super(airport_class, "__init__", lambda: airport_class(7, "North Field"))
    places = {7: "North Field", 22: "South Field", 36: "West Field"}
    airports = [airport_class(position, name) for position, name in places.items()]
    first = airports[0]
    for name, value in {"position": 7, "name": "North Field", "price": 250}.items():
        expect_attribute(first, name, value, 'For `Airport(7, "North Field")`')
    _, ada, bob = table(squares=airports)
    airports[2].owner = ada
    for owned, deed in enumerate(airports, start=1):
        deed.owner = bob
        expect_contract(first)
        for roll in ROLLS:
            what = f"When its owner holds {owned} of the 3 airports, `rent({roll})`"
            rule = "It is $100 for each airport that its owner holds, minus $10 times the roll."
            if roll > 10 * owned:
                rule = "Where the sum gives less than 0, the rent is 0."
            expect_equal(first.rent(roll), max(0, 100 * owned - 10 * roll), what, rule)
