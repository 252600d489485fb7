"""One scenario for each use case. Each plays the real game with fixed dice."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from oop_games.core import Action
from oop_games.monopoly import (
    AcceptTrade,
    Attack,
    Bid,
    Build,
    BuildTurret,
    Bundle,
    Buy,
    Capture,
    CounterOffer,
    Decline,
    DropOut,
    EndTurn,
    FixedDice,
    GiveCard,
    GiveMoney,
    GoBankrupt,
    Monopoly,
    Mortgage,
    OfferTrade,
    PayDebt,
    PayFine,
    PlayCard,
    Player,
    Property,
    Roll,
    Rules,
    Square,
    Strike,
    Travel,
)
from oop_games.monopoly.base_game import BaseGame
from oop_games.storage.saves import load_game, save_game


def set_up(*rolls: int, **changes: Any) -> tuple[Monopoly, Player, Player]:
    """A classic game, with these changes to the rules, and its two players."""
    rules = Rules.named("classic").but(**changes)
    game = Monopoly(["Ada", "Ben"], rules=rules, seed=1, dice=FixedDice(list(rolls)))
    return game, game.players[0], game.players[1]


def give(game: Monopoly, player: Player, name: str) -> Property:
    """Make a player the owner of the deed with this name."""
    deed = game.board.deed(name)
    deed.owner = player
    return deed


def make(game: Monopoly, *moves: Action) -> None:
    """Play these moves in order."""
    for move in moves:
        game.play(move)


def take_a_turn() -> None:
    """Ada rolls, passes Go for $200, and hands the dice to Ben."""
    game, ada, ben = set_up(6, 5)
    ada.position = 39
    make(game, Roll(), EndTurn())
    assert (ada.position, ada.cash) == (10, 1700)
    assert game.state.player is ben


def buy_a_property() -> None:
    """A 3 leads to Baltic Avenue, which costs $60."""
    game, ada, _ = set_up(1, 2)
    make(game, Roll(), Buy())
    assert game.board.deed("Baltic Avenue").owner is ada
    assert ada.cash == 1440


def pay_rent() -> None:
    """Ben owns Baltic Avenue, so Ada's visit costs her $4."""
    game, ada, ben = set_up(1, 2)
    give(game, ben, "Baltic Avenue")
    make(game, Roll())
    assert (ada.cash, ben.cash) == (1496, 1504)


def leave_jail() -> None:
    """Ada lands on Go to Jail, and pays $50 at the start of her next turn."""
    game, ada, _ = set_up(4, 6)
    ada.position = 20
    make(game, Roll(), EndTurn(), Roll(), EndTurn())
    assert ada.in_jail
    make(game, PayFine())
    assert (ada.in_jail, ada.cash) == (False, 1450)


def mortgage_a_deed() -> None:
    """Ada has no cash for the $200 tax, and borrows it on Boardwalk."""
    game, ada, _ = set_up(1, 3, starting_cash=0)
    boardwalk = give(game, ada, "Boardwalk")
    make(game, Roll(), Mortgage(boardwalk), PayDebt())
    assert (boardwalk.is_mortgaged, ada.cash) == (True, 0)


def go_bankrupt() -> None:
    """Ada cannot raise the tax at all, which leaves Ben the winner."""
    game, _, ben = set_up(1, 3, starting_cash=0)
    make(game, Roll(), GoBankrupt())
    assert game.winner is ben


def save_and_resume() -> None:
    """A game saved in the middle of an auction goes on exactly as it would have."""
    game, _, _ = set_up(1, 2)
    make(game, Roll(), Decline(), Bid(20))
    with TemporaryDirectory() as folder:
        save_game(game, Path(folder, "game.json"))
        loaded = load_game(Path(folder, "game.json"))
    assert loaded.play(DropOut()) == game.play(DropOut())


def play_against_a_bot() -> None:
    """Once Ada has ended her turn, the bot plays until she has to decide again."""
    game = Monopoly(["Ada", "bot:greedy"], seed=1, dice=FixedDice([4, 6, 1, 2]))
    ada, bot = game.players
    make(game, Roll(), EndTurn())
    game.play_bots()
    assert bot.deeds == [game.board.deed("Baltic Avenue")]
    assert game.state.player is ada


