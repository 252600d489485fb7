"""The diagrams of Snakes and Ladders. All are drawn from the code or from a real run."""

from oop_games import snakes
from oop_games.core import Action, Event, Game
from oop_games.designs.design import Figure
from oop_games.designs.detail import attributes_only, members
from oop_games.designs.selection import GameClasses
from oop_games.designs.snakes.scenarios import after_rolling
from oop_games.designs.snakes.stories import STORIES
from oop_games.uml import Diagram
from oop_games.uml.objects import object_diagram
from oop_games.uml.sequence import sequence_diagram
from oop_games.uml.use_cases import use_case_diagram

PARTS = [snakes.SnakesAndLadders, snakes.Player, snakes.Dice, snakes.Tower, snakes.Floor]
CONTRACT = "actions why_not play is_over events Action.*"
CLASSES = GameClasses(snakes)


def use_cases() -> Diagram:
    return use_case_diagram("Snakes and Ladders", STORIES)


def elevator_turn() -> Diagram:
    game = snakes.SnakesAndLadders("Player One", dice=snakes.FixedDice([1, 2]))
    game.take_turn()
    asides = ["is_over", "Roll", "roll_and_move", "_arrive_at", "announce"]
    with sequence_diagram(names={"game": game}, exclude=asides) as calls:
        game.take_turn()
    return calls


def cobra_objects() -> Diagram:
    game = after_rolling(1, 2, 1)
    after = object_diagram(game=game)
    game.undo()
    return after.changes_since(object_diagram(game=game))


FIGURES = [
    Figure("use-cases", "Use cases", "What a player and a student want from the game.", use_cases),
    Figure(
        "classes",
        "The parts of a game",
        "A game has a player, a die and a tower.",
        CLASSES.select(*PARTS, the_rest=True, detail=attributes_only),
    ),
    CLASSES.family("floors", "The kinds of floor", snakes.Floor, show="*"),
    Figure(
        "contract",
        "What it shares with every game",
        "Actions in, events out.",
        CLASSES.select(Event, families=[Game, Action], detail=members(CONTRACT)),
    ),
    CLASSES.family("events", "The events", Event, show="[a-z]*"),
    Figure("turn", "A ride in the elevator", "One turn, in which two floors act.", elevator_turn),
    Figure(
        "objects", "After a cobra bite", "The objects, and what the turn changed.", cobra_objects
    ),
]
