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


def add_moves_to_states() -> None:
    """Complete each state's `choices`. A game leaves out the moves that its rules do not have."""
    between_moves: tuple[type[TurnState], ...] = (ReadyToRoll, InJail, EndingTurn)
    _allow(ReadyToRoll, Travel, before=Unmortgage)
    for state in between_moves:
        _allow(state, Build, BuildTurret, before=Unmortgage)
    for state in (*between_moves, Buying, InDebt, TakingOverMortgage, Bidding, Capturing):
        _allow(state, SellBuilding, SellSet, BreakUpHotels, SellTurret, before=PlayCard)
    for state in (*between_moves, Buying, InDebt):
        _allow(state, OfferTrade, before=GoBankrupt)


def _allow(state: type[TurnState], *kinds: type[Move], before: type[Move]) -> None:
    """They go last if the state does not have the move `before`."""
    place = state.choices.index(before) if before in state.choices else len(state.choices)
    state.choices = (*state.choices[:place], *kinds, *state.choices[place:])
