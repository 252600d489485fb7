import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games.core import Action
from oop_games.maze import CharacterPlan, ItemPlan
from oop_games.maze.language.parser import Parser, Question, Request
from oop_games.maze.verbs import OURS
from tests.maze.small_mazes import corridor, start


def parser(*players):
    keys = [ItemPlan("key", lock="red"), ItemPlan("key", lock="blue")]
    things = [*keys, ItemPlan("weapon"), ItemPlan("bowl"), CharacterPlan("hermit")]
    return Parser(start(corridor(hall=things), *players))


@pytest.mark.parametrize(
    ("label", "lines"),
    [
        ("Go north", ["n", "NORTH", "go n", "  Move   north. ", "walk to the north!"]),
        ("Go north", ["exit north", "run north"]),
        ("Nobody here wants to join. To add a player, type: join NAME.", ["join as rogue"]),
        ("Go down", ["d", "down", "climb down", "descend", "go down the stairs"]),
        ("Look", ["l", "look", "Look around", "look around the room", "look at the room"]),
        ("Inventory", ["i", "inv", "INVENTORY."]),
        (
            "Take red key",
            ["get red", "grab the red key", "pick up a RED key", "pick the red key up"],
        ),
        ("Take short sword (+3 damage)", ["take sw", "take weapon", "please take the sword"]),
        ("Take all", ["take all", "get everything"]),
        ("Drink bowl of broth (+10 life)", ["drink", "drink from the bowl", "quaff broth"]),
        ("Drink bowl of broth (+10 life)", ["use bowl"]),
        ("Ada is not carrying the short sword.", ["wield sword", "drop short"]),
        ("Talk to rat-catcher", ["talk", "talk to rat catcher", "speak with the rat-catcher"]),
        ("Talk to rat-catcher", ["ask rat about the key"]),
        ("Strike rat-catcher", ["attack rat", "hit the catcher with my dagger"]),
        (
            "Drop rusty dagger (+1 damage)",
            ["drop dagger", "put down dagger", "put the dagger down"],
        ),
        ("Look", ["look at the door", "examine trapdoor", "look at exits"]),
        ("Take all", ["take all the items", "pick everything up"]),
        ("Go where: east?", ["leave the room"]),
        ("Help", ["help", "?", "h"]),
    ],
)
def test_the_parser_takes_what_people_type(label, lines):
    assert [str(parser().parse(line)) for line in lines] == [label] * len(lines)


def test_a_name_that_fits_two_things_gets_a_question_which_a_word_answers():
    asking = parser()
    question = asking.parse("take key")
    assert question == Question(
        "Take which: red key or blue key?", ("take red key", "take blue key")
    )
    assert str(asking.parse("blue")) == "Take blue key"


def test_a_question_about_a_buyer_keeps_the_item():
    asking = parser("Ada", "Ben", "Cy")
    assert asking.parse("sell dagger").suggestions == ("sell dagger to Ben", "sell dagger to Cy")
    assert str(asking.parse("cy")) == "Sell rusty dagger to Cy for 7"


@pytest.mark.parametrize(
    ("line", "suggestion"),
    [("tkae sword", "take sword"), ("take swrod", "take short sword"), ("nroth", "north")],
)
def test_a_slip_gets_a_suggestion_which_yes_accepts(line, suggestion):
    asking = parser()
    assert asking.parse(line).suggestions == (suggestion,)
    assert str(asking.parse("yes")) == str(parser().parse(suggestion))


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("Quit!", Request("quit")),
        ("save the game", Request("save")),
        ("save.", Request("save")),
        ("save a", Request("save", "a")),
        (" SAVE  My Games/The_end.json ", Request("save", "My Games/The_end.json")),
        ("undo", Request("undo")),
    ],
)
def test_save_undo_and_quit_are_left_to_whoever_runs_the_game(line, meaning):
    assert parser().parse(line) == meaning


@pytest.mark.parametrize("line", ["unlock", "open east", "use key on door", "use the red key"])
def test_a_door_can_be_unlocked_in_many_words(line):
    game = start(corridor(middle=[ItemPlan("key", lock="red")], lock="red"))
    game.do("e")
    game.do("take key")
    assert str(Parser(game).parse(line)) == "Unlock red door"


