import ast
from pathlib import Path

import pytest

from oop_games import load_game, monopoly, save_game, simulate, tournament
from oop_games.core import BrokenRule
from oop_games.monopoly import (
    AddOn,
    Bidding,
    Bot,
    Build,
    Buying,
    Decline,
    EndTurn,
    FixedDice,
    GiveMoney,
    Monopoly,
    Mortgage,
    OfferTrade,
    ReadyToRoll,
    Roll,
    Rules,
    TurnState,
)
from tests.monopoly.house_rules import (
    Casino,
    ChoosingPrize,
    DoubleSalary,
    Gamble,
    ParkingJackpot,
    RollAgain,
    SnakeEyes,
    Surcharge,
    TakeBonus,
)
from tests.monopoly.table import BROWNS, own, play

SAMPLE = Path(__file__).with_name("samples") / "house-rules-v1.json"


def game_with(add_on, *dice, rules="basic", players="AB"):
    dice = FixedDice(list(dice) or [1, 2])
    game = Monopoly(list(players), rules=rules, seed=1, dice=dice, add_ons=[add_on])
    return game, *game.players


def every_house_rule():
    return [ParkingJackpot(), DoubleSalary(), Surcharge(), Casino(), SnakeEyes()]


def test_a_jackpot_collects_a_tax_and_pays_out_on_free_parking():
    game, a, b = game_with(jackpot := ParkingJackpot(), 1, 3)
    b.position = 16
    play(game, Roll(), EndTurn())
    assert jackpot.pot.cash == 200
    game.play(Roll())
    assert (a.cash, b.cash, jackpot.pot.cash) == (1300, 1700, 0)


def test_undo_and_restart_take_back_an_add_ons_own_state():
    game, _, _ = game_with(jackpot := ParkingJackpot(), 1, 3)
    play(game, Roll(), EndTurn(), Roll())
    game.undo()
    assert jackpot.pot.cash == 200
    game.restart()
    assert jackpot.pot.cash == 0
    game.play(Roll())
    assert jackpot.pot.cash == 200


def test_each_add_on_changes_the_salary_in_turn():
    game = Monopoly(["A", "B"], add_ons=[DoubleSalary(), DoubleSalary()])
    game.advance(game.players[0], 40)
    assert game.players[0].cash == 1500 + 800


def test_an_extra_move_is_allowed_only_in_the_state_that_it_is_for():
    game, a, _ = game_with(Casino(), 4, 6, 6)
    assert game.why_not(Gamble()) == "You cannot do that now. A is ready to roll."
    game.play(Roll())
    assert [str(move) for move in game.actions()] == ["End turn", "Gamble"]
    game.play(Gamble())
    assert a.cash == 1540


def test_a_new_decision_is_put_to_people_and_to_bots():
    game, a, bot = game_with(SnakeEyes(), 1, 1, 4, 4, 1, 1, players=["A", Bot()])
    game.play(Roll())
    assert type(game.state) is ChoosingPrize
    play(game, RollAgain(), Roll(), EndTurn())
    game.play_bots()
    assert (a.position, bot.cash) == (10, 1525)


def test_a_roll_is_void_once_an_add_on_has_jailed_the_player():
    class Speeding(AddOn):
        def after_roll(self, player, first, second, game):
            if first + second > 10:
                game.board.jail.lock_up(player, game)

    game, a, _ = game_with(Speeding(), 5, 6)
    game.play(Roll())
    assert (a.position, a.in_jail) == (10, True)


def test_an_add_on_hears_of_an_unsold_deed_and_an_auction_yields_to_it():
    class Charity(AddOn):
        def after_unsold(self, deed, player, game):
            game.hand_over(deed, game.active_players(first=player)[1])

    game, _, b = game_with(Charity(), rules="classic")
    play(game, Roll(), Decline())
    assert game.board[3].owner is b
    assert not isinstance(game.state, Bidding)


class NoBuyingInTheFirstLap(AddOn):
    def __init__(self):
        self.lapped = []

    def salary_due(self, salary, player, game):
        self.lapped.append(player)
        return salary

    def may_buy(self, player, deed, game):
        return player in self.lapped


