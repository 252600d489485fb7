"""Lesson 08: the Command pattern."""

from typing import Any

from oop_games.core import IllegalAction
from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_class,
    expect_design,
    expect_equal,
    expect_error,
    expect_inherited,
    expect_no_type_switch,
    expect_override,
    expect_unshared,
)
from oop_games.course.syllabus.monopoly_table import expect_logged_payment, table
from oop_games.course.syllabus.stand_ins import stand_in
from oop_games.monopoly import Buying, Card, HandCard, PlayCard, Roll
from oop_games.monopoly.events import Moved, Paid

lesson = Lesson("08", "Command")

lesson.prediction(
    "made_not_done",
    code="""
        class Gift:
            def __init__(self, amount):
                self.amount = amount

            def apply(self, player):
                player.cash += self.amount

        ada = Player("Ada")  # with no cash
        pile = [Gift(10), Gift(200)]
        pile[0].apply(ada)
        pile[0].apply(ada)
        print(ada.cash)
    """,
    choices={
        "10": "Nothing uses a command up. It can be carried out as often as you like.",
        "20": "Making a command does nothing, so the second gift is still waiting. The first was "
        "carried out twice.",
        "230": "`Gift(200)` only writes the order down. Nobody has called its `apply`.",
    },
    answer="20",
)

lesson.prediction(
    "second_wind",
    code="""
        card = SecondWind()
        game = Monopoly(["Ada", "Bob"], cards=[card])
        ada = game.players[0]
        game.chance.deal(ada, game)
        game.play(PlayCard(card))
        game.undo()
        print(game.turn.rolls_left, len(ada.hand))
    """,
    question="A turn starts with `rolls_left` at 1, and this card's `apply` adds 1. The card has "
    "no code for undoing that. What does this print?",
    choices={
        "2 1": "That would be a fine way to cheat. But the game puts back all that a move changed.",
        "AttributeError": "In some programs each command needs an `undo` method. Not in this one.",
        "1 1": "The extra roll is gone, and the card is back in her hand.",
    },
    answer="1 1",
)

lesson.reordering(
    "drawing_a_card",
    question="Ada lands on Chance, and draws a gift. In which order do these calls start?",
    lines="""
        square.land(ada, game)
        deck.deal(ada, game)
        card.drawn_by(ada, game)
        card.apply(ada, game)
        game.transfer(game.bank, ada, 70)
    """,
    rules={
        (1, 2): "It all begins with the landing. The square then turns to the deck.",
        (2, 3): "No card is involved until the deck has picked one.",
        (3, 4): "Read `Card` again. Which of its two methods calls the other?",
        (4, 5): "Only the card knows that this is about money, so its `apply` asks for it.",
    },
)


def _expect_instant_card(card_class: Any, parameter: str) -> None:
    expect_class(card_class, parameter, parent=Card)
    expect(
        not issubclass(card_class, HandCard),
        f"{card_class.__name__} takes effect at once, so its parent is `Card`, not `HandCard`.",
    )
    expect_override(card_class, "apply", "player", "game")
    expect_inherited(card_class, "drawn_by")


@lesson.exercise(
    "A windfall card",
    starter="class Windfall: ...",
    hints=[
        "`__init__` only writes the order down: it stores the amount and sets `self.text`.",
        'An f-string puts a value into text: `f"You find ${amount}."`',
        "`apply(self, player, game)` is one line: `game.transfer(game.bank, player, self.amount)`.",
    ],
    praise="Its words and its effect are in one place, and the deck did not have to change.",
)
def windfall(card_class: Any) -> None:
    _expect_instant_card(card_class, "amount")
    cards = {amount: card_class(amount) for amount in (35, 120)}
    for amount, card in cards.items():
        expect(
            isinstance(card.text, str) and str(amount) in card.text,
            f"The `text` of `Windfall({amount})` should mention {amount}. Set `self.text` in "
            "`__init__`, with an `f` before the quotes to put the amount in.",
        )
        game, ada, bob = table(cards=[card])
        game.play(Roll())
        why = "Each card keeps its own amount, and the bank pays it to the player."
        expect_equal(ada.cash, 1500 + amount, f"After `Windfall({amount})`, a player's $1500", why)
        expect_logged_payment(game, "`game.transfer`")
        card.apply(bob, game)
        why = "A card goes back in the deck, so it has to work again for whoever draws it."
        expect_equal(bob.cash, 1500 + amount, "After the same card, the next player's $1500", why)


