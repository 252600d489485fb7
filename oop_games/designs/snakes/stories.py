"""Who wants what from Snakes and Ladders, and why."""

from oop_games.designs.design import Story
from oop_games.designs.snakes import scenarios

START = Story(
    "Start a game",
    actors=["Player"],
    story="As a player, I want to start a game under my name, so that the score is mine.",
    scenario=scenarios.start_a_game,
)
ROLL = Story(
    "Roll the die",
    story="As a player, I want a fair die, so that I cannot know what comes next.",
    scenario=scenarios.roll_the_die,
)
TURN = Story(
    "Take a turn",
    actors=["Player"],
    includes=[ROLL],
    story="As a player, I want to move by the number I roll, so that I climb and gain points.",
    scenario=scenarios.take_a_turn,
)
CLIMB = Story(
    "Climb a ladder",
    extends=[TURN],
    story="As a player, I want ladders to lift me, so that a lucky roll pays off.",
    scenario=scenarios.climb_a_ladder,
)
SLIDE = Story(
    "Slide down a snake",
    extends=[TURN],
    story="As a player, I want snakes to set me back, so that there is something to fear.",
    scenario=scenarios.slide_down_a_snake,
)
FINISH = Story(
    "Reach the top",
    extends=[TURN],
    story="As a player, I want to hear my score at the top, so that I can try to beat it.",
    scenario=scenarios.reach_the_top,
)
UNDO = Story(
    "Undo a turn",
    actors=["Player"],
    story="As a player, I want to take a turn back, so that I can watch it again.",
    scenario=scenarios.undo_a_turn,
)
RESUME = Story(
    "Save and resume",
    actors=["Player"],
    story="As a player, I want to save my game, so that I can finish it another day.",
    scenario=scenarios.save_and_resume,
)
EXTEND = Story(
    "Add a kind of floor",
    actors=["Student"],
    story="As a student, I want my own class in the game, so that I can see it work.",
    scenario=scenarios.add_a_kind_of_floor,
)

STORIES = [START, TURN, ROLL, CLIMB, SLIDE, FINISH, UNDO, RESUME, EXTEND]