def test_a_player_who_may_not_buy_is_not_offered_the_deed_and_cannot_bid():
    game, _, b, _ = game_with(NoBuyingInTheFirstLap(), rules="classic", players="ABC")
    assert str(game.play(Roll())[-1]) == "A may not buy Baltic Avenue"
    game.play(EndTurn())
    b.position = 38
    game.play(Roll())
    game.play(Decline())
    assert game.state.bidders == [b]


def test_there_is_no_auction_if_nobody_may_buy():
    game, a, _ = game_with(hook("may_buy", lambda *_: False), rules="classic")
    game.leave_unsold(game.board[1], a)
    game.resume()
    assert isinstance(game.state, ReadyToRoll)


def test_bots_keep_to_a_ban_on_buying():
    bots = ["bot:greedy", "bot:planner", "bot:random"]
    game, *players = game_with(NoBuyingInTheFirstLap(), rules="classic", players=bots)
    game.play_bots(rounds=2)
    assert [player.deeds for player in players] == [[], [], []]


def test_a_may_buy_with_no_answer_is_named():
    game, _, _ = game_with(hook("may_buy", lambda *_: None))
    with pytest.raises(BrokenRule, match=r"Mine.may_buy\(\) must return True or False"):
        game.play(Roll())


def test_an_add_on_may_open_the_game_with_a_decision():
    class HeadStart(AddOn):
        def set_up(self, game):
            game.schedule(Buying(game.players[1], game.board[39]))

    game, _, _ = game_with(HeadStart())
    assert str(game.state) == "B may buy Boardwalk for $400."
    game.play(Decline())
    assert str(game.state) == "A is ready to roll."


def test_a_card_that_sends_a_token_to_pay_rent_is_a_landing_too():
    class Diary(AddOn):
        visits = ()

        def after_landing(self, player, square, game):
            self.visits += (square.position,)

    game, a, b = game_with(diary := Diary(), rules="classic")
    own(game, b, 5)
    next(card for card in game.chance.cards if "train" in card.text).apply(a, game)
    assert diary.visits == (5,)


def test_a_saved_game_goes_on_with_its_house_rules(tmp_path):
    game = Monopoly([Bot(), "bot:random", "bot:greedy"], seed=2, add_ons=every_house_rule())
    game.history.enabled = False
    game.play_bots(rounds=12)
    save_game(game, tmp_path / "mine.json")
    loaded = load_game(tmp_path / "mine.json")
    loaded.history.enabled = False
    assert list(map(str, loaded.add_ons)) == list(map(str, game.add_ons))
    told = loaded.play_bots(rounds=25)
    assert told == game.play_bots(rounds=25)
    for words in ("the jackpot", "a bet", "$400 for passing Go"):
        assert words in " ".join(map(str, told))


def test_loading_into_a_game_swaps_its_add_ons_and_undo_swaps_them_back():
    game, _, _ = game_with(own_rule := DoubleSalary())
    load_game(SAMPLE, into=game)
    assert own_rule not in game.add_ons
    game.undo()
    assert game.add_ons == (own_rule,)


def test_a_subclass_that_keeps_its_rules_on_the_class_gets_their_add_ons():
    class Club(Monopoly):
        rules = Rules(auctions=True)

    game = Club(["A", "B"], rules=Club.rules, dice=FixedDice([1, 2]))
    play(game, Roll(), Decline())
    assert type(game.state) is Bidding


def test_an_add_on_that_joins_a_game_later_is_saved_with_it(tmp_path):
    game = Monopoly(["A", "B"], rules=Rules(auctions=True))
    game.add_ons += (DoubleSalary(),)
    save_game(game, tmp_path / "save.json")
    assert list(map(str, load_game(tmp_path / "save.json").add_ons)) == [
        "Auctions",
        "Double Salary",
    ]


def test_our_add_ons_cannot_be_changed_because_games_share_them():
    game = Monopoly(["A", "B"], rules="everything")
    assert game.add_ons
    for add_on in game.add_ons:
        with pytest.raises(AttributeError):
            add_on.most = 3


