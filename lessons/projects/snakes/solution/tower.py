from floors import Elevator, Floor, KingCobra, Ladder, Snake


class Tower:
    """Knows which floor is where."""

    def __init__(self):
        self.top = 13
        self._floors = [Floor(number) for number in range(self.top + 1)]
        self._add(Elevator(2, destination=10))
        self._add(Snake(5, destination=1))
        self._add(Ladder(8, destination=12))
        self._add(KingCobra(11, destination=3))

    def receive(self, player, number):
        """Put the player on a floor and let it act. If it sends them on, the next acts too."""
        player.move_to(number)
        self._floors[number].land(player)
        if player.position != number:
            self.receive(player, player.position)

    def _add(self, floor):
        self._floors[floor.number] = floor
