"""The exact length and score of a game of Snakes and Ladders."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from oop_games.core import BrokenRule, Dice, FixedDice
from oop_games.simulation.exact.chain import Chain
from oop_games.simulation.experiment import supervised
from oop_games.snakes import Floor, SnakesAndLadders
from oop_games.snakes.tower import TOP

MOST_FACES = 100
TRIES = 24  # of each move, to find out whether it always has the same outcome

Place = int | None  # None is outside the tower


@dataclass(frozen=True)
class ExactSnakes:
    """The true mean `rolls` and `points` of a game."""

    rolls: float
    points: float


def exact_snakes(*, floors: Sequence[Floor] = (), faces: int = 2) -> ExactSnakes:
    """Solve the usual tower, or one with your floors in it, for a fair die."""
    SnakesAndLadders("Player", floors=floors, dice=Dice(faces))  # refuses a wrong set-up
    if faces > MOST_FACES:
        raise BrokenRule(f"An exact answer needs a die of at most {MOST_FACES} faces.")

    @cache
    def outcomes(place: Place) -> list[tuple[Place, int]]:
        rolls = [] if place == TOP else range(1, faces + 1)
        return supervised(lambda: [_outcome(floors, place, roll) for roll in rolls])

    chain: Chain[Place] = Chain(None, lambda place: [(to, 1 / faces) for to, _ in outcomes(place)])
    if traps := chain.cannot_reach(TOP):
        raise BrokenRule(f"A game may never end: no rolls lead from floor {traps[-1]} to the top.")
    rolls = chain.expected_total(lambda place: place != TOP)
    points = chain.expected_total(lambda place: fmean([won for _, won in outcomes(place)] or [0]))
    # The solver's last digits are noise, and differ from one machine to the next.
    return ExactSnakes(round(rolls, 9), round(points, 9))


def _outcome(floors: Sequence[Floor], place: Place, roll: int) -> tuple[Place, int]:
    """Where a roll leads and what it scores, which must depend on nothing else."""
    game = SnakesAndLadders("Player", floors=deepcopy(list(floors)), dice=FixedDice([roll]))
    game.history.enabled = False
    seen = set()
    for points in range(-TRIES // 2, TRIES // 2):
        game.player.position, game.player.points = place, points
        game.take_turn()
        seen.add((game.player.position, game.player.points - points))
    if len(seen) > 1:
        start = "outside" if place is None else f"floor {place}"
        raise BrokenRule(
            f"Rolling {roll} from {start} does not always do the same, so there is no exact "
            "answer. Does a floor use chance, the score or a memory? simulate() can still play it."
        )
    return seen.pop()
