"""Where things are on the board, in SVG units. Go is at the bottom right."""

from dataclasses import dataclass

WIDTH, HEIGHT = 642, 570
CORNER_WIDTH, CORNER_HEIGHT = 78, 78
NARROW = (WIDTH - 2 * CORNER_WIDTH) // 9
LOW = (HEIGHT - 2 * CORNER_HEIGHT) // 9
BAND = 14

Point = tuple[float, float]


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


def token_spot(position: int, place: int = 0, crowd: int = 1, *, in_jail: bool = False) -> Point:
    """Where one of a crowd of tokens stands: by the inner edge, so that it hides no name."""
    area = area_of(position)
    x, y = area.middle
    shift = (place - (crowd - 1) / 2) * min(21, 54 / crowd if position % 10 == 0 else 44 / crowd)
    if position % 10 == 0:
        return round(x + shift, 1), y + (-20 if in_jail else 25)
    across, down = inwards(position)
    x += across * (area.width / 2 + 11) + abs(down) * shift
    y += down * (area.height / 2 + 11) + abs(across) * shift
    return round(x, 1), round(y, 1)
