"""Which of two classes goes higher. Left alone, Graphviz may hang a parent below its child."""

import heapq
from collections import Counter

from oop_games.uml.classes.model import IS_A
from oop_games.uml.classes.write.picture import Picture


def top_to_bottom(picture: Picture) -> dict[str, int]:
    """A place for each class: parents always before children, and owners mostly before parts."""
    below: dict[str, list[str]] = {node.name: [] for node in picture.nodes}
    children: dict[str, list[str]] = {key: [] for key in below}
    for edge in sorted(picture.edges, key=lambda each: each.kind == "dependency"):
        if edge.kind in IS_A:
            children[edge.target].append(edge.source)
            below[edge.target].append(edge.source)
        else:
            below[edge.source].append(edge.target)
    owners = Counter(r.source for r in picture.edges if r.kind in ("composition", "aggregation"))
    wanted = _depth_first(below, sorted(below, key=lambda key: -owners[key]))
    parents_left = Counter(child for each in children.values() for child in each)
    ready = sorted((wanted[key], key) for key in below if not parents_left[key])
    # Only classes that inherit in a circle keep these.
    places = {key: len(below) + number for number, key in enumerate(below)}
    for place in range(len(below)):
        if ready:
            _, key = heapq.heappop(ready)
            places[key] = place
            for child in children[key]:
                parents_left[child] -= 1
                if not parents_left[child]:
                    heapq.heappush(ready, (wanted[child], child))
    return places


def _depth_first(below: dict[str, list[str]], starts: list[str]) -> dict[str, int]:
    """Number each class lower than all that it leads to, apart from arrows that close a circle."""
    numbers: dict[str, int] = {}
    seen = set()
    path = [("", iter(starts))]
    while path:
        step = next((key for key in path[-1][1] if key not in seen), None)
        if step is None:
            numbers[path.pop()[0]] = -len(numbers)
        else:
            seen.add(step)
            path.append((step, iter(below[step])))
    return numbers
