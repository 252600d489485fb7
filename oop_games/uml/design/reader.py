"""Reading a Mermaid class diagram, one statement at a time.

An arrow may point either way, or both. Counts, labels, generics, annotations, namespaces, notes,
`direction`, comments and a title in front matter are read. Directives, styles, click actions,
accessibility text and separators in a box are skipped.
"""

import os
import re
from collections.abc import Callable
from dataclasses import replace

from oop_games.uml.design import syntax
from oop_games.uml.design.members import UnreadableMember, read_members
from oop_games.uml.design.mistakes import advice_for, advice_for_header
from oop_games.uml.design.model import Arrow, ArrowKind, Box, Design, Note
from oop_games.uml.design.syntax import plain
from oop_games.uml.design.text import Passage, passages_of
from oop_games.uml.errors import DiagramError

MAX_CLASSES = 1000
MAX_ARROWS = 5000
MAX_MEMBERS = 500
MAX_LINE = 5000
QUOTED_LETTERS = 120

# What each head means on a solid line, and on a dashed one.
HEADS: dict[str, tuple[ArrowKind, ArrowKind]] = {
    "<|": ("inheritance", "realization"),
    "|>": ("inheritance", "realization"),
    "()": ("realization", "realization"),
    "*": ("composition", "composition"),
    "o": ("aggregation", "aggregation"),
    "<": ("association", "dependency"),
    ">": ("association", "dependency"),
}
DIAMONDS = ("*", "o")

Statement = re.Match[str]


def read_design(design: str | os.PathLike[str]) -> Design:
    """Read Mermaid text, or the file that holds it. Several fences make one design."""
    drawn = Design()
    passages = passages_of(design)
    for passage in passages:
        _Reader(passage, drawn).read()
    if not drawn.boxes:
        raise DiagramError(f"There are no classes in {passages[0].place}. Add one: class Dice")
    drawn.arrows = list(dict.fromkeys(drawn.arrows))
    return drawn