@lesson.exercise(
    "Design a combo",
    starter="""
        classDiagram
            Card <|-- Windfall
            class Deck
            class Combo
    """,
    hints=[
        "A deck and a combo both collect cards that were made elsewhere: `Whole o-- Part`.",
        "Point those arrows at `Card`. Neither needs to know what kinds of card there are.",
        "A combo can go in a deck, so it is also a kind of card. It has two arrows to `Card`.",
    ],
    praise="A combo is a card and has cards, so one combo can even hold another.",
)
def draw_combo(design: Any) -> None:
    model = """
        classDiagram
            Deck o-- Card
            Combo o-- Card
            Card <|-- Combo
            Card <|-- Windfall
    """
    why = {
        "Card": "It is Combo that has two arrows to Card: it is one, and it collects some.",
        "Deck": "A deck knows only that it holds cards.",
        "Combo": "A combo needs two arrows to Card: it is one, and it collects some.",
    }
    expect_design(design, model, why=why)


@lesson.exercise(
    "A combo card",
    starter="class Combo: ...",
    hints=[
        "`__init__` keeps the list of cards in an attribute, and carries out none of them.",
        "`apply` loops over that list.",
        "In the loop, pass the job on: `card.apply(player, game)`.",
    ],
    praise="You have made new cards out of old ones, without knowing what any of them does.",
)
def combo(card_class: Any) -> None:
    _expect_instant_card(card_class, "cards")
    expect_no_type_switch(card_class)
    game, ada, _ = table()
    done: list[tuple[str, object, object]] = []

    def spy(name: str) -> object:
        # A subclass would turn up in the student's class diagrams, so an object plays the part.
        def apply(player: object, game: object) -> None:
            done.append((name, player, game))

        return stand_in("Card", text=name, drawn_by=apply, apply=apply)

    names = ["first", "second", "third"]
    card = card_class([spy(name) for name in names])
    expect_unshared(card, card_class([spy("other")]))
    for when, why in [
        ("first", "Call `apply` on every card, in order, and do not return from inside the loop."),
        ("second", "A combo goes back in the deck, so leave its list as it is."),
    ]:
        done.clear()
        card.apply(ada, game)
        what = f"The {when} time that a combo of three is applied, the cards carried out"
        expect_equal([name for name, _, _ in done], names, what, why)
    expect(
        all(entry[1:] == (ada, game) for entry in done),
        "Pass each card the same two things that the combo was given: `card.apply(player, game)`.",
    )


@lesson.exercise(
    "A card to keep",
    starter="class Scooter: ...",
    hints=[
        "The parent is `HandCard`. Override `check` and `apply`, which both take `player, game`.",
        '`check` changes nothing. It has two `if`s, each with a `raise IllegalAction("...")`.',
        "`apply` is `game.charge(player, 30)` and then `game.advance(player, 4)`.",
    ],
    praise="The game can now hold your order, offer it, refuse it with your reason, and undo it.",
)
def scooter(card_class: Any) -> None:
    expect_class(card_class, parent=HandCard)
    expect_inherited(card_class, "drawn_by")
    expect_override(card_class, "check", "player", "game")
    expect_override(card_class, "apply", "player", "game")
    for cash in (1500, 30):
        game, ada, _ = table(cards=[card := card_class()])
        game.play(Roll())
        ada.cash = cash
        refusal = game.why_not(PlayCard(card))
        expect(refusal is None, f"A free player with ${cash} can ride, but `check` refuses.")
        expect(
            (ada.cash, ada.position) == (cash, 7),
            "`check` must change nothing: the game calls it just to see whether to offer the "
            "card. Pay and move in `apply`.",
        )
        game.play(PlayCard(card))
        expect_equal(ada.cash, cash - 30, f"After a ride, a player's ${cash}")
        expect_equal(ada.position, 11, "After a ride from square 7, the position")
        expect_logged_payment(game, "`game.charge`")
        expect(
            isinstance(game.state, Buying),
            "The token moved, but never landed on its new square. Use `game.advance`.",
        )
        kinds = [type(event) for event in reversed(game.events)]
        expect(
            kinds.index(Moved) < kinds.index(Paid),
            "Charge first, and move afterwards. The landing may take the money that `check` saw.",
        )
    game, ada, bob = table()
    ada.cash = 29
    game.board.jail.lock_up(bob, game)
    for player, who in [(ada, "with only $29"), (bob, "in jail")]:
        message = f"`check` lets a player {who} ride. To refuse, `raise IllegalAction(...)`."
        with expect_error(IllegalAction, message):
            try:
                card_class().check(player, game)
            except IllegalAction as refused:
                expect(str(refused), "Give `IllegalAction` a reason, for the player to read.")
                raise
            except ValueError:
                raise Mistake("The game knows a refusal by its kind: `IllegalAction`.") from None
