"""The kinds of floor. A new kind is a new class here, and one more line in Tower."""


class Floor:
    """An empty floor. The other kinds change its description, its points or what it does."""

    description = "an Empty Floor"
    points = 1

    def __init__(self, number):
        self.number = number

    def land(self, player):
        """Act on a player who has just arrived."""
        player.add_points(self.points)
        print(f"Player position Floor-{self.number}")
        print(f"{player.name} has reached {self.description}")
        print(f"Total points {player.points}")


class JumpFloor(Floor):
    """A floor that sends the player on to another."""

    def __init__(self, number, destination):
        super().__init__(number)
        self.destination = destination

    def land(self, player):
        super().land(player)
        player.move_to(self.destination)


class Snake(JumpFloor):
    description = "a Normal Snake Floor"
    points = -2


class KingCobra(Snake):
    description = "a King Cobra Floor"
    points = -4


class Ladder(JumpFloor):
    description = "a Ladder Floor"
    points = 2


class Elevator(Ladder):
    description = "an Elevator Floor"
    points = 4
