import pytest

from oop_games.core import BrokenRule
from oop_games.monopoly import (
    Bot,
    BotMove,
    Buy,
    EndTurn,
    FixedDice,
    GiveMoney,
    JumpToLateGame,
    Monopoly,
    Mortgage,
    RandomBot,
    ReadyToRoll,
    Roll,
    Unmortgage,
    View,
    advice,
)
from tests.monopoly.table import BROWNS, DARK_BLUES, RAILROADS, own, table


def log_of(seed, kind=RandomBot, rounds=25):
    game = Monopoly([kind(), kind(), kind()], rules="everything", seed=seed)
    game.history.enabled = False
    return game.play_bots(rounds=rounds)


def test_a_seed_fixes_a_game_of_random_bots():
    assert log_of(1) == log_of(1) != log_of(2)


def test_a_bot_chooses_the_same_again_after_undo():
    game = Monopoly(["bot:random", "bot:random"], rules="everything", seed=3)
    first = [game.play(BotMove()) for _ in range(15)]
    for _ in first:
        game.undo()
    assert [game.play(BotMove()) for _ in first] == first


@pytest.mark.parametrize("seed", range(8))
def test_the_default_decisions_are_legal_through_a_whole_game(seed):
    game = Monopoly([Bot(), Bot(), Bot(), RandomBot()], rules="everything", seed=seed)
    game.history.enabled = False
    game.play(JumpToLateGame())
    game.play_bots(rounds=150)
    assert len(game.active_players()) < 4


def test_a_bots_decision_is_one_action_and_stops_for_a_person():
    game = Monopoly([Bot(), "Ada"], dice=FixedDice([1, 2]))
    assert game.actions() == [BotMove()]
    game.play_bots()
    assert game.why_not(BotMove()) == "Ada is not a bot."


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        (lambda view: GiveMoney(view.me, 99), "never cheats"),
        (lambda view: Buy(), "chose Buy. You cannot do that now"),
        (lambda view: None, "`return`"),
        (lambda view: Roll, r"\(\) missing"),
    ],
)
def test_a_bot_that_chooses_wrongly_is_named(choice, reason):
    class Rogue(Bot):
        def choose(self, view):
            return choice(view)

    game = Monopoly([Rogue(), "B"], rules="everything")
    with pytest.raises(BrokenRule, match=f"Rogue.*{reason}"):
        game.play_bots()
    assert game.events == []


def test_a_bot_that_never_ends_its_turn_is_stopped():
    class Ditherer(Bot):
        def choose(self, view):
            deed = view.me.deeds[0]
            return Unmortgage(deed) if deed.is_mortgaged else Mortgage(deed)

    game, bot, _ = table(players=[Ditherer(), "B"], starting_cash=99_999)
    own(game, bot, 1)
    with pytest.raises(BrokenRule, match="Ditherer never ends the turn"):
        game.play_bots()


def test_nothing_public_in_a_view_leads_to_the_dice_or_the_decks():
    game = Monopoly(["A", "B"], rules="everything")
    view = View(game)
    reached = [getattr(view, name) for name in dir(view) if not name.startswith("_")]
    for thing in reached:
        parts = thing if isinstance(thing, list) else getattr(thing, "__dict__", {}).values()
        reached += [part for part in parts if not any(part is seen for seen in reached)]
    assert game.board[39] in reached
    secrets = [game, game.dice, game.random, game.chance, game.chest, *game.chance.cards]
    assert [secret for secret in secrets if secret in reached] == []


def test_advice_changes_nothing():
    game, _, _ = table()
    game.play(Roll())
    before = game.bot_random.getstate()
    assert advice(Bot(), game) == (Buy(), "")
    assert game.why_not(advice(RandomBot(), game)[0]) is None
    assert game.bot_random.getstate() == before


def test_a_bot_may_not_roll_in_a_state_that_leaves_rolling_out():
    class Grounded(ReadyToRoll):
        choices = (EndTurn,)

    game, bot, _ = table(players=[Bot(), "B"])
    game.state = Grounded(bot)
    with pytest.raises(BrokenRule, match=r"chose Roll\. You cannot do that now"):
        game.play_bots()


def test_a_budget_leaves_out_the_streets_whose_houses_cost_more():
    game, a, _ = table()
    browns, blues = own(game, a, *BROWNS), own(game, a, *DARK_BLUES)
    own(game, a, 16, *RAILROADS)
    view = View(game)
    assert view.buildable() == view.buildable(budget=200) == browns + blues
    assert view.buildable(budget=199) == browns
    assert view.buildable(budget=49) == []
