"""How often the explorer survives: `python benchmarks/maze_difficulty.py [GAMES]`."""

import sys
from collections import Counter

from oop_games.maze import Explorer, Hero, MazeGame

LEVELS = range(1, 6)
FIRST_SEED = 50_000  # tune on seeds below this, so that the figures come from unseen games


def last_level_finished(seed: int, kind: str, *, blocks: bool, harmless: bool = False) -> int:
    game = MazeGame(Hero("Explorer", kind), seed=seed, harmless=harmless)
    game.history.enabled = False
    Explorer(blocks=blocks).play(game)
    return game.level.number - (not game.is_won)


def survives(seed: int, level: int) -> bool:
    game = MazeGame("Explorer", seed=seed, level=level)
    game.history.enabled = False
    Explorer().play(game, last_level=level)
    return game.hero.life > 0


def main(games: int) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    solved = sum(last_level_finished(s, "warrior", blocks=True, harmless=True) == 5 for s in seeds)
    print(f"Solved with harmless monsters: {solved} of {games}")
    print("Of the games that reach a level, those that finish it; then games won")
    for kind, blocks in [("warrior", True), ("rogue", True), ("healer", True), ("warrior", False)]:
        ends = Counter(last_level_finished(seed, kind, blocks=blocks) for seed in seeds)
        past = [sum(n for level, n in ends.items() if level >= goal) for goal in range(6)]
        rates = [f"{past[n] / past[n - 1]:5.0%}" if past[n - 1] else "    -" for n in LEVELS]
        print(f"{kind:8}{'blocks' if blocks else 'never':7}", *rates, f"{past[5] / games:7.0%}")
    rates = [f"{sum(survives(seed, level) for seed in seeds) / games:5.0%}" for level in LEVELS]
    print("A warrior who starts on the level\n" + " " * 15, *rates)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
