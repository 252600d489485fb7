"""Trying a maze out, since `obstacles` checks its doors and does not judge its fights."""

from oop_games.maze import Explorer, MazeGame, Plan
from oop_games.maze.world.grid import place_name

TRIALS = 3
MAX_ACTIONS = 1500


def doubt_about(plan: Plan) -> str:
    """Why a maze that has no obstacles may yet be too hard, or "" if the explorer has won it."""
    for seed in range(TRIALS):
        game, explorer = MazeGame("Tester", plan=plan, seed=seed), Explorer()
        game.history.enabled = False
        for _ in range(MAX_ACTIONS):
            if not game.is_over():
                game.play(explorer.choose(game))
        if game.is_won:
            return ""
    foes = " and ".join(dict.fromkeys(map(str, game.enemies)))
    where = place_name(game.room.place)
    trouble = f"could not beat {foes} in {where}" if foes else f"got no further than {where}"
    return f"The way out is open, but a bot {trouble}. The maze may be too hard."
