# %% basket
class Basket:
    """Holds fruit."""

    def __init__(self):
        self.items = []

    def put(self, item):
        self.items.append(item)
