"""The text around a board, as HTML. Everything that a student wrote is escaped here."""

from html import escape

from oop_games.core import Event, Game
from oop_games.introspection.failure import Failure

KEY_CAPS = {"arrowup": "↑", "arrowdown": "↓", "arrowleft": "←", "arrowright": "→"}


def scoreboard(game: Game) -> str:
    """The title and the game's status."""
    status = game.status() | ({"Game": "over"} if game.is_over() else {})
    scores = "".join(
        f"<span>{escape(str(label))} <b>{escape(str(value))}</b></span>"
        for label, value in status.items()
    )
    return f'<div class="og-head"><b>{escape(str(game.title()))}</b><p>{scores}</p></div>'


def spoken(game: Game, news: list[Event], done: str) -> str:
    """What a screen reader says after a click: what happened, and how things stand."""
    status = [f"{label}: {value}" for label, value in game.status().items()]
    return " ".join(f"{str(part).rstrip('.')}." for part in [done, *news, *status] if part)


def key_help(keys: dict[str, str]) -> str:
    """Which key does what. Keys with one label are listed together."""
    caps = dict.fromkeys(keys.values(), "")
    for key, does in keys.items():
        caps[does] += f"<kbd>{escape(KEY_CAPS.get(key, key.capitalize()))}</kbd> "
    pairs = [cap + escape(does) for does, cap in caps.items()]
    return (
        f'<p class="og-keys">Click the board, then: <span>{"</span> <span>".join(pairs)}</span></p>'
    )


def note(text: str) -> str:
    """Something worth knowing."""
    return f'<p class="og-notice">{escape(text)}</p>'


def printed(text: str) -> str:
    """What the student's code printed during a click."""
    if not text.strip():
        return ""
    return f'<div class="og-notice">Your code printed:<pre>{escape(text.rstrip())}</pre></div>'


def problem(failure: Failure, aftermath: str) -> str:
    """An error, at the student's own lines."""
    lines = "".join(
        f"<div>In <b>{escape(line.function)}</b> ({escape(line.place)}, line {line.number}):"
        f"<pre>{escape(line.code)}</pre></div>"
        for line in failure.lines
    )
    return (
        f'<div class="og-notice og-problem" role="alert">{lines}'
        f"<div><b>⚠ {escape(failure.message)}</b></div><div>{escape(aftermath)}</div></div>"
    )
