"""What lies about in the lighthouse. A new kind of thing is a new subclass."""

from world import Refusal


class Thing:
    """Something that can be carried, and does nothing by itself."""

    def __init__(self, name):
        self.name = name

    def check_lift(self):
        """Raise Refusal if it cannot be picked up."""

    def use(self, keeper):
        return f"The {self.name} is no use by itself."


class Note(Thing):
    """It can be read."""

    def __init__(self, name, text):
        super().__init__(name)
        self._text = text

    def use(self, keeper):
        return f'It says: "{self._text}"'


class Lamp(Thing):
    """The great lamp, which burns once it has its fuel."""

    def __init__(self, name, fuel):
        super().__init__(name)
        self._fuel = fuel
        self._is_lit = False

    def check_lift(self):
        raise Refusal(f"The {self.name} is bolted to the floor.")

    def use(self, keeper):
        if not keeper.carries(self._fuel):
            raise Refusal(f"The {self.name} needs {self._fuel.name}.")
        keeper.use_up(self._fuel)
        self._is_lit = True
        return "A great beam sweeps over the water."

    def is_lit(self):
        return self._is_lit
