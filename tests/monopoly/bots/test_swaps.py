from itertools import permutations
from random import Random

from oop_games.monopoly import GiveDeed, Monopoly, Player, Street, View
from oop_games.monopoly.bots.swaps import set_swaps
from tests.monopoly.table import own, table


def swaps_found(game):
    swaps = set_swaps(View(game))
    return [(s.partner, s.take.deeds[0].group, s.give.deeds[0].group) for s in swaps]


def swaps_on_the_board(game):
    me, *others = game.players
    sets = [group for group in game.board.groups.values() if type(group.deeds[0]) is Street]
    return [
        (other, mine, theirs)
        for other in others
        for mine, theirs in permutations(sets, 2)
        if {d.owner for d in mine.deeds} == {d.owner for d in theirs.deeds} == {me, other}
    ]


def test_the_swaps_follow_the_deeds_from_hand_to_hand():
    game, *players = table(players="ABC")
    random, swaps = Random(1), 0
    for _ in range(400):
        random.choice(game.board.deeds).owner = random.choice([*players, *players, None])
        assert swaps_found(game) == swaps_on_the_board(game)
        swaps += len(swaps_found(game))
    assert swaps > 100


def test_undo_brings_a_swap_back():
    game, a, b = table(cheats=True)
    own(game, a, 1, 37)
    baltic, _ = own(game, b, 3, 39)
    game.history.enabled = True
    game.play(GiveDeed(a, baltic))
    assert swaps_found(game) == []
    game.undo()
    assert len(swaps_found(game)) == 2


def test_a_player_who_cannot_be_hashed_may_own_a_set():
    class Named(Player):
        def __eq__(self, other):
            return self.name == getattr(other, "name", None)

    game = Monopoly([Named("A"), Named("B")])
    a, b = game.players
    own(game, b, 1)
    baltic, _ = own(game, a, 3, 1)
    assert baltic.group.owner is a
