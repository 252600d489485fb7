"""The domain model: the things that the rules speak of, and the rule for each."""

from oop_games import maze
from oop_games.designs.detail import members

RULES = {
    "MazeGame": "Time is counted in turns. When no player is left, it ends with the final score.",
    "Party": "It moves as one, with one to four players. One who leaves goes to the entrance.",
    "Level": "Each can be finished, and that unlocks the next. Later ones are worth more.",
    "Room": "It has a description, exits, items and characters. A dark one needs a light.",
    "Door": "It joins two rooms that are side by side. A locked one needs the key of its colour.",
    "Character": "At zero life it is out, and drops what it carries.",
    "Hero": "Heroes can strike each other only in attack mode.",
    "NonPlayer": "It has conversation and hostility. Provoking it turns it hostile.",
    "Item": "It is in one place at a time. Its seller receives its listed value.",
    "Key": "It earns points, and opens every door and chest of its colour on its level.",
    "Bowl": "It restores life, once.",
    "Equipment": "A weapon, armour or a shield works only while it is held or worn.",
}
PLACES = [maze.MazeGame, maze.Party, maze.Level, maze.Room, maze.Door]
CONTENTS = [maze.Room, *(cls for name in RULES if (cls := getattr(maze, name)) not in PLACES)]
# The attributes that a player would talk about. The code has more, to keep itself running.
# Whether it keeps a value on the class is no part of the domain.
OF_PLACES = members(
    "party MazeGame.level turns attack_mode sudden_death members Party.room number Level.title "
    "Level.rooms Room.name is_dark is_exit doors lock is_locked",
    marks_static=False,
)
OF_CONTENTS = members(
    "items characters Character.name life strength coins is_hostile equipment Hero.kind "
    "conversation Item.name value Item.points power lock slot",
    marks_static=False,
)


def rules_table() -> str:
    """The rules in Markdown, to stand beside the picture."""
    rows = "".join(f"| {name} | {rule} |\n" for name, rule in RULES.items())
    return f"| Class | Rule |\n| --- | --- |\n{rows}"
