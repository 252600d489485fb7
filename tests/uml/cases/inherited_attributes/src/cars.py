from base import Vehicle

class Jet: ...

class Car(Vehicle): ...

class Racer(Car):
    def __init__(self):
        self.wheels = 3
        self.speed += 1
        self.engine = Jet()
        self.wing = True
