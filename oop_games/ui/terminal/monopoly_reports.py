"""What the terminal tells about a game of Monopoly."""

from inspect import getdoc

from oop_games.monopoly import FacingRent, Monopoly, Player, Property, Square
from oop_games.monopoly.addons.sieges import attack_outlook
from oop_games.ui.terminal.monopoly_menu import Entry


def prompt(game: Monopoly, entries: list[Entry]) -> str:
    """The decision, and the menu. Brackets mark what is not allowed at the moment."""
    player = game.state.player
    items = [
        f"({number} {entry.word})" if entry.refusal else f"{number} {entry.word}"
        for number, entry in enumerate(entries, 1)
    ]
    where = f"{player}: ${player.cash}, on {game.board[player.position]}"
    if isinstance(game.state, FacingRent):
        where += f". {attack_outlook(player, game.state.deed)}"
    return f"\n{game.state} [{where}]\n  {'   '.join(items)}"


def explanations(entries: list[Entry]) -> list[str]:
    """What each word on the menu does, or why it is not allowed."""
    lines = []
    for entry in entries:
        kind = entry.kinds[0] if entry.kinds else type(entry.actions[0])
        meaning = "Open the cheats menu." if entry.word == "cheat" else getdoc(kind) or ""
        first_line, _, _ = (entry.refusal or meaning).partition("\n")
        lines.append(f"  {entry.word}: {first_line}")
    return lines


def players(game: Monopoly) -> list[str]:
    """Where everybody is, and what they have. Then how each house rule stands."""
    lines = [line for player in game.players for line in _player(player, game)]
    return lines + [f"House rule: {add_on}" for add_on in game.own_add_ons]


def board(game: Monopoly) -> list[str]:
    """A line for each square."""
    return [
        f"{each.position:2} {each.name:22} {_standing(each, game)}".rstrip() for each in game.board
    ]


def square(shown: Square, game: Monopoly) -> list[str]:
    """One square's deed card."""
    details = [f"  {label}: {value}" for label, value in shown.details().items()]
    return [f"{shown.position} {shown}  {_standing(shown, game)}".rstrip(), *details]


def _player(player: Player, game: Monopoly) -> list[str]:
    if player.is_bankrupt:
        return [f"{player}: bankrupt"]
    where = "in jail" if player.in_jail else f"on {game.board[player.position]}"
    lines = [f"{player}: ${player.cash}, {where}, net worth ${player.net_worth()}"]
    lines += [f"  {deed} ({', '.join([str(deed.group), *_on(deed)])})" for deed in player.deeds]
    lines += [f"  card: {card.text or card}" for card in player.hand]
    return lines + [f"  card in effect: {card}" for card in player.active_cards]


def _standing(shown: Square, game: Monopoly) -> str:
    notes = []
    if isinstance(shown, Property):
        owner = f"owned by {shown.owner}" if shown.owner else f"for sale at ${shown.price}"
        notes = [str(shown.group), owner, *_on(shown)]
    here = [f"[{p}]" for p in game.active_players() if p.position == shown.position]
    return " ".join([", ".join(notes), *here]).strip()


def _on(deed: Property) -> list[str]:
    counts = {"house": deed.houses, "hotel": deed.hotels, "turret": deed.turrets}
    built = [f"{n} {thing}{'s' if n > 1 else ''}" for thing, n in counts.items() if n]
    return [*built, "mortgaged"] if deed.is_mortgaged else built
