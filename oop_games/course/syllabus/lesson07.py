"""Lesson 07: abstract classes and substitution."""

import inspect
from abc import ABCMeta
from collections.abc import Callable
from itertools import count
from typing import Any

from oop_games.course import (
    Lesson,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_function,
    expect_inherited,
    expect_method,
    expect_no_type_switch,
    expect_override,
    expect_super,
)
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
        "class FruitStall(Stall):": "A subclass may leave a method unfilled. It is then abstract "
        "too, and waits for a subclass of its own.",
        "stall = FruitStall()": "FruitStall has not filled in `rent`, so it is still abstract, "
        "and Python refuses to make one. No half-finished stall ever gets into a game.",
        "stall.rent()": "Without `ABC`, the trouble would wait until here or later. An abstract "
        "class does not let things get that far.",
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
        "methods marked `@abstractmethod` have to be filled in.",
        "None": "`self` is a fruit stall, so `self.rent()` finds the fruit stall's version.",
        "36": "`__init__` and `bill` are inherited as usual, and `bill` calls the subclass's "
        "`rent`. An abstract class is a working class with a gap in it.",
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
        "BrokenRule": "Python is content, because the method exists. The game is not: it relies "
        "on more than the method's name, and stops when a rent is negative.",
    },
    answer="BrokenRule",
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
        "`Loan` has the parent `ABC`, and `BankLoan` has the parent `Loan`.",
        "`Loan` has three methods. Only `interest` is marked `@abstractmethod`, and its body is "
        "just a docstring.",
        "`to_repay` returns `self.amount + self.interest()`. `BankLoan` needs only `interest`.",
    ],
    praise="The parent holds all that is shared, and names the one thing that is not.",
)
def loan(loan_class: Any, bank_loan: Any) -> None:
    expect(
        isinstance(loan_class, ABCMeta),
        "Without the parent `ABC`, `@abstractmethod` does nothing. Start with `class Loan(ABC):`.",
    )
    gaps = loan_class.__abstractmethods__
    expect(
        "interest" in gaps,
        "Loan should say that every kind of loan has an `interest` method. Write one in Loan, "
        "with `@abstractmethod` above it.",
    )
    for name in ("__init__", "to_repay"):
        expect(
            name in vars(loan_class) and name not in gaps,
            f"`{name}` is the same for every loan, so write it once, in Loan, as an ordinary "
            "method. An abstract class can hold working code.",
        )
    expect_class(loan_class, "amount")
    expect_method(loan_class, "to_repay")
    expect_class(bank_loan, "amount", parent=loan_class)
    expect(
        not inspect.isabstract(bank_loan),
        "BankLoan is still abstract. Give it `def interest(self):`, with no decorator.",
    )
    expect_inherited(bank_loan, "to_repay")
    expect_method(bank_loan, "interest")
    for amount in (300, 75):
        made = bank_loan(amount)
        expect_attribute(made, "amount", amount, f"For `BankLoan({amount})`")
        why = "Use `self.amount // 10`, which rounds down."
        expect_equal(made.interest(), amount // 10, f"`BankLoan({amount}).interest()`", why)
        expect_equal(made.to_repay(), amount + amount // 10, f"`BankLoan({amount}).to_repay()`")
    vars(made)["interest"] = lambda: 900
    why = "`to_repay` must leave the interest to the subclass: call `self.interest()`."
    expect_equal(made.to_repay(), 975, "For a loan of 75 with 900 interest, `to_repay()`", why)


@lesson.exercise(
    "Draw the family",
    starter="""
        classDiagram
            Square : land()
            class Property
            class Airport
    """,
    hints=[
        "There are two triangles, `Parent <|-- Child`, and one class is `<<abstract>>`.",
        "A box lists the methods that its class adds or overrides, and not those it inherits.",
        "Property has `land()` and `rent()*`. Airport has just one of the two.",
    ],
    praise="The drawing shows how little there is left to write.",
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
        "rent": "Property names `rent`, and each kind of property fills it in.",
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
    praise="One test serves for every kind of property, even kinds that nobody has written yet.",
)
def keeps_contract(function: Any) -> None:
    expect_function(function, "deed")
    visits = count(1)
    cases: list[tuple[Callable[[int], object], bool, str, str]] = [
        (lambda roll: 25, True, "is always 25", "That breaks no promise."),
        (lambda roll: 4 * roll, True, "is 4 times the roll", "Rolls may differ, and 0 is allowed."),
        (lambda roll: -5, False, "is always -5", "A rent is never negative."),
        (lambda roll: 12.5, False, "is 12.5", "A rent is a whole number."),
        (lambda roll: 55 - 5 * roll, False, "is negative only for a 12", "Try every roll."),
        (lambda roll: 5 * roll - 1, False, "is negative only for a 0", "Try every roll."),
        (
            lambda roll: next(visits),
            False,
            "rises each time it is asked",
            "Ask twice, and compare.",
        ),
    ]
    for rent, keeps, description, why in cases:
        what = f"For a property whose rent {description}, the result"
        expect_equal(function(_property_whose_rent_is(rent)), keeps, what, why)
    try:
        result = function(_property_whose_rent_is(lambda roll: None))
    except TypeError:
        result = None
    expect(
        result is False,
        "A `rent` that forgets its `return` gives `None`, and your test should say `False`. "
        "Ask `isinstance(rent, int)` before you compare the rent with 0.",
    )


@lesson.exercise(
    "An airport",
    starter="class Airport: ...",
    hints=[
        "`__init__` takes `position` and `name`. It passes them to the parent, with `price=250`.",
        "In `rent(self, roll)`, count the airports with `self.group.count_owned_by(self.owner)`.",
        "What is the rent for one airport and a roll of 12? `max(0, rent)` keeps the contract.",
    ],
    praise="It keeps the contract, so it can be bought, mortgaged, traded and auctioned.",
)
def airport(airport_class: Any) -> None:
    expect(
        airport_class.__init__ is not Property.__init__,
        "Every airport costs $250, so its maker should not have to say so. Write "
        "`def __init__(self, position, name):`, and pass the price on to the parent.",
    )
    expect_class(airport_class, "position", "name", parent=Property)
    expect_override(airport_class, "rent", "roll")
    expect_inherited(airport_class, "land")
    expect_no_type_switch(airport_class)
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
            what = f"With {owned} of 3 airports owned and a roll of {roll}, the rent"
            why = "It is $100 for each airport of this owner's, less $10 times the roll."
            expect_equal(first.rent(roll), max(0, 100 * owned - 10 * roll), what, why)
