"""Lesson 06: composition, aggregation and association."""

from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from oop_games.course import (
    Lesson,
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
from oop_games.course.expect.drawing import read_drawing
from oop_games.course.syllabus.monopoly_table import expect_logged_payment, table
from oop_games.monopoly import Account, InDebt, Player, Roll, Square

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
        "True False": "The site was made outside and handed to both. Each shop made its own till.",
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
        "Ada": "She was there before the club, and she outlives it. A till that only its shop "
        "refers to would have gone with the shop.",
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
        "False False": "That is so for a plain class. A dataclass says what equal means.",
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
        "`join` appends the very player that it is given. It makes no player, and stores no cash.",
        "`total_cash` loops over the members and adds up each `member.cash`, on every call.",
    ],
    praise="It collects players that it did not make, and asks them: that is aggregation.",
)
def syndicate(syndicate_class: Any) -> None:
    expect(
        not (isinstance(syndicate_class, type) and issubclass(syndicate_class, Account | list)),
        "A syndicate has players. It is not a kind of player, account or list, so it needs no "
        "parent.",
    )
    expect_class(syndicate_class)
    expect_method(syndicate_class, "join", "player")
    expect_method(syndicate_class, "total_cash")
    ours, theirs = syndicate_class(), syndicate_class()
    expect_unshared(ours, theirs)
    expect_attribute(ours, "members", [], "In a new syndicate")
    ada, bob = Player("Ada"), Player("Bob")
    ada.cash, bob.cash = 310, 45
    ours.join(ada)
    ours.join(bob)
    why = "Keep the very players that `join` is given, not their names or copies of them."
    expect_attribute(ours, "members", [ada, bob], "After Ada and Bob join", why)
    expect_equal(ours.total_cash(), 355, "With members who have $310 and $45, `total_cash()`")
    bob.cash = 100
    why = "Cash belongs to each player, so a stored total goes stale. Ask the members each time."
    expect_equal(ours.total_cash(), 410, "After Bob's $45 grows to $100, `total_cash()`", why)


@lesson.exercise(
    "Mend the raffle",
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
        "For each class, find the words of the story that say how the raffle gets hold of it.",
        "Made by the raffle is `*--`, collected is `o--`, and handed in is `-->`. One class is "
        "in no sentence of the story.",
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
            f"Nothing refers to {box.name}, so no code could ever reach one. If the story needs "
            "it, give it an arrow. If not, delete it.",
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
        "Poster": "The story never mentions one, so delete it.",
        "cash": "The raffle has an account so that the account can look after the money.",
        "description": "An attribute belongs to the thing that it describes.",
    }
    expect_design(design, model, why=why)


@lesson.exercise(
    "A raffle ticket",
    starter="class Colour: ...\nclass Ticket: ...",
    hints=[
        "`Colour` has the parent `Enum`, and one line for each member, as `Size` has.",
        "Put `@dataclass(frozen=True)` on the line above `class Ticket:`.",
        "A field is a name, a colon and a type: `number: int`. Write no `__init__`.",
    ],
    praise="A few short lines, and your tickets print well, compare well and cannot be forged.",
)
def ticket(colour: Any, ticket_class: Any) -> None:
    expect(
        isinstance(colour, type) and issubclass(colour, Enum),
        "Colour should be an enum. Start with `class Colour(Enum):`.",
    )
    expect(
        set(colour.__members__) == {"PINK", "BLUE"},
        'Colour needs just the members `PINK` and `BLUE`, each with `=`: `PINK = "pink"`.',
    )
    expect(len(colour) == 2, "`PINK` and `BLUE` have the same value, which makes them one member.")
    expect(
        isinstance(ticket_class, type) and is_dataclass(ticket_class),
        "Ticket is not a dataclass yet. Put `@dataclass(frozen=True)` above its `class` line.",
    )
    expect(
        [field.name for field in fields(ticket_class)] == ["colour", "number"],
        "Ticket needs the fields `colour` and `number`, in that order. Write each with a colon "
        "and a type, as in `number: int`.",
    )
    expect(
        ticket_class.__dataclass_params__.frozen,
        "Anyone could change a ticket's number after the draw. Use `@dataclass(frozen=True)`.",
    )
    expect(
        ticket_class(colour.PINK, 8)
        == ticket_class(colour.PINK, 8)
        != ticket_class(colour.BLUE, 8),
        "Tickets should be equal just when both fields are. Leave that to the dataclass.",
    )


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
    praise="You wrote nothing about debt or the log, and your square gets both right.",
)
def jackpot(square_class: Any) -> None:
    expect(
        not (isinstance(square_class, type) and issubclass(square_class, Account)),
        "A jackpot is a kind of square that has an account. Make `Square` its only parent, and "
        "keep an Account in `self.pot`.",
    )
    expect_class(square_class, "position", parent=Square)
    expect_super(square_class, "__init__", lambda: square_class(7))
    square = square_class(22)
    expect_attribute(square, "position", 22, "For `Jackpot(22)`", "Pass `position` to the parent.")
    expect(
        isinstance(getattr(square, "pot", None), Account),
        "The money is the square's, so the square needs an account of its own. In `__init__`, "
        'write `self.pot = Account("the jackpot")`.',
    )
    expect(
        square.pot is not square_class(20).pot,
        "Two jackpots share one pot, because it is made only once. In a composition each whole "
        "makes its own part: call `Account(...)` in the body of `__init__`.",
    )
    expect_equal(square.pot.cash, 0, "The cash in a new pot")
    expect_override(square_class, "land", "player", "game")
    for before, after in [(0, 50), (50, 100), (99, 149), (100, 0), (170, 0)]:
        game, ada, _ = table(squares=[square := square_class(7)])
        square.pot.cash = before
        game.play(Roll())
        when = f"After a landing with ${before} in the pot"
        why = (
            "With less than $100 there, charge $50 `to=self.pot`."
            if after
            else "With $100 or more, all of it goes from the pot to the player, who pays nothing."
        )
        expect_equal(square.pot.cash, after, f"{when}, the pot's cash", why)
        expect_equal(ada.cash, 1500 + before - after, f"{when}, the player's $1500", why)
        expect_logged_payment(game, "`game.charge` and `game.transfer`")
    game, ada, _ = table(squares=[square_class(7)])
    ada.cash = 20
    game.play(Roll())
    expect(
        isinstance(game.state, InDebt) and ada.cash == 20,
        "A player with only $20 should be left in debt to the pot. `game.charge` sees to that.",
    )
