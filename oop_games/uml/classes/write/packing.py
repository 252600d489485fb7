"""The connected components of a picture, which are laid out one by one and packed in rows."""

from oop_games.uml.classes.write.geometry import Area, Point
from oop_games.uml.classes.write.picture import Picture

GAP = 32
SCREEN_WIDTH = 940  # points; fits a laptop's screen, and its notebook without shrinking much


def components_of(picture: Picture) -> list[Picture]:
    """Its connected parts. A picture with clusters stays in one piece."""
    if any(node.cluster for node in picture.nodes):
        return [picture]
    neighbours: dict[str, list[str]] = {node.name: [] for node in picture.nodes}
    for edge in picture.edges:
        neighbours[edge.source].append(edge.target)
        neighbours[edge.target].append(edge.source)
    firsts: dict[str, str] = {}
    for first in neighbours:
        waiting = [first]
        for name in waiting:
            if name not in firsts:
                firsts[name] = first
                waiting += neighbours[name]
    return [
        Picture(
            tuple(node for node in picture.nodes if firsts[node.name] == first),
            tuple(edge for edge in picture.edges if firsts[edge.source] == first),
            picture.direction,
        )
        for first in dict.fromkeys(firsts.values())
    ]


def packed(areas: list[Area]) -> list[Point]:
    """How far to move each area: the tallest first, each to the highest free place."""
    width = max(SCREEN_WIDTH, *(area.width for area in areas))
    floors = {0.0: 0.0}  # from each x onwards, the top of the free room
    moves = [0j] * len(areas)
    for number, area in sorted(enumerate(areas), key=lambda item: -round(item[1].height)):
        tops = {
            x: min(top for start, top in floors.items() if x <= start < x + area.width + GAP)
            for x in floors
            if x + area.width <= width
        }
        x = max(tops, key=lambda x: (round(tops[x]), -x))
        end = x + area.width + GAP
        beyond = floors[max(start for start in floors if start <= end)]
        floors = {start: top for start, top in floors.items() if not x <= start < end}
        floors |= {x: tops[x] - area.height - GAP, end: beyond}
        moves[number] = complex(x - area.left, tops[x] - area.top)
    return moves
