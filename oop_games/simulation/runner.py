"""Playing an experiment's games, on as many processes or machines as joblib is given."""

import copyreg
import sys
import warnings
from collections.abc import Generator
from contextlib import closing, suppress
from functools import partial
from typing import Any

from tqdm import tqdm

from oop_games.browser import IN_BROWSER
from oop_games.introspection.origin import running_shell
from oop_games.simulation.experiment import Experiment
from oop_games.simulation.totals import Totals

WIDGET = "application/vnd.jupyter.widget-view+json"


def run(experiment: Experiment, games: int, jobs: int | None, progress: bool) -> Totals:
    """Play games 0 to `games` - 1. An interruption returns the totals so far."""
    totals = Totals()
    with suppress(KeyboardInterrupt), warnings.catch_warnings():
        # Stopping early is no mistake, so joblib need not warn of the batches that it drops.
        warnings.filterwarnings("ignore", message=r"\d+ tasks ", category=UserWarning)
        batches = _batches(experiment, games, jobs)
        with progress_bar(games, progress) as bar, closing(batches):
            for batch in batches:
                totals += batch
                bar.update(batch.games)
                if totals.hung:
                    break
    return totals


def _batches(experiment: Experiment, games: int, jobs: int | None) -> Generator[Totals, None, None]:
    """Each batch's totals, in order. Only a few batches exist at any time."""
    numbers, size = range(games), experiment.batch_size
    batches = (numbers[n : n + size] for n in numbers[::size])
    # A browser has only one process. Elsewhere, joblib may have been told of a cluster.
    if IN_BROWSER or (jobs is None and "joblib" not in sys.modules):
        yield from map(experiment.play_batch, batches)
        return
    from joblib import Parallel, delayed  # slow to load

    if shell := running_shell():  # a notebook's `exit` holds its kernel, which cannot be sent
        copyreg.pickle(type(shell.exiter), lambda _exit: (partial, (sys.exit,)))
    work = map(delayed(experiment.play_batch), batches)
    yield from Parallel(n_jobs=jobs, return_as="generator", batch_size=1)(work)


def progress_bar(games: int, progress: bool) -> Any:
    """A widget in a notebook, a line in a terminal, and nothing in a pipe or a file."""
    if IN_BROWSER:
        tqdm.monitor_interval = 0  # or it warns that it cannot start a thread
    if not progress or not hasattr(running_shell(), "kernel"):
        return tqdm(total=games, unit=" games", leave=False, disable=None if progress else True)
    from IPython.display import display
    from tqdm.notebook import tqdm as notebook_tqdm

    bar = notebook_tqdm(total=games, unit=" games", leave=False, display=False)
    # Without its plain text, which would leave a bar at 0% in the saved notebook.
    view = {"version_major": 2, "version_minor": 0, "model_id": bar.container.model_id}
    display({WIDGET: view}, raw=True)  # type: ignore[no-untyped-call]
    return bar
