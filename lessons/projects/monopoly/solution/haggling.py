"""Haggling: pay the rent, or try your luck."""

from oop_games.monopoly import AddOn, Move, TurnState


class Haggling(AddOn):
    """Puts a decision in the place of each rent."""

    def rent_decision(self, rent, deed, visitor, game):
        if rent > 0 and self.may_haggle(visitor, deed.owner):
            return Bargaining(visitor, deed, rent, self)
        return None

    def may_haggle(self, visitor, owner):
        """At this level, always."""
        return True

    def note_haggle(self, visitor, owner):
        """At this level, nobody minds."""


class TiringHaggling(Haggling):
    """Each owner listens to a visitor once in a lap."""

    def __init__(self):
        self._tired_of = {}  # for each visitor, the owners who have heard enough

    def may_haggle(self, visitor, owner):
        return owner not in self._tired_of.get(visitor, [])

    def note_haggle(self, visitor, owner):
        self._tired_of.setdefault(visitor, []).append(owner)

    def salary_due(self, salary, player, game):
        self._tired_of[player] = []
        return salary


class PayInFull(Move):
    """Take no risk."""

    def apply(self, game):
        game.state.pay(game)
        game.proceed()


class Haggle(Move):
    """Let a die settle it."""

    def apply(self, game):
        game.state.haggle(game)
        game.proceed()


class Bargaining(TurnState):
    """The player owes a rent, and has yet to say how they will meet it."""

    choices = (PayInFull, Haggle)

    def __init__(self, player, deed, rent, rule):
        super().__init__(player)
        self._deed = deed
        self._rent = rent
        self._rule = rule

    def haggle(self, game):
        """Change the rent by half, one way or the other, and pay it."""
        self._rule.note_haggle(self.player, self._deed.owner)
        half = self._rent // 2
        self._rent += -half if game.roll_die() >= 4 else half
        self.pay(game)

    def pay(self, game):
        """Bill the player for the rent as it stands."""
        game.charge(self.player, self._rent, to=self._deed.owner, reason=f"rent on {self._deed}")

    def __str__(self):
        return f"{self.player} owes ${self._rent} for {self._deed}, and may haggle."
