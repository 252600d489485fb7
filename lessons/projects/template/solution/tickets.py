"""The machine, and the kinds of ticket that it sells."""


class Ticket:
    def price(self, stops):
        return 2 * stops


class ChildTicket(Ticket):
    def price(self, stops):
        return super().price(stops) // 2


class DayTicket(Ticket):
    def price(self, stops):
        return 10


class Machine:
    def __init__(self):
        self.takings = 0
        self._tickets = {"adult": Ticket(), "child": ChildTicket(), "day": DayTicket()}

    def offers(self, kind):
        return kind in self._tickets

    def sell(self, kind, stops):
        price = self._tickets[kind].price(stops)
        self.takings += price
        return price
