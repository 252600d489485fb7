"""The game: it lays the lighthouse out, and turns typed words into the keeper's deeds."""

from things import Lamp, Note, Thing
from world import Keeper, LockedDoor, Place, Refusal, Way

HELP = "Type look, go DIRECTION, take THING, use THING, help or quit."


class Adventure:
    """One night at the lighthouse."""

    def __init__(self):
        key, oil = Thing("key"), Thing("oil")
        self._lamp = Lamp("lamp", oil)
        jetty = Place("Waves break over the jetty.", [Note("note", "Key in boathouse.")])
        boathouse = Place("The boathouse smells of tar.", [key])
        hall = Place("Stairs wind up and down from the hall.", [])
        cellar = Place("The cellar is ankle deep in water.", [oil])
        gallery = Place("The gallery shakes in the wind.", [self._lamp])
        jetty.add_way("east", Way(boathouse))
        jetty.add_way("north", LockedDoor(hall, key))
        boathouse.add_way("west", Way(jetty))
        hall.add_way("south", Way(jetty))
        hall.add_way("down", Way(cellar))
        hall.add_way("up", Way(gallery))
        cellar.add_way("up", Way(hall))
        gallery.add_way("down", Way(hall))
        self._keeper = Keeper(jetty)

    def obey(self, line):
        """Carry out one command, and return what to tell the player."""
        try:
            return self._carry_out(line.lower().split())
        except Refusal as refusal:
            return str(refusal)

    def is_won(self):
        return self._lamp.is_lit()

    def _carry_out(self, words):
        match words:
            case ["look"]:
                return self._keeper.look()
            case ["go", direction]:
                return self._keeper.go(direction)
            case ["take", name]:
                return self._keeper.take(name)
            case ["use", name]:
                return self._keeper.use(name)
            case ["help"]:
                return HELP
        raise Refusal("I did not follow that. Type help for the commands.")
