"""Prison: it is bad for business, but a friend can get you out."""

from oop_games.core import IllegalAction
from oop_games.monopoly import AddOn, EndingTurn, Move

BAIL = 40


class Prison(AddOn):
    """A jailed owner collects half."""

    def rent_due(self, rent, deed, visitor, game):
        return rent // 2 if deed.owner.in_jail else rent


class PrisonWithBail(Prison):
    """A visitor may pay to release a prisoner."""

    def extra_moves(self, state, game):
        is_visiting = state.player.position == game.board.jail.position and not state.player.in_jail
        return [BailOut] if is_visiting and isinstance(state, EndingTurn) else []

    def bail_out(self, prisoner, visitor, game):
        """Take the money and open the door."""
        game.transfer(visitor, game.bank, BAIL, f"bail for {prisoner}")
        game.board.jail.release(prisoner, game)


class PrisonWithFavours(PrisonWithBail):
    """Each bail is repaid with one free rent."""

    def __init__(self):
        self._favours = []  # pairs of who owes one, and to whom

    def bail_out(self, prisoner, visitor, game):
        super().bail_out(prisoner, visitor, game)
        self._favours.append((prisoner, visitor))

    def rent_due(self, rent, deed, visitor, game):
        if (deed.owner, visitor) in self._favours:
            self._favours.remove((deed.owner, visitor))
            return 0
        return super().rent_due(rent, deed, visitor, game)


class BailOut(Move):
    """Pay for one prisoner's release."""

    def __init__(self, prisoner):
        self.prisoner = prisoner

    @classmethod
    def options(cls, game):
        return [cls(player) for player in game.active_players() if player.in_jail]

    def check(self, game):
        super().check(game)
        if not self.prisoner.in_jail:
            raise IllegalAction(f"{self.prisoner} is not in jail.")
        if not game.state.player.can_pay(BAIL):
            raise IllegalAction(f"Bail costs ${BAIL}.")

    def apply(self, game):
        prison = next(rule for rule in game.add_ons if isinstance(rule, PrisonWithBail))
        prison.bail_out(self.prisoner, game.state.player, game)

    def __str__(self):
        return f"Bail out {self.prisoner}"
