"""A Markov chain: some states, and the chance of going from each to each other."""

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

S = TypeVar("S", bound=Hashable)


class Chain(Generic[S]):
    """Every state that can be reached from `start`. `steps` gives what may follow a state."""

    def __init__(self, start: S, steps: Callable[[S], Iterable[tuple[S, float]]]) -> None:
        self.states = [start]
        self._steps: dict[S, list[tuple[S, float]]] = {}
        for state in self.states:  # the list grows as new states turn up
            self._steps[state] = list(steps(state))
            following = dict.fromkeys(after for after, _ in self._steps[state])
            self.states += [after for after in following if after not in self.states]

    def cannot_reach(self, goal: S) -> list[S]:
        """The states from which no steps lead to the goal."""
        leads_there = {goal}
        for _ in self.states:
            leads_there |= {
                state
                for state, steps in self._steps.items()
                if any(after in leads_there for after, _ in steps)
            }
        return [state for state in self.states if state not in leads_there]

    def expected_total(self, reward: Callable[[S], float]) -> float:
        """The mean sum of the rewards of the states passed through, until the chain ends."""
        import numpy as np

        # Each state's total is its reward plus the mean of the next state's: t = r + P t.
        rewards = [reward(state) for state in self.states]
        return float(np.linalg.solve(np.eye(len(self.states)) - self._matrix(), rewards)[0])

    def long_run(self) -> dict[S, float]:
        """The share of all steps that end in each state, in a chain that never ends."""
        import numpy as np

        # One more step leaves the shares as they are, s = s P, and they add up to 1.
        size = len(self.states)
        equations = np.vstack([self._matrix().T - np.eye(size), np.ones(size)])
        shares = np.linalg.lstsq(equations, np.array([0.0] * size + [1.0]), rcond=None)[0]
        return dict(zip(self.states, shares.clip(min=0).tolist(), strict=True))

    def _matrix(self) -> "NDArray[np.float64]":
        import numpy as np

        place = {state: row for row, state in enumerate(self.states)}
        matrix = np.zeros((len(place), len(place)))
        for state, steps in self._steps.items():
            for after, chance in steps:
                matrix[place[state], place[after]] += chance
        return matrix
