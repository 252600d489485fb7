"""Seeded games that must always go the same way, and their recorded logs.

python tests/monopoly/recorded_games.py FILE FIRST_SEED SEEDS      records them again
"""

import json
import lzma
import sys
from random import Random

from oop_games import monopoly as m

RULES = {
    **{preset: m.Rules.named(preset) for preset in ("basic", "classic", "everything")},
    "loose houses": m.Rules(houses=1, battle=2, cards=2, travel=True, cheats=True),
    "duels": m.Rules(doubles=True, cards=1, battle=1, auctions=True, battle_share=30),
    "turrets": m.Rules(houses=2, battle=3, trading=True, cheats=True, starting_cash=400),
}
PLAYERS = {
    "scripted": ["A", "B", "C"],
    "greedy": ["bot:greedy"] * 4,
    "random": ["bot:random"] * 3,
    "mixed": ["bot:greedy", "bot:random", "A", "bot:walker"],
}
MOVES = 400


def log_of(rules, players, seed):
    """Every event, and the whole menu at each decision that a person makes."""
    random = Random(f"{rules} {players} {seed}")
    squares = [m.OldIncomeTax()] * (seed % 2)
    game = m.Monopoly(PLAYERS[players], rules=RULES[rules], seed=seed, squares=squares)
    game.history.enabled = False
    if seed % 2:
        start_late(game, random)
    lines = []
    for _ in range(MOVES):
        if game.is_over():
            break
        move = m.BotMove()
        if game.state.player.bot is None:
            lines.append(menu(game))
            move = scripted_move(game, random)
        refusal = game.why_not(move)
        lines += [f"Refused: {refusal}"] if refusal else map(str, game.play(move))
    return [*lines, f"{game.status()} {game.bank.houses} {game.bank.hotels} {game.landings}"]


def start_late(game, random):
    """Share out the deeds and the cards to keep, so that rents, debts and trades come soon."""
    for deed in game.board.deeds:
        deed.owner = random.choice([None, *game.players])
    for group in random.sample(list(game.board.groups.values()), 4):
        owner = random.choice(game.players)
        for deed in group.deeds:
            deed.owner = owner
    for deck in (game.chance, game.chest):
        for card in [card for card in deck.cards if card.is_kept]:
            deck.deal(random.choice(game.players), game, card)


def menu(game):
    moves = [type(move).__name__ + "!" * bool(game.why_not(move)) for move in game.actions()]
    kinds = [kind.__name__ for kind in game.open_actions()]
    return f"{game.state.player} in {type(game.state).__name__}: {' '.join(moves + kinds)}"


def scripted_move(game, random):
    """Mostly a legal move, and sometimes one that is filled in blindly."""
    if random.random() > 0.15:
        return m.RandomBot().choose(m.View(game))
    player, deed = random.choice(game.players), random.choice(game.board.deeds)
    number = random.randint(0, 6)
    card = random.choice(["Pardon", "Taxi Ride", "Rent Doubler", "Rent Shield"])
    moves = [m.Roll(), m.Bid(40 * number), m.Build(deed), m.Travel(deed), m.SellSet(deed)]
    moves += [m.BuildTurret(deed), m.OfferTrade(player, m.Bundle(cash=90), m.Bundle(deeds=[deed]))]
    moves += [m.SetDice(number, number), m.MoveToken(player, 5 * number), m.JumpToLateGame()]
    moves += [m.GiveMoney(player, 90 * number - 400), m.GiveDeed(player, deed)]
    moves += [m.SetBuildings(deed, number), m.GiveCard(player, card)]
    return random.choice([*moves, m.SendToJail(player), m.FreeFromJail(player)])


def read(path):
    """Each game's rules, players, seed and log."""
    with lzma.open(path, "rt", encoding="utf-8") as file:
        return json.load(file)


if __name__ == "__main__":
    path, first, count = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    games = [(r, p, s) for r in RULES for p in PLAYERS for s in range(first, first + count)]
    with lzma.open(path, "wt", encoding="utf-8") as file:
        json.dump([[*game, log_of(*game)] for game in games], file)
