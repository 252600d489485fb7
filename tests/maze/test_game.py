from collections import Counter
from random import Random

import pytest

from oop_games.core import Action, BrokenRule, IllegalAction
from oop_games.maze import (
    Bowl,
    CharacterPlan,
    Coins,
    Explorer,
    Go,
    Hero,
    ItemPlan,
    MazeGame,
    events,
)
from oop_games.maze.building.locations import builder_for
from oop_games.maze.language.parser import Parser
from oop_games.maze.verbs import all_verbs
from tests.maze.small_mazes import EXIT, MIDDLE, corridor, names, start, tell


def test_a_locked_door_needs_the_key_of_its_colour():
    keys = [ItemPlan("key", lock="blue"), ItemPlan("key", lock="red")]
    game = start(corridor(middle=keys, lock="red"))
    tell(game, "e", "take blue")
    with pytest.raises(IllegalAction, match="red door is locked"):
        game.do("e")
    with pytest.raises(IllegalAction, match="needs the red key"):
        game.do("unlock door")
    tell(game, "take red", "unlock door", "e")
    assert game.room.place == EXIT


def test_a_key_earns_its_points_only_once():
    game = start(corridor(hall=[ItemPlan("key")]))
    tell(game, "take key", "drop key", "take key")
    assert game.score.points == 10


def test_a_key_unlocks_treasure():
    chest = ItemPlan("chest", items=[ItemPlan("coins", power=30), ItemPlan("gem")])
    game = start(corridor(hall=[chest, ItemPlan("key")]))
    with pytest.raises(IllegalAction, match="too heavy"):
        game.do("take chest")
    tell(game, "take key", "unlock treasure", "take all")
    assert (game.hero.coins, game.score.points) == (40, 10 + 25 + 15)


@pytest.mark.parametrize(("kind", "gain"), [("warrior", 10), ("healer", 20)])
def test_a_bowl_restores_life_once(kind, gain):
    game = start(corridor(hall=[ItemPlan("bowl")]), Hero("Ada", kind))
    with pytest.raises(IllegalAction, match="not hurt"):
        game.do("drink bowl")
    game.hero.life = 5
    game.do("drink bowl")
    assert (game.hero.life, game.room.items) == (5 + gain, [])


def test_a_dark_room_shows_its_items_only_to_a_light():
    plan = corridor(hall=[ItemPlan("light")], middle=[ItemPlan("gem")])
    plan.rooms[MIDDLE].is_dark = True
    game = start(plan)
    assert "garnet" not in tell(game, "e")
    with pytest.raises(IllegalAction):
        game.do("take garnet")
    with pytest.raises(IllegalAction, match="never find"):
        game.do("drop dagger")
    assert "garnet" in tell(game, "w", "take torch", "e")


def test_bad_air_hurts_without_a_mask_but_never_kills():
    plan = corridor(hall=[ItemPlan("mask")])
    plan.rooms[MIDDLE].harm = 20
    game = start(plan)
    tell(game, "take mask", "e")
    assert game.hero.life == 32
    tell(game, "w", "drop mask", "e", "w", "e")
    assert game.hero.life == 1


def test_a_restful_room_heals_only_on_the_first_visit():
    plan = corridor()
    plan.rooms[MIDDLE].healing = 7
    game = start(plan)
    game.hero.life = 1
    tell(game, "e", "w", "e")
    assert game.hero.life == 8


def test_the_score_is_points_and_a_bonus_for_the_turns_left_over():
    game = start(corridor())
    assert "You have won!" in tell(game, "e", "look", "map", "e", "down")
    assert list(game.status().items())[-4:] == [
        ("Points", 100),
        ("Bonus", 27),
        ("Time", 3),
        ("Total", 127),
    ]


def test_undo_takes_the_score_back_too():
    game = start(corridor(hall=[ItemPlan("key")]))
    game.do("take key")
    game.undo()
    assert game.score.total == 0
    game.do("take key")
    assert game.score.total == 10


def test_a_listener_sees_the_score_that_the_event_led_to():
    game = start(corridor(hall=[ItemPlan("key")]))
    totals = []
    game.audience.add(lambda event: totals.append(game.score.total))
    game.do("take key")
    assert totals == [10]


@pytest.mark.parametrize("location", ["dungeon", "space station"])
def test_five_levels_follow_each_other_and_later_ones_are_worth_more(location):
    game = MazeGame("Ada", builder=builder_for(location), seed=2, harmless=True)
    game.history.enabled = False
    Explorer().play(game)
    finished = [event for event in game.events if isinstance(event, events.LevelFinished)]
    assert [(e.level, e.points) for e in finished] == [(n, 100 * n) for n in range(1, 6)]
    assert game.is_won


