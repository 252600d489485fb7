"""Solutions to lesson 05. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games.snakes import Floor


# The notebook gives this class.
class Charm:
    def adjust(self, points: int) -> int:
        return points


# %% trampoline
class Trampoline(Floor):
    """Bounces the player up three floors."""

    def points(self) -> int:
        return 2

    def destination(self) -> int:
        return min(self.number + 3, 13)


# %% total_points
def total_points(floors: list[Floor]) -> int:
    """What you would score by landing once on each of these floors."""
    total = 0
    for floor in floors:
        total += floor.points()
    return total


# %% draw_charms
charms_design = """
classDiagram
    class Charm {
        adjust(points)
    }
    class Doubler {
        adjust(points)
    }
    class Shield {
        adjust(points)
    }
    Charm <|-- Doubler
    Charm <|-- Shield
"""


# %% charms
class Doubler(Charm):
    """Doubles a gain, and a loss too."""

    def adjust(self, points: int) -> int:
        return points * 2


class Shield(Charm):
    """Blocks a loss."""

    def adjust(self, points: int) -> int:
        return max(points, 0)


def with_charms(points: int, charms: list[Charm]) -> int:
    """The points after each charm has adjusted them."""
    for charm in charms:
        points = charm.adjust(points)
    return points
