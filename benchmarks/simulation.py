"""Tables for docs/measurements.md: `python benchmarks/simulation.py [TABLE...]`.

The tables are speed, jobs, bots and known. `jobs` needs a quiet machine with two free cores.

The yardstick is a bare loop that moves a token round 40 squares, with two `random.randint` calls
and a counter for each roll. It and the games are timed in CPU time, in one run.
"""

import platform
import random
import sys
import time
from itertools import chain
from statistics import median

from oop_games import simulate
from oop_games.simulation import exact_landings
from oop_games.simulation.estimates import share_of

# Never tune the planner on this seed. No two seeds share a game.
SEED = 1207
GAMES = 1000
RIVAL = 0.044  # turns per yardstick roll of gamescomputersplay/monopoly


def yardstick(rolls=200_000):
    """Rolls per second of CPU time in a bare loop."""
    start, position, counts = time.process_time(), 0, [0] * 40
    for _ in range(rolls):
        position = (position + random.randint(1, 6) + random.randint(1, 6)) % 40
        counts[position] += 1
    return rolls / (time.process_time() - start)


def turns_per_second(bot, games, seed):
    start = time.process_time()
    results = simulate("monopoly", bots=[bot] * 4, games=games, seed=seed, progress=False)
    return results.turns / (time.process_time() - start)


def speed():
    yield "Four bots, one core", "Turns a second", "Turns per yardstick roll", f"Against {RIVAL}"
    for bot, games in [("greedy", 60), ("planner", 15)]:
        # In turns, so that a busy spell on the machine slows both alike.
        pairs = [(turns_per_second(bot, games, SEED + n), yardstick()) for n in range(5)]
        ratio = median(turns / rolls for turns, rolls in pairs)
        turns = median(turns for turns, _ in pairs)
        yield f"`{bot}`", f"{turns:,.0f}", f"{ratio:.3f}", f"{ratio / RIVAL:.2f} times"


def jobs():
    yield f"{GAMES:,} games of four `greedy`", "Seconds", "Speed-up"
    simulate("monopoly", games=40, jobs=2, progress=False)  # starts the workers, which are reused
    seconds = {}
    for count in (1, 2):
        start = time.perf_counter()
        simulate("monopoly", games=GAMES, seed=SEED, jobs=count, progress=False)
        seconds[count] = time.perf_counter() - start
        yield f"`jobs={count}`", f"{seconds[count]:.1f}", f"{seconds[1] / seconds[count]:.2f}"


def bots():
    yield "Classic rules", "Games", "First bot wins", "One player left within 1,000 rounds"
    for first, others, games in [
        ("planner", "random", 200),
        ("planner", "greedy", GAMES),
        ("planner", "planner", 200),
        ("greedy", "greedy", GAMES),
    ]:
        results = simulate("monopoly", bots=[first, *[others] * 3], games=games, seed=SEED, jobs=-1)
        won, finished = (share_of(count, games) for count in (results.wins[0], results.finished))
        yield f"`{first}` against three `{others}`", f"{games:,}", f"{won:.1%}", f"{finished:.1%}"


def known():
    yield "Question", "Simulated", "Exact"
    snakes = simulate("snakes", games=20_000, seed=SEED, jobs=-1)
    yield "Rolls in Snakes, 20,000 games", f"{snakes.rolls:.2f}", f"{snakes.exact.rolls:.2f}"
    yield "Points in Snakes", f"{snakes.points:.2f}", f"{snakes.exact.points:.2f}"
    landings = simulate("monopoly", bots=["walker"] * 4, games=150, seed=SEED, jobs=-1).landings
    rolls = sum(landings)
    gap = max(abs(n / rolls - share) for n, share in zip(landings, exact_landings(), strict=True))
    yield f"Worst square in {rolls:,} rolls by walkers", f"{100 * gap:.3f} points off", ""
    maze = simulate("maze", games=100, seed=SEED, jobs=-1)
    yield "Mazes solved", f"{maze.solved} of {maze.games}", ""


TABLES = {table.__name__: table for table in (speed, jobs, bots, known)}


def main(names):
    if not set(names) <= set(TABLES):
        sys.exit(__doc__)
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    simulate("monopoly", games=1, progress=False)  # so that no table pays for loading the libraries
    for name in names or TABLES:
        rows = TABLES[name]()
        heading = next(rows)
        print()
        for row in chain([heading, ["---"] * len(heading)], rows):
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
