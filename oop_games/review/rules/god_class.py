"""One class that has nearly all the logic, while the others are bags of data."""

from collections import Counter
from collections.abc import Iterator

from oop_games.review.code import Code, are_related, family_line, is_ordinary
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import Routine
from oop_games.review.rules.data_uses import DataUse, data_uses
from oop_games.review.wording import listed, named
from oop_games.uml.classes.read.names import Definition

NEARLY_ALL = 0.8  # of the statements in the methods of all classes
LEAST_STATEMENTS = 15
LEAST_USES = 8  # of the other classes' attributes
MOST_IN_A_BAG = 2  # statements, besides those that set up, get, set and print


def find(code: Code) -> Iterator[Finding]:
    """It must also do the others' work for them: to use a few small values is no fault."""
    logic = {cls: _logic_in(code, cls) for cls in code.classes if is_ordinary(cls)}
    for cls, size in logic.items():
        if size < max(LEAST_STATEMENTS, NEARLY_ALL * sum(logic.values())):
            continue
        uses = [
            (method, use)
            for method in code.methods(cls)
            for use in data_uses(code, method)
            if _is_bag(code, use.cls) and not are_related(cls, use.cls)
        ]
        bags = code.in_order({use.cls for _, use in uses})
        written = {(use.cls, use.name) for _, use in uses if use.is_write}
        writers = {method for method, use in uses if use.is_write}
        # In a small class, one or two such methods are only feature envy.
        is_throughout = len(writers) > 2 or size >= 2 * LEAST_STATEMENTS
        if is_throughout and len(written) >= (2 if bags[1:] else 3) and len(uses) >= LEAST_USES:
            yield _finding(code, cls, bags, uses, size / sum(logic.values()))


def _finding(
    code: Code,
    cls: Definition,
    bags: list[Definition],
    uses: list[tuple[Routine, DataUse]],
    share: float,
) -> Finding:
    """The place to start is the method that changes one of the others most."""
    writes = Counter((method, use.cls) for method, use in uses if use.is_write)
    (method, bag), _ = writes.most_common(1)[0]
    lines = [use.node.lineno for each, use in uses if each is method and use.cls is bag]
    return Finding(
        f"{named(cls)} has {'all' if share == 1 else 'nearly all'} the logic, while "
        f"{listed(bags)} only {'hold' if bags[1:] else 'holds'} data. So every new rule means "
        f"editing {named(cls)}, and no part can be tested alone. Start with {method}: move what "
        f"it does to the attributes of {named(bag)} into a method of {named(bag)}. "
        "See lesson 05c.",
        at(code.listing(cls), cls.node.lineno, method.line, *lines),
        "god-class",
        cls,
    )


def _logic_in(code: Code, cls: Definition) -> int:
    return sum(len(method.statements) for method in code.methods(cls) if _is_logic(method))


def _is_logic(method: Routine) -> bool:
    return not (method.is_special or method.accessed or method.does_nothing)


def _is_bag(code: Code, cls: Definition) -> bool:
    family = (*family_line(cls), *code.descendants(cls))
    return sum(_logic_in(code, each) for each in family) <= MOST_IN_A_BAG
