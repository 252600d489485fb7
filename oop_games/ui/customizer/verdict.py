"""Whether a maze can be finished. `obstacles` judges only its doors, so a bot tries its fights."""

from html import escape

from oop_games.introspection.attempt import attempt
from oop_games.maze import Explorer, MazeGame, Plan
from oop_games.maze.world.grid import place_name

TRIALS = 3
MAX_TURNS = 1500
READY = '<li class="og-ready">✓ This maze can be finished. Click Play.</li>'


def verdict_html(plan: Plan, problems: list[str]) -> str:
    """A plan's problems, or if it has none, how the bot got on."""
    lines = "".join(f"<li>✗ {escape(problem)}</li>" for problem in problems)
    if not problems:
        trial = attempt(lambda: _doubt_about(plan))  # a student's monster fights in it
        doubt = f"A trial game failed. {trial.failure.message}" if trial.failure else trial.value
        lines = f"<li>⚠ {escape(doubt)}</li>" if doubt else READY
    return f'<ul class="og-verdict" aria-label="Check">{lines}</ul>'


def _doubt_about(plan: Plan) -> str:
    for seed in range(TRIALS):
        game, explorer = MazeGame("Tester", plan=plan, seed=seed), Explorer()
        game.history.enabled = False
        while not game.is_over() and game.turns < MAX_TURNS:
            game.play(explorer.choose(game))
        if game.is_won:
            return ""
    foes = " and ".join(dict.fromkeys(map(str, game.enemies)))
    trouble = f"could not beat {foes}" if foes else "gave up"
    where = place_name(game.room.place)
    return f"The way out is open, but a bot {trouble} in {where}. The maze may be too hard."
