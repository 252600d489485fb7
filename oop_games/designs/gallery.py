"""The folder of generated diagrams, and its gallery page."""

import re
from hashlib import sha256
from pathlib import Path

from oop_games.designs import MAZE, MONOPOLY, SNAKES
from oop_games.files.writing import write_atomically
from oop_games.uml import Diagram

DESIGNS = [SNAKES, MONOPOLY, MAZE]
PAGE = "gallery.md"
STAMP = re.compile(r"<!-- oop-games diagrams \w+ -->\n\Z")


def regenerate(folder: Path) -> int:
    """Write every diagram and the page, and count the diagrams. Other files are left alone."""
    diagrams = _diagrams()
    for name, diagram in diagrams.items():
        dot, svg = diagram.to_dot(), diagram.to_svg().replace("\r\n", "\n")
        write_atomically(folder / f"{name}.dot", dot)
        write_atomically(folder / f"{name}.svg", svg + _stamp(dot, svg))
    write_atomically(folder / PAGE, _page())
    return len(diagrams)


def stale_files(folder: Path) -> list[Path]:
    """The files that are missing, or that no longer say what the code says."""
    stale = []
    for name, diagram in _diagrams().items():
        dot, svg = diagram.to_dot(), _text(folder / f"{name}.svg")
        if _text(folder / f"{name}.dot") != dot:
            stale.append(folder / f"{name}.dot")
        if not svg.endswith(_stamp(dot, STAMP.sub("", svg))):
            stale.append(folder / f"{name}.svg")
    if _text(folder / PAGE) != _page():
        stale.append(folder / PAGE)
    return stale


def _diagrams() -> dict[str, Diagram]:
    return {
        f"{design.name}-{figure.name}": figure.draw()
        for design in DESIGNS
        for figure in design.figures
    }


def _stamp(dot: str, svg: str) -> str:
    """Ties a picture to its DOT. Pictures cannot be compared, because they vary with the fonts."""
    return f"<!-- oop-games diagrams {sha256((dot + svg).encode()).hexdigest()[:16]} -->\n"


def _page() -> str:
    lines = ["# Diagrams", "", "`oop-games diagrams` draws these from the code. Do not edit them."]
    for design in DESIGNS:
        lines += ["", f"## {design.title}", "", "| Use case | User story |", "| --- | --- |"]
        lines += [f"| {story.name} | {story.story} |" for story in design.stories]
        for figure in design.figures:
            name = f"{design.name}-{figure.name}"
            lines += ["", f"### {figure.title}", "", f"{figure.caption} ([DOT]({name}.dot))"]
            lines += ["", f"![{figure.title}]({name}.svg)"]
    return "\n".join(lines) + "\n"


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
