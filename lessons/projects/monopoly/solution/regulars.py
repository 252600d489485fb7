"""Regulars: a discount for coming back to the same deed."""

from collections import Counter

from oop_games.monopoly import AddOn


class Regulars(AddOn):
    """Counts how often each visitor has been asked for rent on each deed."""

    def __init__(self):
        self._visits = Counter()

    def rent_due(self, rent, deed, visitor, game):
        self._visits[visitor, deed] += 1
        return rent - self.discount(rent, self._visits[visitor, deed])

    def discount(self, rent, visit):
        """What is taken off on the first visit, the second, and so on."""
        return 0 if visit == 1 else rent // 4


class OwnersRegulars(Regulars):
    """The discount grows, but a new owner starts the count again."""

    def __init__(self):
        super().__init__()
        self._hosts = {}

    def rent_due(self, rent, deed, visitor, game):
        if self._hosts.get((visitor, deed)) is not deed.owner:
            self._hosts[visitor, deed] = deed.owner
            self._visits[visitor, deed] = 0
        return super().rent_due(rent, deed, visitor, game)

    def discount(self, rent, visit):
        return rent // 2 if visit >= 3 else super().discount(rent, visit)
