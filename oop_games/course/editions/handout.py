"""The files that a student of an edition is given, with links that follow its contents."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote, unquote

from oop_games.core import OopGamesError
from oop_games.course.editions.edition import Edition
from oop_games.course.folder.navigation import navigation_cell
from oop_games.course.folder.originals import START_NOTEBOOK, originals
from oop_games.course.projects import BUNDLED, open_project
from oop_games.course.unit import Unit
from oop_games.files.notebooks import as_cell, notebook_bytes, parse_notebook, read_cells
from oop_games.files.text import decode

LINK = re.compile(
    r"!?\[(?P<words>[^\[\]\n]*)\]\(<?(?P<target>[^()#<>\n\"]*?)>?(#[^()\s]*)?( +\".*?\")?\)"
)
HTML_LINK = re.compile(r"""<(?:img|a)\b[^<>]*?\b(?:src|href)=["'](?P<target>[^"'#]*)""")
CODE = re.compile(r"(`+).*?\1", re.DOTALL)
BUNDLED_LESSON = re.compile(r"(?!00)\d\d[a-z]?_\w+\.ipynb")


def handout(edition: Edition) -> dict[str, bytes]:
    """Every file, by its path within the student's folder."""
    files = originals()
    dropped = set(filter(BUNDLED_LESSON.fullmatch, files)) - {u.page for u in edition.units}
    files = {name: data for name, data in files.items() if name not in dropped}
    for unit in edition.units:
        if unit.is_bundled and unit.is_project and unit.name in BUNDLED:
            given = open_project(unit.name).student_files()
            files |= {f"{unit.folder}/{name}": data for name, data in given.items()}
    files |= edition.files
    for unit, following in zip(edition.units, (*edition.units[1:], None), strict=True):
        if unit.page not in files:
            raise OopGamesError(f"This course has {unit.title}, which needs a newer oop-games.")
        if not unit.is_project:
            files[unit.page] = _with_cell(files[unit.page], "next", _way_on(following))
    files[START_NOTEBOOK] = _with_cell(files[START_NOTEBOOK], "contents", _contents(edition))
    return {name: _unlinked(name, data, dropped) for name, data in files.items()}


def broken_links(files: dict[str, bytes]) -> Iterator[str]:
    """A sentence for each link or picture that leads to no file of the handout."""
    folders = {posixpath.dirname(name) for name in files}
    for name, data in files.items():
        for text in [] if "/." in name else _texts_in(name, data):
            prose = CODE.sub("", text)
            for link in (*LINK.finditer(prose), *HTML_LINK.finditer(prose)):
                target = _target(name, link)
                if target and target not in files and target not in folders:
                    yield f"{name} links to {link['target']}, which students are not given."


def _contents(edition: Edition) -> str:
    dated = any(unit.due for unit in edition.units)
    rows = [["Work", "Points", "Due"], [":--", "--:", ":--"]]
    rows += [[_link(unit), f"{unit.points:g}", unit.deadline] for unit in edition.units]
    table = "\n".join(f"| {' | '.join(row if dated else row[:2])} |" for row in rows)
    return (
        f"### {_as_text(edition.title)}\n\n{table}\n\n"
        "Your instructor may add to this list. To get what is new, run `oop-games lab` again, or "
        "reload the page if you opened the course from a link. To hand work in, **save it**, run "
        "`!oop-games hand-in` in a cell, and upload the file that it makes."
    )


def _way_on(following: Unit | None) -> str:
    start = f"[the start page]({START_NOTEBOOK})"
    if following:
        return f"**Next: {_link(following)}.** The whole course is on {start}."
    return f"This is the last lesson so far. The whole course is on {start}."


def _link(unit: Unit) -> str:
    return f"[{_as_text(unit.title)}]({quote(unit.page)})"


def _as_text(words: str) -> str:
    """Markdown, HTML and formulas in a title are shown as they were typed."""
    plain = re.sub(
        r"[^\w ,.:'?!()$-]|_", lambda sign: f"&#{ord(sign[0])};", " ".join(words.split())
    )
    return plain.replace("$", "<span>$</span>")


def _with_cell(data: bytes, cell_id: str, text: str) -> bytes:
    """Replace the text cell that has this id, or else add one at the end."""
    notebook = parse_notebook(data)
    cells = notebook["cells"]
    ours = (n for n, c in enumerate(map(as_cell, cells)) if c.id == cell_id and not c.is_code)
    place = next(ours, len(cells))
    cells[place : place + 1] = [navigation_cell(cell_id, text)]
    return notebook_bytes(notebook)


def _unlinked(name: str, data: bytes, dropped: set[str]) -> bytes:
    """A link to a lesson that the edition leaves out keeps only its words."""

    def unlink(text: str) -> str:
        return LINK.sub(lambda link: link["words" if _target(name, link) in dropped else 0], text)

    if all(text == unlink(text) for text in _texts_in(name, data)):
        return data
    if name.endswith(".md"):
        return unlink(decode(data)).encode()
    notebook = parse_notebook(data)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = unlink(as_cell(cell).source)
    return notebook_bytes(notebook)


def _texts_in(name: str, data: bytes) -> Sequence[str]:
    if name.endswith(".ipynb"):
        return [cell.source for cell in read_cells(data) if cell.cell_type == "markdown"]
    return [decode(data)] if name.endswith(".md") else []


def _target(name: str, link: re.Match[str]) -> str:
    """The file that a link in this one leads to, or "" for the web or a place on the same page."""
    target = unquote(link["target"])
    if not target or ":" in target:
        return ""
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
