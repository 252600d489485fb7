"""A program that is too large for one readable picture, in parts: by package, then by hierarchy.

What is still too large is divided by module, and a small group joins the part that it has most
arrows with. In a part, a class of another part is a dashed box with only its name.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain

from oop_games.uml.classes.model import IS_A, ClassModel
from oop_games.uml.classes.write.labels import area_of, node_label
from oop_games.uml.classes.write.layout import width_of
from oop_games.uml.classes.write.picture import Edge, Picture

# The most that one readable picture holds.
AREA = 1_000_000  # of its boxes, in square points
LINES = 36
BOXES = 60
WIDTH = 1300  # points
PART = 0.6  # of that, for a part, which leaves room for the classes round it
SMALL = 0.2  # of that, for a group of classes that does not deserve a picture to itself


def load(area: float, boxes: int, edges: Collection[Edge]) -> float:
    """How full a picture is. Above 1, it is no longer readable."""
    is_a = [edge for edge in edges if edge.family]
    second_parents = len(is_a) - len({edge.source for edge in is_a})
    lines = len({edge.family or edge for edge in edges}) + second_parents
    return max(area / AREA, boxes / BOXES, lines / LINES)


def fits(picture: Picture, share: float = 1) -> bool:
    """Does it hold no more than this share of what one readable picture may?"""
    return load(area_of(picture), len(picture.nodes), picture.edges) <= share


def is_readable(picture: Picture) -> bool:
    """Does it fit, and come out narrow enough? Only what fits is laid out to see."""
    return fits(picture) and width_of(picture) <= WIDTH


def without_dependencies(picture: Picture) -> Picture:
    """The same with only its is-a and has-a arrows."""
    return replace(picture, edges=tuple(e for e in picture.edges if e.kind != "dependency"))


class Splitter:
    """Divides the nodes of a picture. Their titles are the keys of the model."""

    def __init__(self, picture: Picture, model: ClassModel) -> None:
        self._areas = {node.name: node_label(node).area for node in picture.nodes}
        self._edges_from = defaultdict(list)
        self._neighbours = defaultdict(list)
        for edge in without_dependencies(picture).edges:
            self._edges_from[edge.source].append(edge)
            self._neighbours[edge.source].append(edge.target)
            self._neighbours[edge.target].append(edge.source)
        self._titles = {node.name: node.title for node in picture.nodes}
        self._packages = {name: model.classes[key].package for name, key in self._titles.items()}
        self._modules = {name: model.classes[key].module for name, key in self._titles.items()}
        self._is_one_module = len(set(self._modules.values())) == 1
        self._roots = _roots(picture)

    def parts(self) -> Iterator[tuple[str, list[str]]]:
        """The title and the nodes of each part. Every node is in exactly one."""
        alone = {name: name for name in self._areas}
        ways = [self._packages, self._modules | self._roots, self._modules, alone]
        groups = self._divided(list(self._areas), ways)
        if len(groups) > 2 and len(groups[-1]) == 1 and self._load(groups[-1]) < SMALL:
            left_over = groups.pop()
            min(groups, key=self._load).extend(left_over)
        for names in groups:
            yield self._title(names), names

    def _title(self, names: list[str]) -> str:
        """The packages that it holds whole, or else its largest hierarchies and modules."""
        labels = [self._packages[name] for name in names]
        if not all(labels) or sum(each in labels for each in self._packages.values()) > len(names):
            is_mixed = len({self._modules[name] for name in names}) > 2
            labels = [self._label(name, names, is_mixed) for name in names]
        sizes: Counter[str] = Counter()
        for name, label in zip(names, labels, strict=True):
            sizes[label.rpartition(".")[2] or "classes"] += round(self._areas[name])
        common = [label for label, _ in sizes.most_common()]
        return ", ".join(common[:2]) + (" and more" if len(common) > 2 else "")

    def _label(self, name: str, part: list[str], is_mixed: bool) -> str:
        """A module's name says little in a part of many modules, or in a program of only one."""
        root = self._roots.get(name)
        if root and (root in part or is_mixed or self._is_one_module):
            return ("{} hierarchy" if root in part else "kinds of {}").format(self._titles[root])
        return self._titles[name] if self._is_one_module else self._modules[name]

    def _divided(self, names: list[str], ways: list[dict[str, str]]) -> list[list[str]]:
        """Divide in the first way, and whatever is still too large in the further ways."""
        if not ways or self._load(names) <= PART:
            return [names]
        groups = defaultdict(list)
        for name in names:
            groups[ways[0][name]].append(name)
        pieces = chain.from_iterable(self._divided(group, ways[1:]) for group in groups.values())
        return self._joined(list(pieces), is_any_size=len(ways) == 1)

    def _joined(self, groups: list[list[str]], is_any_size: bool) -> list[list[str]]:
        """Each small group joins the one that it has most arrows with, or other small ones."""
        large = [group for group in groups if not is_any_size and self._load(group) > SMALL]
        mixed: list[list[str]] = []
        for group in (each for each in groups if each not in large):
            near = Counter(other for name in group for other in self._neighbours[name])
            links = [(sum(near[name] for name in home), home) for home in large + mixed]
            linked = [home for count, home in sorted(links, key=lambda x: -x[0])[:3] if count]
            homes = (home for home in linked + mixed[-2:] if self._load(home + group) <= PART)
            if home := next(homes, None):
                home += group
            else:
                mixed.append(group)
        return large + mixed

    def _load(self, names: list[str]) -> float:
        inside = set(names)
        edges = [edge for name in names for edge in self._edges_from[name]]
        drawn = [edge for edge in edges if edge.target in inside or edge.kind in IS_A]
        return load(sum(self._areas[name] for name in names), len(names), drawn)


def _roots(picture: Picture) -> dict[str, str]:
    """For each class in a hierarchy, the class at its top."""
    parents = {edge.source: edge.target for edge in reversed(picture.edges) if edge.kind in IS_A}
    roots = {}
    for name in {*parents, *parents.values()}:
        root, seen = name, set()
        while root in parents and root not in seen:
            seen.add(root)
            root = parents[root]
        roots[name] = root
    return roots
