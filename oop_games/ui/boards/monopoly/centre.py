"""The middle of the board: the players, the dice, and a deed, a battle or the winner."""

from html import escape

from oop_games.core import Event
from oop_games.introspection.origin import is_yours
from oop_games.monopoly import Fighter, Fighting, Monopoly, Player, Property, Square, events
from oop_games.monopoly.cards import CardDrawn
from oop_games.ui.boards.monopoly import art
from oop_games.ui.boards.monopoly.squares import condition
from oop_games.ui.boards.snakes.art import die

SEEN_ON_BOARD = (events.Rolled, events.Moved, events.TurnBegan)
RECENT_EVENTS = 60  # a bankruptcy can hand over every deed and building


def draw_centre(game: Monopoly, chosen: Square | None) -> str:
    """HTML to lay over the board. `chosen` is the square that somebody has asked to see."""
    panels = "".join(_player_panel(player, game) for player in game.players)
    columns = 2 if len(game.players) in (2, 4) else 3
    return (
        f'<div class="og-m-centre"><div class="og-m-players og-m-in{columns}">'
        f'{panels}</div><div class="og-m-scene">{_scene(game, chosen)}</div></div>'
    )


def _scene(game: Monopoly, chosen: Square | None) -> str:
    if chosen is None and game.is_over():
        return _result(game)
    if chosen is None and isinstance(game.state, Fighting):
        return _battle(game.state, game)
    at_stake = getattr(game.state, "deed", None)
    square = chosen or (at_stake if isinstance(at_stake, Square) else None)
    card = deed_card(square, can_close=chosen is not None) if square else ""
    news = card or f'<div class="og-m-news">{_headlines(game)}</div>'
    return f'<div class="og-m-throw">{_dice(game)}{card and _headlines(game, 1)}</div>{news}'


def _player_panel(player: Player, game: Monopoly) -> str:
    is_deciding = player is game.state.player and not game.is_over()
    looks = " og-m-deciding" * is_deciding + " og-m-out" * player.is_bankrupt
    facts = [str(player.bot)] * (player.bot is not None) + ["in jail"] * player.in_jail
    facts += [f"{len(player.hand)} in hand"] * bool(player.hand)
    facts += map(str, player.active_cards)
    notes = "bankrupt" if player.is_bankrupt else escape(" · ".join(facts))
    worth = f'<small class="og-m-worth">worth ${player.net_worth():,}</small>'
    return (
        f'<div class="og-m-player {art.seat_look(player, game)}{looks}"><div>'
        f'{art.badge(player, game)}<b title="{escape(player.name)}">{escape(player.name)}</b>'
        f"<strong>${player.cash:,}</strong></div>"
        f'<p title="{notes}"><small>{notes}</small>{worth * (not player.is_bankrupt)}</p>'
        f"<span>{''.join(map(art.chip, player.deeds))}</span></div>"
    )


def _dice(game: Monopoly) -> str:
    limit = f" of {game.rules.max_rounds}" if game.rules.max_rounds else ""
    caption = f'<p class="og-m-round">Round {game.round}{limit}</p>'
    if game.own_add_ons:
        house_rules = escape(" · ".join(map(str, game.own_add_ons)))
        caption += f'<p class="og-m-round" title="{house_rules}">{house_rules}</p>'
    if game.last_throw is None:
        return f'<p class="og-m-logo">Monopoly</p>{caption}<p>Click a square to read it.</p>'
    first, second = game.last_throw
    return (
        '<svg class="og-m-dice" viewBox="-40 -19 80 38" role="img" '
        f'aria-label="Dice: {first} and {second}">'
        f'<g transform="translate(-19 0) rotate(-7)">{die(first)}</g>'
        f'<g transform="translate(19 0) rotate(9)">{die(second)}</g></svg>{caption}'
    )


def _headlines(game: Monopoly, most: int = 3) -> str:
    """The last few things that happened, apart from those that the board itself shows."""
    told: list[Event] = []
    for event in game.events[-RECENT_EVENTS:]:
        # The handing over that follows a bankruptcy would push the news of it out of sight.
        is_winding_up = bool(told) and isinstance(told[-1], events.WentBankrupt)
        if not (is_winding_up and isinstance(event, events.Paid | events.Acquired)):
            told.append(event)
    told = [event for event in told if not isinstance(event, SEEN_ON_BOARD)]
    return "".join(map(_headline, told[-most:]))


def _headline(event: Event) -> str:
    look = {CardDrawn: "og-m-drawn", events.Explained: "og-m-said"}.get(type(event), "")
    return f'<p class="og-m-headline {look}">{escape(str(event))}</p>'


def deed_card(square: Square, *, can_close: bool) -> str:
    """All that there is to know about one square."""
    rows = "".join(
        f"<div><span>{escape(str(label))}</span><b>{escape(str(value))}</b></div>"
        for label, value in square.details().items()
    )
    look, note = "og-m-set", ""
    if isinstance(square, Property):
        words = condition(square)
        look, note = art.group_look(square), words[0].upper() + words[1:]
    if is_yours(type(square)):
        note = f"Your class {type(square).__name__}. {note}"
    close = '<button type="button" data-click="close" aria-label="Close the deed">✕</button>'
    return (
        f'<div class="og-m-deed{" og-m-asked" * can_close}" role="group" aria-label="Deed">'
        f'<header class="{look}">{escape(str(square.name))}{close * can_close}</header>'
        f"<section>{rows}</section>"
        f"<footer>{escape(note or 'Nobody can own this square')}</footer></div>"
    )


def _battle(battle: Fighting, game: Monopoly) -> str:
    prize = getattr(battle, "deed", None) or f"{game.rules.battle_share}% of the loser's cash"
    sides = [_fighter(side, game) for side in (battle.attacker, battle.defender)]
    return (
        f'<div class="og-m-news"><p class="og-m-round">Battle for {escape(str(prize))}</p>'
        f'<div class="og-m-battle">{"<em>against</em>".join(sides)}</div>'
        f"{_headlines(game, 1)}</div>"
    )


def _fighter(fighter: Fighter, game: Monopoly) -> str:
    player, share = fighter.player, 100 * fighter.health // fighter.full_health
    return (
        f'<div class="{art.seat_look(player, game)}">{art.badge(player, game)}'
        f'<b>{escape(player.name)}</b><span class="og-m-health"><i style="width:{share}%"></i>'
        f"</span>Health {fighter.health} of {fighter.full_health}<br>"
        f"Power {fighter.power}{' · on guard' * fighter.is_guarding}</div>"
    )


def _result(game: Monopoly) -> str:
    winner = game.winner
    words = f"{art.badge(winner, game)}{escape(winner.name)} wins!" if winner else "A draw"
    return (
        f'<div class="og-m-news"><p class="og-m-winner">{words}</p>'
        f'<p class="og-m-round">Game over in round {game.round}</p>{_headlines(game, 2)}</div>'
    )
