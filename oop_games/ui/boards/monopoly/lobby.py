"""The form that sets a game up: who plays, and by which rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from oop_games.core import BrokenRule, Game
from oop_games.introspection.attempt import attempt
from oop_games.monopoly import Bot, Monopoly, Player
from oop_games.monopoly.bots import BOTS
from oop_games.monopoly.rules import PRESETS
from oop_games.monopoly.seating import MOST
from oop_games.ui.boards.lobby import Lobby
from oop_games.ui.boards.monopoly.art import SHAPES
from oop_games.ui.boards.monopoly.sheet import Sheet

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"]
PERSON, NOBODY = "Person", "Nobody"
SWITCHES = {
    "doubles": "Doubles roll again",
    "trading": "Trading",
    "auctions": "Auctions",
    "travel": "Railroad travel",
    "cheats": "Cheats menu",
}
NUMBERS = {
    "battle_share": "Duel prize, %",
    "starting_cash": "Starting cash",
    "max_rounds": "Round limit",
}
LEVELS = {
    "cards": ["Off", "1: Chance and Community Chest", "2: also cards to keep and play"],
    "houses": ["Off", "1: on any street of yours", "2: full sets, with hotels"],
    "battle": ["Off", "1: duels", "2: also attacks on property", "3: also turrets"],
}


class MonopolyLobby(Lobby):
    """Six seats, a preset to start from, and a control for each add-on."""

    title = "Monopoly"
    loads = Monopoly
    filename = "monopoly.json"
    widget: Sheet

    def __init__(self, start: Callable[[Game], None]) -> None:
        super().__init__(start)
        self._preset = "classic"
        self.widget = Sheet(self._write)
        self._write()

    def come_back(self, game: Game) -> None:
        super().come_back(game)
        self._write()

    def _write(self) -> None:
        sheet = self.widget
        with sheet.rewriting(), sheet.box("og-m-lobby"):
            with sheet.box("og-m-seats"):
                sheet.text("Players", "og-m-title")
                seats = [self._write_seat(number) for number in range(MOST)]
            with sheet.box("og-m-rules"):
                sheet.text("Rules", "og-m-title")
                rules = self._write_rules()
            # Making the game is the surest way to learn whether it can be made.
            made = attempt(lambda: self._make([seat for seat in seats if seat], rules))
            game = made.value
            reason = _in_our_words(made.failure.message) if made.failure else None
            with sheet.box("og-m-row og-m-start"):
                sheet.button(
                    "Start", lambda: game and self.start(game), why_not=reason, look="og-m-main"
                )
                if reason:
                    sheet.text(reason, "og-m-why")

    def _write_seat(self, number: int) -> tuple[str, type[Bot] | None] | None:
        sheet = self.widget
        kinds = [PERSON, *(f"Bot: {name}" for name in BOTS), NOBODY]
        with sheet.box("og-m-row"):
            sheet.markup(
                f'<svg class="og-m-badge og-m-piece og-m-seat{number}" viewBox="-14 -14 28 28" '
                f'aria-hidden="true"><path d="{SHAPES[number]}"/></svg>'
            )
            options = {kind: kind for kind in kinds}
            usual = PERSON if number < 2 else NOBODY
            kind = sheet.choice(f"seat {number}", f"Seat {number + 1}", options, usual)
            if kind == NOBODY:
                return None
            name = sheet.words(f"name {number}", f"Name {number + 1}", NAMES[number])
        return name, BOTS.get(kind.removeprefix("Bot: "))

    def _write_rules(self) -> dict[str, Any]:
        sheet, preset = self.widget, PRESETS[self._preset]
        with sheet.box("og-m-row og-m-tabs"):
            for name in PRESETS:
                choose = partial(self._choose, name)
                sheet.button(name.capitalize(), choose, is_on=name == self._preset)
        rules: dict[str, Any] = {}
        for name, levels in LEVELS.items():
            options = {words: level for level, words in enumerate(levels)}
            usual = levels[getattr(preset, name)]
            rules[name] = sheet.choice(f"rule {name}", name.capitalize(), options, usual)
        with sheet.box("og-m-columns"):
            for name, label in SWITCHES.items():
                rules[name] = sheet.tick(f"rule {name}", label, getattr(preset, name))
        for name, label in NUMBERS.items():
            if rules["battle"] or name != "battle_share":
                if_empty = 0 if name == "max_rounds" else None
                rules[name] = sheet.number(name, label, getattr(preset, name), if_empty=if_empty)
        sheet.text(
            "At the limit, the richest wins. Leave it empty to play to the end.", "og-m-small"
        )
        return rules

    def _choose(self, preset: str) -> None:
        self._preset = preset
        self.widget.forget("rule ")

    def _make(self, seats: list[tuple[str, type[Bot] | None]], rules: dict[str, Any]) -> Monopoly:
        if missing := [name for name, value in rules.items() if value is None]:
            raise BrokenRule(f"{missing[0]} needs a whole number.")
        players = [Player(name, bot=bot() if bot else None) for name, bot in seats]
        changes = rules | {"max_rounds": rules["max_rounds"] or None}
        return Monopoly(players, rules=PRESETS[self._preset].but(**changes))


def _in_our_words(refusal: str) -> str:
    """The rules name their own fields, and the form must name its boxes."""
    for name, label in NUMBERS.items():
        refusal = refusal.replace(name, label)
    return refusal.removeprefix("BrokenRule: ")
