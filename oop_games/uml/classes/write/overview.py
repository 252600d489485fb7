"""How a program is shown: in one picture if that is readable, else as an overview and parts."""

import textwrap
from collections import Counter
from dataclasses import replace

from oop_games.uml import style
from oop_games.uml.classes.looks import PLAIN, Look
from oop_games.uml.classes.model import HAS_A, IS_A, ClassModel
from oop_games.uml.classes.view import visibility
from oop_games.uml.classes.write.limits import refuse_too_much_text
from oop_games.uml.classes.write.picture import Edge, Node, Picture, Row
from oop_games.uml.classes.write.splitting import Splitter, fits, is_readable, without_dependencies

NAMES_PER_LINE = 36  # characters, in a box that lists the classes of a part
MAX_USES = 16  # arrows between such boxes, besides the strongest from each
FULL = 0.7  # how full a part may get with arrows that it could do without
OVERVIEWS = {
    "Dependencies are left out here.": (*IS_A, *HAS_A),
    "Only inheritance and composition are drawn here.": (*IS_A, "composition"),
}
NO_DEPENDENCIES = "Dependencies are left out. To draw them too, add --no-split or split=False."


def readable(whole: Picture, model: ClassModel) -> tuple[Picture, dict[str, Picture]]:
    """The picture to show first, and by title the parts, if that picture is an overview."""
    fewer = replace(without_dependencies(whole), caption=f"{NO_DEPENDENCIES}\n{whole.caption}")
    if picture := next(filter(is_readable, [whole, fewer]), None):
        return picture, {}
    refuse_too_much_text(whole)
    parts = list(Splitter(whole, model).parts())
    if len(parts) == 1:
        return whole, {}
    split = SplitPicture(whole, parts)
    overview = split.overview()
    heading = (
        f"Overview of {len(whole.nodes)} classes, which are drawn in full in {len(parts)} parts."
    )
    overview = replace(overview, caption=f"{heading}\n{overview.caption}\n{whole.caption}")
    return overview, {title: split.part(title) for title in split.parts}


class SplitPicture:
    """`parts` has the title and the nodes of each part of the whole picture."""

    def __init__(self, whole: Picture, parts: list[tuple[str, list[str]]]) -> None:
        self._whole = whole
        self._nodes = {node.name: node for node in whole.nodes}
        self.parts = {f"{n}. {title}": names for n, (title, names) in enumerate(parts, 1)}
        self._numbers = {name: n for n, (_, names) in enumerate(parts, 1) for name in names}

    def overview(self) -> Picture:
        """Every class by its name, with its arrows if they fit, or else listed under its part."""
        nodes = tuple(self._name_only(node, node.look) for node in self._whole.nodes)
        for caption, kinds in OVERVIEWS.items():
            edges = [Edge(e.kind, e.source, e.target) for e in self._whole.edges if e.kind in kinds]
            picture = Picture(nodes, tuple(edges), caption=caption)
            if (edges or not self._whole.edges) and is_readable(picture):
                return picture
        return self._by_part()

    def part(self, title: str) -> Picture:
        """Its classes in full, with as many of their arrows as fit."""
        inside = set(self.parts[title])
        edges = [edge for edge in self._whole.edges if edge.source in inside]
        strong = [edge for edge in edges if edge.kind != "dependency"]
        choices = [
            edges,
            [edge for edge in edges if edge.kind != "dependency" or edge.target in inside],
            strong,
            [edge for edge in strong if edge.kind in IS_A or edge.target in inside],
        ]
        for drawn in choices:
            picture = self._with_arrows(inside, drawn, [e for e in strong if e not in drawn])
            if fits(picture, FULL):
                break
        is_short = len(edges) - len(strong) > sum(edge.kind == "dependency" for edge in drawn)
        return replace(picture, caption=title + "\nSome dependencies are left out." * is_short)

    def _with_arrows(self, inside: set[str], drawn: list[Edge], listed: list[Edge]) -> Picture:
        """A class of another part has only its name, and an arrow not drawn is an attribute."""
        targets = {edge.target for edge in drawn}
        nodes = []
        for name, node in self._nodes.items():
            if name in inside:
                rows = [row for edge in listed if edge.source == name for row in self._rows(edge)]
                nodes.append(replace(node, attributes=(*rows, *node.attributes)))
            elif name in targets:
                nodes.append(self._name_only(node, Look(style.PAPER, is_dashed=True)))
        return Picture(tuple(nodes), tuple(drawn))

    def _rows(self, edge: Edge) -> list[Row]:
        target = self._nodes[edge.target].title
        return [
            Row(f"{visibility(end.role)} {end.role}: {target} [{end.multiplicity}]")
            for end in edge.at_target
            if end.multiplicity
        ]

    def _name_only(self, node: Node, look: Look) -> Node:
        note = ", ".join(filter(None, [look.note, f"part {self._numbers[node.name]}"]))
        look = replace(look, note=note)
        return replace(node, attributes=(), methods=(), cluster="", look=look, is_reference=True)

    def _by_part(self) -> Picture:
        nodes = []
        for number, (title, names) in enumerate(self.parts.items(), 1):
            classes = [self._nodes[name] for name in names]
            rows = [Row(node.title, look=node.look) for node in classes if node.look != PLAIN]
            plain = ", ".join(node.title for node in classes if node.look == PLAIN)
            rows += map(Row, textwrap.wrap(plain, NAMES_PER_LINE, break_long_words=False))
            nodes.append(Node(f"part{number}", title, attributes=tuple(rows), is_reference=True))
        ends = ((self._numbers[e.source], self._numbers[e.target]) for e in self._whole.edges)
        uses = Counter((user, used) for user, used in ends if user != used)
        ranked = [pair for pair, _ in uses.most_common()]
        firsts = {user: (user, used) for user, used in reversed(ranked)}
        strongest = sorted({*ranked[:MAX_USES], *firsts.values()})
        edges = [Edge("dependency", f"part{user}", f"part{used}") for user, used in strongest]
        caption = "An arrow means that one part uses another." * bool(edges)
        if len(edges) < len(uses):
            caption += f" These are the strongest {len(edges)} of {len(uses)}."
        return Picture(tuple(nodes), tuple(edges), caption=caption)
