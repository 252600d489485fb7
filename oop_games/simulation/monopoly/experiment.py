"""Seating bots, playing their games, and catching their mistakes."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from itertools import chain
from random import Random
from time import monotonic
from typing import Any

from oop_games.core import BrokenRule
from oop_games.core.guards import require_whole_number
from oop_games.introspection.attributes import own_dict
from oop_games.introspection.failure import explain
from oop_games.introspection.watchdog import FAILURES, TookTooLong
from oop_games.monopoly import AddOn, BotMove, Card, Monopoly, Player, Rules, Square
from oop_games.monopoly.add_on_checks import checked
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.bots import BotTurn
from oop_games.monopoly.seating import FEWEST, MOST
from oop_games.simulation.experiment import Experiment
from oop_games.simulation.faults import Fault, Mishap
from oop_games.simulation.monopoly.entrants import Entry, enter
from oop_games.simulation.monopoly.quick import QuickMonopoly, trusted_move
from oop_games.simulation.monopoly.results import MonopolyResults, Standings
from oop_games.simulation.totals import Totals

USUAL_BOTS = ("greedy",) * 4
USUAL_SEATS = 4
USUAL_ROUNDS = 1000
MOST_ROUNDS = 1_000_000
STRETCH = 25  # rounds, after which the log is cleared
PAUSE_SECONDS = 1.0  # then the time limit starts again, so that slow bots are not taken for stuck


@dataclass(frozen=True)
class BotRounds(BotMove):
    """The bots play up to the end of `last_round`, or pause earlier if they are slow.

    Nobody will undo, so it is all one action.
    """

    last_round: int

    def apply(self, game: BaseGame) -> None:
        move = trusted_move if isinstance(game, QuickMonopoly) else BotMove().apply
        pause = monotonic() + PAUSE_SECONDS
        for number in range(game.round, self.last_round + 1):
            while game.round == number and not game.state.is_final:
                move(game)
            if monotonic() > pause:
                return


class MonopolyExperiment(Experiment):
    """The same bots play every game, and move up one seat each time."""

    usual_games = 200
    batch_size = 8

    def __init__(
        self,
        seed: int,
        *,
        bots: Iterable[Entry] = USUAL_BOTS,
        rules: Rules | str = "classic",
        max_rounds: int = USUAL_ROUNDS,
        squares: Iterable[Square] = (),
        cards: Iterable[Card] = (),
        add_ons: Iterable[AddOn] = (),
    ) -> None:
        require_whole_number(max_rounds, "max_rounds")
        if not 1 <= max_rounds <= MOST_ROUNDS:
            raise BrokenRule(f"max_rounds goes from 1 to {MOST_ROUNDS:,}, not {max_rounds}.")
        if not isinstance(squares, Iterable) or not isinstance(cards, Iterable):
            raise BrokenRule("Give squares and cards as lists, as in squares=[Jackpot(20)].")
        self.bots = enter(bots)
        self.rules = rules
        self.parts = deepcopy((list(squares), list(cards), list(checked(add_ons))))
        self.squares, self.cards, self.add_ons = self.parts
        methods = [v for bot in self.bots.values() for v in own_dict(bot).values() if callable(v)]
        super().__init__(seed, chain(self.bots.values(), methods, *self.parts))
        game = self.new_game(0)  # so that a wrong set-up is refused now, and not by every worker
        self.max_rounds = min(max_rounds, game.rules.max_rounds or max_rounds)

    def lineup(self, number: int) -> list[str]:
        """Who plays a game, in seat order."""
        return _rotated(list(self.bots), number)

    def new_game(self, number: int, kind: type[Monopoly] = Monopoly) -> Monopoly:
        """A game before its first move. Its parts are copies, so no game affects another."""
        bots = {name: self.bots[name] for name in self.lineup(number)}
        bots, (squares, cards, add_ons) = deepcopy((bots, self.parts))
        players = [Player(name, bot=bot) for name, bot in bots.items()]
        seed = self.seed_of(number)
        return kind(
            players, rules=self.rules, seed=seed, squares=squares, cards=cards, add_ons=add_ons
        )

    def play(self, number: int, totals: Totals) -> None:
        game = self.new_game(number, Monopoly if self.has_your_code else QuickMonopoly)
        names = list(self.bots)
        try:
            for _ in self._stretches(game, STRETCH):
                pass
        except FAILURES as error:
            totals.add_fault(self._mishap(number, game, error))
            totals.count("faults", names.index(game.state.player.name))
        if game.is_over():
            totals.count("rounds", game.round)
            if len(game.active_players()) == 1:
                totals.count("rounds to the last bankruptcy", game.round)
        if game.winner is not None:
            totals.count("wins", names.index(game.winner.name))
        for player in game.players:
            totals.count("played", names.index(player.name))
        totals.count("turns", 0, game.turns_played)
        totals.tallies["landings"].update(dict(enumerate(game.landings)))

    def results(self, totals: Totals, games_asked: int) -> MonopolyResults:
        return MonopolyResults(self, totals, games_asked)

    def net_worths(self, number: int) -> dict[str, list[int]]:
        """Play a game again, noting what each player is worth after each round."""
        game = self.new_game(number)
        worths = {player.name: [player.net_worth()] for player in game.players}
        with self.seeded(number):
            for _ in self._stretches(game, 1):
                for player in game.players:
                    worths[player.name].append(player.net_worth())
        return worths

    def investigate(self, mishap: Mishap) -> Fault:
        """The full report. A worker cannot read a notebook's cells, so it may be played again."""
        if not (mishap.failure.lines or mishap.hung):
            again = self.play_batch(range(mishap.game_number, mishap.game_number + 1)).faults
            mishap = again[0] if again else mishap
        return Fault(**vars(mishap), replay=partial(self._replay, mishap))

    def _stretches(self, game: Monopoly, rounds: int) -> Iterator[None]:
        """Play to the end, with a pause after every so many rounds."""
        game.history.enabled = False
        while not game.is_over() and game.round <= self.max_rounds:
            last_round = min(game.round + rounds - 1, self.max_rounds)
            while not game.is_over() and game.round <= last_round:
                self.watch(partial(game.play, BotRounds(last_round)))
            game.events.clear()
            yield

    def _mishap(self, number: int, game: Monopoly, error: BaseException) -> Mishap:
        return Mishap(
            bot=game.state.player.name,
            game_number=number,
            seed=self.seed_of(number),
            round=game.round,
            turns_played=game.turns_played,
            move=game.turn.bot_moves,
            decision=str(game.state),
            failure=explain(error),
            hung=isinstance(error, TookTooLong),
        )

    def _replay(self, mishap: Mishap) -> Monopoly:
        game = self.new_game(mishap.game_number)
        game.history.mark_opening()
        game.history.enabled = False
        with self.seeded(mishap.game_number):
            while game.turns_played < mishap.turns_played:
                game.play(BotTurn())
            for _ in range(mishap.move - 1):
                game.play(BotMove())
        game.history.enabled = True
        return game


class Tournament(MonopolyExperiment):
    """Any number of bots. In each cycle of games they are shuffled, and all take every seat."""

    def __init__(self, seed: int, *, seats: int | None = None, **set_up: Any) -> None:
        self.seats = USUAL_SEATS if seats is None else seats
        require_whole_number(self.seats, "The number of seats")
        if not FEWEST <= self.seats <= MOST:
            raise BrokenRule(f"A table has {FEWEST} to {MOST} seats, not {seats}.")
        super().__init__(seed, **set_up)
        if seats is not None and seats > len(self.bots):
            raise BrokenRule(f"{len(self.bots)} bots cannot fill {seats} seats.")

    def lineup(self, number: int) -> list[str]:
        names = list(self.bots)
        cycle = number // max(1, len(names))
        Random(f"cycle {self.seed_of(cycle)}").shuffle(names)
        return _rotated(names, number)[: self.seats]

    def results(self, totals: Totals, games_asked: int) -> MonopolyResults:
        return Standings(self, totals, games_asked)


def _rotated(names: list[str], steps: int) -> list[str]:
    return [names[(seat + steps) % len(names)] for seat in range(len(names))]
