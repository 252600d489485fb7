import pytest

from oop_games.maze import Explorer, MazeGame


def explore(seed, *, blocks=True, last_level=None, **options):
    game = MazeGame("Explorer", seed=seed, **options)
    game.history.enabled = False
    Explorer(blocks=blocks).play(game, last_level=last_level)
    return game


@pytest.mark.parametrize("seed", range(15))
def test_with_harmless_monsters_the_explorer_finishes_all_five_levels(seed):
    game = explore(seed, harmless=True)
    assert (game.is_won, game.level.number) == (True, 5)


def test_the_game_is_winnable_and_its_second_half_claims_more_lives_than_its_first():
    games = [explore(seed) for seed in range(40)]
    deaths = [game.level.number for game in games if not game.is_won]
    assert len(deaths) < 20
    assert sum(level >= 4 for level in deaths) > sum(level <= 2 for level in deaths)


def test_a_returning_player_is_equipped_to_win_from_the_last_level():
    assert sum(explore(seed, level=5).is_won for seed in range(20)) >= 8


def test_blocking_wins_more_than_never_blocking():
    def wins(blocks):
        return sum(explore(seed, blocks=blocks).is_won for seed in range(10))

    assert wins(True) >= wins(False) + 5


def test_the_explorer_cannot_tell_what_is_in_a_room_that_it_has_not_seen():
    for seed in range(10):
        real, emptied = MazeGame("Ada", seed=seed), MazeGame("Ada", seed=seed)
        for room in emptied.level.rooms.values():
            if not room.is_visited:
                room.items, room.characters, room.is_exit = [], [], False
        assert str(Explorer().choose(real)) == str(Explorer().choose(emptied))


def test_a_fresh_start_on_level_4_is_safer_than_one_on_level_5():
    def survivors(level):
        games = (explore(seed, level=level, last_level=level) for seed in range(60))
        return sum(game.hero.life > 0 for game in games)

    assert survivors(4) > survivors(5)