def test_the_ordinary_roll_does_not_move_a_player_in_a_jail_state_of_your_own():
    class Detention(ReadyToRoll):
        is_jail = True

    game = Monopoly(["A", "B"], dice=FixedDice([1, 2]))
    a = game.players[0]
    game.state = a.state = Detention(a)
    game.play(Roll())
    assert a.position == 0


def test_the_first_save_with_house_rules_still_loads():
    game = load_game(SAMPLE)
    assert (type(game.state), str(game.add_ons[-2])) == (ChoosingPrize, "Jackpot: $200")
    game.play(TakeBonus())
    game.restart()
    assert str(game.add_ons[-2]) == "Jackpot: $0"


def test_a_simulation_gives_each_game_its_own_add_ons_in_any_number_of_jobs():
    add_ons = every_house_rule()
    set_up = {"bots": ["greedy", "random"], "games": 10, "max_rounds": 15, "seed": 3}
    plain = simulate("monopoly", progress=False, **set_up)
    one, two = (
        simulate("monopoly", add_ons=add_ons, jobs=jobs, progress=False, **set_up)
        for jobs in (1, 2)
    )
    assert one.landings == two.landings != plain.landings
    assert (list(one.faults), add_ons[0].pot.cash) == ([], 0)


def test_a_tournament_takes_add_ons():
    class Ruin(AddOn):
        def after_roll(self, player, first, second, game):
            if player.name == "Walker Bot":
                game.charge(player, 5000)

    standings = tournament(["walker", "greedy"], add_ons=[Ruin()], games=4, progress=False)
    assert list(standings.wins) == [0, 4]


def hook(name, function):
    return type("Mine", (AddOn,), {name: function})()


class Parentless:
    def salary_due(self, salary, player, game):
        return 1


@pytest.mark.parametrize(
    ("add_ons", "message"),
    [
        ([DoubleSalary], r"is a class.*DoubleSalary\(\.\.\.\)"),
        (DoubleSalary(), "as a list"),
        (["auctions"], "parent AddOn"),
        ([Parentless()], "Parentless must have the parent AddOn"),
        (
            [hook("after_land", lambda self: 0)],
            "Mine.after_land is not a hook. Did you mean after_landing",
        ),
        ([hook("on_roll", lambda self: 0)], "Did you mean after_roll"),
        ([hook("setup", lambda self: 0)], "Did you mean set_up"),
        ([hook("bonus", lambda self: 0)], "overrides no hook. Choose from set_up, after_roll"),
        ([hook("salary_due", 400)], "Mine.salary_due is a value"),
        ([hook("after_landing", lambda self, player: 0)], r"\(self, player, square, game\)"),
        ([hook("after_landing", lambda self, game, player, square: 0)], "must begin"),
    ],
)
@pytest.mark.parametrize("in_simulation", [False, True])
def test_a_slip_in_handing_over_an_add_on_is_named(add_ons, message, in_simulation):
    with pytest.raises(BrokenRule, match=message):
        if in_simulation:
            simulate("monopoly", add_ons=add_ons)
        else:
            Monopoly(["A", "B"], add_ons=add_ons)


def test_a_hook_may_name_its_parameters_as_it_likes():
    game, a, _ = game_with(
        hook("after_landing", lambda me, who, where, game: who.pay(game.bank, 1))
    )
    game.play(Roll())
    assert a.cash == 1499


@pytest.mark.parametrize("rules", [DoubleSalary(), [DoubleSalary()], DoubleSalary])
def test_a_house_rule_given_as_the_rules_is_sent_to_add_ons(rules):
    with pytest.raises(BrokenRule, match=r"add_ons=\["):
        Monopoly(["A", "B"], rules=rules)


def test_a_method_that_the_add_on_calls_itself_is_no_misspelt_hook():
    class Bonus(AddOn):
        def after_landing(self, player, square, game):
            self.extra_money(player, game)

        def extra_money(self, player, game):
            game.transfer(game.bank, player, 1)

    game, a, _ = game_with(Bonus())
    game.play(Roll())
    assert a.cash == 1501


