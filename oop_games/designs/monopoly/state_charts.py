"""State diagrams of real games, with each arrow named after the move that caused it."""

from oop_games import monopoly as m
from oop_games.core import Action
from oop_games.designs.monopoly.scenarios import give, set_up
from oop_games.uml.states import StateDiagram, state_diagram


def chart(game: m.Monopoly, *moves: Action) -> StateDiagram:
    """In steps, or every arrow would be named after `proceed`, which stores each new state."""
    states = state_diagram(game, "state")
    for move in moves:
        with states.transition(type(move).__name__):
            game.play(move)
    return states


def buying() -> StateDiagram:
    game, _, _ = set_up(1, 2, 2, 3, 3, 4, 3, 4)
    bought = [m.Roll(), m.Buy(), m.EndTurn()]
    auctioned = [m.Roll(), m.Decline(), m.Bid(5), m.DropOut(), m.EndTurn()]
    return chart(game, *bought, *auctioned, m.Roll(), m.EndTurn())


def trouble() -> StateDiagram:
    game, ada, ben = set_up(1, 3, 4, 6, 2, 4, 1, 3, starting_cash=50)
    boardwalk = give(game, ada, "Boardwalk")
    ben.position = 20
    give(game, ada, "Virginia Avenue")
    taxed = [m.Roll(), m.Mortgage(boardwalk), m.PayDebt(), m.EndTurn()]
    quiet = [m.Roll(), m.EndTurn()]
    return chart(game, *taxed, *quiet, *quiet, m.PayFine(), m.Roll(), m.GoBankrupt())


def battle() -> StateDiagram:
    game, _, ben = set_up(1, 2, 6, 1, 6, 1, 2, 6, 6, 6, battle=2)
    give(game, ben, "Baltic Avenue")
    fight = [m.Strike(), m.Strike(), m.Strike()]
    siege = [m.Roll(), m.Attack(), *fight, m.Capture(), m.EndTurn()]
    return chart(game, *siege, m.Roll(), m.PayRent(), *fight, m.EndTurn())
