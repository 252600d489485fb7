"""Where things are on the board, in SVG units. Go is at the bottom right."""

from dataclasses import dataclass

from oop_games.ui.boards.trail import Point

WIDTH, HEIGHT = 642, 454
CORNER_WIDTH, CORNER_HEIGHT = 78, 65
NARROW = (WIDTH - 2 * CORNER_WIDTH) // 9
LOW = (HEIGHT - 2 * CORNER_HEIGHT) // 9
BAND, WALL = 13, 10  # the strips for buildings, on the inner edge, and turrets, on the outer
TOKEN = 26  # the widest token, with its outline
ABREAST = 3


@dataclass(frozen=True)
class Area:
    """A rectangle."""

    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def split(self, towards: Point, depth: float) -> tuple["Area", "Area"]:
        """A strip along the edge that lies in this direction, and the rest."""
        x, y, width, height = self.x, self.y, self.width, self.height
        across, down = towards
        if across:
            strip = Area(x + (width - depth) * (across > 0), y, depth, height)
            return strip, Area(x + depth * (across < 0), y, width - depth, height)
        strip = Area(x, y + (height - depth) * (down > 0), width, depth)
        return strip, Area(x, y + depth * (down < 0), width, height - depth)

    def rect(self, look: str) -> str:
        """The rectangle as SVG."""
        return (
            f'<rect class="{look}" x="{self.x}" y="{self.y}" '
            f'width="{self.width}" height="{self.height}"/>'
        )


def area_of(position: int) -> Area:
    """The place of a square."""
    side, step = divmod(position, 10)
    column, row = [(10 - step, 10), (0, 10 - step), (step, 0), (10, step)][side]
    return Area(
        CORNER_WIDTH + NARROW * (column - 1) if column else 0,
        CORNER_HEIGHT + LOW * (row - 1) if row else 0,
        NARROW if column % 10 else CORNER_WIDTH,
        LOW if row % 10 else CORNER_HEIGHT,
    )


def inwards(position: int) -> Point:
    """The direction from a square to the middle of the board."""
    return [(0, -1), (1, 0), (0, 1), (-1, 0)][position // 10]


def token_size(crowd: int) -> float:
    """Tokens shrink to share a square."""
    return 1 if crowd == 1 else 0.85 if crowd == 2 else 0.72


def token_spot(position: int, place: int = 0, crowd: int = 1, *, in_jail: bool = False) -> Point:
    """Where one of a crowd of tokens stands, so that it hides no name and no other token."""
    area, pitch = area_of(position), TOKEN * token_size(crowd)
    x, y = area.middle
    row, column = divmod(place, ABREAST)
    shift = (column - (min(crowd - row * ABREAST, ABREAST) - 1) / 2) * pitch
    if position % 10 == 0:
        # A corner has no inner edge. Prisoners stand above its name, and all others below.
        depth = area.height / 2 - pitch * (row + 0.5) - 1
        return round(x + shift, 1), round(y + (-depth if in_jail else depth), 1)
    across, down = inwards(position)
    depth = pitch * (row + 0.5) - 2
    x += across * (area.width / 2 + depth) + abs(down) * shift
    y += down * (area.height / 2 + depth) + abs(across) * shift
    return round(x, 1), round(y, 1)
