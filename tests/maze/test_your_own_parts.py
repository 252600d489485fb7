"""What a student would write, with no edit to the package."""

import subprocess
import sys

import pytest

from oop_games.core import BrokenRule, IllegalAction
from oop_games.maze import (
    Behaviour,
    Bowl,
    CharacterPlan,
    DungeonBuilder,
    Explorer,
    Friend,
    Hero,
    Item,
    ItemPlan,
    Key,
    MazeBuilder,
    MazeGame,
    Monster,
    events,
    obstacles,
)
from oop_games.maze.building.locations import builder_for
from oop_games.storage.saves import load_game, save_game
from tests.maze.small_mazes import corridor, names, start, tell


class Shy(Behaviour):
    def fight(self, monster, game):
        monster.run_away(game)


class Yeti(Monster):
    def __init__(self):
        super().__init__(life=3, strength=1, behaviour=Shy(), points=7)
        self.fur = "white"


class Foghorn(Item):
    def use(self, hero, game):
        for enemy in game.enemies:
            enemy.hurt(5, game)


class GlacierBuilder(MazeBuilder):
    door = "ice wall"
    rooms = (("Crevasse", "Blue all the way down."), ("Snow Cave", "Oddly warm."))

    def make_monster(self, plan):
        return Yeti()


def test_your_builder_makes_a_third_world_that_can_be_finished_and_saved(tmp_path):
    game = MazeGame("Ada", builder=builder_for("Glacier"), seed=1, harmless=True)
    save_game(game, tmp_path / "save.json")
    game = load_game(tmp_path / "save.json")
    game.history.enabled = False
    Explorer().play(game)
    story = "\n".join(map(str, game.events))
    assert (game.is_won, game.title()) == (True, "The glacier")
    assert all(words in story for words in ("Crevasse", "red ice wall", "The yeti is defeated"))


def test_your_monster_item_and_behaviour_can_be_named_in_a_plan():
    plan = corridor(hall=[ItemPlan("foghorn")], middle=[CharacterPlan("yeti")])
    game = start(plan)
    tell(game, "take foghorn", "e")
    assert "Use foghorn" in map(str, game.actions())
    assert "The yeti is defeated. (+7 points)" in tell(game, "use fog")
    game = start(corridor(middle=[CharacterPlan("dragon", behaviour="shy")]))
    assert "The dragon runs off" in tell(game, "e", "wait")


def test_your_monster_can_be_put_straight_into_a_room_and_is_saved_whole(tmp_path):
    game = start(corridor())
    game.room.add(Yeti())
    save_game(game, tmp_path / "save.json")
    (yeti,) = load_game(tmp_path / "save.json").enemies
    assert (type(yeti), type(yeti.behaviour), yeti.fur) == (Yeti, Shy, "white")


def test_your_quest_log_only_listens():
    found = []
    game = start(corridor(hall=[ItemPlan("key"), ItemPlan("gem")]))
    game.audience.add(lambda event: isinstance(event, events.Taken) and found.append(event.item))
    game.do("take all")
    assert found == ["brass key", "garnet"] == names(game.hero.items[1:])


class Spellbook(Item):
    verbs = ("read", "tear up")

    def read(self, hero, game):
        hero.strength += 1

    def tear_up(self, hero, game):
        hero.part_with(self)


class Dog(Friend):
    verbs = "pet"  # as when the comma in ("pet",) is left out

    def pet(self, hero, game):
        game.say(f"{self} licks {hero}.")


class Apple(Item):
    verbs = ("drink", "use")

    def use(self, hero, game):
        game.say("Crunch.")


class Pebble(Item):
    pass


class Elixir(Bowl):
    def use(self, hero, game):
        hero.strength += 1


class BoneKey(Key):
    def use(self, hero, game):
        game.say("It rattles.")


class Fizz(Foghorn, Bowl):
    pass


def buttons_for(item):
    game = start(corridor())
    game.hero.life -= 1
    item.go_to(game.hero)
    return [str(action) for action in game.actions() if item.name in str(action)]


@pytest.mark.parametrize(
    ("kind", "buttons"),
    [
        (Pebble, ["Drop pebble"]),
        (Foghorn, ["Use foghorn", "Drop foghorn"]),
        (BoneKey, ["Use bone key", "Drop bone key"]),
        (Apple, ["Drink apple", "Drop apple"]),
        (Elixir, ["Drink elixir (+0 life)", "Drop elixir (+0 life)"]),
        (Fizz, ["Drink fizz (+0 life)", "Drop fizz (+0 life)"]),
        (Spellbook, ["Drop spellbook", "Read spellbook", "Tear up spellbook"]),
    ],
)
def test_your_item_gets_a_button_for_each_verb_that_it_offers(kind, buttons):
    assert buttons_for(kind()) == buttons


