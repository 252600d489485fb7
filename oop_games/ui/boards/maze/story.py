"""The log as a story. The board shows the exits, the map and the help, so it leaves them out."""

import re

from oop_games.core import Event
from oop_games.maze.events import Entered
from oop_games.maze.views import LEGEND

ROOM_VIEW = re.compile(r"== (?:[Tt]he )?(.*) ==\n")


def story_of(event: Event) -> str:
    """An event as running text. It goes by the words, as a loaded game's log has nothing else."""
    text = str(event)
    if text.startswith("Find the way down."):
        return ""
    if text.endswith(LEGEND):
        return "You study the map."
    heading = ROOM_VIEW.match(text)
    if heading is None:
        return text.replace(".\n  ", ". Carried: ").replace("\n  ", "; ")
    sights = [line for line in text.splitlines()[1:] if not line.startswith("Exits: ")]
    opening = "You are in"
    if isinstance(event, Entered):
        opening = "You come to" if event.is_new else "You return to"
        sights = [s for s in sights if event.is_new or s.startswith(("Here: ", "Something "))]
    return " ".join([f"{opening} the {heading[1]}.", *sights]).replace(" Here: ", " You meet: ")
