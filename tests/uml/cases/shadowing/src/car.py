class Engine: ...

class Horn: ...

class Seat: ...

class Car:
    def __init__(self, Engine):
        self.engine = Engine()
    def fit(self):
        from parts import Horn, Wheel as W
        self.horn = Horn()
        self.wheels = [W() for _ in range(4)]
    def furnish(self):
        kind = Seat
        self.seat = kind()
