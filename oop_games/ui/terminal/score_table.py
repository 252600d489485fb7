"""The maze's high scores as text."""

from oop_games.storage.scores import ScoreRow


def table_text(rows: list[ScoreRow]) -> str:
    """Rows as a table in plain text."""
    if not rows:
        return "There are no scores yet."
    lines = [["#", "Name", "Location", "Level", "Points", "Bonus", "Time", "Total", "Outcome"]]
    for rank, row in enumerate(rows, 1):
        numbers = (row.level, row.points, row.bonus, row.turns, row.total)
        lines.append([str(rank), row.name, row.location, *map(str, numbers), row.outcome])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            f"{c:{side}{w}}" for c, side, w in zip(line, "><<>>>>><", widths, strict=True)
        ).rstrip()
        for line in lines
    )
