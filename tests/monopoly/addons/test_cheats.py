import pytest

from oop_games.monopoly import (
    Build,
    Buying,
    FreeFromJail,
    GiveCard,
    GiveDeed,
    GiveMoney,
    JumpToLateGame,
    Monopoly,
    MoveToken,
    OfferTrade,
    Roll,
    SendToJail,
    SetBuildings,
    SetDice,
)
from oop_games.monopoly.addons.cheats import Cheated
from tests.monopoly.table import play, table


def test_each_cheat_does_its_job_and_is_logged():
    game = Monopoly(["A", "B"], rules="everything", seed=1)
    (a, b), board = game.players, game.board
    cheats = [
        SetDice(4, 6),
        MoveToken(a, 10),
        GiveMoney(a, 500),
        GiveMoney(b, -100),
        GiveDeed(b, board[1]),
        GiveDeed(b, board[3]),
        SetBuildings(board[1], 5),
        GiveCard(b, "Rent Shield"),
        SendToJail(b),
        FreeFromJail(b),
    ]
    play(game, *cheats, Roll())
    assert (a.position, a.cash, b.cash, b.position, b.in_jail) == (20, 2000, 1400, 10, False)
    assert (board[3].hotels, game.bank.hotels, str(b.hand[0])) == (1, 10, "Rent Shield")
    assert [e.cheat for e in game.events if isinstance(e, Cheated)] == list(map(str, cheats))


def test_the_late_game_has_every_deed_sold_and_houses_up():
    game, a, b = table(cheats=True)
    game.play(JumpToLateGame())
    assert len(a.deeds) + len(b.deeds) == 28
    assert abs(sum(d.price for d in a.deeds) - sum(d.price for d in b.deeds)) < 200
    assert all(deed.houses for deed in game.board.deeds if deed.house_cost)


@pytest.mark.parametrize("players", ["AB", "ABC", "ABCDEF"])
def test_the_late_game_leaves_houses_to_build_however_often_it_is_used(players):
    game, *_ = table(players=players, cheats=True)
    play(game, JumpToLateGame(), JumpToLateGame())
    assert game.bank.houses == 8
    assert any(isinstance(move, Build) and not game.why_not(move) for move in game.actions())


def test_cheats_need_their_switch():
    game, a, _ = table()
    assert game.why_not(GiveMoney(a, 1)) == "Cheats are switched off in this game."
    assert game.open_actions() == [OfferTrade]


def test_only_dice_and_money_may_interrupt_a_decision():
    game, a, b = table(cheats=True)
    play(game, Roll(), GiveMoney(a, 1), SetDice(1, 1))
    assert "must wait" in game.why_not(GiveDeed(b, game.board[3]))
    assert type(game.state) is Buying


@pytest.mark.parametrize(
    ("cheat", "reason"),
    [
        (lambda g, a: SetDice(0, 7), "from 1 to 6"),
        (lambda g, a: MoveToken(a, 40), "from 0 to 39"),
        (lambda g, a: GiveMoney(a, -1501), "from -1500"),
        (lambda g, a: GiveMoney("A", 5), "not one of game.players"),
        (lambda g, a: GiveDeed(a, g.board[0]), "not one of game.board.deeds"),
        (lambda g, a: SetBuildings(g.board[1], 2), "to a player first"),
        (lambda g, a: GiveCard(a, "Ace"), "cards to keep"),
        (lambda g, a: FreeFromJail(a), "not in jail"),
    ],
)
def test_a_cheat_that_makes_no_sense_says_why(cheat, reason):
    game, a, _ = table(cheats=True)
    assert reason in game.why_not(cheat(game, a))
