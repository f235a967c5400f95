"""Summaries of a figure over many runs."""

from collections.abc import Iterable
from statistics import fmean, quantiles
from typing import NamedTuple


class Spread(NamedTuple):
    mean: float
    median: float
    p10: float
    p90: float


def spread(values: Iterable[float]) -> Spread:
    """The spread of at least one value."""
    values = list(values)
    deciles = quantiles(values, n=10, method="inclusive") if len(values) > 1 else values * 9
    return Spread(fmean(values), deciles[4], deciles[0], deciles[8])


def share(part: float, whole: float) -> float | None:
    """`part` of `whole`, or None when there was nothing to count."""
    return part / whole if whole else None
