"""Solutions to lesson 06. Each `# %%` part replaces the notebook's cell with that grade_id."""

from dataclasses import dataclass
from enum import Enum

from oop_games.monopoly import Account, Monopoly, Player, Square


# %% syndicate
class Syndicate:
    """Players who count their cash together."""

    def __init__(self) -> None:
        self.members: list[Player] = []

    def join(self, player: Player) -> None:
        self.members.append(player)

    def total_cash(self) -> int:
        total = 0
        for member in self.members:
            total += member.cash
        return total


# %% draw_raffle
raffle_design = """
classDiagram
    Raffle : ticket_price
    Account : cash
    Player : name
    Prize : description
    Raffle *-- Account
    Raffle o-- Player
    Raffle --> Prize
"""


# %% ticket
class Colour(Enum):
    """The colours that tickets come in."""

    PINK = "pink"
    BLUE = "blue"


@dataclass(frozen=True)
class Ticket:
    """One chance to win."""

    colour: Colour
    number: int


# %% jackpot
class Jackpot(Square):
    """Takes a little from most visitors, and gives it all to a lucky one."""

    def __init__(self, position: int) -> None:
        super().__init__(position)
        self.pot = Account("the jackpot")

    def land(self, player: Player, game: Monopoly) -> None:
        if self.pot.cash >= 100:
            game.transfer(self.pot, player, self.pot.cash)
        else:
            game.charge(player, 50, to=self.pot)