def test_an_items_own_verb_is_typed_takes_a_turn_and_is_undone():
    game = start(corridor(hall=[ItemPlan("spellbook")]))
    with pytest.raises(IllegalAction, match="Ada is not carrying the spellbook"):
        game.do("read the spellbook")
    tell(game, "take spell", "read spell")
    assert (game.hero.strength, game.turns) == (5, 2)
    game.undo()
    assert game.hero.strength == 4
    assert "tear up    Try: Tear up spellbook." in tell(game, "help")
    with pytest.raises(IllegalAction, match='Try "read spellbook"'):
        game.do("use spellbook")
    tell(game, "tear up")
    assert names(game.hero.items) == ["rusty dagger"]


def test_a_word_that_an_item_shares_with_a_verb_still_means_that_verb_for_other_things():
    game = start(corridor(hall=[ItemPlan("spellbook")]))
    assert "Mostly a danger to cheese" in tell(game, "take spellbook", "read dagger")


def test_a_characters_own_verb_is_known_only_where_the_character_is():
    game = start(corridor(hall=[CharacterPlan("dog")]))
    (pet,) = [action for action in game.actions() if str(action) == "Pet dog"]
    assert tell(game, "pet the dog") == "The dog licks Ada."
    game.do("e")
    assert game.why_not(pet) == "Ada cannot pet the dog here."
    with pytest.raises(IllegalAction, match='I do not know "pet"'):
        game.do("pet dog")


def test_an_item_with_its_own_equality_is_never_compared_with_a_character():
    class Gem(Item):
        def __eq__(self, other):
            return self.power == other.power

    game = start(corridor(hall=[CharacterPlan("dog")]))
    game.room.add(Gem())
    game.do("join dog")
    assert names(game.party.members) == ["Ada", "dog"]


def test_an_own_verb_with_no_method_is_named():
    class Kazoo(Item):
        verbs = ("hum",)

    game = start(corridor())
    Kazoo().go_to(game.hero)
    with pytest.raises(BrokenRule, match=r"Kazoo.*has no hum\(\) method"):
        game.do("hum")
    assert game.turns == 0


def test_your_kind_of_key_takes_its_lock_from_the_plan_and_counts_as_a_way_through():
    assert obstacles(corridor(middle=[ItemPlan("bone key", lock="blue")], lock="red"))
    game = start(corridor(middle=[ItemPlan("bone key", lock="Red")], lock="red"))
    assert "Ada unlocks the red door." in tell(game, "e", "take key", "use key")


VERBS = '''
from oop_games.maze import ItemVerb, MazeGame, Verb

class Sing(Verb):
    """Lift the spirits."""
    def perform(self, game):
        game.say("Old tune.")

class Sing(Verb):
    """Lift the spirits."""
    words = ("sing", "hum")
    def perform(self, game):
        game.say(f"{game.hero} sings.")

class Polish(ItemVerb):
    def perform(self, game):
        self.item.value += 1

game = MazeGame("Ada", seed=1)
print(*game.do("Hum!"), game.turns)
game.do("polish the dagger")
print(game.hero.items[0].value, *game.actions()[-2:])
print("sing       Lift the spirits." in str(game.do("help")[0]))
'''


def test_your_verb_is_typed_offered_and_listed_and_the_newest_wins():
    # In a process of its own, because a verb joins every game from the moment it is defined.
    done = subprocess.run([sys.executable, "-c", VERBS], capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        "Ada sings. 1",
        "8 Sing Polish rusty dagger (+1 damage)",
        "True",
    ]


@pytest.mark.parametrize("rooms", [["Deck", "Galley"], ("Deck", "Wet."), "Deck"])
def test_rooms_that_are_not_pairs_are_named(rooms):
    builder = type("Ship", (MazeBuilder,), {"rooms": rooms})()
    with pytest.raises(BrokenRule, match=r"Ship.rooms must list pairs"):
        MazeGame("Ada", builder=builder)


def test_slips_in_your_parts_are_named():
    class Forgetful(DungeonBuilder):
        def make_monster(self, plan):
            Yeti()

    class Hollow(Monster):
        def __init__(self):
            pass

    with pytest.raises(BrokenRule, match=r"Forgetful made None.*return"):
        MazeGame("Ada", builder=Forgetful())
    with pytest.raises(BrokenRule, match=r"super\(\).__init__"):
        start(corridor()).room.add(Hollow())
    with pytest.raises(BrokenRule, match="Shy is a class"):
        Monster("imp", behaviour=Shy)
    with pytest.raises(BrokenRule, match="Foghorn is a class"):
        start(corridor()).room.add(Foghorn)


def test_parting_with_a_name_in_place_of_an_item_says_so():
    hero = Hero("Ada")
    hero.items.append(Item("moss"))
    with pytest.raises(BrokenRule, match="not a name"):
        hero.part_with("moss")
