"""Solutions to lesson 08. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games.core import IllegalAction
from oop_games.monopoly import Card, HandCard, Monopoly, Player


# %% windfall
class Windfall(Card):
    """The bank pays the player."""

    def __init__(self, amount: int) -> None:
        self.amount = amount
        self.text = f"You find ${amount} in an old coat."

    def apply(self, player: Player, game: Monopoly) -> None:
        game.transfer(game.bank, player, self.amount)


# %% draw_combo
combo_design = """
classDiagram
    Card <|-- Windfall
    Card <|-- Combo
    Deck o-- "*" Card
    Combo o-- "*" Card
"""


# %% combo
class Combo(Card):
    """Several cards in one."""

    text = "It is all happening today."

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards

    def apply(self, player: Player, game: Monopoly) -> None:
        for card in self.cards:
            card.apply(player, game)


# %% scooter
class Scooter(HandCard):
    """Kept until its holder wants a ride."""

    text = "Scooter. Keep this card, and play it to ride 4 squares for $30."

    def check(self, player: Player, game: Monopoly) -> None:
        if player.in_jail:
            raise IllegalAction("You cannot ride out of jail.")
        if player.cash < 30:
            raise IllegalAction("A ride costs $30.")

    def apply(self, player: Player, game: Monopoly) -> None:
        game.charge(player, 30)
        game.advance(player, 4)
