"""A download as a tree of folders and files."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from oop_games.course.grading.files import Entry, Parts
from oop_games.course.grading.platforms import Upload


@dataclass(eq=False)
class Node:
    """A folder, a zip or a file. `is_work` marks a notebook or a program, or what was meant as one.

    `uploads` says whose it is, if a platform has named it. A team's work has one for each member.
    """

    path: Parts = ()
    entry: Entry | None = None
    uploads: tuple[Upload, ...] = ()
    is_work: bool = False
    lesson: str = ""
    children: dict[str, Node] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The last step of its path."""
        return "".join(self.path[-1:])

    @property
    def is_folder(self) -> bool:
        """A zip need not list its folders."""
        return self.entry is None or self.entry.is_folder

    @property
    def folders(self) -> list[Node]:
        """The folders and zips directly inside."""
        return [child for child in self.children.values() if child.is_folder]

    @property
    def loose_lessons(self) -> list[Node]:
        """The lessons directly inside."""
        return [child for child in self.children.values() if child.lesson]

    @cached_property
    def lessons(self) -> set[str]:
        """The lessons at any depth. Ask only when the tree is complete."""
        return {node.lesson for node in self.walk() if node.lesson}

    @cached_property
    def has_work(self) -> bool:
        """Is there work at any depth? Ask only when the tree is complete."""
        return any(node.is_work for node in self.walk())

    def at(self, path: Parts) -> Node:
        """The node at a path below this one. It is made if it is new."""
        node = self
        for name in path:
            node = node.children.setdefault(name, Node((*node.path, name)))
        return node

    def walk(self) -> Iterator[Node]:
        """This node, and everything below it."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children.values())
