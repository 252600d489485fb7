"""The maze's high scores, as text and as HTML."""

from html import escape

from oop_games.storage.scores import ScoreRow

HEADINGS = ["#", "Name", "Location", "Level", "Points", "Bonus", "Time", "Total", "Outcome"]
NO_SCORES = "There are no scores yet."


def table_text(rows: list[ScoreRow]) -> str:
    """Rows as a table in plain text."""
    lines = [HEADINGS, *(_cells(rank, row) for rank, row in enumerate(rows, 1))]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    layout = "  ".join(f"{{:{side}{w}}}" for side, w in zip("><<>>>>><", widths, strict=True))
    return "\n".join(layout.format(*line).rstrip() for line in lines) if rows else NO_SCORES


def table_html(rows: list[ScoreRow]) -> str:
    """Rows as a table for the menu."""
    lines = ["".join(f'<th scope="col">{heading}</th>' for heading in HEADINGS)]
    for rank, row in enumerate(rows, 1):
        lines.append("".join(f"<td>{escape(cell)}</td>" for cell in _cells(rank, row)))
    table = f'<table class="og-scores"><tr>{"</tr><tr>".join(lines)}</tr></table>'
    return table if rows else NO_SCORES


def _cells(rank: int, row: ScoreRow) -> list[str]:
    numbers = (row.level, row.points, row.bonus, row.turns, row.total)
    return [str(rank), row.name, row.location, *map(str, numbers), row.outcome]
