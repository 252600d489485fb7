"""Lesson 06: composition, aggregation and association."""

from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_method,
    expect_override,
    expect_super,
    expect_unshared,
)
from oop_games.course.diagnosis.attributes import why_missing
from oop_games.course.expect.drawing import read_drawing
from oop_games.course.student_code import functions_of
from oop_games.course.syllabus.monopoly_table import expect_logged_payment, table
from oop_games.introspection.annotations import annotations_of
from oop_games.monopoly import Account, InDebt, Player, Roll, Square

CHARGES = "With less than $100 there, the player pays $50 into the pot, and wins nothing."
PAYS_OUT = "With $100 or more, all of it goes from the pot to the player, who pays nothing."

lesson = Lesson("06", "Composition, aggregation, association")

lesson.prediction(
    "two_shops",
    code="""
        class Shop:
            def __init__(self, site):
                self.site = site
                self.till = Account("the till")

        corner = Square(20, "Free Parking")
        bakery, florist = Shop(corner), Shop(corner)
        print(bakery.site is florist.site, bakery.till is florist.till)
    """,
    choices={
        "True True": "`__init__` runs once for each shop, and each time it calls `Account(...)`.",
        "True False": "The site was made outside and passed to both. Each shop made its own till.",
        "False False": "Passing `corner` copies nothing, so both shops refer to the one square.",
    },
    answer="True False",
)

lesson.prediction(
    "club_closes",
    code="""
        class Club:
            def __init__(self):
                self.members = []

        ada = Player("Ada")
        club = Club()
        club.members.append(ada)
        del club  # removes the variable, and so the last reference to the club
        print(ada.name)
    """,
    choices={
        "NameError": "Only the variable `club` was removed. `ada` still leads to the player.",
        "None": "Nothing has changed the player. The club held a reference to her, and no more.",
        "Ada": "Ada was made outside the club, and she still exists without it. A shop's till is "
        "different: only the shop refers to it, so it disappears with the shop.",
    },
    answer="Ada",
)

lesson.prediction(
    "equal_receipts",
    code="""
        @dataclass(frozen=True)
        class Receipt:
            payer: str
            amount: int

        one, two = Receipt("Ada", 50), Receipt("Ada", 50)
        print(one == two, one is two)
    """,
    choices={
        "False False": "That is so for a plain class. But a dataclass defines its own `==`.",
        "True False": "A dataclass compares its fields, so they are equal. They are still two "
        "objects, because the class was called twice.",
        "True True": "Equal fields do not make two objects one. Each call made a new receipt.",
    },
    answer="True False",
)

lesson.reordering(
    "open_a_shop",
    question="Open a shop, let Ada in, and print 1: the number of its customers.",
    lines="""
        corner = Square(20, "Free Parking")
        shop = Shop(corner)
        ada = Player("Ada")
        shop.welcome(ada)
        print(len(shop.customers))
    """,
    rules={
        (1, 2): "A shop does not make its site. The square has to exist first, to be handed in.",
        (2, 4): "There has to be a shop before it can welcome anyone.",
        (3, 4): "A shop only collects customers. Somebody else has to make Ada first.",
        (4, 5): "Until Ada is welcomed, the list of customers is empty.",
    },
)


