"""What students write in lessons 06 to 10 works, undoes and saves with no edit to the package."""

import pytest

from oop_games.core import BrokenRule
from oop_games.monopoly import (
    Account,
    Bot,
    Buy,
    Card,
    EndTurn,
    FixedDice,
    GoBankrupt,
    HandCard,
    Jail,
    Monopoly,
    Mortgage,
    Move,
    PayFine,
    PlayCard,
    Property,
    ReadyToRoll,
    Roll,
    Rules,
    Square,
    TurnState,
)
from oop_games.storage.saves import load_game, save_game
from tests.monopoly.table import play


class Jackpot(Square):
    def __init__(self, position):
        super().__init__(position)
        self.pot = Account("the jackpot")

    def land(self, player, game):
        if self.pot.cash >= 100:
            game.transfer(self.pot, player, self.pot.cash)
        else:
            game.charge(player, 100, to=self.pot)


class Airport(Property):
    def rent(self, roll):
        return 60 * self.group.count_owned_by(self.owner)


class Windfall(Card):
    text = "You find $70."

    def apply(self, player, game):
        game.transfer(game.bank, player, 70)


class Hop(HandCard):
    def apply(self, player, game):
        game.advance(player, 3)


class Parole(ReadyToRoll):
    def roll(self, game):
        self.player.state = ReadyToRoll(self.player)
        game.advance(self.player, game.roll_die())


class StrictJail(Jail):
    def state_after_release(self, player):
        return Parole(player)


class Tip(Move):
    def apply(self, game):
        game.charge(game.state.player, 5)
        game.proceed()


class Tipping(TurnState):
    choices = (Tip,)


class Cafe(Square):
    def land(self, player, game):
        game.schedule(Tipping(player))


class Miser(Bot):
    def __init__(self):
        self.asked = 0

    def wants_to_buy(self, view, deed):
        self.asked += 1
        return self.because("Too dear.", False)


def new_game(*dice, players=("A", "B"), **parts):
    return Monopoly(players, dice=FixedDice(list(dice)), seed=1, **parts)


def test_a_jackpot_square_keeps_its_own_money():
    game = new_game(1, 2, squares=[Jackpot(3)])
    play(game, Roll(), EndTurn(), Roll())
    assert [player.cash for player in game.players] == [1400, 1600]
    game.undo()
    assert game.board[3].pot.cash == 100


def test_bankruptcy_to_a_jackpot_leaves_it_the_cash():
    game = new_game(1, 2, squares=[Jackpot(3)], rules=Rules(starting_cash=40))
    play(game, Roll(), GoBankrupt())
    assert (game.board[3].pot.cash, game.winner.name) == (40, "B")


def test_airports_form_a_group_and_are_bought_rented_and_mortgaged():
    airports = [Airport(7, "North", 250), Airport(20, "South", 250)]
    game = new_game(3, 4, squares=airports)
    a, b = game.players
    airports[1].owner = a
    play(game, Roll(), Buy(), Mortgage(airports[1]), EndTurn(), Roll())
    assert (a.cash, b.cash) == (1500 - 250 + 125 + 120, 1380)
    assert airports[0].details()["Rent on a roll of 7"] == "$120"


@pytest.mark.parametrize(
    ("rent", "reason"), [(None, "`return` missing"), (-5, "negative"), (2.5, "whole")]
)
@pytest.mark.parametrize("rules", ["classic", "everything"])
def test_a_property_that_breaks_the_contract_is_named_and_nothing_changes(rent, reason, rules):
    class Swamp(Property):
        def rent(self, roll):
            return rent

    game = new_game(1, 2, squares=[Swamp(3, "", 10)], rules=rules)
    game.board[3].owner = game.players[1]
    with pytest.raises(BrokenRule, match=rf"Swamp.rent\(\).*{reason}"):
        game.play(Roll())
    assert game.players[0].position == 0


def test_a_square_that_sends_the_token_round_for_ever_is_stopped():
    class Roundabout(Square):
        def land(self, player, game):
            game.advance(player, 40)

    with pytest.raises(BrokenRule, match="sent on from Roundabout"):
        new_game(1, 2, squares=[Roundabout(3)]).play(Roll())


def test_their_cards_are_drawn_first_and_one_is_kept():
    game = new_game(3, 4, cards=[Windfall(), hop := Hop()])
    a, b = game.players
    play(game, Roll(), EndTurn(), Roll())
    assert (a.cash, b.hand) == (1570, [hop])
    game.play(PlayCard(hop))
    assert (b.position, game.chance.cards[-1]) == (10, hop)


def test_parole_follows_jail_for_one_roll():
    game = new_game(4, 6, 3, 3, 3, squares=[StrictJail()], players=["A", Miser()])
    a = game.players[0]
    a.position = 20
    play(game, Roll(), EndTurn())
    game.next_turn()
    game.proceed()
    game.play(PayFine())
    assert type(game.state) is Parole
    game.play(Roll())
    assert (a.position, type(a.state)) == (13, ReadyToRoll)


def test_a_new_state_with_a_new_move_works_for_people_and_bots():
    game = new_game(1, 2, squares=[Cafe(3)], players=["A", Bot()])
    game.play(Roll())
    assert [str(action) for action in game.actions()] == ["Tip"]
    play(game, Tip(), EndTurn())
    game.play_bots()
    assert [player.cash for player in game.players] == [1495, 1495]


def test_a_bot_overrides_one_decision_and_gives_its_reason():
    game = new_game(1, 2, players=[Miser(), "B"])
    told = [str(event) for event in game.play_bots()]
    assert told[2:4] == ['Miser: "Too dear."', "Miser did not take Baltic Avenue"]
    game.undo()
    assert game.players[0].bot.asked == 0


def test_all_of_them_together_go_on_the_same_after_a_save(tmp_path):
    squares = [Jackpot(20), Airport(2, "North", 250), StrictJail(), Cafe(4)]
    game = Monopoly(
        [Miser(), Bot(), "bot:random"], seed=5, squares=squares, cards=[Windfall(), Hop()]
    )
    game.history.enabled = False
    game.play_bots(rounds=15)
    save_game(game, tmp_path / "mine.json")
    loaded = load_game(tmp_path / "mine.json")
    loaded.history.enabled = False
    assert loaded.play_bots(rounds=30) == game.play_bots(rounds=30) != []
