"""The terminal's menu: one entry for each kind of move, under the word that picks it."""

from dataclasses import dataclass, field

from oop_games import monopoly
from oop_games.core import Action
from oop_games.core.words import spaced

# Any other kind, a student's too, goes by the first word of its class's name.
WORDS: dict[type, str] = {
    monopoly.BotMove: "continue",
    monopoly.BreakUpHotels: "break-up",
    monopoly.BuildTurret: "turret",
    monopoly.DropOut: "pass",
    monopoly.GoBankrupt: "bankrupt",
    monopoly.OfferTrade: "trade",
    monopoly.PayFixedTax: "fixed",
    monopoly.PayOneTenth: "tenth",
    monopoly.SellSet: "sell-all",
    monopoly.SellTurret: "sell-turret",
    monopoly.WalkAway: "leave",
}


@dataclass
class Entry:
    """The moves that one word stands for: ready ones, or kinds to fill in."""

    word: str
    actions: list[Action] = field(default_factory=list)
    kinds: list[type[Action]] = field(default_factory=list)
    refusal: str | None = None  # why none of them is allowed


def menu(game: monopoly.Monopoly) -> list[Entry]:
    """The entries for the present decision, in the order in which its state lists them.

    A refused entry keeps its place, so that a player's habit of typing 1 never picks another.
    """
    words = [_word(kind) for kind in game.state.kinds_of_move(game)]
    entries = {word: Entry(word) for word in words}
    for action in game.actions():
        word = _word(type(action))
        entries.setdefault(word, Entry(word)).actions.append(action)
    for kind in game.open_actions():
        if issubclass(kind, monopoly.Cheat) and not kind.is_timely(game):
            continue
        entries.setdefault(_word(kind), Entry(_word(kind))).kinds.append(kind)
    for entry in entries.values():
        reasons = [game.why_not(action) for action in entry.actions]
        if reasons and all(reasons):
            entry.refusal = "\n".join(dict.fromkeys(map(str, reasons)))
    return [entry for entry in entries.values() if entry.actions or entry.kinds]


def _word(kind: type) -> str:
    if issubclass(kind, monopoly.Cheat):
        return "cheat"
    return WORDS.get(kind) or spaced(kind.__name__).split()[0].lower()
