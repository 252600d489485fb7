"""The decision that is pending, with a button for each way to settle it."""

from oop_games.core import Action
from oop_games.monopoly import (
    Attack,
    Bid,
    Bidding,
    Buy,
    Capture,
    Considering,
    FacingRent,
    Fighting,
    InDebt,
    Monopoly,
    PayDebt,
    PayRent,
    PlayCard,
    Travel,
)
from oop_games.monopoly.addons.battle import Tactic
from oop_games.monopoly.addons.sieges import attack_outlook
from oop_games.ui.boards.monopoly.desk import Desk, whole
from oop_games.ui.boards.monopoly.estate import is_estate_move
from oop_games.ui.boards.monopoly.squares import short_name
from oop_games.ui.boards.monopoly.trade import write_offer

RAISES = (1, 10, 50, 100)
PRICED: dict[type[Action], str] = {
    Buy: "Buy for",
    Capture: "Capture for",
    PayRent: "Pay",
    PayDebt: "Pay",
}


def main_moves(game: Monopoly) -> list[Action]:
    """The moves that no other form offers. A student's own kinds end up here."""
    return [m for m in game.actions() if not (is_estate_move(m, game) or isinstance(m, PlayCard))]


def write_decision(desk: Desk) -> None:
    """The question, and its answers."""
    game, state = desk.game, desk.game.state
    if isinstance(state, Considering):
        write_offer(desk, state.offer)
    elif isinstance(state, Fighting):
        desk.sheet.text(f"{state.player} must fight {state.foe.player}.")
    else:
        desk.sheet.text(state)
    if isinstance(state, InDebt) and state.player.cash < state.amount:
        desk.sheet.text(
            f"Selling and mortgaging all would leave ${state.player.raisable():,} in hand."
        )
    if isinstance(state, Bidding) and Bid in game.open_actions():
        _write_bids(desk, state)
    moves = main_moves(game)
    reasons = []
    with desk.sheet.box("og-m-row"):
        for place, move in enumerate(moves):
            is_first = place == 0 and not isinstance(state, Bidding)
            look = "og-m-main" if is_first or isinstance(move, Tactic) else ""
            if isinstance(move, Travel):  # there are three, so one that is off waits to be asked
                desk.move(move, f"To {short_name(move.deed)}", full_name=str(move))
            elif reason := desk.move(move, _label(move, game), look=look):
                reasons.append(f"{move}: {reason}")
    if isinstance(state, FacingRent) and Attack() in moves:
        desk.sheet.text(attack_outlook(state.player, state.deed), "og-m-small og-m-outlook")
    for move in moves:
        if isinstance(move, Tactic | Attack) and move.__doc__:
            desk.sheet.text(f"{move}: {move.__doc__}", "og-m-small")
    for reason in reasons:
        desk.explain(reason)


def _label(move: Action, game: Monopoly) -> str:
    """A move's words, with the sum that it costs."""
    state = game.state
    holders = [(state, "amount"), (state, "rent"), (state, "price")]
    holders.append((getattr(state, "deed", state), "price"))
    sums = [getattr(holder, name) for holder, name in holders if hasattr(holder, name)]
    return f"{PRICED[type(move)]} ${sums[0]}" if type(move) in PRICED and sums else str(move)


def _write_bids(desk: Desk, auction: Bidding) -> None:
    sheet = desk.sheet
    sheet.text(f"Still in: {', '.join(map(str, auction.bidders))}", "og-m-small")
    with sheet.box("og-m-row og-m-tight"):
        for step in RAISES:
            bid = Bid(auction.high_bid + step)
            desk.move(bid, f"${bid.amount}", full_name=str(bid))
    with sheet.box("og-m-row og-m-entry"):
        # A box of its own for each go, or one that has the focus would keep the last bid.
        name = f"now bid {auction.player} {auction.high_bid}"
        amount = sheet.number(name, "Your bid", auction.high_bid + RAISES[1])
        reason = desk.move(Bid(whole(amount)), "Place bid", look="og-m-main")
    desk.explain(reason)