class Unfinished(TurnState):
    def __init__(self, player):
        self.tries = 0


@pytest.mark.parametrize(
    ("name", "function", "message"),
    [
        ("salary_due", lambda *_: None, r"Mine.salary_due\(\) returns.*`return` missing"),
        ("rent_due", lambda *_: None, r"Mine.rent_due\(\) returns.*`return` missing"),
        ("rent_due", lambda *_: 2.5, "whole number, not 2.5. Divide with //"),
        ("rent_due", lambda *_: "100", r"not '100'. That is text, which int\("),
        ("rent_due", lambda *_: -1, "cannot be negative"),
        ("rent_decision", lambda *_: ChoosingPrize, "ChoosingPrize is a class"),
        ("rent_decision", lambda *_: Unfinished(None), r"Unfinished.*super\(\).__init__"),
    ],
)
def test_a_hook_that_returns_the_wrong_thing_is_named_and_nothing_changes(name, function, message):
    game, a, b = game_with(hook(name, function))
    own(game, b, 1)
    a.position = 38
    with pytest.raises(BrokenRule, match=message):
        game.play(Roll())
    assert (a.position, a.cash, game.events) == (38, 1500, [])


@pytest.mark.parametrize("answer", [None, Gamble, [Gamble()], ["gamble"]])
def test_extra_moves_must_be_a_list_of_classes(answer):
    game, _, _ = game_with(hook("extra_moves", lambda *_: answer))
    with pytest.raises(BrokenRule, match=r"Mine.extra_moves\(\) must return a list of Move"):
        game.actions()


def test_new_rules_plug_in_their_add_ons_and_keep_the_students():
    game, a, _ = game_with(Casino(), 4, 6)
    game.rules = Rules(cheats=True, trading=True)
    play(game, GiveMoney(a, 5), Roll(), Gamble())
    assert OfferTrade in game.open_actions()


@pytest.mark.parametrize(
    ("choices", "may_build"),
    [((Roll, Mortgage), False), ((Roll, Build), True), ((*ReadyToRoll.choices, Gamble), True)],
)
def test_a_state_that_narrows_its_choices_gains_no_moves_from_our_add_ons(choices, may_build):
    game, a, _ = game_with(DoubleSalary(), rules="classic")
    street, _ = own(game, a, *BROWNS)
    game.state = type("Mine", (ReadyToRoll,), {"choices": choices})(a)
    assert game.legal_actions().count(Build(street)) == may_build


@pytest.mark.parametrize("left_out", [Build, Mortgage, OfferTrade])
def test_a_state_that_copies_our_choices_but_one_loses_only_that_one(left_out):
    game, a, _ = game_with(DoubleSalary(), rules="classic")
    own(game, a, *BROWNS)
    choices = tuple(kind for kind in ReadyToRoll.choices if kind is not left_out)
    game.state = type("Mine", (ReadyToRoll,), {"choices": choices})(a)
    allowed = {*map(type, game.legal_actions()), *game.open_actions()}
    assert allowed == {Roll, Build, Mortgage, OfferTrade} - {left_out}


def test_the_base_rules_name_no_add_on_and_no_bot_even_in_an_annotation():
    """import-linter leaves out what is imported under TYPE_CHECKING."""
    on_top = {"__init__", "game", "seating"}
    base = [p for p in Path(monopoly.__file__).parent.glob("*.py") if p.stem not in on_top]
    nodes = [node for path in base for node in ast.walk(ast.parse(path.read_bytes()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    parts = {name.split(".")[2] for name in imported if name.startswith("oop_games.monopoly.")}
    assert "add_on" in parts
    assert parts & {"addons", "bots", *on_top} == set()
    read = [n for n in nodes if isinstance(n, ast.Attribute)]
    flags = {n.attr for n in read if ast.unparse(n.value).endswith("rules")}
    assert flags == {"starting_cash", "max_rounds"}
