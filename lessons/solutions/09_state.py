"""Solutions to lesson 09. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games.monopoly import Jail, Monopoly, Player, ReadyToRoll


# The notebook gives these two classes in full.
class Shut: ...


class Door: ...


# %% locked
class Locked:
    """Only the key has any effect."""

    def push(self, door: Door) -> None:
        """A locked door does not move."""

    def turn_key(self, door: Door) -> None:
        door.state = Shut()


# %% draw_parole
parole_design = """
classDiagram
    TurnState <|-- ReadyToRoll
    ReadyToRoll <|-- InJail
    ReadyToRoll <|-- Parole
    Player --> TurnState
"""


# %% parole
class Parole(ReadyToRoll):
    """For two rolls, the player moves only by the smaller die."""

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.rolls = 0

    def roll(self, game: Monopoly) -> None:
        self.rolls += 1
        if self.rolls == 2:
            self.player.state = ReadyToRoll(self.player)
        first, second = game.throw(self.player)
        self.move(min(first, second), game)


# %% strict_jail
class StrictJail(Jail):
    """Releases players on parole."""

    def state_after_release(self, player: Player) -> Parole:
        return Parole(player)
