"""The domain model: the things that the rules speak of, and the rule for each."""

from dataclasses import replace

from oop_games import maze
from oop_games.uml.classes import ClassDiagram, class_diagram
from oop_games.uml.classes.model import ClassModel, Relation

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
# The attributes that a player would talk about. The code has more, to keep itself running.
SPOKEN_OF = {
    "MazeGame": "party level turns attack_mode sudden_death",
    "Party": "members room",
    "Level": "number title rooms",
    "Room": "name description is_dark is_exit doors items characters",
    "Door": "lock is_locked",
    "Character": "name life strength coins is_hostile items equipment",
    "Hero": "kind",
    "NonPlayer": "conversation",
    "Item": "name value points power",
    "Key": "lock",
    "Equipment": "slot",
}


def domain_model() -> ClassDiagram:
    """The real classes, with only the attributes and arrows that the rules speak of."""
    classes = [getattr(maze, name) for name in RULES]
    whole = class_diagram(*classes, subclasses=False, domain=True).model
    model = ClassModel()
    for key, box in whole.classes.items():
        kept = [each for each in box.attributes if each.name in SPOKEN_OF.get(key, "").split()]
        # Whether the code keeps a value on the class is no part of the domain.
        model.classes[key] = replace(box, attributes=[replace(a, is_static=False) for a in kept])
    model.relations = [arrow for arrow in whole.relations if _is_spoken_of(arrow, model)]
    return ClassDiagram(model)


def rules_table() -> str:
    """The rules in Markdown, to stand beside the picture."""
    rows = "".join(f"| {name} | {rule} |\n" for name, rule in RULES.items())
    return f"| Class | Rule |\n| --- | --- |\n{rows}"


def _is_spoken_of(arrow: Relation, model: ClassModel) -> bool:
    """An is-a arrow, or the one from a kept attribute to the type that it declares."""
    attributes = model.classes[arrow.source].attributes
    return arrow.role is None or any(
        each.name == arrow.role and arrow.target in (each.type or arrow.target)
        for each in attributes
    )
