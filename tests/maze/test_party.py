import pytest

from oop_games.core import IllegalAction
from oop_games.maze import CharacterPlan, ItemPlan
from tests.maze.small_mazes import HALL, corridor, names, start, tell


def test_players_take_turns_and_questions_cost_none():
    game = start(corridor(), "Ada", "Ben", "Cy")
    turns = []
    for line in ["e", "look", "w", "i", "e", "w"]:
        turns.append(game.hero.name)
        game.do(line)
    assert turns == ["Ada", "Ben", "Ben", "Cy", "Cy", "Ada"]


def test_up_to_four_players_join_and_bring_no_goods():
    game = start(corridor())
    tell(game, "join Ben as rogue", "join cy", "JOIN McKay as a healer")
    newcomers = [(h.name, h.kind, h.coins, h.items) for h in game.party.players[1:]]
    assert newcomers == [
        ("Ben", "rogue", 0, []),
        ("Cy", "warrior", 0, []),
        ("McKay", "healer", 0, []),
    ]
    with pytest.raises(IllegalAction, match="room for 4"):
        game.do("join Eve")
    with pytest.raises(IllegalAction, match="already in the party"):
        game.do("join ada")


def test_one_who_leaves_waits_at_the_entrance_and_hands_over_the_keys():
    game = start(corridor(middle=[ItemPlan("key")]), "Ada", "Ben")
    tell(game, "e", "take key", "wait", "leave")
    assert names(game.level.entrance.characters) == ["Ben"]
    assert game.party.has_key_for("brass")
    with pytest.raises(IllegalAction, match="waiting at the entrance"):
        game.do("join Ben")
    tell(game, "w", "join ben")
    assert names(game.party.players) == ["Ada", "Ben"]


def test_the_last_player_to_leave_takes_the_party_to_the_entrance():
    game = start(corridor())
    tell(game, "e", "e", "leave")
    assert (game.room.place, game.is_over()) == (HALL, False)


def test_a_recruited_friend_comes_along_and_fights():
    game = start(corridor(hall=[CharacterPlan("friend")], middle=[CharacterPlan("brawler")]))
    assert "Tansy hits the goblin" in tell(game, "recruit tansy", "e", "block")


def test_a_friend_who_is_struck_leaves_the_party_and_fights_back():
    game = start(corridor(hall=[CharacterPlan("friend", life=50)]))
    assert "Tansy hits Ada" in tell(game, "join", "strike tansy")
    assert names(game.party.members) == ["Ada"]


def test_a_friends_name_never_makes_a_new_player_by_mistake():
    game = start(corridor(hall=[CharacterPlan("friend")]))
    with pytest.raises(IllegalAction, match="Did you mean Tansy"):
        game.do("join tansey")
    game.do("join Tansy")
    with pytest.raises(IllegalAction, match="already in the party"):
        game.do("join Tansy")


@pytest.mark.parametrize(
    "line",
    [
        *("join Pim", "recruit cadet pim", "invite Sir Aldous", "join merchant", "join the wizard"),
        *("join Zork", "join zorkk", "ask the merchant to join", "ask Nell to join us"),
    ],
)
def test_somebody_who_is_not_here_does_not_become_a_new_player(line):
    game = start(corridor(last=[CharacterPlan("friend", name="Zork")]))
    with pytest.raises(IllegalAction, match="here to ask"):
        game.do(line)
    assert names(game.party.heroes) == ["Ada"]


def test_a_player_may_have_the_name_of_a_friend_by_naming_a_kind():
    game = start(corridor())
    tell(game, "join Pim as rogue", "leave Pim", "ask Pim to join", "join Al", "join O'Neil")
    assert names(game.party.players) == ["Ada", "Pim", "Al", "O'Neil"]


@pytest.mark.parametrize("behaviour", ["brute", "thief", "hunter", "sentinel", "fire breather"])
def test_a_friend_of_any_behaviour_fights_for_the_party(behaviour):
    dummy = CharacterPlan("brawler", life=999, behaviour="harmless")
    game = start(corridor(hall=[CharacterPlan("friend", behaviour=behaviour)], middle=[dummy]))
    assert "Tansy hits the goblin" in tell(game, "join", "e", *["wait"] * 6)
    assert (game.hero.life, game.hero.coins) == (32, 10)


def test_a_merchant_will_not_join():
    with pytest.raises(IllegalAction, match="will not come"):
        start(corridor(hall=[CharacterPlan("merchant")])).do("join quill")


def test_players_fight_each_other_only_in_attack_mode():
    with pytest.raises(IllegalAction, match="Attack mode is off"):
        start(corridor(), "Ada", "Ben").do("attack Ben")
    game = start(corridor(), "Ada", "Ben", attack_mode=True)
    assert "Ada blocks Ben" in tell(game, "block", "attack ada")
    game.party.heroes[1].life = 1
    game.do("attack ben")
    assert (names(game.party.players), game.score.points) == (["Ada"], 0)


def test_the_seller_receives_the_listed_value():
    stock = [ItemPlan("bowl", value=9)]
    game = start(corridor(hall=[CharacterPlan("merchant", coins=0, items=stock)]), "Ada", "Ben")
    ada, ben, merchant = *game.party.players, game.room.characters[0]
    game.do("buy bowl")
    assert (ada.coins, merchant.coins) == (1, 9)
    game.do("buy the broth from Ada")
    assert (ada.coins, ben.coins, ben.items[-1].name) == (10, 1, "bowl of broth")
    game.do("sell dagger")
    assert (ada.coins, merchant.coins, ada.equipment) == (17, 2, {})
    game.do("sell dagger to ada")
    assert (ada.coins, ben.coins) == (10, 8)


def test_nobody_buys_what_they_cannot_afford():
    game = start(corridor(hall=[CharacterPlan("merchant", items=[ItemPlan("gem", value=11)])]))
    with pytest.raises(IllegalAction, match="costs 11 coins, and Ada has 10"):
        game.do("buy garnet")


def test_a_merchant_refuses_what_the_level_needs():
    game = start(corridor(hall=[CharacterPlan("merchant"), ItemPlan("key")]))
    game.do("take key")
    with pytest.raises(IllegalAction, match="may yet need"):
        game.do("sell key")


def test_a_gift_costs_nothing():
    game = start(corridor(), "Ada", "Ben")
    game.do("give dagger to ben")
    assert [(len(hero.items), hero.coins) for hero in game.party.players] == [(0, 10), (2, 10)]


def test_a_player_who_left_plays_on_from_the_entrance_when_the_party_falls():
    killers = [CharacterPlan(kind, strength=999) for kind in ("brawler", "hunter", "thief")]
    game = start(corridor(middle=killers), "Ada", "Ben")
    assert "Ada, back at the entrance, takes up" in tell(game, "leave", "e", "wait")
    assert (game.hero.name, game.room, game.room.characters) == ("Ada", game.level.entrance, [])
    assert "No player is left. Game over." in tell(game, "e", "wait")
