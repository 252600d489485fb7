"""Savings: money that is put away, and may grow."""

from oop_games.core import IllegalAction
from oop_games.monopoly import Account, AddOn, InDebt, Move

DEPOSIT = 100
MOST_INTEREST = 50


class Savings(AddOn):
    """Keeps an account for each player."""

    def __init__(self):
        self._accounts = {}

    def set_up(self, game):
        for player in game.players:
            self._accounts[player] = Account(f"{player}'s savings")

    def account_of(self, player):
        """Where this player's savings are."""
        return self._accounts[player]

    def extra_moves(self, state, game):
        if state.is_between_moves:
            return [Deposit, Withdraw]
        return [Withdraw] if isinstance(state, InDebt) else []

    def __str__(self):
        return ", ".join(f"{each}: ${each.cash}" for each in self._accounts.values())


class SavingsWithInterest(Savings):
    """The bank adds to the savings on each lap."""

    def salary_due(self, salary, player, game):
        account = self.account_of(player)
        game.transfer(game.bank, account, min(account.cash // 10, MOST_INTEREST), "interest")
        return salary


class SavingsMove(Move):
    """A move that concerns the savings of whoever has to decide."""

    def account(self, game):
        """That player's savings."""
        savings = next(rule for rule in game.add_ons if isinstance(rule, Savings))
        return savings.account_of(game.state.player)


class Deposit(SavingsMove):
    """Put some cash away."""

    def check(self, game):
        super().check(game)
        if not game.state.player.can_pay(DEPOSIT):
            raise IllegalAction(f"A deposit is ${DEPOSIT}.")

    def apply(self, game):
        game.transfer(game.state.player, self.account(game), DEPOSIT, "a deposit")

    def __str__(self):
        return f"Deposit ${DEPOSIT}"


class Withdraw(SavingsMove):
    """Take it all back."""

    def check(self, game):
        super().check(game)
        if self.account(game).cash == 0:
            raise IllegalAction("There are no savings to withdraw.")

    def apply(self, game):
        account = self.account(game)
        game.transfer(account, game.state.player, account.cash, "a withdrawal")
