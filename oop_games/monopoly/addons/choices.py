"""Where the add-ons' moves are allowed. The base states cannot say, as they know no add-on."""

from oop_games.monopoly.addons.auctions import Bidding
from oop_games.monopoly.addons.houses import BreakUpHotels, Build, SellBuilding, SellSet
from oop_games.monopoly.addons.sieges import Capturing
from oop_games.monopoly.addons.trading import OfferTrade
from oop_games.monopoly.addons.travel import Travel
from oop_games.monopoly.addons.turrets import BuildTurret, SellTurret
from oop_games.monopoly.buying import Buying
from oop_games.monopoly.cards import PlayCard
from oop_games.monopoly.debt import GoBankrupt, InDebt
from oop_games.monopoly.jail import InJail
from oop_games.monopoly.mortgages import TakingOverMortgage, Unmortgage
from oop_games.monopoly.moves import Move
from oop_games.monopoly.state import TurnState
from oop_games.monopoly.turn import EndingTurn, ReadyToRoll

States = list[type[TurnState]]

BETWEEN_MOVES: States = [ReadyToRoll, InJail, EndingTurn]
NEEDING_MONEY: States = [*BETWEEN_MOVES, Buying, InDebt, TakingOverMortgage, Bidding, Capturing]


def add_moves_to_states() -> None:
    """Complete each state's `choices`. A game leaves out the moves that its rules do not have."""
    _allow([Travel], [ReadyToRoll], before=Unmortgage)
    _allow([Build, BuildTurret], BETWEEN_MOVES, before=Unmortgage)
    _allow([SellBuilding, SellSet, BreakUpHotels, SellTurret], NEEDING_MONEY, before=PlayCard)
    _allow([OfferTrade], [*BETWEEN_MOVES, Buying, InDebt], before=GoBankrupt)


def _allow(kinds: list[type[Move]], states: States, before: type[Move]) -> None:
    """They go last in a state that does not have the move `before`."""
    for state in states:
        place = state.choices.index(before) if before in state.choices else len(state.choices)
        state.choices = (*state.choices[:place], *kinds, *state.choices[place:])
