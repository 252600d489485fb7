"""Solutions to lesson 02. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games.snakes import Dice, Player


# %% leader
def leader(players: list[Player]) -> Player:
    """Return the player who has the most points."""
    best = players[0]
    for player in players:
        if player.points > best.points:
            best = player
    return best


# %% count_players
def count_players(seats: list[Player]) -> int:
    """Return how many different players are in the list."""
    seen = []
    for player in seats:
        is_new = True
        for other in seen:
            if player is other:
                is_new = False
        if is_new:
            seen.append(player)
    return len(seen)


# %% racer
class Racer:
    """A player who holds a die."""

    def __init__(self, name: str, die: Dice) -> None:
        self.name = name
        self.die = die
        self.position = None
        self.points = 0

    def move_to(self, number: int) -> None:
        self.position = number

    def add_points(self, points: int) -> None:
        self.points += points

    def roll(self) -> int:
        return self.die.roll()


# %% rivals
def make_rivals(die: Dice) -> list[Racer]:
    """Return two racers who share this die."""
    return [Racer("Red", die), Racer("Blue", die)]


# %% draw_relay
relay_design = """
classDiagram
    Relay --> Racer
    Racer --> Dice
"""
