import pytest

from oop_games.core import IllegalAction
from oop_games.maze import CharacterPlan, Hero, ItemPlan, events
from tests.maze.small_mazes import HALL, MIDDLE, corridor, names, start, tell


def fight(kind, *players, **stats):
    stats = {"life": 500, "strength": 10} | stats
    game = start(corridor(middle=[CharacterPlan(kind, **stats)]), *players)
    for hero in game.party.heroes:
        hero.life = hero.max_life = 200
    game.do("e")
    return game, game.enemies[0]


def blows(game, line):
    return [event for event in game.do(line) if isinstance(event, events.Struck)]


def wait_for_wind_up(game, monster):
    while not monster.is_winding_up:
        game.do("wait")


def test_a_party_that_walks_into_a_fight_strikes_first():
    game, _ = fight("brawler")
    assert [blow.attacker for blow in blows(game, "strike")] == ["Ada", "the goblin"]


@pytest.mark.parametrize("line", ["e", "w", "drop dagger", "leave", "join Ben"])
def test_in_a_fight_nobody_just_walks_on(line):
    game, _ = fight("brawler")
    with pytest.raises(IllegalAction, match="Not with the goblin here"):
        game.do(line)


def test_a_beaten_monster_gives_points_and_drops_what_it_had():
    game, _ = fight("brawler", life=1, items=[ItemPlan("gem")])
    game.do("attack")
    assert (game.enemies, names(game.room.items)) == ([], ["garnet", "coins"])
    assert game.score.points == 10


def test_a_weapon_counts_only_while_it_is_held_and_can_be_swapped():
    game = start(corridor(hall=[ItemPlan("weapon", power=9, name="maul")]))
    game.do("take maul")
    assert game.hero.power_of("weapon") == 1
    game.do("wield maul")
    assert (game.hero.power_of("weapon"), names(game.hero.items)) == (9, ["rusty dagger", "maul"])
    game.do("drop maul")
    assert game.hero.power_of("weapon") == 0


def test_armour_softens_every_blow_and_a_shield_only_a_blocked_one():
    gear = [ItemPlan("armour", power=4), ItemPlan("shield", power=2)]
    game = start(corridor(hall=gear), Hero("Ada", "healer"))
    tell(game, "take all", "wear armour", "hold shield")
    assert [game.hero.damage_from(blow) for blow in (20, 3, 0)] == [16, 1, 0]
    game.hero.is_blocking = True
    assert [game.hero.damage_from(blow) for blow in (20, 3)] == [2, 0]


def test_blocking_a_brutes_heavy_blow_saves_life_and_doubles_the_next_strike():
    game, brute = fight("brute")
    wait_for_wind_up(game, brute)
    (unblocked,) = blows(game, "wait")
    game.undo()
    (blocked,) = blows(game, "block")
    assert blocked.damage == unblocked.damage // 4 > 0
    assert blows(game, "strike")[0].damage in (9, 10, 11)
    assert blows(game, "strike")[0].damage in (4, 5, 6)


def test_a_thief_runs_off_with_half_of_the_coins():
    game, thief = fight("thief", coins=0)
    game.do("wait")
    assert (game.hero.coins, thief.coins, game.enemies) == (5, 5, [])


def test_a_leech_gains_the_life_that_it_takes():
    game, leech = fight("leech")
    leech.life = 10
    (bite,) = blows(game, "wait")
    assert leech.life == 10 + bite.damage


def test_a_sentinel_turns_strikes_aside_every_other_round():
    game, _ = fight("sentinel")
    assert [blows(game, "strike")[0].was_blocked for _ in range(4)] == [False, True, False, True]


def test_a_hunter_goes_for_the_weakest():
    game, _ = fight("hunter", "Ada", "Ben")
    game.party.heroes[1].life = 150
    assert {blow.target for _ in range(12) for blow in blows(game, "wait")} == {"Ben"}


def test_a_dragon_warns_and_then_burns_the_whole_party():
    game, dragon = fight("dragon", "Ada", "Ben")
    wait_for_wind_up(game, dragon)
    game.do("block")
    fire = [(blow.target, blow.was_blocked) for blow in blows(game, "wait")]
    assert sorted(fire) == [("Ada", True), ("Ben", False)]


def test_any_monster_can_have_any_behaviour():
    game, _ = fight("dragon", behaviour="thief")
    assert "snatches" in tell(game, "wait")


def test_fleeing_goes_back_and_a_failed_try_costs_a_blow():
    outcomes = set()
    for seed in range(12):
        game = start(corridor(middle=[CharacterPlan("brawler")]), seed=seed)
        tell(game, "e", "flee")
        outcomes.add((game.room.place, game.hero.life == game.hero.max_life))
    assert outcomes == {(HALL, True), (MIDDLE, False)}


@pytest.mark.parametrize("sudden_death", [False, True])
def test_a_monster_that_walks_in_starts_a_fight_or_ends_the_game(sudden_death):
    game = start(corridor(last=[CharacterPlan("hunter")]), sudden_death=sudden_death)
    while not game.enemies:
        game.do("wait")
    assert (game.is_over(), game.is_won, game.hero.life) == (sudden_death, False, 32)


def test_sudden_death_never_strikes_a_party_that_keeps_moving():
    game = start(corridor(last=[CharacterPlan("hunter")]), sudden_death=True)
    assert "Something stirs to the east." in tell(game, *["e", "w"] * 20)
    assert not game.is_over()


def test_monsters_cannot_pass_a_locked_door():
    game = start(corridor(hall=[ItemPlan("key")], last=[CharacterPlan("hunter")], lock="brass"))
    tell(game, "e", *["wait"] * 30)
    assert game.enemies == []


def test_conversation_moves_on_and_costs_no_turn():
    game = start(corridor(hall=[CharacterPlan("hermit", conversation=["One.", "Two."])]))
    assert [game.do("talk")[0].words for _ in range(3)] == ["One.", "Two.", "One."]
    assert game.turns == 0


@pytest.mark.parametrize("line", ["strike quill", "insult the merchant"])
def test_a_provoked_character_turns_hostile_and_stops_trading(line):
    game = start(corridor(hall=[CharacterPlan("merchant", items=[ItemPlan("bowl")])]))
    assert "Pedlar Quill turns hostile!" in tell(game, line)
    with pytest.raises(IllegalAction, match="nobody here to trade"):
        game.do("buy bowl")


def test_a_bare_strike_never_hits_somebody_peaceful():
    game = start(corridor(hall=[CharacterPlan("merchant")]))
    with pytest.raises(IllegalAction, match="no enemy"):
        game.do("attack")


def test_a_hero_at_zero_life_drops_everything_and_the_last_one_ends_the_game():
    game, _ = fight("hunter", "Ada", "Ben", strength=999)
    tell(game, "wait", "wait")
    assert names(game.party.members) == ["Ben"]
    assert names(game.room.items) == ["rusty dagger", "coins"]
    assert "No player is left. Game over." in tell(game, "wait")
    assert (game.is_over(), game.is_won, game.actions()) == (True, False, [])
