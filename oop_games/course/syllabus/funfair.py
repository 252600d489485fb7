"""Lesson 10b's funfair: its rules, versions of them with one bug each, and the two comparisons."""

import ast
from collections import Counter
from dataclasses import dataclass
from functools import partialmethod
from typing import Any

from oop_games.core import Dice, FixedDice
from oop_games.course.capstone.testing import unasserted
from oop_games.course.expect.behaviour import expect, expect_equal
from oop_games.course.expect.structure import expect_class, expect_method
from oop_games.course.student_code import globals_of, reachable_functions
from oop_games.course.verdict import Mistake
from oop_games.introspection.failure import explain
from oop_games.introspection.source import statement_of

STARTER = """
    class Visitor:
        def __init__(self, cash: int) -> None:
            self._cash = cash
            self.tickets = 0

    class Stall:
        def __init__(self, kind: str, price: int) -> None:
            self.kind = kind
            self.price = price
            self.takings = 0

    class Fair:
        def __init__(self, die) -> None:
            self.die = die
            self.visitors = {}
            self.stalls = {
                "hoopla": Stall("hoopla", 2),
                "darts": Stall("darts", 3),
                "lucky dip": Stall("lucky dip", 5),
            }

        def admit(self, name: str, cash: int) -> None:
            self.visitors[name] = Visitor(cash)

        def visit(self, name: str, stall_name: str) -> None:
            visitor = self.visitors[name]
            stall = self.stalls[stall_name]
            if visitor._cash < stall.price:
                return
            visitor._cash -= stall.price
            stall.takings += stall.price
            roll = self.die.roll()
            if stall.kind == "hoopla":
                if roll == 6:
                    visitor.tickets += 10
            elif stall.kind == "darts":
                visitor.tickets += roll
            elif stall.kind == "lucky dip":
                if roll <= 2:
                    visitor.tickets += 1
                else:
                    visitor.tickets += 7

        def swap_tickets(self, name: str) -> None:
            visitor = self.visitors[name]
            if visitor.tickets >= 10:
                visitor.tickets -= 10
                visitor._cash += 4

        def cash_of(self, name: str) -> int:
            return self.visitors[name]._cash

        def tickets_of(self, name: str) -> int:
            return self.visitors[name].tickets

        def takings_of(self, stall_name: str) -> int:
            return self.stalls[stall_name].takings
"""

PRICES = {"hoopla": 2, "darts": 3, "lucky dip": 5}
METHODS = {
    "admit": ["name", "cash"],
    "visit": ["name", "stall_name"],
    "swap_tickets": ["name"],
    "cash_of": ["name"],
    "tickets_of": ["name"],
    "takings_of": ["stall_name"],
}


@dataclass(frozen=True)
class Numbers:
    """The numbers in the rules. A change to one of them is a bug."""

    must_be_left: int = 0
    best_poor_dip: int = 2
    tickets_needed: int = 10
    tickets_taken: int = 10
    cash_given: int = 4


BUGS = {
    "a visitor with exactly the price is turned away": Numbers(must_be_left=1),
    "a visitor who is 1 short of the price can play": Numbers(must_be_left=-1),
    "a roll of 2 at the lucky dip wins 7 tickets": Numbers(best_poor_dip=1),
    "a roll of 3 at the lucky dip wins only 1 ticket": Numbers(best_poor_dip=3),
    "a visitor with exactly 10 tickets cannot swap them": Numbers(tickets_needed=11),
    "a visitor with 9 tickets can swap them": Numbers(tickets_needed=9),
    "swapping takes no tickets away": Numbers(tickets_taken=0),
    "swapping gives no cash": Numbers(cash_given=0),
}


class Fair:
    """Behaves as the lesson's fair does, and has none of its attributes."""

    def __init__(self, numbers: Numbers, die: Dice) -> None:
        self._numbers, self._die = numbers, die
        self._cash: dict[str, int] = {}
        self._tickets: dict[str, int] = {}
        self._takings = Counter[str]()

    def admit(self, name: str, cash: int) -> None:
        self._cash[name], self._tickets[name] = cash, 0

    def visit(self, name: str, stall_name: str) -> None:
        if self._cash[name] - PRICES[stall_name] >= self._numbers.must_be_left:
            self._cash[name] -= PRICES[stall_name]
            self._takings[stall_name] += PRICES[stall_name]
            roll = self._die.roll()
            dip = 1 if roll <= self._numbers.best_poor_dip else 7
            won = {"hoopla": 10 if roll == 6 else 0, "darts": roll, "lucky dip": dip}
            self._tickets[name] += won[stall_name]

    def swap_tickets(self, name: str) -> None:
        if self._tickets[name] >= self._numbers.tickets_needed:
            self._tickets[name] -= self._numbers.tickets_taken
            self._cash[name] += self._numbers.cash_given

    def cash_of(self, name: str) -> int:
        return self._cash[name]

    def tickets_of(self, name: str) -> int:
        return self._tickets[name]

    def takings_of(self, stall_name: str) -> int:
        return self._takings[stall_name]


