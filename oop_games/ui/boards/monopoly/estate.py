"""The forms for what a player holds: deeds to build on and mortgage, and cards to play."""

import re
from html import escape

from oop_games.core import Action
from oop_games.monopoly import (
    BreakUpHotels,
    Build,
    BuildTurret,
    Monopoly,
    Mortgage,
    PlayCard,
    Property,
    SellBuilding,
    SellSet,
    SellTurret,
    Unmortgage,
)
from oop_games.ui.boards.monopoly import art
from oop_games.ui.boards.monopoly.desk import Desk
from oop_games.ui.boards.monopoly.squares import improvements

MOST_LISTED = 4  # with any more deeds, one set is shown at a time
# Each stands under the name of its deed, so it can be short.
SHORT_LABELS: dict[type[Action], str] = {
    Build: "Build",
    SellBuilding: "Sell house",
    SellSet: "Sell set's buildings",
    BreakUpHotels: "Break up hotels",
    BuildTurret: "Turret",
    SellTurret: "Sell turret",
    Mortgage: "Mortgage",
    Unmortgage: "Unmortgage",
}


def is_estate_move(move: Action, game: Monopoly) -> bool:
    """Does this move belong in the list of deeds?"""
    return type(move) in SHORT_LABELS and getattr(move, "deed", None) in game.state.player.deeds


def write_deeds(desk: Desk) -> None:
    """The deciding player's deeds, with all that can be done to each now."""
    game, player = desk.game, desk.game.state.player
    moves = [move for move in game.actions() if is_estate_move(move, game)]
    if not player.deeds:
        desk.sheet.text(f"{player} owns nothing yet.")
    elif not moves:
        desk.explain("Building and mortgaging must wait until this is decided.")
    elif game.rules.houses >= 2:
        stock = f"The bank has {game.bank.houses} houses and {game.bank.hotels} hotels."
        desk.sheet.text(stock, "og-m-small")
    groups = [group for group in game.board.groups.values() if group.count_owned_by(player)]
    if len(player.deeds) > MOST_LISTED:
        sets = {f"{g} ({g.count_owned_by(player)} of {len(g.deeds)})": g for g in groups}
        groups = [desk.sheet.choice(f"set of {player}", "Set", sets)]
    for deed in (deed for group in groups for deed in group.deeds if deed.owner is player):
        _write_deed(desk, deed, [move for move in moves if getattr(move, "deed", None) is deed])


def _write_deed(desk: Desk, deed: Property, moves: list[Action]) -> None:
    notes = improvements(deed) or ["full set"] * (deed.group.owner is not None)
    with desk.sheet.box("og-m-item"):
        desk.sheet.markup(
            f"<p>{art.chip(deed)} <b>{escape(deed.name)}</b> <small>{', '.join(notes)}</small></p>"
        )
        with desk.sheet.box("og-m-row og-m-tight"):
            for move in moves:
                desk.move(move, _short_label(move, deed), full_name=str(move))


def _short_label(move: Action, deed: Property) -> str:
    is_hotel = isinstance(move, SellBuilding) and deed.hotels
    sums = re.findall(r"\((\+?\$\d+)\)$", str(move))
    return " ".join(["Sell hotel" if is_hotel else SHORT_LABELS[type(move)], *sums])


def write_cards(desk: Desk) -> None:
    """Each card in the deciding player's hand, and each that is waiting to take effect."""
    player = desk.game.state.player
    if not (player.hand or player.active_cards):
        desk.sheet.text(f"{player} holds no cards.")
    for card in player.hand:
        with desk.sheet.box("og-m-item og-m-card"):
            reason = desk.move(PlayCard(card))
            desk.sheet.text(reason or card.text or card, "og-m-why" if reason else "")
    for card in player.active_cards:
        desk.sheet.text(f"{card} is played, and waits to take effect.", "og-m-item")
