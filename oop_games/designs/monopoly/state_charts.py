"""State diagrams of real games, with each arrow named after the move that caused it."""

from oop_games import monopoly as m
from oop_games.core import Action
from oop_games.designs.monopoly.scenarios import give, set_up
from oop_games.uml.states.diagram import StateDiagram
from oop_games.uml.states.machine import Machine, Transition


class MoveChart(StateDiagram):
    """`state_diagram` names the method that stored the state, which here is always `proceed`."""

    def __init__(self, game: m.Monopoly, *moves: Action) -> None:
        super().__init__("game.state", lambda: game.state)
        start = type(game.state).__name__
        self._machine = machine = Machine("game.state", {start: False}, current=start)
        for move in moves:
            game.play(move)
            state = type(game.state).__name__
            machine.states[state] = False
            machine.transitions[Transition(machine.current, state, type(move).__name__)] = 1
            machine.current = state


def buying() -> MoveChart:
    game, _, _ = set_up(1, 2, 2, 3, 3, 4, 3, 4)
    bought = [m.Roll(), m.Buy(), m.EndTurn()]
    auctioned = [m.Roll(), m.Decline(), m.Bid(5), m.DropOut(), m.EndTurn()]
    return MoveChart(game, *bought, *auctioned, m.Roll(), m.EndTurn())


def trouble() -> MoveChart:
    game, ada, ben = set_up(1, 3, 4, 6, 2, 4, 1, 3, starting_cash=50)
    boardwalk = give(game, ada, "Boardwalk")
    ben.position = 20
    give(game, ada, "Virginia Avenue")
    taxed = [m.Roll(), m.Mortgage(boardwalk), m.PayDebt(), m.EndTurn()]
    quiet = [m.Roll(), m.EndTurn()]
    return MoveChart(game, *taxed, *quiet, *quiet, m.PayFine(), m.Roll(), m.GoBankrupt())


def battle() -> MoveChart:
    game, _, ben = set_up(1, 2, 6, 1, 6, 1, 2, 6, 6, 6, battle=2)
    give(game, ben, "Baltic Avenue")
    fight = [m.Strike(), m.Strike(), m.Strike()]
    siege = [m.Roll(), m.Attack(), *fight, m.Capture(), m.EndTurn()]
    return MoveChart(game, *siege, m.Roll(), m.PayRent(), *fight, m.EndTurn())
