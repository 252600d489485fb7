"""How to mark a class, a member or an arrow in a picture."""

from dataclasses import dataclass

from oop_games.uml import style


@dataclass(frozen=True)
class Look:
    """A way to stand out. The note says in a word or two what the colours mean."""

    fill: str | None = None
    line: str | None = None
    note: str | None = None
    is_dashed: bool = False
    is_heavy: bool = False


PLAIN = Look()
YOURS = Look(style.YOURS, style.YOURS_LINE, "yours")
LIT = Look(style.LIT, style.LIT_LINE, is_heavy=True)