def test_keys_and_friends_stay_on_their_level():
    game = MazeGame("Ada", seed=2, harmless=True)
    game.history.enabled = False
    Explorer().play(game, last_level=1)
    assert names(game.party.members) == ["Ada"]
    assert not any(item.belongs_to_level for item in game.hero.items)


def test_the_map_shows_only_what_has_been_explored():
    game = start(corridor(hall=[ItemPlan("key")], lock="brass"))
    assert tell(game, "map").splitlines()[0] == "[@]--- ?"
    game.do("e")
    assert tell(game, "map").splitlines()[0] == "[<]---[@] #  ?"


def test_only_what_is_possible_is_offered():
    game = start(corridor(hall=[ItemPlan("key")], middle=[CharacterPlan("brawler")]))
    assert [str(action) for action in game.actions()][:2] == ["Go east", "Take brass key"]
    game.play(Go("east"))
    offered = [str(action) for action in game.actions()]
    assert offered == ["Strike goblin", "Block", "Flee", "Talk to goblin", "Wait"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: MazeGame([]), "1 to 4 players"),
        (lambda: MazeGame(list("ABCDE")), "1 to 4 players"),
        (lambda: MazeGame(["Ada", "ada"]), "name of their own"),
        (lambda: MazeGame(" "), "needs a name"),
        (lambda: MazeGame(["Ada", 7]), "name or a Hero"),
        (lambda: MazeGame("Ada", level=6), "1 to 5"),
        (lambda: MazeGame("Ada", builder=type(builder_for("dungeon"))), "Call the class"),
        (lambda: MazeGame("Ada", builder="dungeon"), "cannot be a builder"),
        (lambda: Hero("Ada", "wizard"), "warrior, rogue, healer"),
    ],
)
def test_a_wrong_set_up_is_refused_with_the_cause(make, cause):
    with pytest.raises(BrokenRule, match=cause):
        make()


def wealth(game, levels):
    """Every item and the sum of all coins, wherever they are."""
    rooms = [room for level in levels for room in level.rooms.values()]
    people = {*game.party.heroes, *game.party.members, *(c for r in rooms for c in r.characters)}
    items = [item for holder in [*rooms, *people] for item in holder.items]
    items += [inner for item in items for inner in getattr(item, "items", [])]
    coins = sum(c.coins for c in people) + sum(i.power for i in items if isinstance(i, Coins))
    return Counter(item for item in items if not isinstance(item, Coins)), coins


def random_line(game, random):
    things = game.room.items + game.room.characters + game.party.items() + game.party.heroes
    nouns = [*names(things), "north", "e", "all", "door", "to", "from", "Cy", "the", "?!", ""]
    verb = random.choice(random.choice(all_verbs()).keywords())
    return " ".join([verb, *random.choices(nouns, k=random.randrange(4))])


@pytest.mark.parametrize("seed", range(12))
def test_random_commands_never_crash_and_no_item_or_coin_is_duplicated_or_lost(seed):
    random, explorer = Random(seed), Explorer()
    game = MazeGame(["Ada", "Ben"], seed=seed, attack_mode=seed % 2 == 0, level=1 + seed % 4)
    game.history.enabled = False
    for hero in game.party.heroes:
        hero.life = hero.max_life = 150
    parser = Parser(game)
    for _ in range(500):
        if game.is_over():
            break
        level = game.level
        items, coins = wealth(game, [level])
        sources = [
            lambda: parser.parse(random_line(game, random)),
            lambda: random.choice(game.actions()),
            lambda: explorer.choose(game),
        ]
        action = random.choice(sources)()
        if not isinstance(action, Action) or game.why_not(action):
            continue
        drunk = sum(isinstance(event, events.Drank) for event in game.play(action))
        items_now, coins_now = wealth(game, [level])
        assert coins_now == coins
        assert not items_now - items
        assert [type(item) for item in (items - items_now).elements()] == [Bowl] * drunk
        assert game.is_over() or game.hero in game.party.members


def test_one_seed_and_the_same_actions_give_the_same_game():
    def story(seed):
        game = MazeGame("Ada", seed=seed)
        game.history.enabled = False
        Explorer().play(game, last_level=2)
        return [str(event) for event in game.events]

    assert story(5) == story(5) != story(6)


def test_a_rehearsal_shows_the_points_and_then_takes_them_back():
    game = start(corridor(hall=[ItemPlan("key")]))
    with game.history.rehearsal():
        game.do("take key")
        assert game.score.total == 10
    assert game.score.total == 0


def test_the_log_tells_a_levels_bonus_if_there_is_one():
    assert "(+100 points) Speed earns a bonus of 27." in tell(start(corridor()), "e", "e", "down")
    assert "bonus" not in tell(start(corridor()), *["wait"] * 27, "e", "e", "down")
