"""Right answers that are shaped unlike the model's: other hooks, other data and other words."""

from functools import partial

from oop_games.core import IllegalAction
from oop_games.monopoly import (
    AddOn,
    EndingTurn,
    FacingRent,
    InDebt,
    Move,
    PayRent,
    Railroad,
    ReadyToRoll,
)


class Echo(AddOn):
    def __init__(self, level):
        self.level = level

    def set_up(self, game):
        for player in game.players:
            player.rolled = []

    def after_roll(self, player, first, second, game):
        if player.rolled and player.rolled[-1] != first + second:
            player.rolled = []
        player.rolled.append(first + second)
        prizes = [0, 30] if self.level == 1 else [0, 30, 60, 120]
        game.transfer(game.bank, player, prizes[: len(player.rolled)][-1])


class UpkeepAfterwards(AddOn):
    def after_payment(self, payer, payee, amount, reason, game):
        if reason == "passing Go":
            deeds = [deed for deed in payee.deeds if not deed.is_mortgaged]
            cost = sum(15 + (125 if d.buildings == 5 else 20 * d.buildings) for d in deeds)
            game.charge(payee, cost)


class TollsOnArrival(AddOn):
    path = ()

    def after_roll(self, player, first, second, game):
        steps = range(1, 0 if player.in_jail else first + second)
        self.path = [(player.position + step) % 40 for step in steps]

    def after_landing(self, player, square, game):
        for crossed in [game.board[position] for position in self.path]:
            is_open = isinstance(crossed, Railroad) and not crossed.is_mortgaged
            if is_open and crossed.owner not in (None, player):
                game.charge(player, 10, to=crossed.owner)
        self.path = ()


class PiggyBank(AddOn):
    def set_up(self, game):
        game.piggy = {player.name: 0 for player in game.players}

    def extra_moves(self, state, game):
        moves = [PutIn] if isinstance(state, ReadyToRoll | EndingTurn) else []
        if game.piggy[state.player.name] and (moves or isinstance(state, InDebt)):
            moves.append(TakeOut)
        return moves


class PutIn(Move):
    def check(self, game):
        super().check(game)
        if game.state.player.cash < 100:
            raise IllegalAction("No.")

    def apply(self, game):
        game.charge(game.state.player, 100)
        game.piggy[game.state.player.name] += 100
        game.resume()

    def __str__(self):
        return "DEPOSIT a hundred"


class TakeOut(Move):
    def apply(self, game):
        game.transfer(game.bank, game.state.player, game.piggy[game.state.player.name])
        game.piggy[game.state.player.name] = 0
        game.resume()

    def __str__(self):
        return "withdraw it all"


class HaggleOverIt(Move):
    def check(self, game):
        super().check(game)
        if game.state.deed.owner in game.state.player.haggled_with:
            raise IllegalAction("Not again.")

    def apply(self, game):
        state = game.state
        state.player.haggled_with.add(state.deed.owner)
        state.rent += state.rent // 2 * (1 if game.roll_die() < 4 else -1)
        PayRent().apply(game)


class AtTheDoor(FacingRent):
    choices = (PayRent, HaggleOverIt)

    def ask(self, bot, view):
        return bot.pick(view, view.legal_actions())


class AlwaysAsks(AddOn):
    def set_up(self, game):
        for player in game.players:
            player.haggled_with = set()

    def salary_due(self, salary, player, game):
        player.haggled_with.clear()
        return salary

    def rent_decision(self, rent, deed, visitor, game):
        return AtTheDoor(visitor, deed, rent) if rent else None


CLAIMED = {
    "Echo, level 1": lambda: Echo(1),
    "echo2": partial(Echo, level=2),
    "upkeep_2": UpkeepAfterwards,
    "Crossings 1": TollsOnArrival,
    "savings 1": PiggyBank,
    "haggling 2": AlwaysAsks,
}
