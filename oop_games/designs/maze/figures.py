"""The diagrams of the maze. All are drawn from the code or from a real run."""

from functools import partial

from oop_games import maze
from oop_games.core import Event
from oop_games.designs.design import Figure
from oop_games.designs.detail import members
from oop_games.designs.maze import sequences, stories
from oop_games.designs.maze.domain import CONTENTS, OF_CONTENTS, OF_PLACES, PLACES, rules_table
from oop_games.designs.selection import GameClasses
from oop_games.maze.building import plan
from oop_games.uml.use_cases import use_case_diagram

CHARACTERS = members("Character.life Character.strike act behaviour")
BUILDER = members("builder build MazeBuilder.add_*")
CLASSES = GameClasses(maze)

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
        f"{rules_table()}\nThe game and its places.",
        CLASSES.select(*PLACES, detail=OF_PLACES),
    ),
    Figure(
        "domain-contents",
        "The domain model: what is in a room",
        "The characters and items that those rules speak of.",
        CLASSES.select(*CONTENTS, detail=OF_CONTENTS),
    ),
    Figure(
        "world",
        "The game and its world",
        "A game has a party and a level, and the party is in one of the level's rooms.",
        CLASSES.select(*PLACES),
    ),
    Figure(
        "characters",
        "Characters",
        "Everybody whom the game plays has a behaviour.",
        CLASSES.select(maze.Behaviour, families=[maze.Character], detail=CHARACTERS),
    ),
    CLASSES.family(
        "behaviours", "Behaviours and talents", maze.Behaviour, maze.Talent, show="Behaviour.*"
    ),
    CLASSES.family("items", "Items", maze.Item, show="use check_use"),
    CLASSES.family("verbs", "The verbs", maze.Verb, show="Verb.perform"),
    Figure(
        "builder",
        "The Builder design",
        "The director knows the order of the steps, and a builder knows how each one looks.",
        CLASSES.select(
            maze.Director, maze.Plan, maze.Level, families=[maze.MazeBuilder], detail=BUILDER
        ),
    ),
    Figure(
        "plans",
        "What a level is built from",
        "A plan says what goes where.",
        CLASSES.select(plan, detail=members("hero doors rooms")),
    ),
    CLASSES.family("events", "The events", Event),
    Figure(
        "other-classes",
        "The other classes",
        "The game, and what no figure above shows.",
        CLASSES.select(maze.MazeGame, the_rest=True),
    ),
    Figure("start", "Starting from the menu", "The menu makes the game.", sequences.starting),
    Figure("build", "Building a level", "Three rooms, a key and an ogre.", sequences.building),
    Figure("fight", "A round of a fight", "Ada strikes; the goblin answers.", sequences.fighting),
    Figure("trade", "A trade", "Ada buys a bowl at its listed value.", sequences.trading),
]
