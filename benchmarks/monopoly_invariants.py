"""Play seeded random games of Monopoly under mixed rules, and check the books after each action.

python benchmarks/monopoly_invariants.py --games 2000

Games are short, and two in three start late and poor, so that debts and bankruptcies come soon. At
every decision each action on offer is played, checked and taken back. Bids, trades and cheats have
to be filled in, so they are only sampled. A refusal must change nothing.
"""

import argparse
import time
from collections import Counter
from random import Random

from oop_games import monopoly
from oop_games.core import IllegalAction
from oop_games.monopoly import Monopoly, RandomBot, Rules, View
from oop_games.monopoly.addons.battle import Fighting
from oop_games.monopoly.addons.houses import Houses
from oop_games.monopoly.events import WentBankrupt


def random_rules(random: Random, max_rounds: int) -> Rules:
    """Any mix of add-ons. Little cash brings on the debts in a short game."""
    switches = ("doubles", "trading", "auctions", "travel", "cheats")
    return Rules(
        **{name: random.random() < 0.6 for name in switches},
        cards=random.randint(0, 2),
        houses=random.randint(0, 2),
        battle=random.randint(0, 3),
        starting_cash=random.choice([100, 400, 1500]),
        max_rounds=max_rounds,
    )


def wild_action(game: Monopoly, random: Random):
    """A move or a cheat that is filled in blindly, and so is often refused."""
    player, deed = random.choice(game.players), random.choice(game.board.deeds)
    number = random.randint(-2, 8)
    bundle = monopoly.Bundle(deeds=[deed], cash=number * 20)
    kind, *values = random.choice(
        [
            (monopoly.Roll,),
            (monopoly.Buy,),
            (monopoly.EndTurn,),
            (monopoly.PayDebt,),
            (monopoly.GoBankrupt,),
            (monopoly.Capture,),
            (monopoly.JumpToLateGame,),
            (monopoly.Bid, number * 40),
            (monopoly.Build, deed),
            (monopoly.Mortgage, deed),
            (monopoly.SellSet, deed),
            (monopoly.Travel, deed),
            (monopoly.OfferTrade, player, monopoly.Bundle(), bundle),
            (monopoly.CounterOffer, bundle),
            (monopoly.SetDice, number, number),
            (monopoly.MoveToken, player, number * 5),
            (monopoly.GiveMoney, player, number * 30 - 120),
            (monopoly.GiveDeed, player, deed),
            (monopoly.SetBuildings, deed, number),
            (monopoly.GiveCard, player, random.choice(["Pardon", "Taxi Ride", "Rent Doubler"])),
            (monopoly.SendToJail, player),
            (monopoly.FreeFromJail, player),
        ]
    )
    return kind(*values)


def fingerprint(game: Monopoly) -> tuple:
    """Everything that a refused action must leave alone."""
    return (
        [(p.cash, p.position, p.state, p.is_bankrupt, *p.hand, *p.deeds) for p in game.players],
        [(d.owner, d.buildings, d.turrets, d.is_mortgaged) for d in game.board.deeds],
        [*game.chance.cards, *game.chest.cards, *game.agenda.steps],
        [dict(vars(part)) for part in (game, game.bank, game.turn, game.state)],
        len(game.events),
    )


def every_card(game: Monopoly) -> list[int]:
    held = [card for player in game.players for card in player.hand + player.active_cards]
    return sorted(map(id, game.chance.cards + game.chest.cards + held))


def check_books(game: Monopoly, cards: list[int]) -> None:
    deeds = game.board.deeds
    houses, hotels = (32, 12) if game.rules.houses == 2 else (160, 0)
    assert game.bank.cash + sum(p.cash for p in game.players) == 0, "money is conserved"
    assert all(p.cash >= 0 for p in game.players), "cash is never negative"
    assert min(game.bank.houses, game.bank.hotels) >= 0, "stock is never negative"
    built = [deed for deed in deeds if deed.buildings]
    assert game.bank.houses + sum(d.houses for d in built) == houses, "houses add up"
    assert game.bank.hotels + sum(d.hotels for d in built) == hotels, "hotels add up"
    assert every_card(game) == cards, "cards add up"
    held = sorted((d.position, p.name) for p in game.players for d in p.deeds)
    assert held == [(d.position, d.owner.name) for d in deeds if d.owner], "one owner to a deed"
    for deed in built:
        for street in Houses.under(game.rules).built_together(deed):
            assert street.owner is deed.owner and not street.is_mortgaged, "a right to build"
            assert abs(street.buildings - deed.buildings) <= 1, "building is even"
    for player in game.players:
        assert not (player.is_bankrupt and (player.cash or player.deeds or player.hand))
    assert not game.state.player.is_bankrupt, "only those playing decide"


