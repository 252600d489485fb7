"""What the player wants from my adventure. Steps 1, 5 and 6 of the guide show what goes here."""

from oop_games import sequence_diagram
from oop_games.designs import Story


def not_written_yet():
    """Give this as a story's scenario, until there is some code to play it with."""


walk = Story(
    "Walk to another place",
    actors=["Player"],
    story="As a ..., I want ..., so that ...",
    scenario=not_written_yet,
)

# List your stories here, as in [walk, look].
STORIES = []


def sequence():
    # Set a game up here.
    with sequence_diagram(actor="Player") as calls:
        pass  # Play one command here.
    return calls
