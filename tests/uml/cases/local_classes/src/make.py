class Base: ...

class Part: ...

def make():
    class Local(Base):
        def __init__(self):
            self.part = Part()
    return Local

class Outer:
    def build(self):
        class Inner:
            def __init__(self):
                self.hidden = Part()
        def later():
            self.done = True
        def other(self):
            self.foreign = 1
        self.inner = Inner()
