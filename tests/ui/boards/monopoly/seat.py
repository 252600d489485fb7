"""Using Monopoly's widgets as a browser would, but without one."""

import re
from html import unescape
from html.parser import HTMLParser

from oop_games.monopoly import FixedDice, Monopoly, Rules
from oop_games.ui.frame.frame import Frame


class Page(HTMLParser):
    """The buttons and fields of a sheet, each with its attributes."""

    def __init__(self, html):
        super().__init__()
        self.buttons, self.fields = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "button":
            self.buttons.append(attributes)
        elif tag in ("input", "select"):
            self.fields.append({"type": tag, "options": [], **attributes})
        elif tag == "option":
            self.fields[-1]["options"].append(attributes["value"])


class Hands:
    """Clicks and types on one sheet."""

    def __init__(self, sheet):
        self.sheet = sheet

    @property
    def page(self):
        return Page(self.sheet.html)

    @property
    def words(self):
        return in_words(self.sheet.html)

    def button(self, label):
        return next(b for b in self.page.buttons if b["aria-label"] == label)

    def click(self, *labels):
        for label in labels:
            self.sheet.hear("press", self.button(label)["data-press"])

    def fill(self, label, value):
        field = next(f for f in self.page.fields if label in (f.get("aria-label"), f["name"]))
        self.sheet.hear("fill", field["name"], str(value))


class Seat(Hands):
    """Somebody in front of a whole frame."""

    def __init__(self, frame):
        super().__init__(frame.board.panel)
        self.frame, self.game = frame, frame.game

    @property
    def picture(self):
        return self.frame._board_widget.picture

    @property
    def errors(self):
        shown = self.frame._notices.value + self.frame._remarks.value
        return in_words(shown) if "og-problem" in shown else ""


def sit(*rolls, players=("Ada", "Ben"), squares=(), add_ons=(), xray=False, **changes):
    rules = Rules.named("classic").but(**changes)
    dice = FixedDice(list(rolls) or [1, 2])
    game = Monopoly(players, rules=rules, seed=1, dice=dice, squares=squares, add_ons=add_ons)
    return Seat(Frame(game, xray))


def own(seat, player, *positions):
    for position in positions:
        seat.game.board[position].owner = seat.game.players[player]
    seat.frame.catch_up()


def in_words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())
