"""What the player wants from the lighthouse."""

from adventure import Adventure

from oop_games import sequence_diagram
from oop_games.designs import Story

TO_THE_DOOR = ["go east", "take key", "go west"]
TO_THE_LAMP = [*TO_THE_DOOR, "go north", "go down", "take oil", "go up", "go up"]


def game_after(commands):
    game = Adventure()
    for command in commands:
        game.obey(command)
    return game


def look_around():
    seen = Adventure().obey("look")
    assert "note" in seen
    assert "east, north" in seen


def walk_to_the_boathouse():
    assert "boathouse" in Adventure().obey("go east")


def open_the_door():
    assert Adventure().obey("go north") == "The door is locked."
    assert "hall" in game_after(TO_THE_DOOR).obey("go north")


def take_the_key():
    game = game_after(["go east"])
    assert game.obey("take key") == "You take the key."
    assert "key" not in game.obey("look")


def try_a_thing():
    assert game_after(TO_THE_DOOR).obey("use key") == "The key is no use by itself."


def read_the_note():
    assert "Key in boathouse" in Adventure().obey("use note")


def light_the_lamp():
    game = game_after(TO_THE_LAMP)
    game.obey("use lamp")
    assert game.is_won()


look = Story(
    "Look around",
    actors=["Player"],
    story="As a player, I want to be told what is around me, so that I can choose what to do.",
    scenario=look_around,
)
walk = Story(
    "Walk",
    actors=["Player"],
    includes=[look],
    story="As a player, I want to walk from place to place, so that I can search the island.",
    scenario=walk_to_the_boathouse,
)
unlock = Story(
    "Pass a locked door",
    extends=[walk],
    story="As a player, I want a key to get me through a door, so that searching pays off.",
    scenario=open_the_door,
)
take = Story(
    "Take a thing",
    actors=["Player"],
    story="As a player, I want to carry things, so that I have them where they are needed.",
    scenario=take_the_key,
)
use = Story(
    "Use a thing",
    actors=["Player"],
    story="As a player, I want to try anything that I find, so that I learn what it is for.",
    scenario=try_a_thing,
)
read = Story(
    "Read a note",
    extends=[use],
    story="As a player, I want to find a clue, so that I do not have to guess.",
    scenario=read_the_note,
)
light = Story(
    "Light the lamp",
    extends=[use],
    story="As a player, I want to light the lamp, so that the ship is saved and I win.",
    scenario=light_the_lamp,
)

STORIES = [look, walk, unlock, take, use, read, light]


def sequence():
    game = game_after(TO_THE_LAMP)
    with sequence_diagram(actor="Player", exclude=["_carry_out"]) as calls:
        game.obey("use lamp")
    return calls
