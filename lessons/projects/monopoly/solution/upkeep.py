"""Upkeep: what a player owns eats into their salary."""

from oop_games.monopoly import AddOn


class Upkeep(AddOn):
    """Each deed in use costs a little on every lap."""

    def salary_due(self, salary, player, game):
        upkeep = sum(self.cost_of(deed) for deed in player.deeds)
        if upkeep > salary:
            self.collect_rest(upkeep - salary, player, game)
        return max(salary - upkeep, 0)

    def cost_of(self, deed):
        """The upkeep of one deed."""
        return 0 if deed.is_mortgaged else 15

    def collect_rest(self, rest, player, game):
        """At this level, what the salary does not cover is forgiven."""


class BuildingUpkeep(Upkeep):
    """Buildings cost too, and nothing is forgiven."""

    def cost_of(self, deed):
        return super().cost_of(deed) + 20 * deed.houses + 125 * deed.hotels

    def collect_rest(self, rest, player, game):
        game.charge(player, rest, reason="upkeep")