def _fair_class(numbers: Numbers) -> type:
    """A class that is called as the lesson's `Fair` is, with only a die."""
    return type("Fair", (Fair,), {"__init__": partialmethod(Fair.__init__, numbers)})


def expect_bugs_caught(test: Any) -> None:
    """The tests pass on a fair that works, and fail on each that has a bug."""
    if slip := unasserted(test):
        raise Mistake(slip)
    try:
        test(_fair_class(Numbers()))
    except AssertionError as error:
        line = "".join(f", at `{line.code}`" for line in explain(error).lines[-1:])
        raise Mistake(f"Your tests fail on a fair that works{line}.") from None
    except AttributeError as error:
        if not isinstance(error.obj, Fair):
            raise
        raise Mistake(
            f"Your tests use `{error.name}`, which is not one of the fair's methods. A test that "
            "looks inside would fail as soon as you refactored."
        ) from None
    expect(
        "fair_class" not in test.__code__.co_varnames[:1] or "Fair" not in globals_of(test),
        "Your tests use `Fair`, so they never meet the fairs with bugs. Make each fair by calling "
        "the parameter, `fair_class`.",
    )
    for bug, numbers in BUGS.items():
        try:
            test(_fair_class(numbers))
        except AssertionError:
            continue
        raise Mistake(f"Your tests pass on a fair with this bug: {bug}.")


# One visitor's cash, the rolls, and what they do: go to a stall, or swap tickets.
OUTINGS = [
    *((9, [roll], [stall]) for stall in PRICES for roll in range(1, 7)),
    *((price + extra, [6], [stall]) for stall, price in PRICES.items() for extra in (0, -1)),
    (4, [1, 5], ["lucky dip", "darts"]),
    (20, [5, 4, 1], ["darts", "darts", "swap", "darts", "swap"]),
    (20, [6], ["hoopla", "hoopla", "darts", "swap", "swap", "swap"]),
]


def expect_same_behaviour(fair_class: Any) -> None:
    """Each outing goes as it does at the fair before refactoring."""
    expect_class(fair_class, "die")
    for name, parameters in METHODS.items():
        expect_method(fair_class, name, *parameters)
    questions = [(method, name) for name in ("Cy", "Di") for method in ("cash_of", "tickets_of")]
    questions += [("takings_of", stall) for stall in PRICES]
    for cash, rolls, steps in OUTINGS:
        theirs, ours = fair_class(FixedDice(rolls)), Fair(Numbers(), FixedDice(rolls))
        for fair in (theirs, ours):
            fair.admit("Cy", cash)
            fair.admit("Di", 8)
        for count, step in enumerate(steps, 1):
            for fair in (theirs, ours):
                fair.swap_tickets("Cy") if step == "swap" else fair.visit("Cy", step)
            done = ", ".join(steps[:count])
            when = f"Cy came with {cash}, and the die gives {rolls}. After {done}"
            for method, name in questions:
                actual, expected = getattr(theirs, method)(name), getattr(ours, method)(name)
                why = "Refactoring must not change what the program does."
                expect_equal(actual, expected, f'{when}, `{method}("{name}")`', why)


def expect_no_chain_of_names(classes: list[type]) -> None:
    """Only a function that makes the stalls may choose between them by name."""
    for function in reachable_functions(classes):
        statement = statement_of(function)
        if statement is None or sum(each in classes for each in globals_of(function).values()) > 1:
            continue
        tests = [n for n in ast.walk(statement.node) if isinstance(n, ast.Compare | ast.MatchValue)]
        words = {n.value for test in tests for n in ast.walk(test) if isinstance(n, ast.Constant)}
        expect(
            not words & PRICES.keys(),
            f"`{function.__qualname__}` still asks which stall it has, so a new stall would mean "
            "editing it. Each kind of stall should work out its own tickets.",
        )
