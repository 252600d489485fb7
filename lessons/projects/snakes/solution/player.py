class Player:
    """Knows their name, where they stand and how many points they have."""

    def __init__(self, name):
        self.name = name
        self._position = None  # outside the tower
        self._points = 0

    @property
    def position(self):
        return self._position

    @property
    def points(self):
        return self._points

    def has_started(self):
        return self._position is not None

    def move_to(self, number):
        self._position = number

    def add_points(self, points):
        self._points += points
