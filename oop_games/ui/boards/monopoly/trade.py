"""The forms for offering a trade, reading one and countering it."""

from html import escape

from oop_games.core import IllegalAction
from oop_games.monopoly import (
    Bundle,
    Considering,
    CounterOffer,
    Offer,
    OfferTrade,
    Player,
    Property,
)
from oop_games.ui.boards.monopoly import art
from oop_games.ui.boards.monopoly.desk import Desk, whole
from oop_games.ui.boards.monopoly.squares import short_name


def write_trade(desk: Desk) -> None:
    """Each side's deeds and cards, to tick. A counter-offer starts from the terms on the table."""
    game, state = desk.game, desk.game.state
    if isinstance(state, Considering):
        sides = _write_sides(desk, "now", state.offer.proposer, state.offer.take, state.offer.give)
        desk.submit(CounterOffer(*sides), "Send counter-offer")
        return
    others = {other.name: other for other in game.active_players() if other is not state.player}
    partner = desk.sheet.choice("trade partner", "Trade with", others)
    sides = _write_sides(desk, "trade", partner, Bundle(), Bundle())
    desk.submit(OfferTrade(partner, *sides), "Send offer")


def write_offer(desk: Desk, offer: Offer) -> None:
    """An offer, as the player who must answer it sees it."""
    desk.sheet.text(f"{offer.proposer} offers {offer.partner} a trade.")
    for heading, bundle in (("You get", offer.give), ("You give", offer.take)):
        things = [f"{art.chip(deed)} {escape(_label(deed))}" for deed in bundle.deeds]
        things += [escape(str(card)) for card in bundle.cards]
        things += [f"${bundle.cash:,}"] * bool(bundle.cash)
        listed = "</span> <span>".join(things) or "Nothing"
        desk.sheet.markup(f'<p class="og-m-terms"><b>{heading}</b> <span>{listed}</span></p>')


def _label(deed: Property) -> str:
    return short_name(deed) + " (mortgaged)" * deed.is_mortgaged


def _write_sides(
    desk: Desk, form: str, partner: Player, give: Bundle, take: Bundle
) -> tuple[Bundle, Bundle]:
    me = desk.game.state.player
    return _write_side(desk, form, me, give), _write_side(desk, form, partner, take)


def _write_side(desk: Desk, form: str, giver: Player, start: Bundle) -> Bundle:
    sheet, name = desk.sheet, f"{form} {giver}"
    with sheet.box("og-m-side"):
        cash = sheet.number(f"{name} cash", f"{giver} gives $", start.cash or None, if_empty=0)
        free = [deed for deed in giver.deeds if _can_go(desk, giver, Bundle(deeds=(deed,)))]
        note = ". Built-up deeds are left out." * (free != giver.deeds)
        sheet.text(f"of ${giver.cash:,}{note}", "og-m-purse")
        deeds = [
            deed
            for deed in free
            if sheet.tick(
                f"{name} deed {deed.position}",
                _label(deed),
                deed in start.deeds,
                mark=art.chip(deed),
            )
        ]
        cards = [
            card
            for place, card in enumerate(giver.hand)
            if sheet.tick(f"{name} card {place} {card}", str(card), card in start.cards)
        ]
    return Bundle(deeds=tuple(deeds), cards=tuple(cards), cash=whole(cash))


def _can_go(desk: Desk, giver: Player, bundle: Bundle) -> bool:
    try:
        bundle.check(giver, desk.game)
    except IllegalAction:
        return False
    return True
