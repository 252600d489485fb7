import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games.core import BrokenRule
from oop_games.maze import (
    CharacterPlan,
    Director,
    DungeonBuilder,
    HeroPlan,
    ItemPlan,
    Nimble,
    SpaceStationBuilder,
    generate_plan,
    obstacles,
)
from tests.maze.small_mazes import EXIT, HALL, MIDDLE, corridor, names, start, tell

RED_KEY = ItemPlan("key", lock="red")
BRASS_KEY = ItemPlan("key")
PORTER = CharacterPlan("thief", items=[ItemPlan("chest", items=[RED_KEY])])


@given(st.integers(), st.integers(1, 5))
def test_every_generated_level_is_solvable_and_the_same_each_time(seed, level):
    plan = generate_plan(seed, level)
    assert obstacles(plan) == []
    assert plan == generate_plan(seed, level)


@pytest.mark.parametrize("seed", range(10))
def test_the_light_can_be_reached_without_any_key(seed):
    rooms = [Director(DungeonBuilder()).build(generate_plan(seed, 4)).entrance]
    for room in rooms:
        rooms += [beyond for beyond in room.open_ways().values() if beyond not in rooms]
    assert any(item.gives_light for room in rooms for item in room.items)


def test_two_builders_turn_one_plan_into_two_worlds_of_one_shape():
    plan = generate_plan(7, 5)
    dungeon, station = (Director(b()).build(plan) for b in (DungeonBuilder, SpaceStationBuilder))
    for place, room in dungeon.rooms.items():
        twin = station.rooms[place]
        assert (room.doors.keys(), len(room.items)) == (twin.doors.keys(), len(twin.items))
        assert room.name != twin.name
    guards = [level.rooms[plan.exit].characters[0].name for level in (dungeon, station)]
    assert guards == ["dragon", "reactor serpent"]


@pytest.mark.parametrize("builder", [DungeonBuilder, SpaceStationBuilder])
def test_no_two_rooms_of_a_level_have_one_name(builder):
    for level in range(1, 6):
        rooms = Director(builder()).build(generate_plan(3, level)).rooms.values()
        assert len({room.name for room in rooms}) == len(rooms)


def test_a_plan_is_built_in_its_own_location_unless_a_builder_is_given():
    plan = corridor()
    plan.location = "space station"
    rooms = [start(plan).room.name, start(plan, builder=DungeonBuilder()).room.name]
    assert rooms == ["Arrival Lock", "Cellar Steps"]


def changed(plan, change):
    change(plan)
    return plan


def darken(plan):
    plan.rooms[MIDDLE].is_dark = True


@pytest.mark.parametrize(
    ("plan", "obstacle"),
    [
        (corridor(last=[RED_KEY], lock="red"), "its key, in C1, is behind that door"),
        (corridor(lock="red"), "red door between B1 and C1 has no key"),
        (corridor(hall=[ItemPlan("chest", lock="red", items=[RED_KEY])], lock="red"), "in a chest"),
        (corridor(hall=[CharacterPlan("merchant", items=[RED_KEY])], lock="red"), "peaceful"),
        (changed(corridor(middle=[RED_KEY], lock="red"), darken), "lies in the dark"),
        (changed(corridor(hall=[BRASS_KEY, PORTER], lock="red"), darken), "could drop in the dark"),
        (changed(corridor(), lambda p: p.remove_door(EXIT, MIDDLE)), "C1, cannot be reached"),
        (changed(corridor(), lambda p: setattr(p, "exit", MIDDLE)), "next to the entrance"),
        (changed(corridor(), lambda p: p.remove_room(EXIT)), "has no exit"),
        (corridor(hall=[CharacterPlan("brut")]), 'Room A1, brut: .* Did you mean "brute"'),
        (corridor(hall=[CharacterPlan("brute", life=0)]), "`life` must be a whole number from 1"),
    ],
)
def test_the_game_says_what_blocks_a_maze(plan, obstacle):
    with pytest.raises(BrokenRule, match=obstacle):
        start(plan)


@pytest.mark.parametrize(
    "plan",
    [
        corridor(middle=[CharacterPlan("brute", items=[RED_KEY])], lock="Red"),
        corridor(hall=[ItemPlan("chest", items=[RED_KEY])], middle=[ItemPlan("key")], lock="red"),
        changed(corridor(hall=[ItemPlan("light")], middle=[RED_KEY], lock="red"), darken),
        changed(corridor(middle=[CharacterPlan("brute", items=[RED_KEY])], lock="red"), darken),
        corridor(hall=[BRASS_KEY, PORTER], lock="red"),
    ],
    ids=["on a monster", "in a chest", "in the dark", "on a monster in the dark", "carried chest"],
)
def test_a_key_that_takes_some_getting_is_no_obstacle(plan):
    assert obstacles(plan) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda plan: plan.add_room(HALL), "already a room at A1"),
        (lambda plan: plan.add_room((-1, 0)), "off the grid"),
        (lambda plan: plan.add_door(HALL, EXIT), "not side by side"),
        (lambda plan: plan.add_door(MIDDLE, HALL), "already a door"),
        (lambda plan: plan.add_door(HALL, (0, 1)), "no room at A2"),
    ],
)
def test_a_plan_refuses_an_impossible_layout(change, cause):
    with pytest.raises(BrokenRule, match=cause):
        change(corridor())


def test_a_plan_has_the_last_word_on_looks_stats_and_behaviour():
    cat = CharacterPlan("dragon", name="Tibbles", symbol="🐈", life=9, is_hostile=False)
    plan = corridor(hall=[cat])
    plan.hero = HeroPlan("healer", life=99, strength=0, coins=3, talent="nimble", colour="teal")
    plan.rooms[HALL].name, plan.rooms[HALL].colour = "Porch", "#fed"
    game = start(plan)
    hero, (pet,) = game.hero, game.room.characters
    assert (hero.life, hero.max_life, hero.strength, hero.coins) == (99, 99, 0, 3)
    assert (hero.kind, type(hero.talent), hero.colour) == ("healer", Nimble, "teal")
    assert (pet.name, pet.symbol, pet.max_life, game.enemies) == ("Tibbles", "🐈", 9, [])
    assert (game.room.name, game.room.colour) == ("Porch", "#fed")


def test_a_key_is_not_lost_when_its_thief_runs_into_the_dark():
    thief = CharacterPlan("thief", life=1, items=[RED_KEY])
    game = start(changed(corridor(hall=[thief], lock="red"), darken))
    assert "runs off to the east" in tell(game, "wait")
    assert "Ada hears the red key fall" in tell(game, "east", "strike")
    assert "You have won!" in tell(game, "unlock", "east", "down")


@pytest.mark.parametrize("ben_waits_behind", [False, True])
def test_a_key_is_not_lost_when_its_bearer_falls_in_the_dark(ben_waits_behind):
    game = start(changed(corridor(hall=[RED_KEY], lock="red"), darken), "Ada", "Ben")
    ada, ben = game.party.heroes
    tell(game, "take key", "east", *["leave Ben"] * ben_waits_behind)
    ada.hurt(ada.life, game)
    assert "red key" in names(ben.items)
    assert "red key" not in names(game.room.items)