@lesson.exercise(
    "A syndicate",
    hints=[
        "Start with an empty list, `self.members`, in `__init__`.",
        "`join` appends the player object that it is given. It does not store any cash.",
        "`total_cash` loops over the members and adds up each `member.cash`, on every call.",
    ],
    praise="Your syndicate collects players that were made elsewhere. That is aggregation.",
)
def syndicate(syndicate_class: Any) -> None:
    if isinstance(syndicate_class, type) and issubclass(syndicate_class, Account | list):
        raise Mistake(
            f"Syndicate inherits from {syndicate_class.__mro__[1].__name__}, but a syndicate is "
            "not a kind of player, account or list. It has players, so it needs no superclass."
        )
    expect_class(syndicate_class)
    ours, theirs = syndicate_class(), syndicate_class()
    expect_unshared(ours, theirs)
    expect_attribute(ours, "members", [], "In a new syndicate")
    expect_method(syndicate_class, "join", "player")
    ada, bob = Player("Ada"), Player("Bob")
    ada.cash, bob.cash = 310, 45
    ours.join(ada)
    ours.join(bob)
    rule = "`members` holds the player objects themselves, in the order in which they joined."
    expect_attribute(ours, "members", [ada, bob], "After Ada and then Bob join", rule)
    expect_method(syndicate_class, "total_cash")
    expect_equal(ours.total_cash(), 355, "With members who have $310 and $45, `total_cash()`")
    expect_equal(ours.total_cash(), 355, "Called a second time, `total_cash()`")
    expect_equal([ada.cash, bob.cash], [310, 45], "After that, the list of the members' own cash")
    bob.cash = 100
    total = ours.total_cash()
    why = "That is the old total, so it has not asked the members again." if total == 355 else ""
    expect_equal(total, 410, "After Bob's $45 grows to $100, `total_cash()`", why)
    expect_equal(theirs.total_cash(), 0, "For a second syndicate with no members, `total_cash()`")


@lesson.exercise(
    "Fix the raffle",
    starter="""
        classDiagram
            Raffle : ticket_price
            Raffle : cash
            Player : name
            Player : description
            class Account
            class Prize
            class Poster
            Raffle --> Account
    """,
    hints=[
        "For each class, find the words in the description that say how the raffle gets it.",
        "Made by the raffle is `*--`, collected is `o--`, and handed in is `-->`. One class is "
        "not in the description at all.",
        "`cash` describes an account, and `description` describes the prize. Move those lines.",
    ],
    praise="Every class can be reached, and every attribute is on the thing that it describes.",
)
def draw_raffle(design: Any) -> None:
    drawn = read_drawing(design)
    joined = {end.name for arrow in drawn.arrows for end in (arrow.source, arrow.target)}
    for box in drawn.boxes:
        expect(
            box.name in joined or box.name not in ("Account", "Player", "Prize", "Poster"),
            f"Nothing refers to {box.name}, so no code could ever reach one. If the description "
            "needs it, give it an arrow. If not, delete it.",
        )
    model = """
        classDiagram
            Raffle : ticket_price
            Account : cash
            Player : name
            Prize : description
            Raffle *-- Account
            Raffle o-- Player
            Raffle --> Prize
    """
    why = {
        "Poster": "The description never mentions one, so delete it.",
        "cash": "The raffle has an account so that the account can look after the money.",
        "description": "An attribute belongs to the thing that it describes.",
    }
    expect_design(design, model, why=why)


@lesson.exercise(
    "A raffle ticket",
    starter="class Colour: ...\nclass Ticket: ...",
    hints=[
        "`Colour` inherits from `Enum`, and one line for each member, as `Size` has.",
        "Put `@dataclass(frozen=True)` on the line above `class Ticket:`.",
        "A field is a name, a colon and a type: `number: int`. Write no `__init__`.",
    ],
    praise="Your tickets print readably, compare by their fields, and cannot be changed.",
)
def ticket(colour: Any, ticket_class: Any) -> None:
    expect(
        isinstance(colour, type) and issubclass(colour, Enum),
        "Colour should be an enum, but it does not inherit from `Enum`.",
    )
    for name in annotations_of(colour).keys() - colour.__members__.keys():
        raise Mistake(f"`{name}` has a colon and no value. An enum's member is written with `=`.")
    expect_equal(sorted(colour.__members__), ["BLUE", "PINK"], "The list of Colour's members")
    expect(len(colour) == 2, "`PINK` and `BLUE` have the same value, which makes them one member.")
    expect(
        not is_dataclass(colour),
        "Colour has `@dataclass` above it, which makes `Colour.PINK == Colour.BLUE` true. An enum "
        "needs no decorator.",
    )
    expect(
        isinstance(ticket_class, type) and is_dataclass(ticket_class),
        "Ticket is not a dataclass yet. The decorator `@dataclass(frozen=True)` goes on the line "
        "just above `class Ticket:`.",
    )
    names = [field.name for field in fields(ticket_class)]
    for name in ("colour", "number"):
        expect(
            name in names or name not in vars(ticket_class),
            f"`{name}` is set with `=` and has no type, so it is not a field. A field is written "
            "as a name, a colon and a type.",
        )
    why = ""
    if not names and functions_of(ticket_class):
        why = "List the fields in the body of the class. `@dataclass` then writes `__init__`."
    expect_equal(names, ["colour", "number"], "The list of Ticket's fields", why)
    expect(
        ticket_class.__dataclass_params__.frozen,
        "Ticket is not frozen, so any code could change a ticket's number after the draw. "
        "The decorator needs `frozen=True`.",
    )
    pink = ticket_class(colour.PINK, 8)
    for other, number in ((colour.PINK, 8), (colour.BLUE, 8), (colour.PINK, 9)):
        what = f"`Ticket(Colour.PINK, 8) == Ticket(Colour.{other.name}, {number})`"
        expect_equal(pink == ticket_class(other, number), (other, number) == (colour.PINK, 8), what)


