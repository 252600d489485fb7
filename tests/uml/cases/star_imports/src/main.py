from zoo import *
from zoo.animals.toys import *

class Cage:
    def __init__(self):
        self.lion = Lion()
        self.ball = Ball()
        self.rope = Rope()
        self.bell = _Bell()
        self.cub = _Cub()
