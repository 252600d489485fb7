"""`simulate` and `tournament`: checking what was asked for, and running it."""

from collections.abc import Iterable
from inspect import signature
from random import SystemRandom
from typing import Any, Literal, overload

from oop_games.core import BrokenRule
from oop_games.core.guards import require_whole_number
from oop_games.core.words import with_article
from oop_games.simulation.experiment import MOST_GAMES, Experiment, supervised
from oop_games.simulation.maze import MazeExperiment, MazeResults
from oop_games.simulation.monopoly.entrants import Entry
from oop_games.simulation.monopoly.experiment import MonopolyExperiment, Tournament
from oop_games.simulation.monopoly.results import MonopolyResults
from oop_games.simulation.results import Results
from oop_games.simulation.snakes import SnakesExperiment, SnakesResults

MOST_JOBS = 256
EXPERIMENTS: dict[str, type[Experiment]] = {
    "snakes": SnakesExperiment,
    "monopoly": MonopolyExperiment,
    "maze": MazeExperiment,
}


@overload
def simulate(game: Literal["snakes"], **options: Any) -> SnakesResults: ...
@overload
def simulate(game: Literal["monopoly"], **options: Any) -> MonopolyResults: ...
@overload
def simulate(game: Literal["maze"], **options: Any) -> MazeResults: ...
@overload
def simulate(game: str, **options: Any) -> Results: ...
def simulate(
    game: str,
    *,
    games: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    progress: bool = True,
    **set_up: Any,
) -> Results:
    """Play many games of "snakes", "monopoly" or "maze", and report on them.

    A `seed` gives the same results for any number of `jobs`, and `jobs=-1` uses every core.
    Snakes takes `floors` and `faces`. Monopoly takes `bots`, `rules`, `max_rounds`, `add_ons`,
    `squares` and `cards`. The maze takes `theme`. Interrupt it, and you get the games so far.
    """
    kind = EXPERIMENTS.get(game.strip().lower()) if isinstance(game, str) else None
    if kind is None:
        given = repr(game) if isinstance(game, str) else with_article(type(game).__name__)
        names = ", ".join(f'"{name}"' for name in EXPERIMENTS)
        raise BrokenRule(f"simulate() needs one of the names {names}, but got {given}.")
    return _conduct(kind, set_up, games, seed, jobs, progress)


def tournament(
    bots: Iterable[Entry],
    *,
    games: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    progress: bool = True,
    **set_up: Any,
) -> MonopolyResults:
    """Rank any number of Monopoly bots, given as names, classes or objects.

    Each game seats four of them, or `seats`, and all get equal turns in every seat. The other
    options are those of `simulate("monopoly")`.
    """
    results = _conduct(Tournament, {"bots": bots, **set_up}, games, seed, jobs, progress)
    assert isinstance(results, MonopolyResults)
    return results


def _conduct(
    kind: type[Experiment],
    set_up: dict[str, Any],
    games: int | None,
    seed: int | None,
    jobs: int | None,
    progress: bool,
) -> Results:
    from oop_games.simulation.runner import run  # tqdm is slow to load

    _require_options(set_up, kind)
    seed = SystemRandom().randrange(10**6) if seed is None else seed
    require_whole_number(seed, "The seed")
    experiment = supervised(lambda: kind(int(seed), **set_up))
    games = experiment.usual_games if games is None else games
    require_whole_number(games, "The number of games")
    if not 1 <= games <= MOST_GAMES:
        raise BrokenRule(f"The number of games goes from 1 to {MOST_GAMES:,}, not {games}.")
    if jobs is not None:
        require_jobs(jobs)
    return experiment.results(run(experiment, games, jobs, progress), games)


def require_jobs(jobs: int) -> None:
    """Refuse a number of processes that makes no sense."""
    require_whole_number(jobs, "The number of jobs")
    if jobs != -1 and not 1 <= jobs <= MOST_JOBS:
        raise BrokenRule(f"jobs goes from 1 to {MOST_JOBS}, or -1 for every core, not {jobs}.")


def _require_options(set_up: dict[str, Any], kind: type[Experiment]) -> None:
    makers = [cls for cls in kind.__mro__ if issubclass(cls, Experiment)]
    parameters = [p for cls in makers for p in signature(cls).parameters.values()]
    known = [p.name for p in parameters if p.kind is p.KEYWORD_ONLY]
    for name in set_up:
        if name not in known:
            options = ", ".join([*known, "games", "seed", "jobs", "progress"])
            raise BrokenRule(f"There is no option `{name}` here. Choose from {options}.")
