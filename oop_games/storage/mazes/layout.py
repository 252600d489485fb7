"""The file format, spelled out: for each table, its keys and the attribute that each one sets."""

VERSION = 1


def _keys(names: str, **renamed: str) -> dict[str, str]:
    return {name: renamed.get(name, name) for name in names.split()}


MAZE = _keys("title location level seed entrance exit")
HERO = _keys("kind description symbol colour life strength coins talent")
ROOM = _keys("at name description symbol colour dark harm healing", at="place", dark="is_dark")
DOOR = {"from": "first", "to": "second", "lock": "lock"}
ITEM = _keys("kind name description symbol lock power value points")
CHARACTER = _keys(
    "kind name description symbol colour life strength coins points behaviour roams hostile "
    "conversation",
    hostile="is_hostile",
)

HEADINGS = ["hero", "door", "room", "room.item", "room.item.item", "room.character"]
HEADINGS += ["room.character.item", "room.character.item.item"]
FLAGS = ("dark", "roams", "hostile")
PLACES = ("at", "from", "to", "entrance", "exit")
KEYWORDS = ("kind", "behaviour", "talent", "location", "lock")  # their letter case is ignored
SPELLINGS = {"color": "colour", "behavior": "behaviour", "armor": "armour"}

# Keys that people expect, each with the one that does that job here.
EXPECTED = {"start": "entrance", "end": "exit", "theme": "location", "name": "title"}
EXPECTED |= dict.fromkeys(("monster", "monsters", "enemy", "npc"), "character")
EXPECTED |= dict.fromkeys(("health", "hp"), "life")
EXPECTED |= dict.fromkeys(("colour", "key", "locked"), "lock")
