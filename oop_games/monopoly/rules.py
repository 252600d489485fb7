"""Which add-ons a game is played with, and at what level."""

from dataclasses import dataclass, replace
from typing import Any

from oop_games.core import BrokenRule
from oop_games.core.guards import require_whole_number

SWITCHES = ("doubles", "trading", "auctions", "travel", "cheats")
HIGHEST = {"cards": 2, "houses": 2, "battle": 3, "battle_share": 100}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`Rules()` is the base game. Level 0 of an add-on means that it is off."""

    doubles: bool = False
    cards: int = 0
    houses: int = 0
    trading: bool = False
    auctions: bool = False
    battle: int = 0
    travel: bool = False
    cheats: bool = False
    battle_share: int = 10  # the percentage of the loser's cash that the winner of a duel takes
    starting_cash: int = 1500
    max_rounds: int | None = None

    def __post_init__(self) -> None:
        for name in SWITCHES:
            if not isinstance(getattr(self, name), bool):
                raise BrokenRule(f"{name} is True or False, not {getattr(self, name)!r}.")
        for name, highest in HIGHEST.items():
            _require_between(getattr(self, name), name, 0, highest)
        _require_between(self.starting_cash, "starting_cash", 0, 1_000_000)
        if self.max_rounds is not None:
            _require_between(self.max_rounds, "max_rounds", 1, 1_000_000)

    @staticmethod
    def named(preset: str) -> "Rules":
        """One of the presets: basic, classic or everything."""
        if not isinstance(preset, str):
            raise BrokenRule(
                f"Choose from {', '.join(PRESETS)} for the rules, or give a Rules value. "
                "House rules go apart from them, as in add_ons=[Jackpot()]."
            )
        if preset not in PRESETS:
            raise BrokenRule(f"There are no {preset!r} rules. Choose from {', '.join(PRESETS)}.")
        return PRESETS[preset]

    def but(self, **changes: Any) -> "Rules":
        """A copy with some changes, as in `Rules.named("classic").but(battle=1)`."""
        return replace(self, **changes)


def _require_between(value: int, name: str, lowest: int, highest: int) -> None:
    require_whole_number(value, name)
    if not lowest <= value <= highest:
        raise BrokenRule(f"{name} goes from {lowest} to {highest:,}, so it cannot be {value}.")


_CLASSIC = Rules(doubles=True, cards=1, houses=2, trading=True, auctions=True)
PRESETS = {
    "basic": Rules(),
    "classic": _CLASSIC,
    "everything": _CLASSIC.but(cards=2, battle=3, travel=True, cheats=True),
}
