import pytest

from oop_games.monopoly import BotMove, Monopoly, Player
from oop_games.monopoly.bots import bot_named
from oop_games.simulation.monopoly.quick import QuickMonopoly, trusted_move
from tests.monopoly.recorded_games import RULES


def ending(kind, move, names, rules, seed):
    players = [Player(str(seat), bot=bot_named(name)) for seat, name in enumerate(names)]
    game = kind(players, rules=rules.but(max_rounds=50), seed=seed)
    while not game.is_over():
        move(game)
    deeds = [(str(deed.owner), deed.buildings, deed.turrets) for deed in game.board.deeds]
    return game.status(), game.landings, game.turns_played, deeds


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("names", [["greedy"] * 4, ["greedy", "random", "planner"]], ids=", ".join)
def test_the_short_cuts_change_no_result(names, rules):
    for seed in range(2):
        set_up = names, RULES[rules], seed
        assert ending(QuickMonopoly, trusted_move, *set_up) == ending(
            Monopoly, BotMove().apply, *set_up
        )