@lesson.exercise(
    "A jackpot square",
    starter="class Jackpot: ...",
    hints=[
        "It is a kind of `Square`, and has an `Account`. In `__init__`, call "
        "`super().__init__(position)` and then make `self.pot`.",
        "`land(self, player, game)` is one `if` with an `else`. The test is on `self.pot.cash`.",
        "One branch is `game.transfer(self.pot, player, self.pot.cash)`. The other is "
        "`game.charge(player, 50, to=self.pot)`.",
    ],
    praise="Your square delegates its payments, so debts and the log work with no extra code.",
)
def jackpot(square_class: Any) -> None:
    expect(
        not (isinstance(square_class, type) and issubclass(square_class, Account)),
        "Jackpot inherits from Account, but a jackpot is a kind of square that has an account. "
        "Make `Square` its only superclass, and keep an Account in `self.pot`.",
    )
    expect_class(square_class, "position", parent=Square)
    expect_super(square_class, "__init__", lambda: square_class(7))
    square = square_class(22)
    expect_attribute(square, "position", 22, "After `Jackpot(22)`")
    _expect_own_pot(square)
    expect_override(square_class, "land", "player", "game")
    for before, after in [(0, 50), (50, 100), (99, 149), (100, 0), (101, 0), (170, 0)]:
        game, ada, _ = table(squares=[square := square_class(7)])
        square.pot.cash, in_bank = before, game.bank.cash
        game.play(Roll())
        when = f"After a landing with ${before} in the pot"
        why = CHARGES if after else PAYS_OUT
        if game.bank.cash > in_bank:
            why = "The bank got the player's money, as it does when `game.charge` has no `to`."
        expect(isinstance(square.pot, Account), f"{when}, `pot` is no longer an Account.")
        expect_equal(square.pot.cash, after, f"{when}, the pot's cash", why)
        what = f"{when}, the cash of a player who had $1500"
        expect_equal(ada.cash, 1500 + before - after, what, why)
        expect_logged_payment(game, "`game.charge` and `game.transfer`")
        expect_equal(game.bank.cash - in_bank, 0, f"{when}, the change in the bank's cash", why)
    game, ada, _ = table(squares=[square := square_class(7)])
    ada.cash = 20
    game.play(Roll())
    expect(
        isinstance(game.state, InDebt) and ada.cash == 20,
        "A player who lands with only $20 should go into debt for the $50, as `game.charge` "
        "arranges, but that did not happen.",
    )
    expect_equal(square.pot.cash, 0, "While a player with $20 still owes the $50, the pot's cash")


def _expect_own_pot(square: Any) -> None:
    expect(
        hasattr(square, "pot"),
        f"A new Jackpot has no attribute `pot`. {why_missing(square, 'pot')}",
    )
    expect(
        square.pot is not Account,
        "`pot` is the class Account itself. To make an account, call the class with a name.",
    )
    expect(
        isinstance(square.pot, Account),
        f"`pot` should be an Account object, but its type is {type(square.pot).__name__}. The "
        "square needs an account of its own, so that the game can move money in and out.",
    )
    expect(
        square.pot is not type(square)(20).pot,
        "Two jackpots share one pot, because it is made only once. In a composition, each object "
        "makes its own part, in the body of its constructor.",
    )
    expect_equal(square.pot.cash, 0, "The cash in a new pot")