def new_game(seed: int, random: Random, max_rounds: int) -> Monopoly:
    """Two games in three start late, with the board sold and built on, so that players go broke."""
    names = ["A", "B", "C", "D", "E", "F"][: random.randint(2, 6)]
    game = Monopoly(names, rules=random_rules(random, max_rounds), seed=seed)
    game.history.enabled = False  # so that no rollback can hide a change made before a refusal
    if seed % 3:
        rules, game.rules = game.rules, game.rules.but(cheats=True)
        game.play(monopoly.JumpToLateGame())
        game.rules = rules
        for deed in game.board.deeds:  # with little left to mortgage, a large rent is fatal
            is_bare = not any(other.buildings for other in deed.group.deeds)
            deed.is_mortgaged = is_bare and random.random() < 0.7
        for player in game.players:
            player.pay(game.bank, random.randint(0, player.cash))
    return game


def play_checked(seed: int, max_rounds: int = 5, menu_share: float = 1) -> Counter:
    """Play one game. The result counts the kinds of action that were played."""
    random = Random(seed)
    game = new_game(seed, random, max_rounds)
    bot, cards, played = RandomBot(), every_card(game), Counter()
    while not game.is_over():
        offered = game.legal_actions()
        assert offered, "an unfinished game has a legal action"
        if random.random() < menu_share:
            try_each(offered, game, cards)
            played["rehearsed"] += len(offered)
        if random.random() < 0.15:
            action, before = wild_action(game, random), fingerprint(game)
            try:
                game.play(action)
            except IllegalAction:
                assert fingerprint(game) == before, "a refused action changes nothing"
                played["refused"] += 1
                continue
        else:
            action = bot.choose(View(game))
            game.play(action)
        played[type(action).__name__] += 1
        check_books(game, cards)
    out = [event.player for event in game.events if isinstance(event, WentBankrupt)]
    assert sorted(out) == [p.name for p in game.players if p.is_bankrupt], "eliminated once"
    return played


def try_each(offered: list, game: Monopoly, cards: list[int]) -> None:
    """Play each action and take it back. This is far cheaper than the game's own undo."""
    steps = [game.state, *game.agenda.steps]
    fighters = [f for s in steps if isinstance(s, Fighting) for f in (s.attacker, s.defender)]
    parts = [game, game.bank, game.turn, game.agenda, game.chance, game.chest, *steps, *fighters]
    parts += [*game.players, *(p.state for p in game.players), *game.board.deeds]
    parts += game.board.groups.values()
    attributes = [(vars(part), dict(vars(part))) for part in parts]
    values = [value for _, saved in attributes for value in saved.values()]
    lists = [(value, value[:]) for value in values if type(value) is list]
    before = fingerprint(game)
    for action in offered:
        game.play(action)
        check_books(game, cards)
        for live, saved in attributes:
            live.clear()
            live.update(saved)
        for live, saved in lists:
            live[:] = saved
    assert fingerprint(game) == before, "the rehearsals left no trace"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--max-rounds", type=int, default=5)
    parser.add_argument(
        "--menu-share", type=float, default=1, help="of the decisions, to try every action at"
    )
    options = parser.parse_args()
    started, played = time.process_time(), Counter()
    for seed in range(options.first_seed, options.first_seed + options.games):
        try:
            played += play_checked(seed, options.max_rounds, options.menu_share)
        except Exception as error:
            error.add_note(f"The seed was {seed}.")
            raise
    rehearsed = played.pop("rehearsed", 0)
    print(", ".join(f"{kind} {count:,}" for kind, count in played.most_common()))
    seconds = time.process_time() - started
    print(f"{options.games:,} games, {played.total():,} actions, {rehearsed:,} more rehearsed")
    print(f"No fault, {seconds:.0f} s of CPU")


if __name__ == "__main__":
    main()
