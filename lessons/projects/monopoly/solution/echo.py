"""Echo: a prize for rolling the same total twice running."""

from oop_games.monopoly import AddOn


class Echo(AddOn):
    """Remembers each player's last total, and how often it has come again."""

    def __init__(self):
        self._totals = {}
        self._echoes = {}

    def after_roll(self, player, first, second, game):
        if self._totals.get(player) == first + second:
            self._echoes[player] += 1
            game.transfer(game.bank, player, self.prize(self._echoes[player]), "an echo")
        else:
            self._totals[player] = first + second
            self._echoes[player] = 0

    def prize(self, echoes):
        """What this many echoes in a row earn."""
        return 30


class GrowingEcho(Echo):
    """The prize doubles, up to a limit."""

    def prize(self, echoes):
        return min(30 * 2 ** (echoes - 1), 120)
