"""CRC cards (class, responsibilities, collaborators), written as text and shown side by side."""

import re
from dataclasses import dataclass, field

from oop_games.course.cards import Note, card, paragraph
from oop_games.course.verdict import Mistake

LABELS = ("knows", "does", "collaborators")
NOTHING = ("", "-", "none", "nobody", "nothing")


@dataclass(eq=False)
class CrcCard:
    """One class: what it knows, what it does, and the classes that it asks for help."""

    name: str
    knows: list[str] = field(default_factory=list)
    does: list[str] = field(default_factory=list)
    collaborators: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        """What is written under its name."""
        return [f"{label}: {', '.join(getattr(self, label)) or '-'}" for label in LABELS]


def read_cards(text: object) -> list[CrcCard]:
    """Each card is a line with a name, and then lines such as `knows: name, position`."""
    if not isinstance(text, str):
        raise Mistake("The cards should be text, between triple quotes.")
    cards: list[CrcCard] = []
    running_on: list[str] | None = None  # a list whose last line ended in a comma
    for line in filter(None, (each.partition("#")[0].strip() for each in text.splitlines())):
        word, _, rest = (part.strip() for part in line.partition(":"))
        label = next((each for each in LABELS if word.lower() in (each, each[:-1])), "")
        name = word.removeprefix("class ").strip()
        if label and not cards:
            raise Mistake(f"`{line}` is on no card. Start a card with the name of its class.")
        if label:
            items = getattr(cards[-1], label)
        elif running_on is not None and ":" not in line:
            items, rest = running_on, line
        elif name.isidentifier() and not rest:
            cards.append(CrcCard(name))
            continue
        else:
            raise Mistake(
                f"`{line}` is not a line of a card. A line is either a class's name, in one "
                "word, or it starts with `knows:`, `does:` or `collaborators:`."
            )
        entries = [entry.strip().removesuffix("()") for entry in re.split("[,;]", rest)]
        items += [entry for entry in entries if entry.lower() not in NOTHING]
        running_on = items if line.endswith(",") else None
    return cards


def crc_cards(text: str) -> object:
    """Show CRC cards side by side, or say which line of the text cannot be read."""
    try:
        return _Table(read_cards(text))
    except Mistake as mistake:
        return Note("These cards cannot be read yet", str(mistake))


class _Table:
    def __init__(self, cards: list[CrcCard]) -> None:
        self._cards = cards

    def __repr__(self) -> str:
        return "\n".join("\n    ".join([each.name, *each.lines()]) for each in self._cards)

    def _repr_html_(self) -> str:
        boxes = [card("quiet", each.name, *map(paragraph, each.lines())) for each in self._cards]
        grid = "display:grid;grid-template-columns:repeat(auto-fill,minmax(17rem,1fr));gap:0 8px"
        return f'<div style="{grid}">{"".join(boxes)}</div>'
