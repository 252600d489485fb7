"""Places, the ways between them, and the keeper who walks them."""


class Refusal(Exception):
    """What the player asked for cannot be done. The message says why."""


class Place:
    """Somewhere to stand, with things lying about and ways out."""

    def __init__(self, description, things):
        self._description = description
        self._things = list(things)
        self._ways = {}

    def add_way(self, direction, way):
        self._ways[direction] = way

    def way(self, direction):
        if direction not in self._ways:
            raise Refusal("You cannot go that way.")
        return self._ways[direction]

    def find(self, name):
        for thing in self._things:
            if thing.name == name:
                return thing
        raise Refusal(f"There is no {name} here.")

    def remove(self, thing):
        self._things.remove(thing)

    def describe(self):
        things = "".join(f" You see the {thing.name}." for thing in self._things)
        return f"{self._description}{things} Ways out: {', '.join(self._ways)}."


class Way:
    """An open path to a place."""

    def __init__(self, destination):
        self._destination = destination

    def follow(self, keeper):
        """The place that the keeper comes to."""
        return self._destination


class LockedDoor(Way):
    """It lets through only somebody who carries its key."""

    def __init__(self, destination, key):
        super().__init__(destination)
        self._key = key

    def follow(self, keeper):
        if not keeper.carries(self._key):
            raise Refusal("The door is locked.")
        return super().follow(keeper)


class Keeper:
    """The player."""

    def __init__(self, place):
        self._place = place
        self._held = []

    def look(self):
        return self._place.describe()

    def go(self, direction):
        self._place = self._place.way(direction).follow(self)
        return self.look()

    def take(self, name):
        thing = self._place.find(name)
        thing.check_lift()
        self._place.remove(thing)
        self._held.append(thing)
        return f"You take the {name}."

    def use(self, name):
        for thing in self._held:
            if thing.name == name:
                return thing.use(self)
        return self._place.find(name).use(self)

    def carries(self, thing):
        return thing in self._held

    def use_up(self, thing):
        self._held.remove(thing)
