"""Each test states one rule of the lighthouse."""

import pytest
from adventure import Adventure
from things import Lamp, Note, Thing
from world import Keeper, LockedDoor, Place, Refusal, Way


def keeper_with(*things):
    return Keeper(Place("A room.", things))


def test_a_place_tells_of_its_things_and_its_ways():
    room = Place("A room.", [Thing("rope")])
    room.add_way("up", Way(room))
    assert room.describe() == "A room. You see the rope. Ways out: up."


def test_a_way_leads_to_its_place():
    assert "boathouse" in Adventure().obey("go east")


def test_there_is_no_going_where_there_is_no_way():
    with pytest.raises(Refusal, match="cannot go"):
        keeper_with().go("up")


def test_a_locked_door_needs_its_own_key():
    key, hall = Thing("key"), Place("A hall.", [])
    keeper, door = keeper_with(key, Thing("spoon")), LockedDoor(hall, key)
    keeper.take("spoon")
    with pytest.raises(Refusal, match="locked"):
        door.follow(keeper)
    keeper.take("key")
    assert door.follow(keeper) is hall


def test_a_thing_can_be_taken_only_once():
    keeper = keeper_with(Thing("rope"))
    keeper.take("rope")
    with pytest.raises(Refusal, match="no rope"):
        keeper.take("rope")


def test_a_plain_thing_does_nothing():
    assert keeper_with(Thing("rope")).use("rope") == "The rope is no use by itself."


def test_a_note_can_be_read_where_it_lies():
    assert keeper_with(Note("note", "Hello")).use("note") == 'It says: "Hello"'


def test_the_lamp_cannot_be_carried():
    with pytest.raises(Refusal, match="bolted"):
        keeper_with(Lamp("lamp", Thing("oil"))).take("lamp")


def test_the_lamp_stays_dark_without_oil():
    lamp = Lamp("lamp", Thing("oil"))
    with pytest.raises(Refusal, match="needs oil"):
        keeper_with(lamp).use("lamp")
    assert not lamp.is_lit()


def test_lighting_the_lamp_uses_the_oil_up():
    oil = Thing("oil")
    lamp = Lamp("lamp", oil)
    keeper = keeper_with(lamp, oil)
    keeper.take("oil")
    keeper.use("lamp")
    assert lamp.is_lit()
    assert not keeper.carries(oil)


def test_an_unknown_command_points_to_help():
    assert "help" in Adventure().obey("dance")


def test_the_game_is_won_when_the_lamp_is_lit():
    game = Adventure()
    for line in [
        "go east",
        "take key",
        "go west",
        "go north",
        "go down",
        "take oil",
        "go up",
        "go up",
    ]:
        game.obey(line)
    assert not game.is_won()
    game.obey("use lamp")
    assert game.is_won()
