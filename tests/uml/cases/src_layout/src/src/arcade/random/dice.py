from ..core.engine import Engine
from arcade.core import engine
import random

class Turbo(Engine): ...

class Rig(random.Random):
    def __init__(self):
        self.engine = engine.Engine()
