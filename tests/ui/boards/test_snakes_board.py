import re

from oop_games.snakes import Floor, Snake, SnakesAndLadders
from oop_games.ui.frame.frame import Frame


def test_a_students_floor_is_coloured_by_what_it_does():
    class Viper(Snake):
        pass

    class Toll(Floor):
        def points(self):
            return -1

    class Spring(Floor):
        def destination(self):
            return 9

    game = SnakesAndLadders("Ada", floors=[Spring(0), Toll(4), Viper(6, tail=1)])
    picture = Frame(game).board.html([])
    assert re.findall(r'og-yours ([\w-]+)"', picture) == ["og-rises", "og-falls", "og-falls"]
