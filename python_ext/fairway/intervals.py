"""How sure a count of wins, or of anything else, lets one be."""

import math

Z95 = 1.96


def wilson(rate: float, trials: float, z: float = Z95) -> tuple[float, float]:
    """The score interval of a rate (Wilson, 1927), at 95% by default. It holds at 0 and at 1."""
    extra = z**2 / trials
    middle = (rate + extra / 2) / (1 + extra)
    half = math.sqrt(extra * rate * (1 - rate) + extra**2 / 4) / (1 + extra)
    return max(min(middle - half, rate), 0.0), min(max(middle + half, rate), 1.0)


def chance_of_as_many(count: int, trials: int, other_count: int, other_trials: int) -> float:
    """Were both rates the same: Fisher's exact test, one-sided."""
    both = count + other_count
    ways = _log_choose(trials + other_trials, both)
    total = 0.0
    for here in range(count, min(trials, both) + 1):
        term = math.exp(_log_choose(trials, here) + _log_choose(other_trials, both - here) - ways)
        total += term
        if term <= total * 1e-9 and here * other_trials > (both - here) * trials:  # past the mode
            break
    return min(total, 1.0)


def _log_choose(whole: int, part: int) -> float:
    return math.lgamma(whole + 1) - math.lgamma(part + 1) - math.lgamma(whole - part + 1)