class _Reader:
    """Moves through one passage, and adds what it finds to a design."""

    def __init__(self, passage: Passage, design: Design) -> None:
        self._passage = passage
        self._text = passage.text
        self._position = 0
        self._design = design
        self._boxes = {box.id: box for box in design.boxes}
        self._namespaces: list[Statement] = []
        self._readers: dict[re.Pattern[str], Callable[[Statement], object]] = {
            syntax.HEADER: lambda statement: None,
            syntax.RELATION: self._read_relation,
            syntax.CLASS: self._read_class,
            syntax.NAMESPACE: self._namespaces.append,
            syntax.CLOSE: self._close_namespace,
            syntax.ANNOTATE: lambda found: self._annotate(self._box(found), found["annotations"]),
            syntax.NOTE: self._read_note,
            syntax.DIRECTION: self._read_direction,
            syntax.DECORATION: lambda statement: None,
            syntax.MEMBER_OF: lambda found: self._add_member(self._box(found), found, "text"),
            syntax.MENTION: self._box,
        }

    def read(self) -> None:
        if long_line := re.search(rf"^.{{{MAX_LINE + 1}}}", self._text, re.MULTILINE):
            raise self._mistake(f"A line holds at most {MAX_LINE} characters.", long_line)
        self._read_header()
        while self._has_more():
            for pattern, read in self._readers.items():
                if statement := self._take(pattern):
                    read(statement)
                    break
            else:
                raise self._mistake(advice_for(self._rest_of_line()))
            if len(self._boxes) > MAX_CLASSES or len(self._design.arrows) > MAX_ARROWS:
                limits = f"{MAX_CLASSES} classes and {MAX_ARROWS} arrows"
                raise self._mistake(f"A design holds at most {limits}. Split it up.", statement)
        if self._namespaces:
            raise self._mistake("This { needs a } to close it.", self._namespaces[-1])

    def _read_header(self) -> None:
        if self._has_more() and (front := self._take(syntax.FRONT_MATTER)):
            title = syntax.TITLE.search(front["settings"])
            self._design.title = plain(title["title"]).strip("'") if title else ""
        if self._has_more() and not self._take(syntax.HEADER):
            raise self._mistake(advice_for_header(self._rest_of_line()))

    def _read_class(self, statement: Statement) -> None:
        box = self._box(statement)
        box.label = syntax.FORMATTING.sub("", plain(statement["label"])) or box.label
        box.generics = (statement["generics"] or "")[1:-1] or box.generics
        if self._namespaces:
            box.namespace = ".".join(plain(opened["name"]) for opened in self._namespaces)
        self._annotate(box, statement["annotations"])
        while statement["brace"] and not (self._has_more() and self._take(syntax.CLOSE)):
            if not self._has_more() or self._sees(syntax.CLASS) or self._sees(syntax.RELATION):
                advice = "This { needs a } to close it, before the next class or arrow."
                raise self._mistake(advice, statement)
            member = self._take(syntax.MEMBER)
            if member is None:
                raise self._mistake("A member cannot hold a {. End it with * or $ to mark it.")
            self._add_member(box, member, 0)

    def _add_member(self, box: Box, statement: Statement, group: str | int) -> None:
        text = statement[group].strip()
        if marks := re.match(syntax.ANNOTATIONS, text):
            self._annotate(box, marks[0])
            text = text[marks.end() :]
        try:
            box.members += read_members(plain(text))
        except UnreadableMember as error:
            raise self._mistake(str(error), statement) from None
        self._check_size(box)

    def _annotate(self, box: Box, text: str) -> None:
        found = [plain(marked.strip("<>«»")) for marked in re.findall(syntax.ANNOTATION, text)]
        box.annotations += [word for word in dict.fromkeys(found) if word not in box.annotations]
        self._check_size(box)

    def _check_size(self, box: Box) -> None:
        if len(box.members) + len(box.annotations) > MAX_MEMBERS:
            raise self._mistake(f"A class holds at most {MAX_MEMBERS} members.")

    def _read_relation(self, statement: Statement) -> None:
        left, right = self._box(statement, "left"), self._box(statement, "right")
        texts = map(plain, statement.group("left_count", "right_count", "text"))
        is_dashed = statement["line"] == ".."
        line = Arrow("dashed link" if is_dashed else "link", left, right, *texts)
        left_head, right_head = statement.group("left_head", "right_head")
        ends = ((right_head, left_head, line), (left_head, right_head, line.reversed()))
        for head, other_head, towards in ends:
            # In `A *--> B` the open head only repeats which way the composition runs.
            if head is None or (head in "<>" and other_head in DIAMONDS):
                continue
            if head == "()":
                self._annotate(towards.target, "<<interface>>")
            arrow = towards.reversed() if head in DIAMONDS else towards
            self._design.arrows.append(replace(arrow, kind=HEADS[head][is_dashed]))
        if not left_head and not right_head:
            self._design.arrows.append(line)

    def _read_note(self, statement: Statement) -> None:
        text = re.sub(r"\\n|<br\s*/?>", "\n", syntax.FORMATTING.sub("", plain(statement["text"])))
        self._design.notes.append(Note(text, self._box(statement) if statement["name"] else None))

    def _read_direction(self, statement: Statement) -> None:
        self._design.direction = statement["direction"].replace("TD", "TB")

    def _close_namespace(self, statement: Statement) -> None:
        if not self._namespaces:
            raise self._mistake("This } closes nothing. Remove it, or add its { above.", statement)
        self._namespaces.pop()

    def _box(self, statement: Statement, group: str = "name") -> Box:
        """The class that a statement names. Naming a class is enough to draw it."""
        name = re.sub(r"\s*\n\s*", " ", plain(statement[group]))
        if not name:
            raise self._mistake("A class needs a name.", statement)
        if name not in self._boxes:
            self._boxes[name] = Box(name)
            self._design.boxes.append(self._boxes[name])
        return self._boxes[name]

    def _has_more(self) -> bool:
        self._take(syntax.NOTHING)
        return self._position < len(self._text)

    def _sees(self, pattern: re.Pattern[str]) -> Statement | None:
        return pattern.match(self._text, self._position)

    def _take(self, pattern: re.Pattern[str]) -> Statement | None:
        if found := self._sees(pattern):
            self._position = found.end()
        return found

    def _rest_of_line(self) -> str:
        return self._text[self._position :].partition("\n")[0].strip()[:QUOTED_LETTERS]

    def _mistake(self, advice: str, statement: Statement | None = None) -> DiagramError:
        index = self._text.count("\n", 0, statement.start() if statement else self._position)
        line = self._text.split("\n")[index].strip()[:QUOTED_LETTERS]
        shown = "".join(letter if letter.isprintable() else " " for letter in line)
        place = f"Line {self._passage.first_line + index} of {self._passage.place}"
        return DiagramError(f"{place} cannot be read:\n    {shown}\n{advice}")
