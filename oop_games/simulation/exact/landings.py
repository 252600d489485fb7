"""Where Monopoly's rolls end in the long run, for a player who leaves jail at once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from itertools import product

from oop_games.core import BrokenRule
from oop_games.monopoly import Card, Deck, Monopoly, Player, ReadyToRoll, Rules, Square
from oop_games.monopoly.addons.doubles import TOO_MANY
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.board import SIZE
from oop_games.monopoly.jail import JAIL_POSITION
from oop_games.simulation.exact.chain import Chain
from oop_games.simulation.experiment import supervised

THROWS = list(product(range(1, 7), repeat=2))
MOST_DRAWS = 3  # in one move

State = tuple[int, int]  # a position, and the doubles rolled so far in this turn
End = tuple[int, bool]  # a position, and whether the player was jailed


def exact_landings(
    *, rules: Rules | str = "classic", squares: Iterable[Square] = (), cards: Iterable[Card] = ()
) -> list[float]:
    """For each of the 40 squares, the share of rolls that end there, once any card has acted."""
    game = Monopoly(
        ["A", "B"], rules=rules, seed=0, squares=deepcopy(squares), cards=deepcopy(cards)
    )
    probe = _Probe(game)
    ends = supervised(lambda: [probe.ends_of_landing(position) for position in range(SIZE)])

    def steps(state: State) -> Iterator[tuple[State, float]]:
        position, doubles_before = state
        for first, second in THROWS:
            doubles = doubles_before + 1 if game.rules.doubles and first == second else 0
            if doubles == TOO_MANY:
                yield (JAIL_POSITION, 0), 1 / len(THROWS)
                continue
            for (end, is_jailed), chance in ends[(position + first + second) % SIZE].items():
                yield (end, 0 if is_jailed else doubles), chance / len(THROWS)

    shares = [0.0] * SIZE
    for (position, _), share in Chain((0, 0), steps).long_run().items():
        shares[position] += share
    return shares


class _PausingDeck(Deck):
    """Deals nothing, but notes that a card was due, so that each can be tried in turn."""

    is_due = False

    def deal(self, player: Player, game: BaseGame, card: Card | None = None) -> None:
        self.is_due = bool(self.cards)


class _Probe:
    """Finds out what squares and cards do to a token by trying them in a real game."""

    def __init__(self, game: Monopoly) -> None:
        self._game, self._player = game, game.players[0]
        self._decks = [_PausingDeck(deck.name, deck.cards) for deck in (game.chance, game.chest)]
        game.chance, game.chest = self._decks

    def ends_of_landing(self, position: int) -> dict[End, float]:
        """Where a token that arrives here ends up, with the chance of each."""
        return self._ends(position, self._game.board[position].land, MOST_DRAWS)

    def _ends(
        self, position: int, act: Callable[[Player, Monopoly], None], draws_left: int
    ) -> dict[End, float]:
        game, player = self._game, self._player
        player.position, player.state, game.turn.moves = position, ReadyToRoll(player), 0
        for deck in self._decks:
            deck.is_due = False
        act(player, game)
        stop, due = player.position, [deck for deck in self._decks if deck.is_due]
        if not due:
            return {(stop, player.in_jail): 1.0}
        if not draws_left:
            raise BrokenRule("Cards keep leading to more cards, so there is no exact answer.")
        ends: dict[End, float] = defaultdict(float)
        for card in due[0].cards:
            for end, chance in self._ends(stop, card.drawn_by, draws_left - 1).items():
                ends[end] += chance / len(due[0].cards)
        return ends
