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
from oop_games.monopoly import Buying, Card, HandCard, PlayCard, Roll
from oop_games.monopoly.addons.instant_cards import Collect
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
        "10": "Applying a command does not use it up. You can apply it as often as you like.",
        "20": "Making a command does nothing, so the second gift is still waiting. The first was "
        "carried out twice.",
        "230": "`Gift(200)` only stores the amount. No line calls that object's `apply`.",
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
        "2 1": "The card does not undo itself, but the game puts back all that a move changed.",
        "AttributeError": "In some programs each command needs an `undo` method, but in this "
        "one the game does the undoing.",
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
        (1, 2): "The player lands first. The square then asks the deck for a card.",
        (2, 3): "No card is involved until the deck has picked one.",
        (3, 4): "Read `Card` again. Which of its two methods calls the other?",
        (4, 5): "Only the card knows about the money, so `transfer` is called by its `apply`.",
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
        "The constructor pays nobody. It only stores the amount and sets `self.text`.",
        'An f-string puts a value into text: `f"You find ${amount}."`',
        "`apply(self, player, game)` is one line: `game.transfer(game.bank, player, self.amount)`.",
    ],
    praise="The card's text and its effect are in one class, and the deck did not have to change.",
)
def windfall(card_class: Any) -> None:
    _expect_instant_card(card_class, "amount")
    why_unpaid = _why_unpaid(card_class)  # first, so that a trace of the last lines is not of this
    cards = {amount: card_class(amount) for amount in (35, 120)}
    for amount, card in cards.items():
        _expect_text(card, amount)
        game, ada, bob = table(cards=[card])
        game.play(Roll())
        when = f"After a player with $1500 draws `Windfall({amount})`"
        expect(
            ada.cash != 1500 - amount,
            f"{when}, they have ${ada.cash}, so the money went the wrong way. The bank should be "
            "the payer, and `game.transfer` takes the payer first.",
        )
        expect_equal(ada.cash, 1500 + amount, f"{when}, their cash", why_unpaid)
        expect_logged_payment(game, "`game.transfer`")
        card.apply(bob, game)
        what = "After the same card is applied to a second player with $1500, their cash"
        why = "A card goes back in the deck, so it has to work again for whoever draws it."
        expect_equal(bob.cash, 1500 + amount, what, why)


def _why_unpaid(card_class: Any) -> str:
    """The cause, if cards with different amounts all pay the same."""
    game, ada, bob = table()
    first, second = card_class(7), card_class(9)
    first.apply(ada, game)
    second.apply(bob, game)
    if ada.cash != bob.cash or ada.cash == 1500:
        return ""
    if ada.cash == 1509:
        return "Every card pays the amount of the last one made, so the cards share one amount."
    return f"Every card pays ${ada.cash - 1500}, so `apply` does not use the card's own amount."


def _expect_text(card: Any, amount: int) -> None:
    what = f"The `text` of `Windfall({amount})`"
    expect(not callable(card.text), f"{what} is a method, and should be an attribute.")
    expect(card.text, f"{what} is empty. It should be a sentence that mentions {amount}.")
    expect(isinstance(card.text, str), f"{what} is `{card.text!r}`, and should be a sentence.")
    if str(amount) not in card.text:
        unfilled = " Python fills in curly brackets only in text with an `f` before the quotes."
        raise Mistake(
            f'{what} is "{card.text}", which does not mention {amount}.'
            + (unfilled if "{" in card.text else "")
        )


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
    praise="A combo is a card and also holds cards, so one combo can even hold another.",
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
        "Card": "Combo has two arrows to Card, because it is a card and it collects cards.",
        "Deck": "A deck knows only that it holds cards.",
        "Combo": "Combo has two arrows to Card, because it is a card and it collects cards.",
    }
    expect_design(design, model, why=why)


@lesson.exercise(
    "A combo card",
    starter="class Combo: ...",
    hints=[
        "`__init__` keeps the list of cards in an attribute, and carries out none of them.",
        "`apply` loops over that list.",
        "In the loop, delegate to each card: `card.apply(player, game)`.",
    ],
    praise="Your combo works with any cards, because it never asks what they do.",
)
def combo(card_class: Any) -> None:
    _expect_instant_card(card_class, "cards")
    expect_no_type_switch(card_class)
    game, ada, _ = table()
    done: list[tuple[str, object, object]] = []

    def spy(name: str) -> Card:
        # A subclass would turn up in the student's class diagrams, so one object is changed.
        def apply(player: object, game: object) -> None:
            done.append((name, player, game))

        apply.__qualname__ = "Card.apply"
        card = Collect(name, 0)
        vars(card)["apply"] = apply
        return card

    names = ["first", "second", "third"]
    card = card_class([spy(name) for name in names])
    expect_unshared(card, card_class([spy("other")]))
    for when, why in [
        ("first", "A combo applies each of its cards once, in order."),
        ("second", "The first time changed the combo or its list, but it has to work again."),
    ]:
        done.clear()
        card.apply(ada, game)
        what = f"The {when} time that a combo of three is applied, the list of cards carried out"
        expect_equal([name for name, _, _ in done], names, what, why)
    for _, *given in done:
        expect(given != [game, ada], "The cards were given `game` and `player` in the wrong order.")
        expect(
            given == [ada, game],
            "The cards were not given the same `player` and `game` that the combo was given.",
        )


@lesson.exercise(
    "A card to keep",
    starter="class Scooter: ...",
    hints=[
        "The parent is `HandCard`. Override `check` and `apply`, which both take `player, game`.",
        '`check` changes nothing. It has two `if`s, each with a `raise IllegalAction("...")`.',
        "`apply` is `game.charge(player, 30)` and then `game.advance(player, 4)`.",
    ],
    praise="A player can keep your card, and the game can offer it, refuse it and undo it.",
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
        expect(
            refusal is None, f'A free player with ${cash} may ride, but `check` says "{refusal}"'
        )
        expect(
            (ada.cash, ada.position) == (cash, 7),
            "`check` changed the player's cash or position. It must change nothing, because the "
            "game also calls it just to draw the buttons. Changes belong in `apply`.",
        )
        game.play(PlayCard(card))
        expect_equal(ada.cash, cash - 30, f"After a player with ${cash} rides, their cash")
        expect_equal(ada.position, 11, "After a ride from square 7, the position")
        expect_logged_payment(game, "`game.charge`")
        expect(
            isinstance(game.state, Buying),
            "The token moved, but never landed on its new square. `game.advance` does both.",
        )
        kinds = [type(event) for event in reversed(game.events)]
        expect(
            kinds.index(Moved) < kinds.index(Paid),
            "The player was moved before being charged. The charge has to come first, because "
            "the new square may take the money that `check` saw.",
        )
    game, ada, bob = table()
    ada.cash = 29
    game.board.jail.lock_up(bob, game)
    for player, who in [(ada, "with only $29"), (bob, "in jail")]:
        start = f"For a player {who}, `check` should raise `IllegalAction`"
        with expect_error(IllegalAction, f"{start}, but it raised nothing."):
            try:
                answer = card_class().check(player, game)
            except IllegalAction as refused:
                expect(str(refused), "Give `IllegalAction` a reason, for the player to read.")
                raise
            except ValueError:
                raise Mistake(f"{start}, but it raised `ValueError`.") from None
            expect(
                answer is None,
                f"{start}, but it returned `{answer!r}`. The game ignores what `check` returns, "
                "so only `raise` can refuse a card.",
            )
