"""House rules as a student would write them. A frozen save holds some, so keep their names."""

from oop_games.core import IllegalAction
from oop_games.monopoly import Account, AddOn, EndingTurn, Move, TurnState


class ParkingJackpot(AddOn):
    def __init__(self):
        self.pot = Account("the jackpot")

    def after_payment(self, payer, payee, amount, reason, game):
        if payee is game.bank and reason in ("Income Tax", "Luxury Tax", "the jail fine"):
            game.transfer(game.bank, self.pot, amount)

    def after_landing(self, player, square, game):
        if square.name == "Free Parking":
            game.transfer(self.pot, player, self.pot.cash)

    def __str__(self):
        return f"Jackpot: ${self.pot.cash}"


class DoubleSalary(AddOn):
    def salary_due(self, salary, player, game):
        return 2 * salary


class Surcharge(AddOn):
    def rent_due(self, rent, deed, visitor, game):
        return rent + 7


class Gamble(Move):
    def check(self, game):
        super().check(game)
        if game.state.player.cash < 10:
            raise IllegalAction("The stake is $10.")

    def apply(self, game):
        game.charge(game.state.player, 10, reason="a bet")
        if game.roll_die() == 6:
            game.transfer(game.bank, game.state.player, 50, "a six")


class Casino(AddOn):
    def extra_moves(self, state, game):
        return [Gamble] if isinstance(state, EndingTurn) else []


class TakeBonus(Move):
    def apply(self, game):
        game.transfer(game.bank, game.state.player, 25, "snake eyes")
        game.proceed()


class RollAgain(Move):
    def apply(self, game):
        game.turn.rolls_left += 1
        game.proceed()


class ChoosingPrize(TurnState):
    choices = (TakeBonus, RollAgain)


class SnakeEyes(AddOn):
    def after_roll(self, player, first, second, game):
        if first == second == 1:
            game.schedule(ChoosingPrize(player))