def bid_at_auction() -> None:
    """Ada declines Baltic Avenue, and Ben outbids her."""
    game, _, ben = set_up(1, 2)
    make(game, Roll(), Decline(), Bid(10), Bid(25), DropOut())
    assert game.board.deed("Baltic Avenue").owner is ben
    assert ben.cash == 1475


def build_houses() -> None:
    """A house needs the full set, and raises the rent on Boardwalk from $100 to $200."""
    game, ada, _ = set_up(1, 2)
    boardwalk = give(game, ada, "Boardwalk")
    assert game.why_not(Build(boardwalk)) == "You need all the dark blue streets first."
    give(game, ada, "Park Place")
    assert boardwalk.rent(7) == 100
    make(game, Build(boardwalk))
    assert boardwalk.rent(7) == 200


def trade() -> None:
    """Ada offers $300 for Boardwalk. Ben asks for $500, and she accepts."""
    game, ada, ben = set_up(1, 2)
    boardwalk = Bundle(deeds=(give(game, ben, "Boardwalk"),))
    make(game, OfferTrade(ben, give=Bundle(cash=300), take=boardwalk))
    make(game, CounterOffer(give=boardwalk, take=Bundle(cash=500)), AcceptTrade())
    assert (tuple(ada.deeds), ada.cash) == (boardwalk.deeds, 1000)


def play_a_card() -> None:
    """A Rent Shield saves Ada one rent, and is then gone."""
    game, ada, ben = set_up(1, 2, cards=2, cheats=True)
    give(game, ben, "Baltic Avenue")
    make(game, GiveCard(ada, "Rent Shield"))
    make(game, PlayCard(ada.hand[0]), Roll())
    assert (ada.cash, ada.hand, ada.active_cards) == (1500, [], [])


def fight_a_duel() -> None:
    """Ada lands where Ben stands, strikes harder, and takes a tenth of his cash."""
    game, ada, ben = set_up(4, 6, 6, 1, 6, battle=1)
    ben.position = 10
    make(game, Roll(), Strike(), Strike(), Strike())
    assert (ada.cash, ben.cash) == (1650, 1350)


def capture_a_property() -> None:
    """Ada attacks instead of paying, wins, and takes the street for twice its price."""
    game, ada, ben = set_up(1, 2, 6, 1, 6, battle=2)
    baltic = give(game, ben, "Baltic Avenue")
    make(game, Roll(), Attack(), Strike(), Strike(), Strike(), Capture())
    assert (baltic.owner, ben.cash) == (ada, 1620)


def build_a_turret() -> None:
    """Ada's turret drives Ben off before any fight, so he pays the rent."""
    game, ada, ben = set_up(4, 6, 1, 2, 6, battle=3)
    baltic = give(game, ada, "Baltic Avenue")
    make(game, BuildTurret(baltic), Roll(), EndTurn(), Roll(), Attack())
    assert (baltic.owner, ben.cash) == (ada, 1496)


def travel_by_train() -> None:
    """Ada rides past Go to Ben's railroad. She gets no salary, and pays $25."""
    game, ada, ben = set_up(1, 2, travel=True)
    ada.position = 35
    make(game, Travel(give(game, ben, "Reading Railroad")))
    assert (ada.position, ada.cash) == (5, 1475)


def cheat() -> None:
    """A cheat takes effect at once, and the log tells everybody."""
    game, ada, _ = set_up(1, 2, cheats=True)
    make(game, GiveMoney(ada, 500))
    assert ada.cash == 2000
    assert str(game.events[-1]) == "Cheat: Give Ada $500"


def add_a_kind_of_square() -> None:
    """A new subclass of Square works in the game, which has never heard of it."""

    class Fountain(Square):
        def land(self, player: Player, game: BaseGame) -> None:
            game.transfer(game.bank, player, 50)

    game = Monopoly(["Ada", "Ben"], squares=[Fountain(3)], dice=FixedDice([1, 2]))
    make(game, Roll())
    assert game.players[0].cash == 1550
