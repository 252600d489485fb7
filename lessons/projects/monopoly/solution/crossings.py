"""Crossings: a toll for passing over somebody's railroad."""

from oop_games.monopoly import AddOn

TOLL = 10


class Crossings(AddOn):
    """Looks along the path of each roll, before the token moves."""

    def after_roll(self, player, first, second, game):
        if player.in_jail:  # a third double has just put them there
            return
        for step in range(1, first + second):
            square = game.board[(player.position + step) % len(game.board)]
            if square.has_trains and square.charges(player):
                toll = self.toll(square, player)
                game.charge(player, toll, to=square.owner, reason=f"crossing {square}")

    def toll(self, railroad, player):
        """What this player pays to cross."""
        return TOLL


class NetworkCrossings(Crossings):
    """A larger network asks for more, but never from railway staff."""

    def toll(self, railroad, player):
        if any(deed.has_trains and not deed.is_mortgaged for deed in player.deeds):
            return 0
        return TOLL * railroad.group.count_owned_by(railroad.owner)
