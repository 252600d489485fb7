# %% basket
class Basket:
    def __init__(self):
        self.items = []

    def put(self, item):
        self.items.append(item)


# %% double
def double(number):
    return number + number
