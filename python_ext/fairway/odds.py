"""Chances and their log-odds (logits), in which skills and ratings add up."""

import math
from typing import NamedTuple

# A rating of 0 is an encounter that an average player wins 7 times in 10.
AVERAGE_ODDS = math.log(0.7 / 0.3)
_LARGEST = 30.0  # keeps a chance strictly between 0 and 1


class Estimate(NamedTuple):
    """A value in logits, and its standard deviation."""

    value: float
    uncertainty: float


def logistic(odds: float) -> float:
    if not -_LARGEST < odds < _LARGEST:
        odds = math.copysign(_LARGEST, odds)
    return 1 / (1 + math.exp(-odds))


def logit(chance: float) -> float:
    return math.log(chance / (1 - chance))


def flattening(variance: float) -> float:
    """The share that log-odds of this variance count for, which draws a chance towards a half.

    It is the probit approximation to the logistic-normal integral, like Glicko's g().
    """
    return 1 / math.sqrt(1 + variance * (math.pi / 8))
