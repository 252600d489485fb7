class Engine: ...

class Vehicle:
    wheels = 4
    __slots__ = ("speed",)
    def __init__(self, engine: Engine):
        self.engine = engine
