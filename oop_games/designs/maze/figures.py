"""The diagrams of the maze. All are drawn from the code or from a real run."""

from functools import partial

from oop_games import maze
from oop_games.designs.design import Figure
from oop_games.designs.maze import sequences, stories
from oop_games.designs.maze.domain import domain_model, rules_table
from oop_games.uml import Diagram
from oop_games.uml.classes import class_diagram
from oop_games.uml.use_cases import use_case_diagram

CHARACTERS = [maze.Character, maze.Hero, maze.NonPlayer, maze.Monster, maze.Merchant, maze.Friend]
FIGHTERS = [maze.Brawler, maze.Brute, maze.Hunter, maze.FireBreather]
ITEMS = [maze.Item, maze.Key, maze.Bowl, maze.Chest, maze.Light]
EQUIPMENT = [maze.Equipment, maze.Weapon, maze.Armour, maze.Shield]
VERBS = [maze.Verb, maze.Go, maze.ItemVerb, maze.Take, maze.Use, maze.CharacterVerb, maze.Strike]
BUILDERS = [maze.MazeBuilder, maze.DungeonBuilder, maze.SpaceStationBuilder]


def classes(*shown: type) -> Diagram:
    return class_diagram(*shown, subclasses=False, private=False)


FIGURES = [
    Figure(
        "use-cases-exploring",
        "The Player's use cases: getting about",
        "From the menu to the next level.",
        partial(use_case_diagram, "The maze", stories.EXPLORING),
    ),
    Figure(
        "use-cases-room",
        "The Player's use cases: in a room",
        "Items, fights and meetings.",
        partial(use_case_diagram, "The maze", stories.IN_A_ROOM),
    ),
    Figure(
        "use-cases-customizer",
        "The Customizer's use cases",
        "Each kind of customizing extends building a maze.",
        partial(use_case_diagram, "The customizer", stories.CUSTOMIZING),
    ),
    Figure(
        "domain",
        "The domain model and its rules",
        f"{rules_table()}\nThe things that those rules speak of.",
        domain_model,
    ),
    Figure(
        "world",
        "The game and its world",
        "A game has a party and a level, and the party is in one of the level's rooms.",
        partial(classes, maze.MazeGame, maze.Party, maze.Level, maze.Room, maze.Door),
    ),
    Figure(
        "characters",
        "Characters",
        "Everybody whom the game plays has a behaviour.",
        partial(classes, *CHARACTERS, maze.Behaviour),
    ),
    Figure(
        "behaviours",
        "Some of the behaviours",
        "Any monster can have any of these.",
        partial(classes, maze.Behaviour, *FIGHTERS),
    ),
    Figure(
        "items",
        "Items",
        "Each kind overrides only what differs.",
        partial(classes, *ITEMS, *EQUIPMENT),
    ),
    Figure(
        "verbs",
        "Some of the verbs",
        "Each reads its own words, checks its own rule and does its own work.",
        partial(classes, *VERBS),
    ),
    Figure(
        "builder",
        "The Builder design",
        "The director knows the order of the steps, and a builder knows how each one looks.",
        partial(classes, maze.Director, maze.Plan, *BUILDERS, maze.Level),
    ),
    Figure("start", "Starting from the menu", "The menu makes the game.", sequences.starting),
    Figure("build", "Building a level", "Three rooms, a key and an ogre.", sequences.building),
    Figure("fight", "A round of a fight", "Ada strikes; the goblin answers.", sequences.fighting),
    Figure("trade", "A trade", "Ada buys a bowl at its listed value.", sequences.trading),
]
