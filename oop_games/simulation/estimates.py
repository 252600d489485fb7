"""A figure from a sample, with the range in which the true one probably lies."""

from collections import Counter
from dataclasses import dataclass
from math import inf, nan, sqrt

Z = 1.96  # standard errors on each side of a 95% confidence interval


@dataclass(frozen=True)
class Estimate:
    """A `value`, and its 95% confidence interval from `low` to `high`."""

    value: float
    low: float
    high: float

    def __contains__(self, truth: float) -> bool:
        return self.low <= truth <= self.high

    def __format__(self, spec: str) -> str:
        spec = spec or ".3g"
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"

    def __str__(self) -> str:
        return format(self)


def mean_of(tally: Counter[int]) -> Estimate:
    """The mean of some numbers, given how often each came up."""
    count = tally.total()
    if count == 0:
        return Estimate(nan, -inf, inf)
    total = sum(number * times for number, times in tally.items())
    squares = sum(number * number * times for number, times in tally.items())
    # Whole numbers until the last step, so that the order of the games cannot change a digit.
    variance = (count * squares - total * total) / (count * (count - 1)) if count > 1 else inf
    mean, margin = total / count, Z * sqrt(variance / count)
    return Estimate(mean, mean - margin, mean + margin)


def share_of(successes: int, tries: int) -> Estimate:
    """A rate, with Wilson's interval, which stays sensible near 0% and 100%."""
    if tries == 0:
        return Estimate(0.0, 0.0, 1.0)
    share, pull = successes / tries, Z * Z / tries
    centre = (share + pull / 2) / (1 + pull)
    margin = Z * sqrt((share * (1 - share) + pull / 4) / tries) / (1 + pull)
    low = centre - margin if successes > 0 else 0.0
    high = centre + margin if successes < tries else 1.0
    return Estimate(share, low, high)
