from tower import Tower


class Game:
    """Runs the turns, and decides whether a roll moves the player."""

    def __init__(self, player, dice):
        self._player = player
        self._dice = dice
        self._tower = Tower()

    def play(self):
        while self._player.position != self._tower.top:
            self._move(self._roll())
        print("Game over")
        print(f"{self._player.name} accumulated {self._player.points} points")

    def _roll(self):
        print("Hit enter to roll the dice")
        input()
        roll = self._dice.roll()
        print(f"Dice gave {roll}")
        return roll

    def _move(self, roll):
        if not self._player.has_started():
            self._try_to_start(roll)
        elif self._player.position + roll > self._tower.top:
            print("Player cannot move")
        else:
            self._tower.receive(self._player, self._player.position + roll)

    def _try_to_start(self, roll):
        if roll == 1:
            self._tower.receive(self._player, 0)
        else:
            print("Game cannot start until you get 1")
