class Shape: ...

class Group(Shape):
    def __init__(self, parts: list[Shape], chosen: Shape | None):
        self.parts = parts
        self.chosen = chosen

class Link:
    def grow(self):
        self.next = Link()
    next = None