def test_back_is_the_way_that_the_party_came():
    game = start(corridor())
    game.do("e")
    assert str(Parser(game).parse("back")) == "Go west"


def test_no_word_belongs_to_two_verbs():
    words = [word for verb in OURS for word in verb.keywords()]
    assert len(words) == len(set(words))


@given(st.sampled_from(["", *(verb.keywords()[0] for verb in OURS)]), st.text(max_size=400))
def test_parsing_any_line_changes_nothing(verb, text):
    game = start(corridor(hall=[ItemPlan("key"), CharacterPlan("merchant")]))
    before = game.status(), len(game.events)
    assert isinstance(Parser(game).parse(f"{verb} {text}"), Action | Question | Request)
    assert (game.status(), len(game.events)) == before


def test_no_declines_a_suggestion_even_of_north():
    asking = parser()
    asking.parse("nroth")
    assert asking.parse("no") == Question("Never mind, then.")


def test_a_word_that_is_no_slip_gets_no_wild_guess():
    assert parser().parse("where am i").suggestions == ()


@pytest.mark.parametrize("line", ["give Ben the dagger", "give dagger ben", "hand it to Ben"])
def test_the_receiver_may_come_first_or_last(line):
    assert str(parser("Ada", "Ben", "Cy").parse(line)) == "Give rusty dagger to Ben"


@pytest.mark.parametrize(
    "line", ["ask Tansy to join us", "join with tansy", "recruit her", "invite tansy to the party"]
)
def test_words_around_a_friends_name_make_no_new_player(line):
    game = start(corridor(hall=[CharacterPlan("friend")]))
    assert Parser(game).parse(line).target is game.room.characters[0]


@pytest.mark.parametrize(
    "line", ["join ben rogue", "join Ben the Rogue!", "add player ben, as a rogue"]
)
def test_a_kind_of_hero_is_no_part_of_a_new_players_name(line):
    newcomer = parser().parse(line).target
    assert (newcomer.name, newcomer.kind) == ("Ben", "rogue")


@pytest.mark.parametrize("line", ["wield sword", "drop sword", "sell ada the sword"])
def test_a_player_who_types_out_of_turn_is_told_whose_turn_it_is(line):
    game = start(corridor(hall=[ItemPlan("weapon")]), "Ada", "Ben")
    game.do("take sword")
    assert "It is Ben's turn, and Ada has the short sword." in str(Parser(game).parse(line))


def test_anybody_can_use_a_key_that_the_party_carries():
    game = start(corridor(middle=[ItemPlan("key", lock="red")], lock="red"), "Ada", "Ben")
    game.do("e")
    game.do("take key")
    assert str(Parser(game).parse("use key")) == "Unlock red door"


@pytest.mark.parametrize("verb", ["drop", "sell", "wield"])
def test_of_two_things_with_one_name_the_spare_is_meant(verb):
    game = start(corridor(hall=[ItemPlan("weapon", power=1), CharacterPlan("merchant")]))
    game.do("take dagger")
    assert Parser(game).parse(f"{verb} dagger").item is game.hero.items[1]


def test_buy_alone_lists_the_prices_and_taking_wares_names_the_price():
    stock = [ItemPlan("bowl"), ItemPlan("weapon")]
    asking = Parser(start(corridor(hall=[CharacterPlan("merchant", items=stock)]), "Ada", "Ben"))
    assert str(asking.parse("take bowl")) == "Pedlar Quill has the bowl of broth, at 10 coins."
    assert str(asking.parse("buy")) == (
        "Buy which: bowl of broth (+10 life) for 10 or short sword (+3 damage) for 21?"
    )
    assert asking.parse("sword").item.name == "short sword"


def test_fleeing_another_way_than_back_is_asked_about():
    game = start(corridor(middle=[CharacterPlan("brawler")]))
    game.do("e")
    assert Parser(game).parse("flee east") == Question("You can only flee west.", ("flee west",))
    assert str(Parser(game).parse("run west")) == "Flee"
