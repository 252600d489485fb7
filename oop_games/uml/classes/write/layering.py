"""Which row each box stands in. Graphviz would put any number of boxes in one row."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Hashable

from oop_games.uml.classes.write.dot import edge_labels, node_labels
from oop_games.uml.classes.write.packing import SCREEN_WIDTH
from oop_games.uml.classes.write.picture import Picture
from oop_games.uml.classes.write.ranking import top_to_bottom

GAP = 26  # beside each box, and for each line that passes through a row
SHAPE = 1.3  # the width to aim for, over the height, when the boxes fill more than a screen


class Layering:
    """Fills rows from the top, each box below those that lead to it, and no row too wide."""

    def __init__(self, picture: Picture) -> None:
        self.rows: dict[str, int] = {}
        self._places = places = top_to_bottom(picture)
        self._above: defaultdict[str, list[tuple[str, Hashable]]] = defaultdict(list)
        self._below: defaultdict[str, list[tuple[str, Hashable]]] = defaultdict(list)
        texts: defaultdict[str, float] = defaultdict(float)
        for edge in picture.edges:
            upper, lower = sorted((edge.source, edge.target), key=places.__getitem__)
            widths = [label.width + GAP for label in edge_labels(edge, False).values()]
            texts[lower] += max(widths, default=0)
            if upper != lower:
                line = edge.family or edge  # a family comes down along one line
                self._above[lower].append((upper, line))
                self._below[upper].append((lower, line))
        boxes = node_labels(picture)
        self._widths = {name: max(box.width + GAP, texts[name]) for name, box in boxes.items()}
        names = [node.name for node in sorted(picture.nodes, key=lambda node: node.cluster)]
        area = sum((box.width + GAP) * (box.height + GAP) for box in boxes.values())
        width = max(SCREEN_WIDTH, math.sqrt(area * SHAPE))
        room = self._fill(names, width if picture.direction in ("TB", "BT") else math.inf)
        self._lower_owners(names, room)

    def _fill(self, names: list[str], width: float) -> list[float]:
        """Put each box as high as it can go, and return the room that is left in each row."""
        waits_for = {name: len(self._above[name]) for name in names}
        ready = deque(name for name in names if not waits_for[name])
        passing: Counter[Hashable] = Counter()
        room: list[float] = []
        while ready:
            row: list[str] = []
            left = width
            while ready:
                arriving = Counter(line for _, line in self._above[ready[0]])
                lines = min(GAP * len(passing - arriving), width / 2)
                if len(row) > 1 and self._widths[ready[0]] + lines > left:
                    break
                passing -= arriving
                left -= self._widths[ready[0]]
                row.append(ready.popleft())
            room.append(left - GAP * len(passing))
            for name in row:
                self.rows[name] = len(room) - 1
                # Those that lead nowhere go first, so that no other line has to pass the others'.
                for lower, line in sorted(self._below[name], key=lambda x: bool(self._below[x[0]])):
                    passing[line] += 1
                    waits_for[lower] -= 1
                    if not waits_for[lower]:
                        ready.append(lower)
        return room

    def _lower_owners(self, names: list[str], room: list[float]) -> None:
        """Move a box down towards those that it leads to, if that shortens its lines."""
        for name in sorted(names, key=self._places.__getitem__, reverse=True):
            if len({line for _, line in self._below[name]}) > len(self._above[name]):
                limit = min(self.rows[lower] for lower, _ in self._below[name])
                for row in range(limit - 1, self.rows[name], -1):
                    if room[row] >= self._widths[name]:
                        room[row] -= self._widths[name]
                        room[self.rows[name]] += self._widths[name]
                        self.rows[name] = row
                        break
