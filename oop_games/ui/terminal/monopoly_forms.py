"""The follow-up questions that turn a menu entry into one action."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from oop_games.core import Action, IllegalAction, OopGamesError
from oop_games.core.words import spaced
from oop_games.introspection.annotations import signature_of
from oop_games.monopoly import (
    Bundle,
    Considering,
    GiveCard,
    HandCard,
    Monopoly,
    Player,
    Property,
    Square,
)
from oop_games.ui.terminal.monopoly_menu import Entry
from oop_games.ui.terminal.terminal import Terminal

T = TypeVar("T")

NUMBER = re.compile(r"(-?)\$?(\d{1,9}|\d{1,3}(?:,\d{3}){1,2})")
NUMBER_QUESTIONS = {
    "amount": "How many dollars?",
    "first": "The first die?",
    "second": "The second die?",
    "position": "Which square, from 0 to 39?",
    "count": "How many buildings? 5 is a hotel.",
}


class Cancelled(OopGamesError):
    """The player backed out of a question."""

    def __str__(self) -> str:
        return "Cancelled, and nothing has changed"


class Forms:
    """Asks each question until the answer makes sense or is `cancel`."""

    def __init__(self, terminal: Terminal, game: Monopoly) -> None:
        self._terminal = terminal
        self._game = game
        self._typed = ""  # what came after the menu word, which answers the first question
        self._partner = game.state.offer.proposer if isinstance(game.state, Considering) else None

    def action(self, entry: Entry, typed: str) -> Action:
        """The action that the player means."""
        self._typed = typed
        if entry.kinds:
            kinds = {spaced(kind.__name__).capitalize(): kind for kind in entry.kinds}
            kind = self._choose("Which?", kinds) if len(kinds) > 1 else entry.kinds[0]
            return self._fill_in(kind)
        first = entry.actions[0]
        if len(entry.actions) == 1 and not getattr(first, "__dict__", None):
            if typed and typed.lower() not in str(first).lower():
                raise IllegalAction(f"Type just {entry.word}, with nothing after it.")
            return first
        # A name that was typed may be of a refused move, and then the game gives the reason.
        shown = [action for action in entry.actions if typed or not self._game.why_not(action)]
        if typed.isdecimal():
            self._typed, shown = "", [action for action in shown if not self._game.why_not(action)]
        return self._choose("Which?", {str(action): action for action in shown})

    def square(self, typed: str) -> Square:
        """A square, by its name or its position."""
        self._typed = typed
        squares = list(self._game.board)
        return self._ask("Which square?", partial(_square_among, squares))

    def _fill_in(self, kind: Callable[..., Action]) -> Action:
        values = {name: self._value(name) for name in signature_of(kind).parameters}
        action = kind(**values)
        if "give" in values and self._game.why_not(action) is None:
            self._choose(f"{action}?", {"Yes": True})
        return action

    def _value(self, name: str) -> object:
        game, me = self._game, self._game.state.player
        match name:
            case "player":
                return self._choose("Which player?", {p.name: p for p in game.active_players()})
            case "partner":
                others = {player.name: player for player in game.active_players(first=me)[1:]}
                self._partner = self._choose("With whom?", others)
                return self._partner
            case "give":
                return self._bundle("What do you give?", me)
            case "take":
                return self._bundle("What do you want?", self._partner or me)
            case "deed":
                deeds = game.board.deeds
                return self._ask("Which property?", partial(_square_among, deeds))
            case "name":
                names = {name: name for name in GiveCard.available(game)}
                if not names:
                    raise IllegalAction("The decks hold no card that can be kept.")
                return self._choose("Which card?", names)
        return self._ask(NUMBER_QUESTIONS.get(name, f"The {name}?"), _number)

    def _bundle(self, question: str, owner: Player) -> Bundle:
        things: list[Property | HandCard] = [*owner.deeds, *owner.hand]
        held = ", ".join([*map(str, things), f"${owner.cash}"])

        def read(answer: str) -> Bundle:
            left, cash = list(things), 0
            # A comma before three digits is part of an amount, as in $1,200.
            for part in filter(None, map(str.strip, re.split(r"\+|(?<!\d),|,(?!\d{3})", answer))):
                if NUMBER.fullmatch(part):
                    cash += _number(part)
                elif part.lower() not in ("nothing", "none"):
                    left.remove(_named(part, {str(thing): thing for thing in left}))
            bundle = Bundle(
                deeds=tuple(deed for deed in owner.deeds if deed not in left),
                cards=tuple(card for card in owner.hand if card not in left),
                cash=cash,
            )
            bundle.check(owner, self._game)
            return bundle

        how = "List names and dollars with commas between, or the word 'nothing'."
        return self._ask(f"{owner} has: {held}\n{question} {how}", read)

    def _choose(self, question: str, options: Mapping[str, T]) -> T:
        by_number = {str(number): label for number, label in enumerate(options, 1)}
        listing = "".join(f"  {number} {label}\n" for number, label in by_number.items())

        def read(answer: str) -> T:
            if answer.isdecimal() and answer not in by_number:
                raise IllegalAction(f"There is no number {answer[:40]} here.")
            return _named(by_number.get(answer, answer), options)

        return self._ask(listing + question, read)

    def _ask(self, question: str, read: Callable[[str], T]) -> T:
        while True:
            answer, self._typed = self._typed or self._terminal.ask(f"{question} (or cancel)"), ""
            if answer.lower() in ("cancel", "no"):
                raise Cancelled
            try:
                if answer:
                    return read(answer)
            except IllegalAction as slip:
                self._terminal.say(slip)


def _number(text: str) -> int:
    found = NUMBER.fullmatch(text)
    if found is None:
        raise IllegalAction(f"{text[:40]!r} is not a whole number.")
    return int(found[1] + found[2].replace(",", ""))


def _named(text: str, options: Mapping[str, T]) -> T:
    """The option with this label, or the only one in which a word starts this way."""
    start = re.compile(rf"(?<!\w){re.escape(text)}", re.IGNORECASE)
    exact = [label for label in options if label.casefold() == text.casefold()]
    matches = exact or [label for label in options if start.search(label)]
    if not matches:
        raise IllegalAction(f"Nothing here is called {text[:40]!r}.")
    if len(matches) > 1:
        raise IllegalAction(f"That could be {' or '.join(matches)}.")
    return options[matches[0]]


def _square_among(squares: list[Square] | list[Property], text: str) -> Square:
    by_position = {str(square.position): square for square in squares}
    return by_position.get(text) or _named(text, {square.name: square for square in squares})
