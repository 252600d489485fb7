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

PLACES = ("at", "from", "to", "entrance", "exit")
KEYWORDS = ("kind", "behaviour", "talent", "location", "lock")  # their letter case is ignored
SPELLINGS = {"color": "colour", "behavior": "behaviour", "armor": "armour"}
